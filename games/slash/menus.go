package slash

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/art"
	"gatehouse/games/slash/internal/rules"
)

func pauseButton() games.Button { return games.Go(games.T("slash.button.pause"), hall.At()) }

func (s *save) resumeButton() games.Button {
	if s.Training != nil {
		return leave.Do(games.T("slash.button.resume")).Repeatable().Primary()
	}
	return games.Go(games.T("slash.button.resume"), solo.Current.At()).Primary()
}

func (s *save) trainingButton() games.Button {
	return train.Do(games.T("slash.button.train").N("done", s.Learnt.Count()).N("all", len(rules.Combos))).Repeatable()
}

// hallScreen is the first screen, or the pause of a run.
func (s *save) hallScreen(r games.Reader, _ args.None) (screen games.Screen, err error) {
	if s.running() {
		return s.pauseScreen(r), nil
	}
	if s.contest != nil {
		return s.endScreen(r), nil
	}
	screen.Title = games.T("slash.hall.intro").N("rooms", rules.Rooms)
	if s.Best > 0 {
		screen.Say(s.bestLine())
	}
	s.addStarts(&screen, r, games.T("slash.button.begin"))
	screen.Row(s.trainingButton(), races.ResumeButton(r))
	screen.Row(ui.Top(), ui.Help(), ui.Menu())
	return screen, nil
}

func (s *save) pauseScreen(r games.Reader) (screen games.Screen) {
	f := &s.Run.Fight
	screen.Picture = lanePicture(costumeOf(r), f, s.Run.Room)
	screen.Title = games.Join(" · ", games.T("slash.hall.paused").With("room", roomName(s.Run.Room)), styleText(f))
	screen.FieldRow(ui.Unpictured(fighterFields(&f.Fighter)...)...)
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
	} else {
		screen.Row(s.trainingButton(), ui.GiveUp())
		screen.Row(races.ResumeButton(r))
	}
	screen.Row(ui.Help(), ui.Menu())
	return screen
}

func (s *save) bestLine() games.Text {
	return games.T("slash.hall.best").N("best", s.Best).N("wins", s.Wins)
}

func (s *save) upgradeScreen(costume art.Costume) (screen games.Screen) {
	run := s.Run
	screen.Picture = games.Picture{
		Alt: games.T("slash.alt.ahead"), Labels: captions,
		Paint: func(words []string) *image.Paletted { return costume.Ahead(run, art.Captions(words)) },
	}
	screen.Title = games.Join(" · ", games.T("slash.cleared.room").N("room", run.Room+1), styleText(&run.Fight))
	screen.Say(games.Unpictured(story(&run.Fight.Last)), games.T("slash.cleared.choose"))
	var offers []games.Button
	for i, upgrade := range run.Offer {
		screen.Say(upgradeLine(upgrade))
		offers = append(offers, take.Do(upgradeName(upgrade), i).Repeatable())
	}
	screen.Say(games.Unpictured(games.T("slash.cleared.next").
		With("room", roomName(run.Room+1)).With("robots", kindEmoji(run.Robots(run.Room+1)))))
	for _, kind := range newcomers(run) {
		screen.Say(games.T("slash.cleared.new").With("robot", kindLine(kind)))
	}
	screen.FieldRow(ui.Unpictured(fighterFields(&run.Fight.Fighter)...)...)
	screen.Row(offers...)
	screen.Row(pauseButton())
	return screen
}

// newcomers returns the kinds of the next room that the run has not met.
func newcomers(run *rules.Run) []rules.Kind {
	var met []rules.Kind
	for room := range run.Room + 1 {
		met = append(met, run.Robots(room)...)
	}
	known := len(met)
	for _, kind := range run.Robots(run.Room + 1) {
		if !slices.Contains(met, kind) {
			met = append(met, kind)
		}
	}
	return met[known:]
}

func (s *save) endScreen(r games.Reader) (screen games.Screen) {
	run, costume := s.Run, costumeOf(r)
	screen.Picture.Paint = func([]string) *image.Paletted { return costume.End(run) }
	switch run.Phase {
	case rules.Won:
		screen.Title = games.T("slash.end.won").With("boss", kindName(run.Robots(rules.Rooms)[0]))
	case rules.Lost:
		screen.Title = games.T("slash.end.lost").With("room", roomName(run.Room))
		screen.Say(woundText(&run.Fight.Last))
	default:
		screen.Title = games.T("slash.end.abandoned").With("room", roomName(run.Room))
	}
	tally := games.T("slash.end.tally").N("beats", run.Beats).N("blasted", run.BlastKills).
		N("done", run.Done.Count()).N("all", len(rules.Combos))
	screen.Say(games.T("slash.end.score").N("score", run.Fight.Style.Score), tally)
	pit := games.Join(" ", games.T("slash.pit.pays"), pitBoost.Line(r))
	if s.contest != nil {
		screen.Say(pit)
		own := games.Go(games.T("slash.button.own"), games.Place{Game: "slash"})
		solo.AddAttemptExits(&screen, s.contest.Attempt, publish.Verb(), own)
		return screen
	}
	if s.Record {
		screen.Say(games.T("slash.end.record"))
	} else if s.Best > 0 {
		screen.Say(s.bestLine())
	}
	screen.Say(pit)
	if s.Ranked {
		screen.Say(table.Table(s.Week).Standing(r, r.Player()))
	} else if s.Week != 0 {
		screen.Say(games.T("slash.end.late"))
	}
	s.addStarts(&screen, r, games.T("slash.button.again"))
	screen.Row(s.trainingButton(), share.Button(publish.Verb()))
	screen.Row(races.ResumeButton(r))
	screen.Row(ui.Top(), ui.Help(), ui.Menu())
	return screen
}

func (s *save) quitScreen(games.Reader, args.None) (screen games.Screen, err error) {
	if !s.running() {
		return screen, games.ErrOutdated
	}
	question := games.T("slash.quit")
	if s.contest != nil {
		question = games.T("slash.race.quit")
	}
	screen.Title = question.N("score", s.Run.Fight.Style.Score)
	screen.Row(s.resumeButton())
	screen.Row(ui.Surrender(abandon.Verb()))
	return screen, nil
}
