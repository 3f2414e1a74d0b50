package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

func resumeButton() games.Button {
	return games.Go(games.T("outvaders.button.resume"), solo.Current.At()).Primary()
}

func (s *save) hangarScreen(r games.Reader, _ args.None) (screen games.Screen, err error) {
	screen.Title = games.T("outvaders.hangar.intro").N("jumps", rules.Columns)
	if s.Best > 0 {
		screen.Say(games.T("outvaders.hangar.best").N("best", s.Best))
	}
	switch {
	case s.flying():
		screen.Row(resumeButton())
	case s.Cleared == 0:
		s.addStarts(&screen, r, launch.Do(games.T("outvaders.button.launch"), 1))
	default:
		screen.Say(games.T("outvaders.hangar.sectors").N("hull", rules.SectorHull).N("percent", rules.SectorPercent))
		var sectors []games.Button
		for sector := s.openSectors(); sector > 0; sector-- {
			sectors = append(sectors, launch.Do(games.T("outvaders.button.sector").N("sector", sector), sector))
		}
		s.addStarts(&screen, r, sectors...)
	}
	screen.Row(s.squadronButton(), races.ResumeButton(r))
	screen.Row(ui.Top(), ui.Help(), ui.Menu())
	return screen, nil
}
