package art

import (
	"image"
	"slices"

	"gatehouse/games/kit/paint"
	"gatehouse/games/outvaders/internal/rules"
)

// The chart is drawn in two bands of six columns, since twelve columns in one are too small on a phone.
const (
	bandColumns = rules.Columns / 2
	bandHeight  = 90
	columnWidth = 36
	laneHeight  = 28
)

var tradeInks = [...]paint.Ink{
	rules.Shipyard: paint.BrightCyan, rules.Armoury: paint.BrightYellow, rules.Dock: paint.BrightGreen,
}

// A stop is a beacon's place in the chart. Column -1 is the start.
type stop struct{ column, beacon int }

type chartCanvas struct {
	paint.Canvas
	chart rules.Chart
}

// spot returns where a stop lies in a band. A stop of the other band lies at or past the edge, so that links to it run off.
func (c *chartCanvas) spot(s stop, band int) image.Point {
	at := image.Pt(44+columnWidth*(s.column-band*bandColumns), band*bandHeight+bandHeight/2)
	if s.column >= 0 {
		at.Y += (2*s.beacon + 1 - len(c.chart.Columns[s.column])) * laneHeight / 2
	}
	return at
}

func (s stop) band() int { return s.column / bandColumns }

func (c *chartCanvas) link(from, to stop, thickness int, ink paint.Ink) {
	for band := from.band(); band <= to.band(); band++ {
		for y := range thickness {
			c.Line(c.spot(from, band).Add(image.Pt(0, y)), c.spot(to, band).Add(image.Pt(0, y)), 1, ink)
		}
	}
}

// Chart paints the sector: the route so far, the next jumps, and in grey what is out of reach.
func Chart(r Flight, words *Words) *image.Paletted {
	c := chartCanvas{paint.New(width, 2*bandHeight+stripHeight), r.Chart()}
	c.Stars(r.Seed)
	c.Line(image.Pt(0, bandHeight), image.Pt(width, bandHeight), 3, paint.Grey)
	here, next := stop{-1, 0}, len(r.Route)
	for column, beacon := range r.Route {
		c.link(here, stop{column, beacon}, 2, paint.BrightGreen)
		here = stop{column, beacon}
	}
	var reach [rules.Columns + 1][]int
	reach[next] = r.Here(&c.chart).Links
	for column := next; column < rules.Columns; column++ {
		for _, i := range reach[column] {
			for _, link := range c.chart.Columns[column][i].Links {
				c.link(stop{column, i}, stop{column + 1, link}, 1, paint.BrightBlue)
				if !slices.Contains(reach[column+1], link) {
					reach[column+1] = append(reach[column+1], link)
				}
			}
		}
	}
	for _, link := range reach[next] {
		c.link(here, stop{next, link}, 2, paint.BrightYellow)
	}
	for column, beacons := range c.chart.Columns {
		for i, beacon := range beacons {
			s := stop{column, i}
			switch at := c.spot(s, s.band()); {
			case s == here && next != bandColumns:
			case column < next && r.Route[column] == i:
				c.mark(beacon, at, paint.Green)
			case !slices.Contains(reach[column], i):
				c.mark(beacon, at, paint.Grey)
			default:
				c.mark(beacon, at, 0)
				if column == next {
					c.tag(string(rune('A'+i)), at.Add(image.Pt(-17, -12)))
				}
			}
		}
	}
	// At the end of a band, the wing stands where the next one starts.
	c.Draw(arrow, c.spot(here, next/bandColumns), r.Livery.look(rules.Ours, 0, 2))
	strip(c.Canvas, r, words)
	return c.Paletted
}

// tag paints the letter of a jump's button.
func (c *chartCanvas) tag(letter string, corner image.Point) {
	c.Box(corner.X, corner.Y, paint.LetterWidth+3, paint.LetterHeight+2, paint.BrightYellow)
	c.Write(letter, corner.X+2, corner.Y+1, 1, paint.Black)
}

// mark paints a beacon, all in one ink unless faded is 0. A wing has a pip for each skull of its button.
func (c *chartCanvas) mark(beacon rules.Beacon, at image.Point, faded paint.Ink) {
	var sprite paint.Sprite
	look, pips := paint.Look{Shade: paint.Magenta, Scale: 2}, 0
	switch beacon.Site {
	case rules.EventSite:
		sprite, look.Main = signal, paint.BrightGreen
	case rules.StationSite:
		sprite, look.Main = outpost, tradeInks[beacon.Trade]
	case rules.EnemySite:
		pips = rules.Skulls(beacon.Level)
		sprite, look.Main = skulls[pips-1], [...]paint.Ink{paint.BrightWhite, paint.BrightYellow, paint.BrightRed}[pips-1]
	case rules.GateSite:
		sprite, look = ships[beacon.Boss], Livery("").look(rules.Theirs, beacon.Boss, 2)
		at.X -= 2 // it is wider than its column
	}
	if faded != 0 {
		look.Main, look.Faded = faded, true
	}
	c.Draw(sprite, at, look)
	for i := range pips {
		c.Box(at.X-5*pips/2+5*i+1, at.Y+10, 3, 3, look.Main)
	}
}
