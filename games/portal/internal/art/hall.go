package art

import (
	"image"
	"math/bits"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

var trophies = [rules.TrophyKinds]paint.Sprite{
	paint.Parse(`.....WW.. ...fWWfW. ..fWffWfW .fWfRRfWf .WfRmmRfW fWfRmmRW. WfWfRRf.. ff.WfW... f........`),
	paint.Parse(`R..R..R.. R..R.RR.R RR.RRR..R .RRRR..RR ..RRr.RR. R..RrRR.. RRRRrr... ...Rr.... ..SSSS...`),
	centred(`.c..c .c..c .c..c .cc.c ..ccc ....U ....U ....U ....U`),
	centred(`...ll ..l.. ..SSS .SooJ .SoJy .SoJW .SooJ ..SSS .SSSS`),
	paint.Parse(`...lll... ..l...l.. ..l.y.l.. o.ooooo.. ooJJoooo. .oJoooooo .oooooooo ..oooooo. ..bbbbbb.`),
	paint.Parse(`.lllllll. lWWllllSS lllloyllS .SSSSSSS. ....B.... ....B.... ....B.... ....b.... ...yyy...`),
	centred(`..ooo ...oo .o.oo .oooo ..kyk .oooo .oooo ..ooo ...BB`),
	centred(`..lll .llll .SSSl .lell .llll .lllS .llll .lSSS SSSSS`),
	centred(`...rr ..rrr ...yy ..yyy .yyyy .ykky .yyky .yyk. .yy..`),
	centred(`..yyy .yccc .ycWc .yccc .yccU ..yyy ....y ....y ...yy`),
	centred(`.BBBB .c... .ctt. ..ctt ...ct ..c.t .c..t .cttt .BBBB`),
	centred(`....W W...y y..yy yy.yy yyyyy yPyyP yyyyy ooooo .....`),
}

// A HallScene is what a guild's hall shows.
type HallScene struct {
	Tier     rules.Tier
	Emblem   economy.Emblem
	Trophies [rules.TrophyKinds]int
	// Monument is its height in stones.
	Monument, Members int
	// Wars counts those won.
	Wars int
}

// hallInks hold each tier's wall, seams, floor and pillars.
var hallInks = [rules.Megapolis + 1][4]paint.Ink{
	rules.Estate: {earth, black, brown, brown}, rules.Village: {brown, earth, wood, wood},
	rules.Town: {slate, night, stone, steel}, rules.Megapolis: {plum, night, lilac, marble},
}

// Hall paints a guild's hall. Its roof rises and its walls widen with the tier, trophies fill its shelves, and each member
// has a place at its table.
func Hall(scene HallScene) *image.Paletted {
	const floor = 108
	tier := max(scene.Tier, rules.Estate)
	c, inks, grown := meadow(floor, night, slate), hallInks[tier], int(tier-rules.Estate)
	left, right, top := 26-8*grown, 186+2*grown, 42-10*grown
	for y := range 14 {
		c.Box(left-5+y*5, top-1-y, right-left+10-y*10, 1, [...]paint.Ink{straw, red, teal, yellow}[grown])
	}
	c.Box(left, top, right-left, floor-top, inks[0])
	for y := top + 6; y < floor; y += 7 {
		c.Box(left, y, right-left, 1, inks[1])
	}
	c.Box(left, floor, right-left, sceneHeight-floor, inks[2])
	middle := (left + right) / 2
	for _, x := range []int{left, right - 4} {
		c.Box(x, top, 4, floor-top, inks[3])
	}
	for i := range 2 * grown {
		x := middle + (1-i%2*2)*(32+i/2*22)
		c.Box(x-4, top+2, 9, 6*grown, emblemInks[scene.Emblem[economy.EmblemColour]][0])
		c.Box(x-4, top+2+6*grown, 9, 1, yellow)
	}
	emblem(c, scene.Emblem, at(middle, (top+floor)/2-6-2*grown), 2+min(grown, 2)/2)
	shelves(c, scene.Trophies, middle, inks[3])
	feast(c, scene.Members, middle)
	monument(c, scene.Monument, at(218, 128))
	warBanner(c, scene.Wars, at(14, 132))
	return c.Paletted
}

// shelves draws a shelf for each region, with its trophies and how many there are of each.
func shelves(c paint.Canvas, won [rules.TrophyKinds]int, middle int, ink paint.Ink) {
	for kind, n := range won {
		region := kind / 3
		spot := at(middle-67+region%2*98+kind%3*18, 56+region/2*27)
		c.Box(spot.X-9, spot.Y+9, 18, 2, ink)
		if n == 0 {
			c.Draw(trophies[kind], spot.Add(at(0, 4)), paint.Look{Main: black, Faded: true})
			continue
		}
		c.Draw(trophies[kind], spot, twice)
		if n > 1 {
			c.Centre(strconv.Itoa(min(n, 99)), spot.X, spot.Y+10, 1, yellow)
		}
	}
}

// feast seats the members at a table that is as long as they need.
func feast(c paint.Canvas, members, middle int) {
	const seat = 10
	long := (members + 1) / 2
	if members <= 10 {
		long = members
	}
	from := middle - long*seat/2
	for i := range long {
		c.Draw(clone, at(from+i*seat+seat/2, 113), outfits[i%len(outfits)])
	}
	c.Box(from-3, 117, long*seat+6, 5, sand)
	c.Box(from-3, 122, long*seat+6, 2, earth)
	for i := range members - long {
		c.Draw(clone, at(from+i*seat+seat/2, 127), outfits[(i+3)%len(outfits)])
	}
}

// monument draws a pillar of pearls, which rises a little with each stone at first, and later with each doubling.
func monument(c paint.Canvas, stones int, foot image.Point) {
	c.Box(foot.X-16, foot.Y-5, 32, 5, stone)
	c.Box(foot.X-12, foot.Y-9, 24, 4, steel)
	if stones == 0 {
		return
	}
	height := min(92, 3*min(stones, 10)+7*bits.Len(uint(stones)))
	for y := range height {
		half := 8 - 4*y/height
		c.Box(foot.X-half, foot.Y-10-y, 2*half, 1, marble)
		c.Box(foot.X+half/2, foot.Y-10-y, half-half/2, 1, lilac)
	}
	for y := 6; y < height-3; y += 9 {
		c.Box(foot.X-2, foot.Y-12-y, 3, 3, plum)
	}
	c.Draw(pearl, at(foot.X, foot.Y-15-height), twice)
	c.Centre(strconv.Itoa(stones), foot.X, foot.Y-4, 1, yellow)
}
