package art

import (
	"image"
	"math"
	"strconv"

	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

const sceneHeight = 135

// cave paints a wall with torches, down to a floor that starts at a height.
func cave(floor int) paint.Canvas {
	c, luck := palette.New(width, sceneHeight), dice.Dice(7)
	for y := 0; y < floor; y += 9 {
		for x := -(y / 9 % 2) * 10; x < width; x += 20 {
			c.Box(x, y, 19, 8, dice.Pick(&luck, []paint.Ink{night, night, slate}))
		}
	}
	for _, x := range []int{16, width - 16} {
		c.Draw(torch, at(x, floor-14), paint.Look{Scale: 2})
	}
	ground(c, floor, brown, earth)
	return c
}

// meadow paints the sky and hills, down to a field that starts at a height.
func meadow(field int, heaven, hills paint.Ink) paint.Canvas {
	c, luck := palette.New(width, sceneHeight), dice.Dice(3)
	c.Box(0, 0, width, field, heaven)
	if heaven == sky {
		for _, cloud := range []image.Point{{50, 26}, {62, 22}, {74, 27}, {176, 30}, {188, 27}} {
			disc(c, cloud, 13, 5, plain(white))
		}
	} else {
		for range 50 {
			c.Dot(luck.Below(width), luck.Below(field), dice.Pick(&luck, []paint.Ink{stone, steel, white}))
		}
	}
	for x := 10; x < width; x += 55 {
		disc(c, at(x, field), 42, luck.Between(9, 20), plain(hills))
	}
	if heaven == sky {
		ground(c, field, green, lime)
	} else {
		ground(c, field, pine, green)
	}
	return c
}

func ground(c paint.Canvas, top int, ink, specks paint.Ink) {
	c.Box(0, top, width, sceneHeight-top, ink)
	for luck, i := dice.Dice(5), 0; i < 70; i++ {
		c.Box(luck.Below(width), luck.Between(top, sceneHeight), 3, 1, specks)
	}
}

// portal paints a whirl in a ring of stone, standing on a point.
func portal(c paint.Canvas, foot image.Point, radius int) {
	middle, whirl := foot.Sub(at(0, radius*4/3+2)), []paint.Ink{plum, violet, navy, cyan}
	disc(c, middle, radius+4, radius*4/3+4, plain(black))
	disc(c, middle, radius+3, radius*4/3+3, func(x, y int) paint.Ink { return []paint.Ink{steel, stone}[((x+99)/4+(y+99)/4)%2] })
	disc(c, middle, radius, radius*4/3, func(x, y int) paint.Ink {
		far := math.Hypot(float64(x), float64(y)*3/4) / float64(radius)
		if far < 0.14 {
			return white
		}
		return whirl[int(math.Atan2(float64(y), float64(x))*4/math.Pi+far*7+8)%len(whirl)]
	})
}

// Welcome paints the Tower, its portal and a squad on its way.
func Welcome([]string) *image.Paletted {
	c := meadow(104, night, slate)
	disc(c, at(214, 22), 11, 11, plain(white))
	disc(c, at(209, 19), 10, 10, plain(night))
	c.Draw(tower, at(30, 66), paint.Look{Scale: 4})
	portal(c, at(178, 122), 30)
	for i := range 3 {
		c.Draw(clone, at(70+i*26, 108+i%2*8), scaled(ours, 2))
	}
	c.Write("PORTAL", 67, 13, 3, plum)
	c.Write("PORTAL", 66, 11, 3, cyan)
	return c.Paletted
}

// Report paints a squad that is back, with its haul. What it has none of is left out.
func Report(crystals, pearls int, defeated bool, look rules.Look) *image.Paletted {
	c := meadow(96, night, slate)
	portal(c, at(44, 116), 28)
	for i := range 3 {
		if spot := at(108+i*42, 112); defeated {
			c.Draw(fallenClone, spot.Add(at(0, 6)), dressed(look, 3))
		} else {
			c.Draw(clone, spot, dressed(look, 3))
		}
	}
	standard(c, look, at(222, 128), 2)
	if crystals > 0 {
		tally(c, crystal, crystals, 100, 20)
	}
	if pearls > 0 {
		tally(c, pearl, pearls, 100, 46)
	}
	return c.Paletted
}

// Holding paints a holding as it has grown, with its buildings and portals.
func Holding(tier rules.Tier, buildings [rules.BuildingCount]int, portals [rules.SizeCount]bool) *image.Paletted {
	c := meadow(70, sky, pine)
	c.Draw(tower, at(16, 48), paint.Look{Scale: 2})
	for i := range max(0, int(tier)-2) * 4 {
		x, height := 32+i*14, 22+(i*7%4+int(tier)-2)*6
		c.Box(x, 72-height, 13, height, []paint.Ink{stone, steel}[i%2])
		for y := 75 - height; y < 68; y += 6 {
			c.Box(x+2, y, 3, 3, yellow)
			c.Box(x+8, y, 3, 3, yellow)
		}
	}
	if tier == rules.Landless {
		for y := range 34 {
			c.Box(70-y, 78+y, 2*y+1, 1, wood)
			c.Box(70-y/4, 78+y, y/2, 1, earth)
		}
		c.Draw(torch[:5], at(124, 112), paint.Look{Scale: 3})
		c.Box(114, 119, 20, 3, brown)
	} else {
		for i := range min(int(tier), 2)*2 - 1 {
			c.Draw(house, at(80+(i+1)/2*34*(1-i%2*2), 62+min(i, 1)*4), paint.Look{Main: red, Shade: brown, Scale: 3 - min(i, 1)})
		}
	}
	plot := 0
	for free := range economy.Holdings[tier].Plots {
		for furrow := range 4 {
			c.Box(3+free%7*25, 90+free/7*28+furrow*3, 22, 2, brown)
		}
	}
	if tier <= rules.Village {
		for _, spot := range []image.Point{{146, 64}, {226, 70}, {162, 122}} {
			c.Draw(tree, spot, paint.Look{Main: green, Shade: pine, Scale: 2})
		}
	}
	for building, n := range buildings {
		for range n {
			spot := at(14+plot%7*25, 92+plot/7*28)
			c.Draw(house, spot, paint.Look{Main: roofs[building], Shade: brown, Scale: 2})
			c.Box(spot.X-4, spot.Y-5, 7, 7, black)
			c.Draw(signs[building], spot.Sub(at(1, 2)), paint.Look{})
			plot++
		}
	}
	feet := [rules.SizeCount]image.Point{{196, 132}, {224, 130}, {172, 80}, {214, 88}}
	for size := rules.Great; size >= rules.Small; size-- {
		if portals[size] {
			portal(c, feet[size], 9+int(size)*3)
		}
	}
	return c.Paletted
}

// Podium paints up to three best scores, the winner's first.
func Podium(scores []int) *image.Paletted {
	c, luck := meadow(118, night, slate), dice.Dice(11)
	for range 40 * min(1, len(scores)) {
		c.Box(luck.Below(width), luck.Below(80), 2, 2, dice.Pick(&luck, []paint.Ink{yellow, red, cyan, violet}))
	}
	metals := []paint.Ink{yellow, steel, orange}
	for place, x := range []int{120, 54, 186} {
		top := 72 + place*13
		c.Box(x-32, top, 64, 128-top, stone)
		c.Box(x-32, top, 64, 3, metals[place])
		c.Write(strconv.Itoa(place+1), x-5, top+8, 2, metals[place])
		if place < len(scores) {
			c.Draw(clone, at(x, top-18), paint.Look{Main: metals[place], Shade: brown, Scale: 3})
			c.Centre(strconv.Itoa(scores[place]), x, top-48, 1, white)
			c.Draw(crystal, at(x, top-56), paint.Look{})
		}
	}
	return c.Paletted
}
