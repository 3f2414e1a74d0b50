package admin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/seasons"
	"gatehouse/bot/internal/menus/tables"
	"gatehouse/games"
)

// shownResults is how many of a player's results are offered to strike.
const shownResults = 8

func (m *adminMenu) strikeActions() []action {
	which := func(w menu.World, a buttonArgs) string { return fmt.Sprint(gameAt(w, a.Choice), " ", a.Detail) }
	return []action{
		{
			verb: "strike", personal: true, moderates: true, button: which,
			run: func(o order) (result, error) { return m.strike(o, true) },
		},
		{
			verb: "unstrike", personal: true, moderates: true, button: which,
			run: func(o order) (result, error) { return m.strike(o, false) },
		},
	}
}

// strike reads "GAME", for this week, "GAME last", or a game with a week's number.
func (m *adminMenu) strike(o order, struck bool) (result, error) {
	name, when := cutWord(o.words)
	game, err := gameNamed(o, name)
	if err != nil {
		return result{}, err
	}
	info, week := game.Info(), games.WeekOf(o.Now())
	if slices.Contains([]string{"last", "прошлая"}, strings.ToLower(when)) {
		week--
	} else if when != "" {
		week = games.Week(readNumber(when))
	}
	if !tables.In(m.hosted.In(o.For(menu.EventMenu, o.target))).Strike(o.target, info.Name, week, struck) {
		return result{}, games.RefuseAt(games.At("results", int(o.target)), games.T("staff.strike.none"))
	}
	seasons.In(m.hosted.In(o.For(menu.SeasonMenu, o.target))).Strike(o.target, info.Name, week, struck)
	if striker, strikes := game.(games.Striker); strikes {
		err = striker.Strike(o.As(info.Name, o.target), week, struck)
	}
	done, told, inverse := games.T("staff.strike.done"), games.T("staff.strike.told"), games.Verb("unstrike")
	if !struck {
		done, told, inverse = games.T("staff.strike.undone"), games.T("staff.strike.back"), "strike"
	}
	o.Notify(o.target, games.Notice{Text: told.With("game", info.Title).With("from", games.Date(week.Sunday()))})
	sunday := games.Date(week.Sunday())
	r, words := o.onCard(done.With("game", info.Title).With("from", sunday)), fmt.Sprint(info.Name, " ", int(week))
	r.show, r.undo = games.At("results", int(o.target)), menu.Undo{Verb: inverse, Words: words, Subject: o.their(words)}
	return r, err
}

func resultsScreen(w menu.World, p games.PlayerID) (s games.Screen) {
	type listed struct {
		tables.Result
		game int
	}
	var all []listed
	for i, game := range w.Hosted() {
		for _, r := range tables.ScoresOf(p, game.Info().Name).Value(w).Results {
			if !r.Sum && r.Score > 0 {
				all = append(all, listed{r, i})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b listed) int { return cmp.Compare(b.Week, a.Week) })
	s.Say(games.T("staff.strike.title").With("name", named(p)), games.Gap())
	if len(all) == 0 {
		s.Say(games.T("staff.strike.empty"))
	}
	var buttons []games.Button
	for i, r := range all[:min(len(all), shownResults)] {
		title := w.Hosted()[r.game].Info().Title
		line := games.T("staff.strike.row").N("number", i+1).With("game", title).With("from", games.Date(r.Week.Sunday()))
		button := games.Do(games.T("staff.button.strike").N("number", i+1), "strike", int(p), r.game, int(r.Week)).Danger()
		if line = line.N("score", r.Score); r.Struck {
			line = games.Join(" · ", line, games.T("staff.strike.struck"))
			button = games.Do(games.T("staff.button.unstrike").N("number", i+1), "unstrike", int(p), r.game, int(r.Week))
		}
		s.Say(line)
		buttons = append(buttons, button)
	}
	if w.Admin() || !isStaff(w, p) {
		s.Grid(2, buttons...)
	}
	return s
}
