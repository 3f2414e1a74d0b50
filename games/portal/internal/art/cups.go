package art

import (
	"image"

	"gatehouse/games/kit/paint"
)

// How many shapes and stones cups have, and how many stand on a shelf.
const (
	CupShapes = 5
	CupStones = 7
	ShelfCups = 6
)

// A Cup is a week's trophy.
type Cup struct{ Shape, Stone int }

var (
	cupShapes = [CupShapes]paint.Sprite{
		symmetric(`yyyyy yJyyy yJy## .yy## ..yyy ....y ....y ..yyy .JJJJ`),
		symmetric(`....y ...yy yyyyy .yy## ..y## .yyyy .yy.. ....J .JJJJ`),
		symmetric(`y...y y..yy yy.yy yyyyy yyy## yyy## yyyyy JJJJJ .....`),
		symmetric(`y.... y.... yy... yy... .yy## ..y## ...yy ....y .JJJJ`),
		symmetric(`yyyyy yJJJJ yJJ## yJJ## yJJJJ .yJJJ ..yJJ ...yy .JJJJ`),
	}
	cupStones = [CupStones]paint.Ink{red, green, navy, violet, orange, white, cyan}
)

// Cups paints up to ShelfCups on a shelf.
func Cups(cups []Cup) *image.Paletted {
	c := palette.New(width, stripHeight)
	c.Box(0, 0, width, stripHeight, night)
	c.Box(0, 50, width, 6, wood)
	for i, cup := range cups {
		c.Draw(cupShapes[cup.Shape], at(width*(2*i+1)/(2*len(cups)), 36), paint.Look{Main: cupStones[cup.Stone], Scale: 3})
	}
	return c.Paletted
}
