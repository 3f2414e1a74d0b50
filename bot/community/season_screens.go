package community

import (
	"slices"

	"gatehouse/bot/community/internal/art"
	"gatehouse/bot/internal/menu"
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

// Handle implements games.Game. The season has no commands.
func (seasons) Handle(games.World, games.Command) (games.Outcome, error) {
	return games.Outcome{}, games.ErrOutdated
}

func (m seasons) View(r games.Reader, at games.Place) (screen games.Screen, _ error) {
	s, week := m.in(r), games.WeekOf(r.Now())
	season := menu.SeasonOf(week)
	screen.Colour = season.Colour()
	screen.Picture = games.Picture{
		Alt: season.Name(), Labels: []games.Text{season.Name()},
		Paint: art.Season(season.InCycle()-1, int(week-season.FirstWeek()), menu.SeasonWeeks),
	}
	switch at.Name {
	case "":
		s.addSeason(&screen, week)
		return screen, nil
	case menu.ReturnPlace:
		s.addReturn(&screen, week, at.Args.At(0))
		return screen, nil
	case "omens":
		s.addOmens(&screen, week, at.Args.At(0) != 0)
	case "top":
		s.addSeasonTable(&screen, week, at.Args.At(0) != 0, at.Args.At(1))
	case "fame":
		s.addFame(&screen, at.Args.At(0))
	default:
		return screen, games.ErrOutdated
	}
	screen.Row(ui.Back(games.At("")), ui.Menu())
	return screen, nil
}

func (s world) seasonLine(week games.Week) games.Text {
	season := menu.SeasonOf(week)
	return games.T("season.week").N("week", int(week-season.FirstWeek())+1).N("of", menu.SeasonWeeks).
		With("when", games.Countdown((season + 1).FirstWeek().Start(s.Zone())))
}

// omenFields adds a field for each game that has an omen in a week. brief leaves out what it changes.
func (s world) omenFields(screen *games.Screen, week games.Week, brief bool) (found bool) {
	for _, h := range s.hosted {
		id := omen.Of(s, h.name, len(h.omens), week)
		if id == omen.None {
			continue
		}
		value := omen.Line(h.omens, id)
		if brief {
			value = games.Join(" ", games.Sym("🌠"), h.omens[id-1].Label)
		}
		screen.FieldRow(games.Labelled(h.title, value))
		found = true
	}
	return found
}

func (s world) addSeason(screen *games.Screen, week games.Week) {
	season := menu.SeasonOf(week)
	screen.Title = games.T("season.title").With("season", season.Name())
	screen.Say(s.seasonLine(week), games.T("season.rules").N("n", countedPlaces), seasonTable(season).Standing(s, s.Player()))
	for _, h := range s.hosted {
		if _, place := everyone(h.name, thisWeek, week).Place(s, s.Player()); place > 0 {
			screen.Say(games.T("season.pending").With("game", h.title).N("place", place).N("points", pointsOf(place)))
		}
	}
	s.omenFields(screen, week, true)
	screen.Row(games.Go(games.T("season.button.omens"), games.At("omens")), games.Go(games.T("season.button.looks"), menu.LooksPlace))
	screen.Row(games.Go(games.T("kit.button.top"), games.At("top")), games.Go(games.T("season.button.fame"), games.At("fame")))
	screen.Row(games.Go(games.T("event.button.events"), games.Place{Game: menu.EventMenu}), ui.Menu())
}

func (s world) addOmens(screen *games.Screen, week games.Week, next bool) {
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
	screen.Row(games.Go(ui.Ticked(games.T("season.button.now"), !next), games.At("omens")), games.Go(ui.Ticked(games.T("season.button.next"), next), games.At("omens", 1)))
}

func (s world) addSeasonTable(screen *games.Screen, week games.Week, local bool, page int) {
	season, id := menu.SeasonOf(week), s.nearestCommunity()
	view := board.Players(s, seasonTable(season))
	view.PageSize = tablePage
	local = local && id != 0
	if local {
		view.Rows = []row{}
		for _, p := range s.shown(id) {
			if r, found := view.Table.Result(s, p); found {
				view.Rows = append(view.Rows, r)
			}
		}
		slices.SortFunc(view.Rows, compareRows)
	}
	for _, rival := range rivalPace {
		if points := rival.points * int(week-season.FirstWeek()); points > 0 {
			view.Benchmarks = append(view.Benchmarks, board.Rival(games.T("season.rival."+rival.name), points, games.Num(points)))
		}
	}
	screen.Title = games.T("season.title").With("season", season.Name())
	screen.Say(games.T("season.points").With("when", games.Countdown((week+1).Start(s.Zone()))), games.Gap())
	lines, pager := view.Render(s, games.At("top", boolToInt(local)), page)
	screen.Say(lines...)
	addProfiles(screen, s, view, page, nil)
	screen.Row(pager...)
	if id != 0 {
		screen.Row(games.Go(ui.Ticked(games.T("event.top.here"), local), games.At("top", 1)), games.Go(ui.Ticked(games.T("event.top.everyone"), !local), games.At("top")))
	}
}

func (s world) addFame(screen *games.Screen, asked int) {
	all := hallOfFame.Value(s)
	screen.Title = games.T("season.fame.title")
	if len(all) == 0 {
		screen.Say(games.T("season.fame.empty"))
		return
	}
	page := ui.Paged(len(all), famePage, asked)
	screen.Picture = podiumPicture(winnersOf(all[page.From].Podium))
	for _, past := range all[page.From:page.To] {
		var places []games.Text
		for i, p := range past.Podium {
			points := games.Bold(games.Num(p.Score))
			places = append(places, games.Join("\u00a0", ui.Rank(i+1), shortName(p.Player), games.Sym("·"), points))
		}
		screen.FieldRow(games.Labelled(games.Join(" · ", past.Season.Name(), games.Date(past.Season.FirstWeek().Sunday())), games.Join("  ", places...)))
	}
	screen.Row(page.Turners(games.At("fame"))...)
}

// addReturn tells a player who was away for some days what has changed, and what waits for them.
func (s world) addReturn(screen *games.Screen, week games.Week, days int) {
	const waitingUnits = 90
	season, p := menu.SeasonOf(week), s.Player()
	screen.Title = games.T("season.back.title").With("name", games.Who(p))
	screen.Say(games.T("season.back.away").N("days", max(days, 0)), games.Gap(), games.T("season.title").With("season", season.Name()), s.seasonLine(week))
	if fame := hallOfFame.Value(s); len(fame) > 0 && (fame[0].Season+1).FirstWeek().Sunday() > games.DayOf(s.Now())-games.Day(days) {
		screen.Say(games.T("season.back.winner").With("season", fame[0].Season.Name()).With("name", shortName(fame[0].Podium[0].Player)))
	}
	if open := s.eventsFor(p); len(open) > 0 {
		screen.Say(games.T("season.back.events").N("n", len(open)))
	}
	for _, h := range s.hosted {
		var news []games.Text
		if id := omen.Of(s, h.name, len(h.omens), week); id != omen.None {
			news = append(news, games.Join(" ", games.Sym("🌠"), h.omens[id-1].Label))
		}
		if reminder, reminds := h.Game.(games.Reminder); reminds {
			news = append(news, reminder.Status(s.As(h.name, p))...)
		}
		if len(news) > 0 {
			screen.FieldRow(games.Labelled(h.title, games.Clip(games.Join(" · ", news...), waitingUnits)))
		}
	}
	screen.Row(ui.Menu().Primary())
	screen.Row(games.Go(games.T("season.button.open"), games.At("")), games.Go(games.T("event.button.events"), games.Place{Game: menu.EventMenu}))
}
