package outvaders

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

func wingScreen(s save, r flight) (screen games.Screen) {
	standings := ui.Top()
	if s.contest != nil {
		standings = race.BackButton(s.contest.Attempt)
	}
	screen.Picture = wingPicture(r)
	screen.Title = games.T("outvaders.wing.title")
	addSupplies(&screen, r)
	screen.Say(wingLines(r.Wing()))
	for i, ship := range r.Wing() {
		alike := func(other rules.Ship) bool {
			return other.Kind == ship.Kind && other.Stats().Power == ship.Stats().Power
		}
		if slices.IndexFunc(r.Wing(), alike) == i {
			screen.Say(games.Join(" ", games.Sym(kinds[ship.Kind].emoji), special(ship.Kind, ship.Stats().Power)))
		}
	}
	working := r.Battle.Working(rules.Ours)
	screen.Say(games.T("outvaders.wing.passives").N("torpedoes", working.Torpedoes()).N("repairs", working.Repairs()), omenLine(r.Battle.Omen))
	screen.Row(ui.Back(games.Place{}).Primary())
	screen.Row(ui.GiveUp(), standings)
	return screen
}

func quitScreen(s save) (screen games.Screen) {
	screen.Title = games.T("outvaders.quit.ask").N("score", s.Run.Score())
	if s.Ranked {
		screen.Say(games.T("outvaders.quit.ranked"))
	} else if s.contest != nil {
		screen.Say(games.T("outvaders.quit.race"))
	}
	screen.Row(games.Go(games.T("outvaders.button.resume"), games.Place{}).Primary())
	screen.Row(ui.Surrender(abandon))
	return screen
}

func wingPicture(r flight) games.Picture {
	return games.Picture{Alt: games.T("outvaders.alt.wing").N("own", len(r.Wing())), Paint: func([]string) *image.Paletted { return art.Wing(r) }}
}
