package art

import (
	"image"

	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/paint"
)

var tower = paint.Parse(`
	...###....
	...w###...
	...w......
	w.www.w.w.
	wwwwwwwww.
	.ww#w#ww..
	.wwwwwww..
	.ww#w#ww..
	.wwwwwww..
	.www#www..
	.ww###ww..
	www###www.`)

// A weather is what fills a season's sky: frost, tide, bloom and embers.
type weather struct {
	paint.Look
	sprite paint.Sprite
}

var weathers = []weather{
	{paint.Look{Main: paint.BrightCyan, Shade: paint.Cyan}, paint.Parse(`..#.. #.#.# .#W#. #.#.# ..#..`)},
	{paint.Look{Main: paint.BrightBlue, Shade: paint.Blue}, paint.Parse(`.##.... #..#..# ....##.`)},
	{paint.Look{Main: paint.BrightGreen, Shade: paint.Green}, paint.Parse(`.M. MYM .M. .+.`)},
	{paint.Look{Main: paint.BrightRed, Shade: paint.Red}, paint.Parse(`.#. .## #Y# #Y#`)},
}

// Season paints the Tower in a season, counted from 0, with a mark for each of its weeks and the present one lit.
// Its label is the season's name.
func Season(season, week, weeks int) func(labels []string) *image.Paletted {
	return func(labels []string) *image.Paletted {
		c, w, luck := paint.New(width, height), weathers[season], dice.Dice(season)
		for range 44 {
			c.Draw(w.sprite, image.Pt(luck.Below(width), luck.Below(ground)), w.Look)
		}
		for x := range width {
			hill := 10 - (x-width/2)*(x-width/2)/1400
			c.Box(x, ground-hill, 1, height, w.Shade)
		}
		c.Draw(tower, image.Pt(width/2+2, ground-39), scaled(w.Look, 5))
		c.Centre(labels[0], width/2, 10, 2, w.Main)
		for i := range weeks {
			x := width/2 - weeks*9 + i*18
			c.Box(x+2, ground+2, 14, 7, paint.Black)
			if i <= week {
				c.Box(x+3, ground+3, 12, 5, paint.BrightWhite)
			}
		}
		return c.Paletted
	}
}
