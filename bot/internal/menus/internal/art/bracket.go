package art

import (
	"image"

	"gatehouse/bot/internal/sprite"
	"gatehouse/games/kit/paint"
)

// A State is how a player stands in a round.
type State int

// The states.
const (
	Empty State = iota
	Waiting
	Playing
	Won
	Lost
)

const (
	// A bracket is painted finer than the other pictures, so that 16 names fit one above the other.
	fineWidth, fineHeight = 360, 180
	mostSlots             = 16
)

var stateInks = map[State]paint.Ink{
	Waiting: paint.BrightWhite, Playing: paint.BrightCyan, Won: paint.BrightGreen, Lost: paint.Grey,
}

// Bracket paints a knockout from a round on. Each column has half the slots of the one before,
// and the labels name all slots, column by column. A first column of 32 is folded into two halves.
func Bracket(columns [][]State) func(labels []string) *image.Paletted {
	return func(labels []string) *image.Paletted {
		c := paint.New(fineWidth, fineHeight)
		halves, shown := 1, columns
		if len(columns[0]) > mostSlots {
			halves, shown = 2, columns[:2]
		}
		column := fineWidth / halves / len(shown)
		for round, slots := range shown {
			tall := len(slots) / halves
			pitch := (fineHeight - 4) / tall
			for i, state := range slots {
				at := image.Pt(i/tall*fineWidth/2+round*column+2, 2+i%tall*pitch+pitch/2+4)
				c.Box(at.X, at.Y, column-3, 1, paint.Blue)
				c.Write(clip(labels[i], (column-5)/paint.LetterWidth), at.X+1, at.Y-8, 1, stateInks[state])
				if i%2 == 0 && len(slots) > 1 {
					c.Box(at.X+column-4, at.Y, 1, pitch+1, paint.Blue)
					c.Box(at.X+column-4, at.Y+pitch/2, 4, 1, paint.Blue)
				}
				if len(slots) == 1 {
					c.Draw(sprite.Trophy, image.Pt(at.X+column/2, at.Y-32), sprite.Gold(4))
				}
			}
			labels = labels[len(slots):]
		}
		return c.Paletted
	}
}
