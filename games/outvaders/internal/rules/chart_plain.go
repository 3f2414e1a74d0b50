package rules

import "gatehouse/games/kit/dice"

func plainChart(d dice.Dice) (chart Chart) {
	boss, events := dice.Pick(&d, Bosses), shuffledEvents(&d)
	for c := range Columns - 1 {
		column := make([]Beacon, d.Between(2, 3))
		span, hostile := columnLevels[c+1]
		for i := range column {
			if hostile {
				column[i].Level = d.Between(span[0], span[1])
			} else {
				column[i] = newStation(&d, 0)
			}
		}
		if hostile && d.Chance(70) {
			column[d.Below(len(column))] = Beacon{Site: EventSite, Event: events[c]}
		}
		chart.Columns[c] = column
	}
	chart.Columns[Columns-1] = []Beacon{{Site: GateSite, Level: BossLevel, Boss: boss}}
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
