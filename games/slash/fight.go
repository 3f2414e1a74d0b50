package slash

import (
	"errors"
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/art"
	"gatehouse/games/slash/internal/rules"
)

// captions are the words of a lane's picture, in the order of art.Captions.
var captions = []games.Text{
	games.T("slash.caption.you"), games.T("slash.caption.charge"), games.T("slash.caption.style"), games.T("slash.caption.waiting"),
}

func lanePicture(costume art.Costume, f *rules.Fight, room int) games.Picture {
	alt := games.T("slash.alt.lane").N("cell", int(f.Fighter.At)+1).N("cells", rules.LaneCells).N("health", f.Fighter.Health)
	return games.Picture{
		Alt: games.Join("\n", alt, robotLines(f)), Labels: captions,
		Paint: func(words []string) *image.Paletted { return costume.Fight(f, room, art.Captions(words)) },
	}
}

// styleText is the text form of the score in the picture.
func styleText(f *rules.Fight) games.Text {
	return games.Unpictured(games.T("slash.fight.style").N("score", f.Style.Score).N("rank", f.Style.Rank()))
}

// fightScreen leaves the state to the picture. Its lines tell the last beat, what threatens and what to try.
func (s *save) fightScreen(costume art.Costume) (screen games.Screen) {
	f := &s.Run.Fight
	all := optionsOf(f)
	screen.Picture = lanePicture(costume, f, s.Run.Room)
	screen.Title = games.Join(" · ", games.Bold(roomName(s.Run.Room)), styleText(f))
	screen.Say(games.Unpictured(games.Join("\n", laneText(f), robotLines(f), games.Gap())))
	screen.Say(story(&f.Last), warningLine(f, all), comboLine(f, all), damageLine(all), s.tip(all))
	if s.Run.Beats == 0 {
		screen.Say(omenLine(f.Omen))
	}
	screen.FieldRow(ui.Unpictured(fighterFields(&f.Fighter)...)...)
	addControls(&screen, f, all)
	screen.Row(games.Go(games.T("slash.button.forecast"), forecast.At()), pauseButton())
	return screen
}

func (s *save) trainingScreen(costume art.Costume) (screen games.Screen) {
	f := s.Training
	all := optionsOf(f)
	screen.Picture = lanePicture(costume, f, art.TrainingRoom)
	screen.Title = games.T("slash.training.learnt").N("done", s.Learnt.Count()).N("all", len(rules.Combos))
	screen.Say(games.Unpictured(games.Join("\n", laneText(f), games.Gap())), story(&f.Last))
	if _, finishes := f.Last.Move.Finishes(); finishes && f.Last.Landed() {
		screen.Say(ui.Ticked(comboName(f.Last.Move), true))
	}
	screen.Say(comboLine(f, all), damageLine(all))
	if next, found := s.Learnt.Next(); found {
		screen.Say(lesson(f, rules.Combos[next]))
	} else {
		screen.Say(games.T("slash.training.master"))
	}
	screen.FieldRow(ui.Unpictured(chargeField(&f.Fighter))...)
	addControls(&screen, f, all)
	screen.Row(movesButton(), leave.Do(games.T("slash.button.leave")).Repeatable())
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
	health := games.Labelled(games.T("slash.field.health"), ui.Meter(p.Health, p.MaxHealth(), healthCells))
	return []games.Field{health, chargeField(p)}
}

func chargeField(p *rules.Fighter) games.Field {
	charge := games.Bar(p.Level(), rules.MaxLevel, rules.MaxLevel)
	if p.Level() > 0 {
		charge = games.Join(" ", charge, games.T("slash.fight.risk").N("percent", rules.RiskPercent*p.Level()))
	}
	return games.Labelled(games.T("slash.field.charge"), charge)
}

// comboLine names the finishers that are one tap away. The combo so far is in the picture.
func comboLine(f *rules.Fight, all *options) games.Text {
	p := &f.Fighter
	if p.Combo == 0 {
		return games.Text{}
	}
	var finishers []games.Text
	for _, in := range [...]rules.Input{rules.Light, rules.Heavy} {
		move := p.Combo.Branch(in)
		if _, finishes := move.Finishes(); finishes && all[in].beat.Landed() {
			finishers = append(finishers, games.Join(" — ", games.Bold(moveName(move)), moveUse(move)))
		}
	}
	trail := games.Unpictured(games.T("slash.fight.combo").With("keys", keys(p.Combo.Trail())))
	if len(finishers) == 0 {
		return trail
	}
	return games.Join("\n", trail, games.T("slash.fight.finishers").With("moves", games.Join("; ", finishers...)))
}

// tip explains the one thing that matters now. Once the player has won a run, it explains only moves in the air.
func (s *save) tip(all *options) games.Text {
	f := &s.Run.Fight
	p, heavy := &f.Fighter, &all[rules.Heavy].beat
	_, bombs := f.Lane.Robots()
	switch _, blast := f.Lane.Due(p.At); {
	case p.Aloft > 0:
		return games.T("slash.tip.air")
	case s.Wins > 0:
		return games.Text{}
	case s.Run.Beats == 0:
		return games.T("slash.tip.first")
	case heavy.Kicked && all[rules.Light].refusal != nil:
		return games.T("slash.tip.bowl")
	case heavy.Kicked && all[rules.Light].beat.Kicked: // a sweep also moves a bomb behind, which no button offers to kick
		return games.T("slash.tip.kick")
	case all.any(func(b *rules.Beat) bool { return b.Overloaded > 0 }):
		return games.T("slash.tip.overload")
	case blast:
		return games.T("slash.tip.blast")
	case bombs != 0:
		return games.T("slash.tip.fuse")
	case p.Combo != 0 && all[rules.Light].beat.Landed() && all[rules.Light].travels > rules.Lunge:
		return games.T("slash.tip.follow")
	case s.Run.Room == 0 && p.Combo == 0 && p.Level() > 0:
		return games.T("slash.tip.charge")
	case s.Run.Room <= 1 && !heavy.Landed():
		return games.T("slash.tip.far")
	}
	return games.Text{}
}
