// Package seasons turns the places of four weeks into points and a title, shows the omens, and greets those who return.
package seasons

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/internal/art"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

// A World is a community.World with this package's work.
type World struct{ community.World }

// In returns that World.
func In(w community.World) World { return World{w} }

// returnDays is how long somebody must have been away to be shown what has changed.
const returnDays = 14

const (
	// returnPlace carries the days away, omensPlace whether it is next week's, and famePlace a page.
	returnPlace args.Place[int]   = "back"
	omensPlace  args.Place[bool]  = "omens"
	famePlace   args.Place[int]   = "fame"
	topPlace    args.Place[table] = "top"
)

// A table is a page of the season's table: that of the player's community if Local, and else everyone's.
type table struct {
	Local bool
	Page  int
}

// Menu returns the menu of seasons and omens.
func Menu(hosted community.Games) menu.Menu {
	var rt community.Router
	view(&rt, args.Place[args.None](""), func(s World, screen *games.Screen, week games.Week, _ args.None) {
		s.addSeason(screen, week)
	})
	view(&rt, returnPlace, World.addReturn)
	view(&rt, omensPlace, World.addOmens)
	view(&rt, topPlace, World.addSeasonTable)
	view(&rt, famePlace, func(s World, screen *games.Screen, _ games.Week, page int) { s.addFame(screen, page) })
	args.Wake(&rt, countWeek, func(w community.World, at counting) error { return In(w).count(at) })
	m := hosted.Menu(games.Info{
		Name: menu.SeasonMenu, Entries: []games.Entry{{Command: "season", About: games.T("season.about")}},
		Schedule: []games.Cron{{Spec: "3 0 * * SUN", Verb: countWeek.Verb()}},
	}, &rt)
	m.Records, m.Start, m.Greet = records(), start, greetReturn
	m.Migrations = menu.Migrations(games.Migrate("list the places behind each season's points", "player/*/season", listPlaces))
	m.Export, m.Forget, m.Exclude, m.Readmit = export, forget, exclude, readmit
	return m
}

// view adds a screen under the season's picture.
func view[A any](rt *community.Router, place args.Place[A], fill func(World, *games.Screen, games.Week, A)) {
	args.Show(rt, place, func(w community.World, a A) (screen games.Screen) {
		week := games.WeekOf(w.Now())
		season := menu.SeasonOf(week)
		screen.Colour = season.Colour()
		screen.Picture = games.Picture{
			Alt: season.Name(), Labels: []games.Text{season.Name()},
			Paint: art.Season(season.InCycle()-1, int(week-season.FirstWeek()), games.SeasonWeeks),
		}
		fill(In(w), &screen, week, a)
		if place != "" && string(place) != string(returnPlace) {
			screen.Row(ui.Back(games.At("")), ui.Menu())
		}
		return screen
	})
}

// greetReturn shows a player who has long been away what has changed: in place of the menu, or else in a message of its own.
func greetReturn(w menu.World, a menu.Arrival) games.Place {
	at := menu.Within(menu.SeasonMenu, returnPlace.At(a.Away))
	switch {
	case a.Away < returnDays:
	case a.Going.Game == games.Home().Game && a.Going.Name == "":
		return at
	case !w.Chat().Group():
		w.SendTo(w.Account(), at)
	}
	return a.Going
}
