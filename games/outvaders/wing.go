package outvaders

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

// wingScreen has what the screens of a flight leave out: each ship's special, the passives and the omen.
func (s *save) wingScreen(reader games.Reader, _ args.None) (screen games.Screen, err error) {
	r := flightOf(reader, s.Run)
	screen.Picture = wingPicture(r)
	screen.Title = games.T("outvaders.wing.title")
	addSupplies(&screen, r)
	screen.Say(games.Unpictured(wingLines(r.Wing())))
	for i, ship := range r.Wing() {
		alike := func(other rules.Ship) bool {
			return other.Kind == ship.Kind && other.Stats().Power == ship.Stats().Power
		}
		if slices.IndexFunc(r.Wing(), alike) == i {
			screen.Say(games.Join(". ", games.Bold(kindName(ship.Kind)), special(ship.Kind, ship.Stats().Power)))
		}
	}
	working := r.Battle.Working(rules.Ours)
	screen.Say(games.T("outvaders.wing.passives").N("torpedoes", working.Torpedoes()).N("repairs", working.Repairs()))
	if turns := r.Battle.OmenIn(); r.Phase == rules.Fighting && turns > 1 {
		screen.Say(games.Join(" ", omenLine(r.Battle.Omen), games.T("outvaders.omen.next").N("turns", turns-1)))
	} else {
		screen.Say(omenLine(r.Battle.Omen))
	}
	screen.Row(ui.Back(solo.Current.At()).Primary())
	if s.contest != nil {
		screen.Row(ui.GiveUp(), race.BackButton(s.contest.Attempt))
	} else {
		screen.Row(ui.GiveUp(), races.ResumeButton(reader))
	}
	return screen, nil
}

func (s *save) quitScreen(games.Reader, args.None) (screen games.Screen, err error) {
	screen.Title = games.T("outvaders.quit.ask").N("score", s.Run.Score())
	if s.Ranked {
		screen.Say(games.T("outvaders.quit.ranked"))
	} else if s.contest != nil {
		screen.Say(games.T("outvaders.quit.race"))
	}
	screen.Row(resumeButton())
	screen.Row(ui.Surrender(abandon.Verb()))
	return screen, nil
}
