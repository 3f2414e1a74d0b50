package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

func hangarScreen(r games.Reader, s save) (screen games.Screen) {
	screen.Title = games.T("outvaders.hangar.intro").N("jumps", rules.Columns)
	if s.Best > 0 {
		screen.Say(games.T("outvaders.hangar.best").N("best", s.Best))
	}
	switch {
	case s.flying():
		screen.Row(games.Go(games.T("outvaders.button.resume"), games.Place{}).Primary())
	case s.Cleared == 0:
		screen.Row(games.Do(games.T("outvaders.button.launch"), launch, 1).Primary())
	default:
		screen.Say(games.T("outvaders.hangar.sectors").N("hull", rules.SectorHull).N("percent", rules.SectorPercent))
		var sectors []games.Button
		for sector := s.openSectors(); sector > 0; sector-- {
			sectors = append(sectors, games.Do(games.T("outvaders.button.sector").N("sector", sector), launch, sector))
		}
		sectors[0] = sectors[0].Primary()
		screen.Grid(3, sectors...)
	}
	// A newcomer should not spend the week's one ranked attempt on learning the buttons.
	if s.Run != nil {
		screen.Row(weeklyButton(r, s))
	}
	screen.Row(s.squadronButton(), races.ResumeButton(r))
	screen.Row(ui.Top(), ui.Help(), ui.Menu())
	return screen
}
