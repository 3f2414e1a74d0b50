package art

import (
	"image"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/economy"
)

// emblemSide is an emblem's width and height, before scaling.
const emblemSide = 15

var (
	// emblemShapes hold how far each row reaches from the middle column.
	emblemShapes = []string{"777777777665431", "245667777766542", "777777777777777", "123456777654321"}
	// emblemInks hold each colour's field, pattern and sign.
	emblemInks = [][3]paint.Ink{
		{navy, deep, white}, {red, maroon, white}, {green, pine, white}, {yellow, orange, black},
		{violet, plum, white}, {orange, brown, white}, {white, lilac, black},
	}
	// emblemPatterns tell where the second ink lies, from the middle: nowhere, on a half, in quarters, in stripes and in a chevron.
	emblemPatterns = []func(x, y int) bool{
		func(int, int) bool { return false },
		func(x, _ int) bool { return x > 0 },
		func(x, y int) bool { return x > 0 != (y > -1) },
		func(_, y int) bool { return (y+8)/3%2 == 1 },
		func(x, y int) bool { return y > max(x, -x)-3 },
	}
	emblemSigns = []paint.Sprite{
		nil,
		paint.Parse(`...###... ..###.... .###..... .###..... .###..... .####...# ..######. ...####.. .........`),
		centred(`...## ...#. ....# ..### ....# #...# ##..# .#### ....#`),
		centred(`.#... .#### .#..# .#..# .###. .#### ..### ..### ..#..`),
		centred(`...## ..### ..#.# ..### ...## .##.# #..#. #.#.# ..#..`),
		centred(`.##.. #.... ##.#. .#.## ..### ##### ..### .#.#. #....`),
		centred(`..... #..#. ##.## ##### ##### #.### ...## ....# .....`),
		paint.Parse(`......... ...##.... #.#####.. ######.#. ######### ########. #.#####.. ...##.... .........`),
		centred(`..##. ..### ##.## ####. .#### ####. ##.## ..### ....#`),
		centred(`...#. ##..# ###.# ##### .#### ..#.# .#### .##.# .....`),
	}
)

// centred is symmetric round its last column, which stands once.
func centred(half string) paint.Sprite {
	sprite := symmetric(half)
	for y, row := range sprite {
		sprite[y] = row[:len(row)/2] + row[len(row)/2+1:]
	}
	return sprite
}

// emblem draws a guild's emblem round a point.
func emblem(c paint.Canvas, e economy.Emblem, middle image.Point, scale int) {
	const half = emblemSide / 2
	shape, inks := emblemShapes[e[economy.EmblemShape]], emblemInks[e[economy.EmblemColour]]
	patterned := emblemPatterns[e[economy.EmblemPattern]]
	inside := func(x, y int) bool { return y >= -half && y <= half && max(x, -x) <= int(shape[y+half]-'0') }
	for y := -half; y <= half; y++ {
		for x := -half; x <= half; x++ {
			ink := inks[0]
			switch {
			case !inside(x, y):
				continue
			case !inside(x-1, y) || !inside(x+1, y) || !inside(x, y-1) || !inside(x, y+1):
				ink = sand
			case patterned(x, y):
				ink = inks[1]
			}
			c.Box(middle.X-emblemSide*scale/2+(x+half)*scale, middle.Y-emblemSide*scale/2+(y+half)*scale, scale, scale, ink)
		}
	}
	if sign := emblemSigns[e[economy.EmblemSign]]; sign != nil {
		c.Draw(sign, middle, paint.Look{Main: inks[2], Scale: scale})
	}
}

// Emblem paints an emblem on a wall, large.
func Emblem(e economy.Emblem) *image.Paletted {
	c := cave(122)
	emblem(c, e, at(width/2, 62), 7)
	return c.Paletted
}

// over returns a canvas with a picture on it.
func over(picture *image.Paletted) paint.Canvas {
	c := palette.New(picture.Rect.Dx(), picture.Rect.Dy())
	copy(c.Pix, picture.Pix)
	return c
}

// WithEmblems adds to a Podium the emblem of each place that a guild has.
func WithEmblems(podium *image.Paletted, emblems []*economy.Emblem) *image.Paletted {
	c := over(podium)
	for place, e := range emblems {
		if e != nil {
			emblem(c, *e, at([]int{120, 54, 186}[place], 90+place*12), 2)
		}
	}
	return c.Paletted
}
