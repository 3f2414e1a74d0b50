package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/rules"
)

// outfits and flags are in the order of economy.FineryPrices. The first flag is none.
var (
	outfits = []paint.Look{
		ours, {Main: green, Shade: pine}, {Main: orange, Shade: maroon},
		{Main: violet, Shade: plum}, {Main: white, Shade: steel}, {Main: yellow, Shade: orange},
	}
	flags = []paint.Sprite{
		nil,
		paint.Parse(`rrrr.... rrrrrr.. rrrrrrrr rrrrrr.. rrrr....`),
		paint.Parse(`uuuuuuuu uWuuuWuu WuWuWuWu uuuWuuuW uuuuuuuu`),
		paint.Parse(`kkkkkkkk kkWWWkk. kkWkWk.. kkkWkkk. kkkkkkkk`),
		paint.Parse(`pppppppp ppPccPp. pPcWWcP. ppPccPp. pppppppp`),
		paint.Parse(`yyyyyyyy yryrryry yrrrrrry yrrrrrry yyyyyyyy`),
	}
)

// liveries are in the order of rules.Liveries.
var liveries = [len(rules.Liveries)]struct {
	colours paint.Look
	flag    paint.Sprite
}{
	{paint.Look{Main: teal, Shade: deep}, paint.Parse(`QQQQQQQQ QcQQcQQQ cQccQcQc QQQcQQcQ QQQQQQQ. QQQQQ...`)},
	{paint.Look{Main: red, Shade: white}, paint.Parse(`dddddddd ddrWrrdd drrrrWrd dddWWddd dddWWddd dddddddd`)},
	{paint.Look{Main: sand, Shade: brown}, paint.Parse(`JJJJJJJJ JJJJJWJ. JJbJJJ.. JbbbJJ.. bbbbbbJ. bbbbbbbb`)},
	{paint.Look{Main: salmon, Shade: maroon}, paint.Parse(`WWWWWWWW WrrWWrrW WrrrrrrW WWrrrrWW WWWrrWWW .WWWWWW.`)},
	{paint.Look{Main: stone, Shade: night}, paint.Parse(`SnnnnnnS yyynnyyy ykynnyky yyyooyyy nnnoonnn nn.nn.nn`)},
	{paint.Look{Main: marble, Shade: plum}, paint.Parse(`pppppppp pypyypyp pyyyyyyp pppWWppp pppWWppp p.p..p.p`)},
	{paint.Look{Main: cyan, Shade: white}, paint.Parse(`uWuuWuuW uuWuWuWu uuuWWWuu uuWuWuWu uWuuWuuW uuuuuuuu`)},
	{paint.Look{Main: foam, Shade: navy}, paint.Parse(`cccccccc ccWWWccc cWuuWWcc Wuucccuc uuuuccuu uuuuuuuu`)},
	{paint.Look{Main: lime, Shade: salmon}, paint.Parse(`eeeRReee eeRyyRe. eeeRRe.. eGeGee.. eeGGeee. eeeGeeee`)},
	{paint.Look{Main: amber, Shade: red}, paint.Parse(`dddrdddd ddrorddd ddroordd droyyord droyyord dd.dd.dd`)},
}

func dressed(look rules.Look, scale int) paint.Look {
	if look.Livery > 0 {
		return scaled(liveries[look.Livery-1].colours, scale)
	}
	return scaled(outfits[look.Clothes], scale)
}

// standard draws a squad's banner on its pole, with the count of its pearls, standing on a point.
func standard(c paint.Canvas, look rules.Look, foot image.Point, scale int) {
	flag := flags[look.Banner]
	if look.Livery > 0 {
		flag = liveries[look.Livery-1].flag
	}
	if flag == nil && look.Glory == 0 {
		return
	}
	top := foot.Y - 24*scale
	c.Box(foot.X-scale, top, scale, 24*scale, brown)
	if flag != nil {
		c.Draw(flag, at(foot.X+4*scale, top+4*scale), paint.Look{Scale: scale})
	}
	if look.Glory > 0 {
		c.Draw(pearl, at(foot.X, top-3), paint.Look{Scale: 2})
		c.Centre(strconv.Itoa(look.Glory), foot.X, top-20, 1, yellow)
	}
}

// Parade paints a squad in its look.
func Parade(look rules.Look) *image.Paletted {
	c := meadow(96, sky, pine)
	standard(c, look, at(36, 124), 4)
	for i := range 3 {
		c.Draw(clone, at(98+i*52, 102), dressed(look, 4))
	}
	return c.Paletted
}

// Journal paints the chiefs and relics that a player has met, and the shadows of the others.
func Journal(j rules.Journal) *image.Paletted {
	c := palette.New(width, sceneHeight)
	c.Box(0, 0, width, sceneHeight, night)
	look := func(met uint64, i int) paint.Look { return paint.Look{Main: slate, Scale: 2, Faded: met>>i&1 == 0} }
	for i, chief := range chiefs {
		c.Draw(chief, at(33+i*58, 26), look(j.Chiefs, i))
	}
	const rows = 3
	columns := (len(relics) + rows - 1) / rows
	for i, relic := range relics {
		c.Draw(relic, at(15+i%columns*(231/columns), 66+i/columns*26), look(j.Relics, i))
	}
	return c.Paletted
}

// Rack paints a squad in the look that it tries on, and under it several looks to choose from.
func Rack(tried rules.Look, choices []rules.Look) *image.Paletted {
	const shelf = 56
	c := palette.New(width, sceneHeight+shelf)
	copy(c.Pix, Parade(tried).Pix)
	for i, look := range choices {
		x, cell := i*width/len(choices), width/len(choices)
		c.Box(x+1, sceneHeight+1, cell-2, shelf-2, sky)
		look.Glory = 0
		standard(c, look, at(x+7, sceneHeight+shelf-3), 2)
		c.Draw(clone, at(x+cell/2+3, sceneHeight+shelf-16), dressed(look, 2))
		if look.Clothes == tried.Clothes && look.Banner == tried.Banner {
			c.Frame(x+1, sceneHeight+1, cell-2, shelf-2, yellow)
			c.Frame(x+2, sceneHeight+2, cell-4, shelf-4, yellow)
		}
	}
	return c.Paletted
}
