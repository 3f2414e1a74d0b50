package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
)

// stationMods is how many of the mods a station has in stock.
const stationMods = 4

// A Site is what a beacon holds.
type Site int

// The sites. They are stored, so their order stays.
const (
	EnemySite Site = iota
	EventSite
	StationSite
	GateSite
)

// A Beacon is one stop of a sector.
type Beacon struct {
	Site  Site
	Level int    // of a wing
	Event int    // an index of Events
	Stock []Item // a station's mods
	// Links are the beacons of the next column that it leads to.
	Links []int
}

// A Chart is a sector. It follows from its seed alone, so a save holds only that.
type Chart struct {
	Columns [Columns][]Beacon
	Boss    Kind
}

// NewChart returns the chart of a seed. Changing it would move the runs that are under way.
func NewChart(d dice.Dice) (chart Chart) {
	chart.Boss = dice.Pick(&d, Bosses)
	events := make([]int, len(Events))
	for i := range events {
		events[i] = i
	}
	dice.Shuffle(&d, events)
	for c := range Columns - 1 {
		column := make([]Beacon, d.Between(2, 3))
		span, hostile := columnLevels[c+1]
		for i := range column {
			if hostile {
				column[i].Level = d.Between(span[0], span[1])
				continue
			}
			mods := slices.Clone(Mods)
			dice.Shuffle(&d, mods)
			column[i] = Beacon{Site: StationSite, Stock: slices.Sorted(slices.Values(mods[:stationMods]))}
		}
		if hostile && d.Chance(70) {
			column[d.Below(len(column))] = Beacon{Site: EventSite, Event: events[c]}
		}
		chart.Columns[c] = column
	}
	chart.Columns[Columns-1] = []Beacon{{Site: GateSite, Level: BossLevel}}
	for c := range Columns - 1 {
		link(&d, chart.Columns[c], len(chart.Columns[c+1]))
	}
	return chart
}

// link joins a column to the next, so that every beacon can be reached and left.
func link(d *dice.Dice, column []Beacon, next int) {
	for i := range column {
		// A beacon's height is 0 to 4; it reaches those at most one lane away.
		height := i * 4 / (len(column) - 1)
		for j := range next {
			gap := 0
			if next > 1 {
				gap = max(height-j*4/(next-1), j*4/(next-1)-height)
			}
			if gap == 0 || gap == 2 && (len(column) != next || d.Chance(70)) || gap == 4 && len(column)+next == 4 && d.Chance(70) {
				column[i].Links = append(column[i].Links, j)
			}
		}
	}
}
