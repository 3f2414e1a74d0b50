package slash

import (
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

// robotLines is the text form of the robots in the picture: a line for each, with its blow.
func robotLines(f *rules.Fight) games.Text {
	var lines []games.Text
	for at := range rules.Cell(rules.LaneCells) {
		switch r := &f.Lane[at]; {
		case r.Bomb():
			lines = append(lines, games.Join(" ", games.Sym(keycaps[at]), games.T("slash.robot.bomb"), threatText(f, at)))
		case r.Blow != 0:
			lines = append(lines, games.Join(" ", games.Sym(keycaps[at]), kindLabel(r.Kind), robotText(r), threatText(f, at)))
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
	bars := games.T("slash.robot.bars").N("health", r.Health).N("overload", r.Overload).N("capacity", r.Kind.Stats().Capacity)
	parts := []games.Text{bars}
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
func threatText(f *rules.Fight, at rules.Cell) games.Text {
	r, line := &f.Lane[at], games.T("slash.robot.later")
	if r.Beats() == 1 {
		line = games.T("slash.robot.now")
	}
	line = line.With("mark", games.Sym(threatMark(r.Beats(), r.Bomb()))).With("cells", cellRange(r.Threat(at))).
		N("damage", f.Fighter.HurtBy(r)).N("beats", r.Beats())
	if r.Blow.Stats().High {
		return games.Join(" ", line, games.T("slash.robot.high"))
	}
	return line
}
