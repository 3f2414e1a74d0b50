package outvaders

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/internal/solo"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/art"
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

func endScreen(r games.Reader, s save, run flight) (screen games.Screen) {
	next := run.Sector
	screen.Say(lastLosses(run))
	if run.Phase == rules.Won {
		screen.Title = games.T("outvaders.end.won").N("ships", len(run.Wing())).N("credits", int(run.Credits)).N("turns", run.Turns)
		screen.Picture.Paint = func([]string) *image.Paletted { return art.EndingOf(run).Paint() }
		if s.contest == nil && next < s.openSectors() {
			next++
			screen.Say(games.T("outvaders.end.opened").N("sector", next))
		}
		if s.contest == nil && s.Wins > 0 && s.Wins < int(rules.Squadrons) {
			screen.Say(games.T("outvaders.end.squadron").With("name", squadronName(rules.Squadron(s.Wins))))
		}
	} else {
		screen.Title = games.T("outvaders.end.lost").N("at", len(run.Route)).N("of", rules.Columns)
		screen.Picture = chartPicture(run)
		if len(run.Wing()) == 0 {
			screen.Say(games.T("outvaders.end.advice"))
		}
	}
	screen.Say(games.T("outvaders.end.score").N("score", run.Score()))
	if s.contest != nil {
		solo.AddAttemptExits(&screen, s.contest.Attempt, publish, games.Go(games.T("outvaders.button.own"), games.Place{Game: "outvaders"}))
		return screen
	}
	if s.Record {
		screen.Say(games.T("outvaders.end.record"))
	} else if s.Best > 0 {
		screen.Say(games.T("outvaders.hangar.best").N("best", s.Best))
	}
	if s.Ranked {
		screen.Say(table.Table(s.Week).Standing(r, r.Player()))
	} else if s.Late {
		screen.Say(games.T("outvaders.end.late"))
	}
	again := games.T("outvaders.button.again")
	if next > run.Sector {
		again = games.T("outvaders.button.sector").N("sector", next)
	}
	screen.Row(games.Do(again, launch, next).Primary(), share.Button(publish))
	screen.Row(weeklyButton(r, s))
	screen.Row(s.squadronButton(), races.ResumeButton(r))
	screen.Row(games.Go(games.T("outvaders.button.hangar"), games.At("hangar")), ui.Top(), ui.Menu())
	return screen
}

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
