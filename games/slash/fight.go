package slash

import (
	"errors"
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/omen"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/art"
	"gatehouse/games/slash/internal/rules"
)

func lanePicture(costume art.Costume, f *rules.Fight, room int) games.Picture {
	alt := games.T("slash.alt.lane").N("cell", int(f.Fighter.At)+1).N("cells", rules.LaneCells).N("health", f.Fighter.Health)
	return games.Picture{Alt: games.Join("\n", alt, robotLines(f)), Paint: func([]string) *image.Paletted { return costume.Fight(f, room) }}
}

// fightScreen leaves to the picture all that it can, since a phone has nine lines between it and the buttons.
func (s *save) fightScreen(costume art.Costume) (screen games.Screen) {
	f := &s.Run.Fight
	screen.Picture = lanePicture(costume, f, s.Run.Room)
	title := games.T("slash.fight.title").With("room", roomName(s.Run.Room)).N("score", f.Style.Score).N("rank", f.Style.Rank())
	screen.Title = games.Join(" · ", title, solo.OmenName(omens, omen.ID(f.Omen)))
	screen.Say(games.Unpictured(games.Join("\n", laneText(f), robotLines(f), games.Gap())))
	screen.Say(story(&f.Last), warningLine(f), s.tip())
	controls(&screen, f)
	screen.Say(comboLine(f))
	if s.Run.Beats == 0 {
		screen.Say(omenLine(f.Omen))
	}
	screen.FieldRow(ui.Unpictured(fighterFields(&f.Fighter)...)...)
	screen.Row(combosButton(), pauseButton(), ui.Menu())
	return screen
}

func (s *save) trainingScreen(costume art.Costume) (screen games.Screen) {
	f := s.Training
	screen.Picture = lanePicture(costume, f, art.TrainingRoom)
	screen.Title = games.T("slash.training.title")
	screen.Say(games.Unpictured(games.Join("\n", laneText(f), games.Gap())), story(&f.Last))
	if _, finishes := f.Last.Move.Finishes(); finishes && f.Last.Landed() {
		screen.Say(ui.Ticked(comboName(f.Last.Move), true))
	}
	if next, found := s.Learnt.Next(); found {
		screen.Say(lesson(f, rules.Combos[next]))
	} else {
		screen.Say(games.T("slash.training.master"))
	}
	controls(&screen, f)
	screen.Say(comboLine(f))
	screen.FieldRow(games.Labelled(games.T("slash.field.learnt"), ui.Meter(s.Learnt.Count(), len(rules.Combos), healthCells)))
	screen.FieldRow(ui.Unpictured(chargeField(&f.Fighter))...)
	screen.Row(combosButton(), games.Do(games.T("slash.button.leave"), leave).Repeatable(), ui.Menu())
	return screen
}

// lesson says which buttons make a combo, or what to do until its first one is ready.
func lesson(f *rules.Fight, combo rules.Combo) games.Text {
	route, id := f.Fighter.Route(combo), "slash.training.next"
	switch err := f.Allows(route[0]); {
	case errors.Is(err, rules.ErrNoTarget):
		id, route = "slash.lesson.far", []rules.Input{rules.Light}
	case err != nil:
		id, route = "slash.lesson.rests", []rules.Input{rules.Light}
	}
	return games.T(id).With("combo", comboName(combo.Finisher)).With("keys", keys(route)).With("use", moveUse(combo.Finisher))
}

// healthCells fits the bar on a phone's line beside the charge.
const healthCells = 6

func fighterFields(p *rules.Fighter) []games.Field {
	return []games.Field{games.Labelled(games.T("slash.field.health"), ui.Meter(p.Health, p.MaxHealth(), healthCells)), chargeField(p)}
}

func chargeField(p *rules.Fighter) games.Field {
	charge := games.Bar(p.Level(), rules.MaxLevel, rules.MaxLevel)
	if p.Level() > 0 {
		charge = games.Join(" ", charge, games.T("slash.fight.risk").N("percent", rules.RiskPercent*p.Level()))
	}
	return games.Labelled(games.T("slash.field.charge"), charge)
}

// comboLine shows the combo so far, and the finishers that are one tap away.
func comboLine(f *rules.Fight) games.Text {
	p := &f.Fighter
	if p.Combo == 0 {
		return games.Text{}
	}
	var finishers []games.Text
	for _, in := range [...]rules.Input{rules.Light, rules.Heavy} {
		move := p.Combo.Branch(in)
		if _, finishes := move.Finishes(); !finishes {
			continue
		}
		if beat, _ := f.Preview(in); beat.Landed() {
			finishers = append(finishers, games.Join(" ", games.Sym("+"+inputEmoji[in]), moveUse(move)))
		}
	}
	return games.Join(" · ", append([]games.Text{games.T("slash.fight.combo").With("keys", keys(p.Combo.Trail()))}, finishers...)...)
}

// tip explains the one thing that matters now. Once the player has won a run, it explains only moves in the air.
func (s *save) tip() games.Text {
	f := &s.Run.Fight
	p := &f.Fighter
	_, bombs := f.Lane.Robots()
	beats, blast := f.Lane.Due(p.At)
	switch heavy, _ := f.Preview(rules.Heavy); {
	case p.Aloft > 0:
		return games.T("slash.tip.air")
	case s.Wins > 0:
		return games.Text{}
	case s.Run.Beats == 0:
		return games.T("slash.tip.first")
	case s.Run.Beats == 1:
		return games.T("slash.tip.marks")
	case heavy.Kicked && f.Allows(rules.Light) != nil:
		return games.T("slash.tip.bowl")
	case heavy.Kicked:
		return games.T("slash.tip.kick")
	case blast:
		return games.T("slash.tip.blast")
	case beats == 1 && s.Run.Room <= 1:
		return games.T("slash.tip.threat")
	case bombs != 0 && s.Run.Room == 0:
		return games.T("slash.tip.fuse")
	case s.Run.Room == 0 && p.Combo == 0 && p.Level() > 0:
		return games.T("slash.tip.charge")
	case s.Run.Room <= 1 && bombs == 0 && !heavy.Landed():
		return games.T("slash.tip.far")
	}
	return games.Text{}
}
