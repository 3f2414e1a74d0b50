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

func paintBanner([]string) *image.Paletted {
	c := paint.New(240, 96)
	c.Stars(7)
	c.Draw(gatehouse, image.Pt(122, 38), paint.Look{Main: paint.White, Shade: paint.Grey, Scale: 4})
	c.Box(0, 66, 240, 2, paint.Green)
	c.Centre("GATEHOUSE", 120, 75, 2, paint.BrightCyan)
	return c.Paletted
}
