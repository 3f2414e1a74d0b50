package art

import (
	"image"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

// stripHeight is that of the pictures above lists and bills, which leaves a phone's screen to the text.
const stripHeight = 64

// strip returns the rows of a scene from a height on.
func strip(scene paint.Canvas, top int) *image.Paletted {
	c := palette.New(width, stripHeight)
	copy(c.Pix, scene.Pix[top*scene.Stride:])
	return c.Paletted
}

// Banner paints the Tower, the game's name and a squad before its portal.
func Banner([]string) *image.Paletted {
	c := meadow(112, night, slate)
	c.Draw(tower, at(18, 94), twice)
	portal(c, at(214, 123), 17)
	for i := range 3 {
		c.Draw(clone, at(110+i*28, 110), scaled(ours, 2))
	}
	c.Write("PORTAL", 45, 70, 3, plum)
	c.Write("PORTAL", 44, 68, 3, cyan)
	return strip(c, 62)
}

// Den paints the Den's regulars around their table.
func Den([]string) *image.Paletted {
	c := cave(84)
	for i, band := range []dungeon.Band{2, 1, 4, 3} {
		c.Draw(enemies[dungeon.Ruins][band], at(54+i*44, 76), paint.Look{Scale: 3, Flipped: i > 1})
		weapon(c, dungeon.Caves, band, at(54+i*44, 76), paint.Look{Scale: 3, Flipped: i > 1})
	}
	c.Box(30, 88, 180, 8, wood)
	c.Box(30, 96, 180, 3, earth)
	for _, x := range []int{40, 194} {
		c.Box(x, 99, 6, 22, earth)
	}
	for x := 76; x < 170; x += 44 {
		c.Draw(pearl, at(x, 87), paint.Look{})
		c.Box(x+6, 86, 6, 4, yellow)
	}
	return strip(c, 46)
}

// Stall paints the trader behind his wares.
func Stall([]string) *image.Paletted {
	c := meadow(112, sky, pine)
	c.Box(34, 70, 172, 40, earth)
	for i := range 12 {
		ink := []paint.Ink{red, white}[i%2]
		c.Box(24+i*16, 64, 16, 9, ink)
		c.Box(27+i*16, 73, 10, 2, ink)
	}
	c.Draw(clone, at(120, 96), paint.Look{Main: violet, Shade: plum, Scale: 3})
	c.Box(28, 106, 184, 5, sand)
	c.Box(32, 111, 176, 15, wood)
	for _, x := range []int{30, 206} {
		c.Box(x, 73, 4, 33, brown)
	}
	c.Draw(chest, at(54, 97), paint.Look{Main: orange, Shade: brown, Scale: 2})
	c.Draw(pearl, at(84, 99), twice)
	c.Draw(relics[rules.RelicNamed("flask")], at(158, 97), twice)
	c.Draw(relics[rules.RelicNamed("stiletto")], at(186, 97), twice)
	return strip(c, 64)
}

// Street paints buildings side by side, at most rules.BuildingCount.
func Street(buildings []rules.Building) *image.Paletted {
	c, scale := meadow(112, sky, pine), 4
	if len(buildings) > 4 {
		scale = 3
	}
	if len(buildings) < 3 {
		for _, x := range []int{22, width - 22} {
			c.Draw(tree, at(x, 102), paint.Look{Main: green, Shade: pine, Scale: 3})
		}
	}
	for i, b := range buildings {
		spot := at(width*(2*i+1)/(2*len(buildings)), 122-5*scale)
		c.Draw(house, spot, paint.Look{Main: roofs[b], Shade: brown, Scale: scale})
		c.Box(spot.X-8, spot.Y-12, 14, 14, black)
		c.Draw(signs[b], spot.Sub(at(1, 5)), twice)
	}
	return strip(c, 64)
}

// Portals paints the four portals, and a ring of stones for each that is not built.
func Portals(built [rules.SizeCount]bool) *image.Paletted {
	c := meadow(112, sky, pine)
	for size, stands := range built {
		foot, radius := at(30+size*58, 125), 10+3*size
		if stands {
			portal(c, foot, radius)
			continue
		}
		disc(c, foot.Sub(at(0, 6)), radius+4, 5, plain(stone))
		disc(c, foot.Sub(at(0, 6)), radius, 3, plain(earth))
	}
	return strip(c, 64)
}

// Rank paints so many clones in their look, as far as they fit, beside their banner.
func Rank(look rules.Look, clones int) *image.Paletted {
	const most, from = 10, 44
	c, scale := meadow(112, sky, pine), 4
	if clones > 3 {
		scale = 3
	}
	standard(c, look, at(14, 134), 2)
	shown := min(clones, most)
	for i := range shown {
		c.Draw(clone, at(from+(width-from-12)*(2*i+1)/(2*shown), 120-6*scale+i%2*3), dressed(look, scale))
	}
	return strip(c, 62)
}

// Gate paints a guild's emblem on the wall of its hall.
func Gate(e economy.Emblem) *image.Paletted {
	c := cave(100)
	emblem(c, e, at(width/2, 72), 3)
	for _, x := range []int{62, width - 62} {
		c.Draw(clone, at(x, 86), paint.Look{Main: emblemInks[e[economy.EmblemColour]][0], Shade: slate, Scale: 3, Flipped: x > width/2})
	}
	return strip(c, 44)
}
