package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

func (game) View(r games.Reader, at games.Place) (games.Screen, error) {
	return saves.View(r, at, (*save).view)
}

func (s save) view(r games.Reader, at games.Place) (games.Screen, error) {
	run := flightOf(r, s.Run)
	switch {
	case at.Name == "help":
		return helpScreen(at.Args.At(0))
	case s.contest != nil && (at.Name == "top" || at.Name == "hangar" || at.Name == "squadrons"):
	case at.Name == "top":
		return topScreen(r, s, at), nil
	case at.Name == "squadrons":
		return squadronsScreen(r, s), nil
	case at.Name == "hangar", at.Name == "" && s.Run == nil:
		return hangarScreen(r, s), nil
	case at.Name == "" && s.Run.Over():
		return endScreen(r, s, run), nil
	case !s.flying():
	case at.Name == "":
		return phaseScreen(r, s, run), nil
	case at.Name == "wing":
		return wingScreen(s, run), nil
	case at.Name == "quit":
		return quitScreen(s), nil
	case at.Name == "equip":
		return equipScreen(run, rules.Item(at.Args.At(0)))
	case at.Name == "swap":
		return swapScreen(run, rules.Item(at.Args.At(0)), at.Args.At(1))
	}
	return games.Screen{}, games.ErrOutdated
}

func phaseScreen(r games.Reader, s save, run flight) (screen games.Screen) {
	switch run.Phase {
	case rules.Briefing:
		screen = briefingScreen(run)
	case rules.Fighting:
		screen = battleScreen(run)
	case rules.Fitting:
		screen = giftScreen(run)
	case rules.Docked:
		screen = stationScreen(run)
	case rules.Deciding:
		screen = eventScreen(run)
	default:
		screen = chartScreen(s, run, table.Week(r))
	}
	screen.Row(games.Go(games.T("outvaders.button.wing"), games.At("wing")), ui.Help(), ui.Menu())
	return screen
}
