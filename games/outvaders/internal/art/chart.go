package art

import (
	"image"
	"slices"

	"gatehouse/games/kit/paint"
	"gatehouse/games/outvaders/internal/rules"
)

const chartHeight = 130

func spot(chart *rules.Chart, column, beacon int) image.Point {
	if column < 0 {
		return image.Pt(7, chartHeight/2)
	}
	x := 24 + column*18 + column/(rules.Columns-1)*4
	return image.Pt(x, chartHeight/2+(2*beacon+1-len(chart.Columns[column]))*21)
}

// Chart paints the sector: the route so far, the next jumps, and in grey what is out of reach.
func Chart(r *rules.Run) *image.Paletted {
	chart, c := rules.NewChart(r.Seed), paint.New(width, chartHeight)
	c.Stars(r.Seed)
	here, next := spot(&chart, -1, 0), len(r.Route)
	for column, beacon := range r.Route {
		c.Line(here, spot(&chart, column, beacon), 1, paint.BrightGreen)
		here = spot(&chart, column, beacon)
	}
	var reach [rules.Columns + 1][]int
	reach[next] = r.Here(&chart).Links
	for _, link := range reach[next] {
		c.Line(here, spot(&chart, next, link), 1, paint.BrightYellow)
	}
	for column := next; column < rules.Columns; column++ {
		for _, i := range reach[column] {
			for _, link := range chart.Columns[column][i].Links {
				c.Line(spot(&chart, column, i), spot(&chart, column+1, link), 1, paint.BrightBlue)
				if !slices.Contains(reach[column+1], link) {
					reach[column+1] = append(reach[column+1], link)
				}
			}
		}
	}
	for column, beacons := range chart.Columns {
		for i, beacon := range beacons {
			open, at := slices.Contains(reach[column], i), spot(&chart, column, i)
			if mark(c, beacon, at, open); open && column == next {
				c.Centre(string(rune('A'+i)), at.X, at.Y-20, 1, paint.BrightYellow)
			}
		}
	}
	c.Box(here.X-6, here.Y-8, 13, 17, paint.Black)
	c.Draw(arrow, here, paint.Look{Main: paint.BrightCyan, Scale: 2})
	return c.Paletted
}

func mark(c paint.Canvas, beacon rules.Beacon, at image.Point, open bool) {
	sprite, look := skull, paint.Look{Shade: paint.Magenta}
	spots := []image.Point{{}}
	switch beacon.Site {
	case rules.EventSite:
		sprite, look.Main, look.Scale = signal, paint.BrightGreen, 2
	case rules.StationSite:
		sprite, look.Main = station, paint.BrightCyan
	case rules.GateSite:
		sprite, look.Main, look.Scale = gate, paint.BrightMagenta, 2
	default:
		skulls := rules.Skulls(beacon.Level) - 1
		look.Main = [...]paint.Ink{paint.BrightWhite, paint.BrightYellow, paint.BrightRed}[skulls]
		spots = [...][]image.Point{{{}}, {{0, -4}, {0, 4}}, {{0, -4}, {-4, 4}, {4, 4}}}[skulls]
	}
	if !open {
		look.Main, look.Faded = paint.Grey, true
	}
	c.Box(at.X-5, at.Y-5, 11, 11, paint.Black)
	for _, offset := range spots {
		c.Draw(sprite, at.Add(offset), look)
	}
}
