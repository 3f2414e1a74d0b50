package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/rules"
)

const (
	tile   = 26
	margin = (width - rules.Side*tile) / 2
	// header holds the level and the haul, under a cave's roof or the sky.
	header = 22
)

// explored returns the heights between which the map is shown: the rows that
// the squad has seen, and a strip of the fog beyond them.
func explored(f *rules.Floor) (top, bottom int) {
	top = rules.Side * tile
	for s := range rules.Spot(rules.Spots) {
		if f.Seen(s) {
			top, bottom = min(top, s.Y()*tile), (s.Y()+1)*tile
		}
	}
	return max(0, top-tile/2), min(rules.Side*tile, bottom+tile/2)
}

// Map paints what the squad knows of its level. It asks the floor only for what is shown.
func Map(r *rules.Raid) *image.Paletted {
	top, bottom := explored(r.Floor())
	c := palette.New(width, header+bottom-top)
	for s := range rules.Spot(rules.Spots) {
		corner := at(margin+s.X()*tile, header-top+s.Y()*tile)
		terrain(c, r, s, corner)
		if r.Floor().Seen(s) {
			contents(c, r, s, corner.Add(at(tile/2, tile/2)))
		}
	}
	c.Box(0, 0, width, header, black)
	if r.Surface() {
		c.Box(0, 0, width, header-1, navy)
		disc(c, at(width-14, 10), 8, 8, plain(yellow))
	} else {
		c.Box(0, 0, width, header-1, night)
		c.Draw(torch, at(width-14, 10), paint.Look{Scale: 2})
	}
	c.Draw(door, at(11, 10), paint.Look{Main: wood, Shade: brown})
	c.Write(strconv.Itoa(r.Level()), 21, 3, 2, yellow)
	tally(c, crystal, r.Crystals, 64, 7, 1)
	tally(c, pearl, r.Pearls, 132, 7, 1)
	return c.Paletted
}

func speckle(c paint.Canvas, corner image.Point, luck *dice.Dice, n, length int, ink paint.Ink) {
	for range n {
		c.Box(corner.X+luck.Below(tile-length), corner.Y+luck.Below(tile), length, 1, ink)
	}
}

func terrain(c paint.Canvas, r *rules.Raid, s rules.Spot, corner image.Point) {
	luck, lit := dice.Dice(s), r.Lit(s)
	shade := func(bright, dim paint.Ink) paint.Ink {
		if lit {
			return bright
		}
		return dim
	}
	fill := func(ink paint.Ink) { c.Box(corner.X, corner.Y, tile, tile, ink) }
	switch wall := r.Floor().Shown(s) == rules.Wall; {
	case !r.Floor().Seen(s):
		fill(night)
		speckle(c, corner, &luck, 3, 13, slate)
		speckle(c, corner, &luck, 1, 9, plum)
	case wall && r.Surface():
		fill(shade(green, pine))
		c.Draw(tree, corner.Add(at(tile/2, tile/2)), paint.Look{Main: shade(green, pine), Shade: shade(pine, night), Scale: 2})
	case wall:
		fill(shade(slate, black))
		for row := range 4 {
			for x := -(row % 2) * 6; x < tile; x += 13 {
				left := max(x, 0)
				c.Box(corner.X+left, corner.Y+row*13/2, min(x+12, tile)-left, 5, shade(stone, slate))
			}
		}
	case r.Surface():
		fill(shade(sand, wood))
		speckle(c, corner, &luck, 7, 2, shade(wood, brown))
	default:
		fill(shade(wood, brown))
		speckle(c, corner, &luck, 7, 2, shade(brown, earth))
	}
}

func contents(c paint.Canvas, r *rules.Raid, s rules.Spot, middle image.Point) {
	f, twice := r.Floor(), paint.Look{Scale: 2}
	thing := f.Shown(s)
	if band, hostile := thing.Band(); hostile {
		enemy(c, band, r.Surface(), middle.Sub(at(2, 0)), paint.Look{Scale: 2})
	}
	switch thing {
	case rules.Stairs:
		look := paint.Look{Main: slate, Shade: steel, Scale: 2}
		if f.BandsLeft() == 0 {
			look.Main, look.Shade = cyan, white
		}
		c.Draw(door, middle, look)
	case rules.Chest:
		c.Draw(chest, middle, paint.Look{Main: orange, Shade: brown, Scale: 2})
	case rules.DartChest, rules.BladeChest:
		look := paint.Look{Main: green, Shade: pine, Scale: 2}
		if thing == rules.BladeChest {
			look.Main, look.Shade = red, plum
		}
		c.Draw(chest, middle.Sub(at(0, 3)), look)
		c.Draw(spikes, middle.Add(at(0, 9)), paint.Look{Main: white, Shade: steel, Scale: 2})
	case rules.Emptied:
		c.Draw(emptyChest, middle, twice)
	case rules.Deposit:
		c.Draw(deposit, middle, twice)
	case rules.Find:
		c.Draw(find, middle, twice)
	case rules.Bones:
		c.Draw(bones, middle, twice)
	case rules.Sprung:
		c.Draw(pit, middle, twice)
	case rules.HiddenDarts, rules.HiddenBlades:
		c.Centre("!", middle.X, middle.Y-7, 2, red)
	case rules.Ground:
		if f.Suspect(s) {
			c.Centre("?", middle.X, middle.Y-7, 2, orange)
		} else if f.Trodden(s) {
			c.Box(middle.X-5, middle.Y-1, 3, 5, earth)
			c.Box(middle.X+2, middle.Y-5, 3, 5, earth)
		}
	}
	if s == r.At {
		c.Frame(middle.X-tile/2, middle.Y-tile/2, tile, tile, yellow)
		c.Draw(clone, middle, scaled(ours, 2))
	}
	if traps := f.Warning(s); traps > 0 {
		c.Centre(strconv.Itoa(traps), middle.X-9, middle.Y-12, 1, yellow)
	}
}

// enemy draws one of a band, with the weapon that it has below ground or above.
func enemy(c paint.Canvas, band rules.Band, surface bool, middle image.Point, look paint.Look) {
	arm, hand := meleeArms[band], at(5, -1)
	if surface {
		arm, hand = guns[band], at(4, 2)
	}
	if look.Flipped {
		hand.X = -hand.X
	}
	c.Draw(enemies[band], middle, look)
	c.Draw(arm, middle.Add(hand.Mul(look.Scale)), look)
}
