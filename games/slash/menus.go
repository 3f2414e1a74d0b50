package slash

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/art"
	"gatehouse/games/slash/internal/rules"
)

func pauseButton() games.Button { return games.Go(games.T("slash.button.pause"), games.At("hall")) }

func (s *save) resumeButton() games.Button {
	if s.Training != nil {
		return games.Do(games.T("slash.button.resume"), leave).Repeatable().Primary()
	}
	return games.Go(games.T("slash.button.resume"), games.Place{}).Primary()
}

func (s *save) trainingButton() games.Button {
	return games.Do(games.T("slash.button.train").N("done", s.Learnt.Count()).N("all", len(rules.Combos)), train).Repeatable()
}

func (s *save) weeklyButton() games.Button {
	if s.running() {
		return games.Button{}
	}
	return games.Do(games.T("slash.button.weekly"), compete)
}

// hallScreen is the first screen, and the pause of a run.
func (s *save) hallScreen(r games.Reader) (screen games.Screen) {
	if s.running() {
		f := &s.Run.Fight
		screen.Title = games.T("slash.hall.pause").With("room", roomName(s.Run.Room)).N("score", f.Style.Score)
		screen.FieldRow(fighterFields(&f.Fighter)...)
		if s.Week != 0 {
			screen.Say(games.T("slash.hall.weekly"))
		}
		screen.Say(omenLine(f.Omen))
		for u := rules.Edge; u <= rules.Bumper; u++ {
			if f.Fighter.Upgrades.Has(u) {
				screen.Say(upgradeLine(u))
			}
		}
		screen.Row(s.resumeButton())
		if s.contest != nil {
			screen.Row(race.BackButton(s.contest.Attempt), ui.GiveUp())
			screen.Row(ui.Help(), ui.Menu())
			return screen
		}
		screen.Row(s.trainingButton(), ui.GiveUp())
	} else {
		screen.Title = games.T("slash.hall.intro").N("rooms", rules.Rooms)
		screen.Row(games.Do(games.T("slash.button.begin"), begin).Primary())
		screen.Row(s.trainingButton())
		if s.Best > 0 {
			screen.Say(s.bestLine())
			screen.Row(s.weeklyButton())
		}
	}
	screen.Row(races.ResumeButton(r))
	screen.Row(ui.Top(), ui.Help(), ui.Menu())
	return screen
}

func (s *save) bestLine() games.Text {
	return games.T("slash.hall.best").N("best", s.Best).N("wins", s.Wins)
}

func (s *save) upgradeScreen(costume art.Costume) (screen games.Screen) {
	run := s.Run
	screen.Picture.Paint = func([]string) *image.Paletted { return costume.Ahead(run) }
	screen.Picture.Alt = games.T("slash.alt.ahead")
	screen.Title = games.T("slash.cleared.title").N("room", run.Room+1).N("score", run.Fight.Style.Score)
	screen.Say(story(&run.Fight.Last), games.Gap(), games.T("slash.cleared.choose"))
	var offers []games.Button
	for i, upgrade := range run.Offer {
		screen.Say(upgradeLine(upgrade))
		offers = append(offers, games.Do(upgradeName(upgrade), take, i).Repeatable())
	}
	screen.Row(offers...)
	screen.FieldRow(ui.Unpictured(fighterFields(&run.Fight.Fighter)...)...)
	next := run.Robots(run.Room + 1)
	screen.Say(games.Gap(), games.T("slash.cleared.next").With("room", roomName(run.Room+1)).With("robots", kindEmoji(next)))
	var met []rules.Kind
	for room := range run.Room + 1 {
		met = append(met, run.Robots(room)...)
	}
	for _, kind := range next {
		if !slices.Contains(met, kind) {
			met = append(met, kind)
			screen.Say(games.Join(" — ", kindLabel(kind), kindTrait(kind)))
		}
	}
	screen.Say(omenLine(run.Fight.Omen))
	screen.Row(combosButton(), pauseButton(), ui.Menu())
	return screen
}

func (s *save) endScreen(r games.Reader) (screen games.Screen) {
	run, costume := s.Run, costumeOf(r)
	screen.Picture.Paint = func([]string) *image.Paletted { return costume.End(run) }
	switch run.Phase {
	case rules.Won:
		screen.Title = games.T("slash.end.won").With("boss", kindName(run.Robots(rules.Rooms)[0]))
		screen.Say(story(&run.Fight.Last), games.Gap())
	case rules.Lost:
		screen.Title = games.T("slash.end.lost").With("room", roomName(run.Room))
		screen.Say(story(&run.Fight.Last), games.Gap())
	default:
		screen.Title = games.T("slash.end.abandoned").With("room", roomName(run.Room))
	}
	screen.Say(games.T("slash.end.score").N("score", run.Fight.Style.Score),
		games.T("slash.end.tally").N("beats", run.Beats).N("done", run.Done.Count()).N("all", len(rules.Combos)).N("blasted", run.BlastKills))
	if s.contest != nil {
		solo.AddAttemptExits(&screen, s.contest.Attempt, publish, games.Go(games.T("slash.button.own"), games.Place{Game: "slash"}))
		return screen
	}
	if s.Record {
		screen.Say(games.T("slash.end.record"))
	} else {
		screen.Say(s.bestLine())
	}
	if s.Ranked {
		screen.Say(table.Table(s.Week).Standing(r, r.Player()))
	} else if s.Week != 0 {
		screen.Say(games.T("slash.end.late"))
	}
	if untried, found := run.Done.Next(); found {
		combo := rules.Combos[untried]
		screen.Say(games.Gap(), games.T("slash.end.try").With("keys", comboKeys(combo)).With("use", moveUse(combo.Finisher)))
	}
	screen.Row(games.Do(games.T("slash.button.again"), begin).Primary(), share.Button(publish))
	screen.Row(s.weeklyButton(), s.trainingButton())
	screen.Row(races.ResumeButton(r))
	screen.Row(ui.Top(), ui.Help(), ui.Menu())
	return screen
}

func (s *save) quitScreen() (screen games.Screen) {
	screen.Title = games.T("slash.quit").N("score", s.Run.Fight.Style.Score)
	if s.contest != nil {
		screen.Title = games.T("slash.race.quit").N("score", s.Run.Fight.Style.Score)
	}
	screen.Row(s.resumeButton())
	screen.Row(ui.Surrender(abandon))
	return screen
}
