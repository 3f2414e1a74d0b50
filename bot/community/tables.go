package community

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ui"
)

// tablePage is one row of buttons, each of which opens a profile.
const tablePage = games.MaxColumns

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
	game   int
	scope  scope
	period period
	page   int
}

func tableOf(args games.Args) table {
	return table{args.At(0), scope(args.At(1)), period(args.At(2)), args.At(3)}
}

// place leaves out the page, which a pager adds.
func (t table) place() games.Place { return games.At("top", t.game, int(t.scope), int(t.period)) }

func (s world) team(p games.PlayerID) (games.Team, bool) {
	if game, name, found := firstGame[games.Teamed](s.hosted); found {
		return game.TeamOf(s.As(name, p), p)
	}
	return games.Team{}, false
}

// nearestCommunity returns the chat's community, in private the one that the player joined last, or 0.
func (s world) nearestCommunity() games.ChatID {
	_, id := s.here()
	if own := s.communitiesOf(s.Player(), false); id == 0 && len(own) > 0 {
		return own[len(own)-1]
	}
	return id
}

func (s world) tableScreen(t table) (screen games.Screen, _ error) {
	h, hosted := s.hosted.at(t.game)
	if !hosted || h.Table.IsZero() || t.period < 0 || t.period >= periods || t.scope < 0 || t.scope > everyoneScope {
		return screen, games.ErrOutdated
	}
	id := s.nearestCommunity()
	team, inTeam := s.team(s.Player())
	has := map[scope]bool{hereScope: id != 0, guildScope: inTeam, everyoneScope: true}
	if t.scope == nearest && s.Chat().Group() {
		t.scope = hereScope
	} else if !has[t.scope] {
		t.scope = everyoneScope
	}
	week := games.WeekOf(s.Now())
	view := board.Players(s, everyone(h.name, t.period, week))
	view.PageSize = tablePage
	switch t.scope {
	case hereScope:
		view.Rows = s.ranked(s.shown(id), h.name, t.period, week)
	case guildScope:
		view.Rows = s.ranked(team.Members, h.name, t.period, week)
	}
	if h.Rivals != nil && t.period != thisSeason {
		view.Benchmarks = board.Benchmarks(h.Rivals(s.As(h.name, s.Player()), week))
	}
	screen.Title = games.Join(" · ", h.title, games.T("event.top."+scopeNames[t.scope]))
	screen.Say(h.Table, periodLine(s, t.period, week))
	lines, pager := view.Render(s, t.place(), t.page)
	screen.Say(lines...)
	addProfiles(&screen, s, view, t.page, nil)
	if leaders := leadersOf(s, view); len(leaders) > 0 {
		screen.Picture = podiumPicture(leaders)
	} else {
		screen.Row(games.Go(games.T("event.top.first"), games.Place{Game: h.name}).Primary())
	}
	screen.Row(pager...)
	t.addSwitches(&screen, has)
	own := games.Place{Game: h.name, Name: h.Info().Top}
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
		to := table{game: t.game, scope: scope, period: t.period}
		if has[scope] {
			scopes = append(scopes, games.Go(ui.Ticked(games.T("event.top."+scopeNames[scope]), scope == t.scope), to.place()))
		}
	}
	for period := range periods {
		to := table{game: t.game, scope: t.scope, period: period}
		spans = append(spans, games.Go(ui.Ticked(games.T("event.top."+periodNames[period]), period == t.period), to.place()))
	}
	if len(scopes) > 1 {
		screen.Row(scopes...)
	}
	screen.Row(spans...)
}

// addProfiles adds a button for each row of a page, which opens that player's profile, unless they hide.
func addProfiles(screen *games.Screen, r games.Reader, view board.View[games.PlayerID], page int, hides func(games.PlayerID) bool) {
	var short, named []games.Button
	rows, first := view.Page(r, page)
	for i, row := range rows {
		if hides != nil && hides(row.Member) {
			continue
		}
		to := games.Place{Game: menu.ProfileMenu, Name: "player", Args: games.Args{int(row.Member)}}
		short = append(short, games.Go(games.Join(" ", games.Sym("👤"), games.Num(first+i)), to))
		named = append(named, games.Go(games.Join(" ", ui.Rank(first+i), games.Who(row.Member)), to))
	}
	screen.Choose(games.T("event.top.profiles"), named, short)
}
