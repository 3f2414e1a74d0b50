package fort

import (
	"fmt"
	"strings"

	"gatehouse/games/portal/internal/dungeon"
)

// String writes a plan on one line: its layout and ground, each band's post, habit, two directions and call, the traps
// and the gates.
func (p Plan) String() string {
	var line strings.Builder
	fmt.Fprintf(&line, "%d%d ", p.Layout, p.Ground)
	for _, g := range p.Guards {
		fmt.Fprintf(&line, "%s%d%d%d%d ", g.Post.Letter(), g.Habit, g.Facing, g.Other, g.Calls)
	}
	for _, trap := range p.Traps {
		fmt.Fprint(&line, trap)
	}
	line.WriteByte(' ')
	for _, gate := range p.Gates {
		fmt.Fprint(&line, gate)
	}
	return line.String()
}

// MustParse undoes String, for plans that are part of the program. It may panic on any other line.
func MustParse(line string) (p Plan) {
	fields := strings.Fields(line)
	digit := func(field, i int) uint8 { return fields[field][i] - '0' }
	p.Layout, p.Ground = Layout(digit(0, 0)), dungeon.Region(digit(0, 1))
	for band := range p.Guards {
		p.Guards[band] = Guard{
			Post: Post(fields[1+band][0] - 'A'), Habit: dungeon.Habit(digit(1+band, 1)), Calls: dungeon.Band(digit(1+band, 4)),
			Facing: dungeon.Direction(digit(1+band, 2)), Other: dungeon.Direction(digit(1+band, 3)),
		}
	}
	for post := range p.Traps {
		p.Traps[post] = Trap(digit(1+bands, post))
	}
	for i := range p.Gates {
		p.Gates[i] = Gate(digit(2+bands, i))
	}
	return p
}
