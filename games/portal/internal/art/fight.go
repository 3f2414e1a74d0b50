package art

import (
	"image"
	"slices"
	"strconv"

	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// horizon is where a raid's scene has its ground start.
const horizon = 128

// backdrop paints a region from the side. It is as large as the map, so that the buttons stay where they are.
func backdrop(region dungeon.Region) paint.Canvas {
	c, luck, t := palette.New(width, raidHeight), dice.Dice(region), themes[region]
	c.Box(0, 0, width, horizon, [...]paint.Ink{deep, earth, sky, night}[region])
	switch region {
	case dungeon.Caves:
		c.Box(0, horizon-22, width, 22, navy)
		for x := 0; x < width; x += 15 {
			length := luck.Between(14, 52)
			for y := 0; y < length; y += 2 {
				c.Box(x+7*y/length, header+y, 15-14*y/length, 2, teal)
			}
			c.Box(x+luck.Below(8), horizon-luck.Between(3, 20), 7, 1, sky)
		}
	case dungeon.Forges:
		c.Box(0, horizon-10, width, 10, orange)
		for x := 14; x < width; x += 52 {
			top := luck.Between(52, 86)
			c.Box(x-3, top, 7, horizon-top, ash)
			disc(c, at(x, top), 22, 10, plain(plum))
			c.Box(x-11, top-4, 4, 3, violet)
			c.Box(x+5, top-6, 5, 3, violet)
			c.Box(x+22, horizon-7, 10, 2, yellow)
		}
	case dungeon.Ruins:
		disc(c, at(200, 48), 12, 12, plain(yellow))
		disc(c, at(50, horizon), 90, 24, plain(green))
		disc(c, at(200, horizon), 70, 16, plain(pine))
		for x := 12; x < width; x += 46 {
			top := luck.Between(56, 104)
			c.Box(x, top, 13, horizon-top, marble)
			c.Box(x+9, top, 4, horizon-top, steel)
			c.Box(x-2, top-3, 12+luck.Below(6), 4, white)
		}
	default:
		for range 30 {
			c.Dot(luck.Below(width), luck.Below(70), white)
		}
		c.Box(0, 72, width, horizon-72, slate)
		for x := 0; x < width; x += 24 {
			c.Box(x, 62, 14, 10, slate)
			c.Box(x+4, 84, 8, 24, []paint.Ink{maroon, stone}[x/24%2])
			c.Box(x+7, 90, 2, 5, yellow)
		}
	}
	c.Box(0, horizon, width, raidHeight-horizon, t.floor)
	c.Box(0, horizon, width, 3, t.wall)
	for range 30 {
		c.Box(luck.Below(width), luck.Between(horizon+4, raidHeight), 6, 1, t.seam)
	}
	return c
}

// ranks returns where so many fighters of the left side stand, from the back row to the front, and their scale.
func ranks(most int) (spots []image.Point, scale int) {
	if most <= 3 {
		return []image.Point{{74, 142}, {30, 178}, {78, 218}}, 4
	}
	rows, scale, step := 4, 2, at(30, 29)
	switch {
	case most > 25:
		rows, scale, step = 8, 1, at(15, 15)
	case most > 10:
		rows, step = 5, at(21, 24)
	}
	for i := range most {
		row, column := i%rows, i/rows
		spots = append(spots, at(100-column*step.X-row%2*step.X/3, 140+row*step.Y))
	}
	return spots, scale
}

func drawSquad(c paint.Canvas, r *rules.Raid) {
	spots, scale := ranks(rules.Portals[r.Size].Most)
	standard(c, r.Look, at(12, 160), 2)
	for i, fighter := range r.Roster {
		if fighter.Fallen {
			c.Draw(fallenClone, spots[i].Add(at(0, 4*scale)), dressed(r.Look, scale))
			continue
		}
		c.Draw(clone, spots[i], dressed(r.Look, scale))
		c.Box(spots[i].X-3*scale, spots[i].Y-5*scale, 4*scale, scale, roleInks[fighter.Role()])
		if r.Surface() && fighter.Gun.Left > 0 {
			c.Draw(guns[fighter.Gun.Kind.Untreated()-rules.Pistol], spots[i].Add(at(3*scale, 2*scale)), paint.Look{Scale: scale})
		}
	}
}

// roleInks colours the band on a clone's helmet.
var roleInks = [combat.RoleCount]paint.Ink{
	combat.Vanguard: red, combat.Marksman: lime, combat.Medic: white, combat.Sapper: orange,
}

// A Forecast is the table under a fight: what each ready order would do in this round.
type Forecast struct {
	// You, Enemy and Next head its columns.
	You, Enemy, Next string
	Rows             []ForecastRow
}

// A ForecastRow is one order's. Percent is of the health that the band has left, and Next what it does to the next round.
type ForecastRow struct {
	Order, Next         string
	Loss, Heal, Percent int
	Foils               bool
}

// forecastHeight takes a heading, seven orders and a line for healing.
const forecastHeight = 84

// Fight paints the two sides over the forecast.
func Fight(r *rules.Raid, g Gauges, forecast Forecast) *image.Paletted {
	const lift = 72 // the sky that makes room for the table
	c, scene := palette.New(width, raidHeight), battle(r)
	copy(c.Pix, scene.Pix[lift*scene.Stride:])
	raidHeader(c, r, g)
	forecast.paint(c, raidHeight-forecastHeight)
	return c.Paletted
}

func (f Forecast) paint(c paint.Canvas, top int) {
	const lossRight, barLeft, barWidth, nextLeft = 84, 90, 28, 148
	lines := 1 + len(f.Rows)
	for _, row := range f.Rows {
		lines += min(1, row.Heal)
	}
	y, pitch := top+3, min(13, (forecastHeight-2)/lines)
	c.Box(0, top, width, forecastHeight, black)
	writeRight(c, f.You, lossRight, y, lime)
	writeRight(c, f.Enemy, nextLeft-6, y, salmon)
	if slices.ContainsFunc(f.Rows, func(row ForecastRow) bool { return row.Next != "" }) {
		c.Write(f.Next, nextLeft, y, 1, white)
	}
	for _, row := range f.Rows {
		y += pitch
		ink, loss := white, "0"
		if row.Foils {
			ink = cyan
		}
		if row.Loss > 0 {
			loss = "−" + strconv.Itoa(row.Loss)
		}
		c.Write(cut(row.Order, 7), margin, y, 1, ink)
		writeRight(c, loss, lossRight, y, lime)
		c.Bar(barLeft, y, barWidth-4, paint.LetterHeight, row.Percent, 100, salmon, slate)
		writeRight(c, strconv.Itoa(row.Percent)+"%", nextLeft-6, y, salmon)
		c.Write(row.Next, nextLeft, y, 1, steel)
		if row.Heal > 0 {
			y += pitch
			writeRight(c, "+"+strconv.Itoa(row.Heal), lossRight, y, lime)
		}
	}
}

// battle paints the two sides in their region.
func battle(r *rules.Raid) paint.Canvas {
	c, f, standing := backdrop(r.Floor().Region), r.Fight, r.Enemies()
	drawSquad(c, r)
	if f.Chief > 0 {
		standing--
		if f.Phase > 0 {
			disc(c, at(172, 130), 36, 36, plain(red))
		}
		c.Draw(chiefs[r.Region()], at(172, 130), paint.Look{Scale: 3})
	}
	spots, scale := ranks(rules.Portals[r.Size].Most)
	for i, spot := range spots {
		spot.X = width - spot.X
		// The chief takes the first place.
		switch n := i - min(1, f.Chief); {
		case n < 0:
		case n < standing:
			enemy(c, r.Region(), f.Band, spot, paint.Look{Scale: scale, Flipped: true})
		default:
			c.Draw(bones, spot.Add(at(0, 3*scale)), paint.Look{Scale: max(1, scale/2)})
		}
	}
	if f.Helped() {
		enemy(c, r.Region(), f.Helper-1, at(222, 116), paint.Look{Scale: 3, Flipped: true})
	}
	return c
}

// Meeting paints the squad before an encounter or a shrine, given its place among rules.Encounters.
func Meeting(r *rules.Raid, g Gauges, encounter int) *image.Paletted {
	c := backdrop(r.Region())
	drawSquad(c, r)
	disc(c, at(178, 204), 46, 10, plain(themes[r.Region()].seam))
	c.Draw(props[rules.Encounters[encounter].ID], at(178, 166), paint.Look{Scale: 8})
	raidHeader(c, r, g)
	return c.Paletted
}

// Offer paints the relics to pick from on their plinths, and below them those that the squad carries.
func Offer(r *rules.Raid, g Gauges) *image.Paletted {
	c := backdrop(r.Region())
	for i, relic := range r.Progress.Offer {
		x := 42 + i*78
		disc(c, at(x, 112), 36, 36, plain(yellow))
		disc(c, at(x, 112), 33, 33, plain(night))
		c.Draw(relics[relic], at(x, 112), paint.Look{Scale: 6})
		c.Box(x-17, 152, 34, 34, stone)
		c.Box(x-23, 148, 46, 6, steel)
		c.Box(x-23, 184, 46, 6, slate)
	}
	for i := range rules.MostRelics {
		x := 44 + i*38
		c.Box(x-16, 210, 32, 32, night)
		if i < len(r.Progress.Relics) {
			c.Draw(relics[r.Progress.Relics[i]], at(x, 226), paint.Look{Scale: 3})
		}
	}
	raidHeader(c, r, g)
	return c.Paletted
}
