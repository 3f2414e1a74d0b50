package art

import (
	"image"
	"slices"

	"gatehouse/games/kit/paint"
)

// foePhases holds the left half of the Colossus in each phase: armoured, bare-headed, one-armed, and down to its core.
var foePhases = []string{`
	#.......
	##......
	.##.####
	..######
	...#+++#
	...#RR+#
	...#####
	.W..#+#+
	WWW#####
	WWW##WWW
	W+W##WYY
	.##.#WYY
	.##.##WW
	###.####
	#.#.##+.
	....##..
	...WWW..`, `
	........
	........
	....####
	...#####
	...#+++#
	...#RR+#
	...#####
	....#+#+
	.#######
	###+#WW#
	###.#WYY
	.##.#kYY
	.##.##W#
	###.####
	#.#.##+.
	....##..
	...###..`, `
	........
	........
	........
	....#.##
	...###k#
	...#YR+#
	...#####
	....#k#k
	..######
	.##+#k##
	.+#.#kYY
	..+.#YYW
	....#kY#
	....##k#
	....#++.
	....#+..
	...###..`, `
	........
	........
	........
	........
	........
	.R...#.#
	....#Yk#
	..R.####
	.....#k+
	...#.+RR
	R.#+.RYY
	....RYWW
	.Y..RYWW
	....+RYY
	...#+.RR
	..##+...
	.####.#+`,
}

var foeLooks = []paint.Look{
	{Main: paint.BrightBlue, Shade: paint.Blue}, {Main: paint.BrightMagenta, Shade: paint.Magenta},
	{Main: paint.Magenta, Shade: paint.Red}, {Main: paint.Red, Shade: paint.Grey},
}

// Foe paints a siege's foe in one of four phases, with its health and those who fight it.
func Foe(phase, left, whole, players int) func([]string) *image.Paletted {
	return func([]string) *image.Paletted {
		c := paint.New(width, height)
		c.Stars(5)
		c.Box(0, ground, width, 2, paint.Green)
		foe := paint.Parse(foePhases[phase])
		for i, row := range foe {
			mirrored := []byte(row)
			slices.Reverse(mirrored)
			foe[i] += string(mirrored)
		}
		c.Draw(foe, image.Pt(172, ground-43), scaled(foeLooks[phase], 5))
		for i := range min(players, 8) {
			at := image.Pt(108-i*13, ground-9)
			c.Line(at.Add(image.Pt(6, -12)), image.Pt(150, 50+i*5), 5, shirts[i%len(shirts)].Main)
			c.Draw(cheering, at, scaled(shirts[i%len(shirts)], 2))
		}
		c.Bar(10, 6, width-20, 7, left, whole, paint.BrightRed, paint.Grey)
		for mark := 1; mark < len(foePhases); mark++ {
			c.Box(10+mark*(width-20)/len(foePhases), 6, 1, 7, paint.Black)
		}
		return c.Paletted
	}
}
