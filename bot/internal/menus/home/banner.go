package home

import (
	"image"

	"gatehouse/games/kit/paint"
)

var gatehouse = paint.Parse(`
	..RRR..............RRR..
	..w................w....
	#.#.#.............#.#.#.
	#####.............#####.
	+###+.#.#.#.#.#.#.+###+.
	.#Y#+#############+#Y#..
	.#Y#+####+++++####+#Y#..
	.###+###+MMMMM+###+###..
	.#+#+##+MBBBBBM+##+#+#..
	.###+##+MBCCCBM+##+###..
	.#Y#+##+MBCWCBM+##+#Y#..
	.###+##+MBCWCBM+##+###..
	.+##+##+MBCWCBM+##+##+..
	####+##+MBCWCBM+##+####.`)

// paintBanner keeps the name at half height, where it stays whole if a client crops the picture.
func paintBanner([]string) *image.Paletted {
	const width, height, ground = 240, 72, 64
	c := paint.New(width, height)
	c.Stars(7)
	c.Draw(gatehouse, image.Pt(60, ground-28), paint.Look{Main: paint.White, Shade: paint.Grey, Scale: 4})
	c.Box(0, ground, width, 2, paint.Green)
	c.Centre("GATEHOUSE", 174, height/2-paint.LetterHeight, 2, paint.BrightCyan)
	return c.Paletted
}
