package slash

import (
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
)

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

// warningLine sums up the blows and blasts that will cover the fighter's cell, the soonest first.
func warningLine(f *rules.Fight) games.Text {
	var now, later []games.Text
	for at := range rules.Cell(rules.LaneCells) {
		r := &f.Lane[at]
		if !r.Threat(at).Has(f.Fighter.At) {
			continue
		}
		figure, damage, beats := "💣", f.Fighter.BlastHurt(), r.Fuse
		if !r.Bomb() {
			figure, damage, beats = kinds[r.Kind].emoji, f.Fighter.Suffers(r.Blow.Stats().Damage), r.In
		}
		if r.Steady > 0 && !r.Bomb() {
			figure += "⚓"
		}
		warning := games.Sym(threatMark(int(beats), r.Bomb()) + figure + "−" + strconv.Itoa(damage))
		if beats > 1 {
			later = append(later, warning)
			continue
		}
		if !r.Bomb() && r.Blow.Stats().High {
			warning = games.Join(" ", warning, games.T("slash.robot.high"))
		}
		now = append(now, games.Bold(warning))
	}
	if len(now)+len(later) == 0 {
		return games.Text{}
	}
	return games.T("slash.fight.threats").With("blows", games.Join(" ", slices.Concat(now, later)...))
}

// robotLines is the text form of the robots in the picture: a line for each, with its blow.
func robotLines(f *rules.Fight) games.Text {
	var lines []games.Text
	for at := range rules.Cell(rules.LaneCells) {
		switch r := &f.Lane[at]; {
		case r.Bomb():
			lines = append(lines, games.Join(" ", games.Sym(keycaps[at]), games.T("slash.robot.bomb"), threatText(r, at, f.Fighter.BlastHurt(), r.Fuse)))
		case r.Blow != 0:
			lines = append(lines, games.Join(" ", games.Sym(keycaps[at]+kinds[r.Kind].emoji), robotText(r),
				threatText(r, at, f.Fighter.Suffers(r.Blow.Stats().Damage), r.In)))
		case r.Kind != 0:
			lines = append(lines, games.Join(" ", games.Sym(keycaps[at]), kindLabel(r.Kind), robotText(r)))
		}
	}
	if len(f.Waiting) > 0 {
		lines = append(lines, games.T("slash.fight.waiting").With("robots", kindEmoji(f.Waiting)))
	}
	return games.Join("\n", lines...)
}

// robotText is a robot's bars and state.
func robotText(r *rules.Robot) games.Text {
	parts := []games.Text{games.T("slash.robot.bars").N("health", r.Health).N("overload", r.Overload).N("capacity", r.Kind.Stats().Capacity)}
	if r.Steady > 0 {
		parts = append(parts, games.T("slash.robot.steady"))
	}
	if r.Aloft {
		parts = append(parts, games.T("slash.robot.aloft"))
	} else if r.Dazed > 0 {
		parts = append(parts, games.T("slash.robot.dazed"))
	}
	return games.Join(" ", parts...)
}

// threatText says how hard, where and when a blow or a blast lands.
func threatText(r *rules.Robot, at rules.Cell, damage int, beats int8) games.Text {
	line := games.T("slash.robot.later")
	if beats == 1 {
		line = games.T("slash.robot.now")
	}
	line = line.With("mark", games.Sym(threatMark(int(beats), r.Bomb()))).N("damage", damage).With("cells", cellRange(r.Threat(at))).N("beats", int(beats))
	if r.Blow.Stats().High {
		return games.Join(" ", line, games.T("slash.robot.high"))
	}
	return line
}
