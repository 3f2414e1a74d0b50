package slash

import (
	"errors"
	"image"
	"strings"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/art"
	"gatehouse/games/slash/internal/rules"
)

func lanePicture(costume art.Costume, f *rules.Fight, room int) games.Picture {
	return games.Picture{Alt: games.T("slash.alt.lane").N("cell", int(f.Fighter.At)+1).N("cells", rules.LaneCells), Paint: func([]string) *image.Paletted { return costume.Fight(f, room) }}
}

func (s *save) fightScreen(costume art.Costume) (screen games.Screen) {
	f := &s.Run.Fight
	screen.Picture = lanePicture(costume, f, s.Run.Room)
	screen.Title = games.T("slash.fight.title").With("room", roomName(s.Run.Room)).N("score", f.Style.Score).
		N("rank", f.Style.Rank()).With("letter", games.Sym(f.Style.Letter()))
	screen.Say(games.Unpictured(games.Join("\n", laneText(f), games.Gap())))
	screen.FieldRow(fighterFields(&f.Fighter)...)
	if story := story(&f.Last); !story.IsZero() {
		screen.Say(story, games.Gap())
	}
	for at := range rules.Cell(rules.LaneCells) {
		if f.Lane[at].Kind != 0 {
			screen.Say(robotLine(f, at))
		}
	}
	if len(f.Waiting) > 0 {
		screen.Say(games.T("slash.fight.waiting").With("robots", kindEmoji(f.Waiting)))
	}
	if combo, tip := comboLines(f), s.tip(); !combo.IsZero() || !tip.IsZero() {
		screen.Say(games.Gap(), combo, tip)
	}
	controls(&screen, f)
	screen.Say(omenLine(f.Omen))
	screen.Row(combosButton(), pauseButton(), ui.Menu())
	return screen
}

func (s *save) trainingScreen(costume art.Costume) (screen games.Screen) {
	f := s.Training
	screen.Picture = lanePicture(costume, f, art.TrainingRoom)
	screen.Title = games.T("slash.training.title").N("done", s.Learnt.Count()).N("all", len(rules.Combos))
	screen.FieldRow(chargeField(&f.Fighter))
	for i, combo := range rules.Combos {
		tick := "▫️"
		if s.Learnt.Has(i) {
			tick = "✅"
		}
		screen.Say(games.Join(" ", games.Sym(tick), comboName(combo.Finisher), comboKeys(combo)))
	}
	screen.Say(games.Gap(), games.Unpictured(laneText(f)), story(&f.Last), comboLines(f))
	if next, found := s.Learnt.Next(); found {
		screen.Say(lesson(f, rules.Combos[next]))
	} else {
		screen.Say(games.T("slash.training.master"))
	}
	controls(&screen, f)
	screen.Row(games.Do(games.T("slash.button.leave"), leave).Repeatable(), ui.Help(), ui.Menu())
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

// laneText is the picture in emoji: the air if anybody is in it, the ground, and each cell's number or threat.
func laneText(f *rules.Fight) games.Text {
	const nothing = "▫️"
	var air, ground, floor strings.Builder
	for at := range rules.Cell(rules.LaneCells) {
		r, figure, aloft := &f.Lane[at], nothing, false
		switch {
		case at == f.Fighter.At:
			figure, aloft = "🤺", f.Fighter.Aloft > 0
		case r.Bomb():
			figure = "💣"
		case r.Kind != 0:
			figure, aloft = kinds[r.Kind].emoji, r.Aloft
		case f.Last.Blasts.Has(at):
			figure = "💥"
		}
		above := nothing
		if aloft {
			above, figure = figure, above
		}
		air.WriteString(above)
		ground.WriteString(figure)
		if beats, blast := f.Lane.Due(at); beats > 0 {
			floor.WriteString(threatMark(beats, blast))
		} else {
			floor.WriteString(keycaps[at])
		}
	}
	rows := ground.String() + "\n" + floor.String()
	if f.Fighter.Aloft > 0 {
		rows = air.String() + "\n" + rows
	}
	facing := games.T("slash.fight.right")
	if f.Fighter.Facing == rules.Left {
		facing = games.T("slash.fight.left")
	}
	return games.Join("\n", games.Sym(rows), facing.N("cell", int(f.Fighter.At)+1))
}

func threatMark(beats int, blast bool) string {
	switch {
	case beats == 1:
		return "🟥"
	case blast:
		return "🟪"
	}
	return "🟨"
}

// robotLine is a robot's cell, both bars, and what it is about to do.
func robotLine(f *rules.Fight, at rules.Cell) games.Text {
	r, p := &f.Lane[at], &f.Fighter
	threat := func(damage int, beats int8) games.Text {
		line := games.T("slash.robot.later")
		switch {
		case r.Bomb() && beats == 1:
			line = games.T("slash.robot.blowing")
		case r.Bomb():
			line = games.T("slash.robot.ticking")
		case beats == 1:
			line = games.T("slash.robot.now")
		}
		return line.With("mark", games.Sym(threatMark(int(beats), r.Bomb()))).N("damage", damage).With("cells", cellRange(r.Threat(at))).N("beats", int(beats))
	}
	if r.Bomb() {
		return games.Join(" ", games.Sym(keycaps[at]), games.T("slash.robot.bomb"), threat(p.BlastHurt(), r.Fuse))
	}
	parts := []games.Text{
		games.Sym(keycaps[at]), kindLabel(r.Kind),
		games.T("slash.robot.bars").N("health", r.Health).N("overload", r.Overload).N("capacity", r.Kind.Stats().Capacity),
	}
	if r.Steady > 0 {
		parts = append(parts, games.T("slash.robot.steady"))
	}
	switch blow := r.Blow.Stats(); {
	case r.Aloft:
		parts = append(parts, games.T("slash.robot.aloft"))
	case r.Dazed > 0:
		parts = append(parts, games.T("slash.robot.dazed"))
	case r.Blow != 0 && blow.High:
		parts = append(parts, threat(p.Suffers(blow.Damage), r.In), games.T("slash.robot.high"))
	case r.Blow != 0:
		parts = append(parts, threat(p.Suffers(blow.Damage), r.In))
	}
	return games.Join(" ", parts...)
}

// comboLines shows the combo so far, and the finishers that are one tap away.
func comboLines(f *rules.Fight) games.Text {
	p := &f.Fighter
	if p.Combo == 0 {
		return games.Text{}
	}
	lines := []games.Text{games.T("slash.fight.combo").With("keys", keys(p.Combo.Trail()))}
	for _, in := range [...]rules.Input{rules.Light, rules.Heavy} {
		move := p.Combo.Branch(in)
		if _, finishes := move.Finishes(); !finishes {
			continue
		}
		if beat, _ := f.Preview(in); beat.Landed() {
			lines = append(lines, games.Join(" ", games.Sym("+"+inputEmoji[in]), games.Join(": ", moveName(move), moveUse(move))))
		}
	}
	return games.Join("\n", lines...)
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
	case heavy.Kicked:
		return games.T("slash.tip.kick")
	case blast:
		return games.T("slash.tip.blast")
	case beats == 1:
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
