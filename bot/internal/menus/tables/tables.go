package tables

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ui"
)

type scope int

const (
	nearest scope = iota // here in a group, and else everyone
	hereScope
	guildScope
	everyoneScope
)

var (
	scopeNames  = map[scope]string{hereScope: "here", guildScope: "guild", everyoneScope: "everyone"}
	periodNames = [periods]string{"week", "season", "ever"}
)

// A table is the arguments of the place "top".
type table struct {
	Game   int
	Scope  scope
	Period period
	Page   int
}

// place leaves out the page, which a pager adds.
func (t table) place() games.Place { return topPlace.Pages(t) }

func (s World) tableScreen(t table) (screen games.Screen, _ error) {
	h, hosted := menu.Pick(s.Games, t.Game)
	if !hosted || h.Table.IsZero() || t.Period < 0 || t.Period >= periods || t.Scope < 0 || t.Scope > everyoneScope {
		return screen, games.ErrOutdated
	}
	id := s.NearestCommunity()
	team, inTeam := s.Team(s.Player())
	has := map[scope]bool{hereScope: id != 0, guildScope: inTeam, everyoneScope: true}
	if t.Scope == nearest && s.Chat().Group() {
		t.Scope = hereScope
	} else if !has[t.Scope] {
		t.Scope = everyoneScope
	}
	week := games.WeekOf(s.Now())
	view := board.Players(s, Everyone(h.Name, t.Period, week))
	view.PageSize = community.TablePage
	switch t.Scope {
	case hereScope:
		view.Rows = s.ranked(s.Shown(id), h.Name, t.Period, week)
	case guildScope:
		view.Rows = s.ranked(team.Members, h.Name, t.Period, week)
	}
	if h.Rivals != nil && t.Period != thisSeason {
		view.Benchmarks = board.Benchmarks(h.Rivals(s.As(h.Name, s.Player()), week))
	}
	screen.Title = games.Join(" · ", h.Title, games.T("event.top."+scopeNames[t.Scope]))
	screen.Say(h.Table, periodLine(s, t.Period, week))
	lines, pager := view.Render(s, t.place(), t.Page)
	screen.Say(lines...)
	community.AddProfiles(&screen, s, view, t.Page, nil)
	if leaders := leadersOf(s, view); len(leaders) > 0 {
		screen.Picture = community.PodiumPicture(leaders)
	} else {
		screen.Row(games.Go(games.T("event.top.first"), games.Place{Game: h.Name}).Primary())
	}
	screen.Row(pager...)
	t.addSwitches(&screen, has)
	own := games.Place{Game: h.Name, Name: h.Info().Top}
	screen.Row(ui.Back(games.Place{Game: games.Home().Game, Name: "top"}), games.Go(games.T("event.top.own"), own))
	return screen, nil
}

// leadersOf returns the players of a table's first page.
func leadersOf(r games.Reader, view board.View[games.PlayerID]) (players []games.PlayerID) {
	rows, _ := view.Page(r, 0)
	for _, row := range rows {
		players = append(players, row.Member)
	}
	return players
}

func periodLine(r games.Reader, period period, week games.Week) games.Text {
	ends := week + 1
	if period == thisSeason {
		ends = (menu.SeasonOf(week) + 1).FirstWeek()
	}
	return games.T("event.top.about."+periodNames[period]).With("when", games.Countdown(ends.Start(r.Zone())))
}

// addSwitches offers the periods, and the scopes that the player has.
func (t table) addSwitches(screen *games.Screen, has map[scope]bool) {
	var scopes, spans []games.Button
	for _, scope := range []scope{hereScope, guildScope, everyoneScope} {
		to := table{Game: t.Game, Scope: scope, Period: t.Period}
		if has[scope] {
			scopes = append(scopes, games.Go(ui.Ticked(games.T("event.top."+scopeNames[scope]), scope == t.Scope), to.place()))
		}
	}
	for period := range periods {
		to := table{Game: t.Game, Scope: t.Scope, Period: period}
		spans = append(spans, games.Go(ui.Ticked(games.T("event.top."+periodNames[period]), period == t.Period), to.place()))
	}
	if len(scopes) > 1 {
		screen.Row(scopes...)
	}
	screen.Row(spans...)
}
