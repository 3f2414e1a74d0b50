package seasons

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/menus/tables"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/omen"
	"gatehouse/games/kit/ui"
)

const famePage = 4

// rivalPace is the points that each of the Tower's players gains in a week: about two wins, two third places, and two eighth.
var rivalPace = []struct {
	name   string
	points int
}{{"warden", 46}, {"scribe", 30}, {"page", 9}}

func (s World) seasonLine(week games.Week) games.Text {
	season := menu.SeasonOf(week)
	return games.T("season.week").N("week", int(week-season.FirstWeek())+1).N("of", games.SeasonWeeks).
		With("when", games.Countdown((season + 1).FirstWeek().Start(s.Zone())))
}

// omenFields adds a field for each game that has an omen in a week. brief leaves out what it changes.
func (s World) omenFields(screen *games.Screen, week games.Week, brief bool) (found bool) {
	for _, h := range s.Games {
		id := omen.Of(s, h.Name, len(h.Omens), week)
		if id == omen.None {
			continue
		}
		value := omen.Line(h.Omens, id)
		if brief {
			value = games.Join(" ", games.Sym("🌠"), h.Omens[id-1].Label)
		}
		screen.FieldRow(games.Labelled(h.Title, value))
		found = true
	}
	return found
}

func (s World) addSeason(screen *games.Screen, week games.Week) {
	season := menu.SeasonOf(week)
	screen.Title = games.T("season.title").With("season", season.Name())
	screen.Say(s.seasonLine(week), games.T("season.rules").N("n", countedPlaces), seasonTable(season).Standing(s, s.Player()))
	for _, h := range s.Games {
		table := tables.Everyone(h.Name, tables.ThisWeek, week)
		if _, place := table.Place(s, s.Player()); place > 0 {
			screen.Say(games.T("season.pending").With("game", h.Title).N("place", place).N("points", pointsOf(place, table.Size(s))))
		}
	}
	s.omenFields(screen, week, true)
	omens := games.Go(games.T("season.button.omens"), games.At("omens"))
	screen.Row(omens, games.Go(games.T("season.button.looks"), menu.LooksPlace))
	screen.Row(games.Go(games.T("kit.button.top"), games.At("top")), games.Go(games.T("season.button.fame"), games.At("fame")))
	screen.Row(games.Go(games.T("event.button.events"), games.Place{Game: menu.EventMenu}), ui.Menu())
}

func (s World) addOmens(screen *games.Screen, week games.Week, next bool) {
	screen.Title = games.T("season.omens.now")
	change := games.Countdown((week + 1).Start(s.Zone()))
	if next {
		screen.Title = games.T("season.omens.next")
		week++
	}
	screen.Say(games.T("season.omens.about").With("when", change))
	if !s.omenFields(screen, week, false) {
		screen.Say(games.T("season.omens.none"))
	}
	thisWeek := games.Go(ui.Ticked(games.T("season.button.now"), !next), games.At("omens"))
	screen.Row(thisWeek, games.Go(ui.Ticked(games.T("season.button.next"), next), omensPlace.At(true)))
}

func (s World) addSeasonTable(screen *games.Screen, week games.Week, t table) {
	season, id := menu.SeasonOf(week), s.NearestCommunity()
	view := board.Players(s, seasonTable(season))
	view.PageSize = community.TablePage
	local := t.Local && id != 0
	if local {
		view.Rows = []community.Row{}
		for _, p := range s.Shown(id) {
			if r, found := view.Table.Result(s, p); found {
				view.Rows = append(view.Rows, r)
			}
		}
		slices.SortFunc(view.Rows, community.CompareRows)
	}
	for _, rival := range rivalPace {
		if points := rival.points * int(week-season.FirstWeek()); points > 0 {
			view.Benchmarks = append(view.Benchmarks, board.Rival(games.T("season.rival."+rival.name), points, games.Num(points)))
		}
	}
	screen.Title = games.T("season.title").With("season", season.Name())
	screen.Say(games.T("season.points").With("when", games.Countdown((week+1).Start(s.Zone()))), games.Gap())
	lines, pager := view.Render(s, topPlace.Pages(table{Local: local}), t.Page)
	screen.Say(lines...)
	community.AddProfiles(screen, s, view, t.Page, nil)
	screen.Row(pager...)
	if id != 0 {
		here := games.Go(ui.Ticked(games.T("event.top.here"), local), topPlace.At(table{Local: true}))
		screen.Row(here, games.Go(ui.Ticked(games.T("event.top.everyone"), !local), games.At("top")))
	}
}

func (s World) addFame(screen *games.Screen, asked int) {
	all := hallOfFame.Value(s)
	screen.Title = games.T("season.fame.title")
	if len(all) == 0 {
		screen.Say(games.T("season.fame.empty"))
		return
	}
	page := ui.Paged(len(all), famePage, asked)
	screen.Picture = community.PodiumPicture(community.WinnersOf(all[page.From].Podium))
	for _, past := range all[page.From:page.To] {
		var places []games.Text
		for i, p := range past.Podium {
			points := games.Bold(games.Num(p.Score))
			places = append(places, games.Join("\u00a0", ui.Rank(i+1), community.ShortName(p.Player), games.Sym("·"), points))
		}
		heading := games.Join(" · ", past.Season.Name(), games.Date(past.Season.FirstWeek().Sunday()))
		screen.FieldRow(games.Labelled(heading, games.Join("  ", places...)))
	}
	screen.Row(page.Turners(games.At("fame"))...)
}

// addReturn tells a player who was away for some days what has changed, and what waits for them.
func (s World) addReturn(screen *games.Screen, week games.Week, days int) {
	const waitingUnits = 90
	season, p := menu.SeasonOf(week), s.Player()
	screen.Title = games.T("season.back.title").With("name", games.Who(p))
	away := games.T("season.back.away").N("days", max(days, 0))
	screen.Say(away, games.Gap(), games.T("season.title").With("season", season.Name()), s.seasonLine(week))
	if fame := hallOfFame.Value(s); len(fame) > 0 && (fame[0].Season+1).FirstWeek().Sunday() > games.DayOf(s.Now())-games.Day(days) {
		winner := community.ShortName(fame[0].Podium[0].Player)
		screen.Say(games.T("season.back.winner").With("season", fame[0].Season.Name()).With("name", winner))
	}
	if open := events.In(s.World).EventsFor(p); len(open) > 0 {
		screen.Say(games.T("season.back.events").N("n", len(open)))
	}
	for _, h := range s.Games {
		var news []games.Text
		if id := omen.Of(s, h.Name, len(h.Omens), week); id != omen.None {
			news = append(news, games.Join(" ", games.Sym("🌠"), h.Omens[id-1].Label))
		}
		if reminder, reminds := h.Game.(games.Reminder); reminds {
			news = append(news, reminder.Status(s.As(h.Name, p))...)
		}
		if len(news) > 0 {
			screen.FieldRow(games.Labelled(h.Title, games.Clip(games.Join(" · ", news...), waitingUnits)))
		}
	}
	screen.Row(ui.Menu().Primary())
	toEvents := games.Go(games.T("event.button.events"), games.Place{Game: menu.EventMenu})
	screen.Row(games.Go(games.T("season.button.open"), games.At("")), toEvents)
}
