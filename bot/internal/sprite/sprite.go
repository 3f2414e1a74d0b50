// Package sprite holds the pixel art that more than one menu draws.
package sprite

import "gatehouse/games/kit/paint"

// Trophy is a cup with two handles, in the colours of its look.
var Trophy = paint.Parse(`
	..W######..
	#.W#####+.#
	#.W#####+.#
	.#W#####+#.
	...####+...
	....##+....
	.....#.....
	...####+...
	..+++++++..`)

// Gold returns the look of a prize, so many times enlarged.
func Gold(scale int) paint.Look {
	return paint.Look{Main: paint.BrightYellow, Shade: paint.Yellow, Scale: scale}
}
