package home

import (
	"image"
	"unicode/utf8"

	"gatehouse/games"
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

func namedBanner(name string) games.Picture {
	return games.Picture{Key: "home", Labels: []games.Text{games.Typed(name)}, Paint: paintBanner, Alt: games.T("bot.picture")}
}

// paintBanner keeps the name at half height, where it stays whole if a client crops the picture.
func paintBanner(labels []string) *image.Paletted {
	const width, height, ground = 240, 72, 64
	c := paint.New(width, height)
	c.Stars(7)
	c.Draw(gatehouse, image.Pt(60, ground-28), paint.Look{Main: paint.White, Shade: paint.Grey, Scale: 4})
	c.Box(0, ground, width, 2, paint.Green)
	scale := 2
	if utf8.RuneCountInString(labels[0])*scale*paint.LetterWidth > width/2 {
		scale = 1
	}
	c.Centre(labels[0], 174, height/2-scale*paint.LetterHeight/2, scale, paint.BrightCyan)
	return c.Paletted
}
