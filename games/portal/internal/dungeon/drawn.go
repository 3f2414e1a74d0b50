package dungeon

import "strings"

// thingSigns holds the sign of each thing, in their order.
const thingSigns = "#.>^Xo_,$DB*f?????%/+!n~v\"pES"

// Drawn returns a floor from rows of signs: @ is the entry, 1 to 5 the bands, # a wall, > the way out,
// ^ and X hidden darts and blades, ! spikes, $ D B chests, * a deposit, f a find, % a secret, / and + an
// open and a shut door, ~ water, v a vent, " grass, p a plate, E an encounter and S a shrine.
// foes describe the bands in order, but for their places. A band without a description sleeps.
func Drawn(rows []string, foes ...Foe) *Floor {
	f := &Floor{}
	copy(f.Foes[:], foes)
	for y, row := range rows {
		for x, sign := range row {
			s := SpotAt(x, y)
			f.Put(s, Ground)
			switch {
			case sign == '@':
				f.Entry = s
			case sign >= '1' && sign <= '5':
				foe := &f.Foes[sign-'1']
				foe.At = s
				if !foe.Stands() {
					foe.Lull()
				}
			default:
				f.Put(s, Thing(strings.IndexRune(thingSigns, sign)))
			}
		}
	}
	return f
}

// String draws the floor in the signs of Drawn.
func (f *Floor) String() string {
	var text strings.Builder
	for s := range Spot(Spots) {
		sign := thingSigns[f.Thing(s)]
		if band, hostile := f.FoeAt(s); hostile {
			sign = '1' + byte(band)
		} else if s == f.Entry {
			sign = '@'
		}
		text.WriteByte(sign)
		if s.X() == Side-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// Lesson returns the guided raid's level. Its way leads to a sleeper, a sentry's side, a hidden trap, a patrol and a
// sentry's back.
func Lesson() *Floor {
	return Drawn([]string{
		"@..1..$##",
		"#####.###",
		"#....2###",
		"#.#######",
		"#...#...#",
		"#...+.#3#",
		"#*.^#...#",
		"#####/###",
		">.4.5.###",
	},
		Foe{}, Foe{Habit: Sentry, Facing: Left, Other: Left},
		Foe{Habit: Patrol, Facing: Up, From: SpotAt(5, 4), To: SpotAt(7, 6)},
		Foe{Habit: Sentry, Facing: Left, Other: Left}, Foe{Habit: Sentry, Facing: Left, Other: Left},
	)
}
