package rules

import (
	"slices"

	"gatehouse/games/internal/memo"
	"gatehouse/games/kit/dice"
)

const (
	// stationMods is how many of the mods a station has in stock.
	stationMods = 4
	// openingColumns come before the first column of stations.
	openingColumns = 2
	// wholePercent of the hostile columns have three beacons, and signalPercent of the others an event.
	wholePercent  = 45
	signalPercent = 35
)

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
	Trade Trade  // a station's
	Boss  Kind   // a gate's
	// Links are the beacons of the next column that it leads to.
	Links []int
}

// A Trade is what a station is best at.
type Trade int

// The trades. They are stored, so their order stays.
const (
	// A Shipyard takes Discount off NEW and UPG, and an Armoury off its mods. A Dock repairs the wing for nothing.
	Shipyard Trade = iota + 1
	Armoury
	Dock
)

// A Chart is a sector. It follows from its seed, so a save holds only that. A change to how it follows needs a migration
// that gives the runs under way their Drawn chart.
type Chart struct{ Columns [Columns][]Beacon }

// recentCharts spares most taps the drawing of their sector.
var recentCharts = memo.Of(1024, newChart)

// Chart returns the run's sector, which must not be changed.
func (r *Run) Chart() Chart {
	if r.Drawn != nil {
		return *r.Drawn
	}
	return recentCharts(r.Seed)
}

func shuffled[T any](d *dice.Dice, items []T) []T {
	items = slices.Clone(items)
	dice.Shuffle(d, items)
	return items
}

func shuffledEvents(d *dice.Dice) []int {
	events := make([]int, len(Events))
	for i := range events {
		events[i] = i
	}
	return shuffled(d, events)
}

func newStation(d *dice.Dice, trade Trade) Beacon {
	return Beacon{Site: StationSite, Trade: trade, Stock: slices.Sorted(slices.Values(shuffled(d, Mods)[:stationMods]))}
}

// newChart makes every jump a choice between beacons that look different.
func newChart(d dice.Dice) (chart Chart) {
	events := shuffledEvents(&d)
	for c := range Columns - 1 {
		var column []Beacon
		switch spans, hostile := wingLevels[c+1]; {
		case c < openingColumns:
			column = openingColumn(&d, c, events[c])
		case hostile:
			column = hostileColumn(&d, spans, events[c])
		default:
			for _, trade := range shuffled(&d, []Trade{Shipyard, Armoury, Dock})[:d.Between(2, 3)] {
				column = append(column, newStation(&d, trade))
			}
		}
		chart.Columns[c] = column
	}
	for _, boss := range shuffled(&d, Bosses)[:Gates] {
		chart.Columns[Columns-1] = append(chart.Columns[Columns-1], Beacon{Site: GateSite, Level: BossLevel, Boss: boss})
	}
	for c := range Columns - 1 {
		fork(&d, chart.Columns[c], len(chart.Columns[c+1]))
	}
	return chart
}

// openingColumn has a weak wing and an event, and in the first column a station too. A stronger wing would beat most new players.
func openingColumn(d *dice.Dice, c, event int) []Beacon {
	column := []Beacon{{Level: d.Between(c, c+1)}, {Site: EventSite, Event: event}}
	if c == 0 {
		column = append(column, newStation(d, dice.Pick(d, []Trade{Shipyard, Armoury})))
	}
	return shuffled(d, column)
}

// hostileColumn has two or all of a weaker wing, a stronger wing and an event.
func hostileColumn(d *dice.Dice, spans [2][2]int, event int) []Beacon {
	weaker, stronger := Beacon{Level: d.Between(spans[0][0], spans[0][1])}, Beacon{Level: d.Between(spans[1][0], spans[1][1])}
	signal := Beacon{Site: EventSite, Event: event}
	switch {
	case d.Chance(wholePercent):
		return shuffled(d, []Beacon{weaker, stronger, signal})
	case d.Chance(signalPercent):
		return shuffled(d, []Beacon{stronger, signal})
	}
	return shuffled(d, []Beacon{weaker, stronger})
}

// fork gives each beacon two neighbours in the next column, so that all of those can be reached.
func fork(d *dice.Dice, column []Beacon, next int) {
	for i := range column {
		first := 0
		switch {
		case i == len(column)-1:
			first = next - 2
		case i > 0:
			first = d.Below(next - 1)
		}
		column[i].Links = []int{first, first + 1}
	}
}
