// Package fortsim measures the balance of forts and wars, with the dungeon's pilots. Its search also made the Tower's forts.
package fortsim

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/stats"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/sim"
)

// A Scale says how much to play.
type Scale struct {
	Seed dice.Dice
	// Forts is how many are built at random. Searches of them are then improved, each by Tries changes.
	Forts, Searches, Tries int
	// Wars is how often each two sizes of guild meet.
	Wars int
}

// Usual is the scale of `gatehouse simulate`, and Full that of `simulate --full`.
var (
	Usual = Scale{Seed: 11, Forts: 120, Searches: 24, Tries: 50, Wars: 10}
	Full  = Scale{Seed: 12, Forts: 600, Searches: 90, Tries: 150, Wars: 100}
)

var (
	open       = math.Inf(1)
	pilotNames = [...]string{sim.Labels: "Labels", sim.Careful: "Careful", sim.Planner: "Planner"}
)

// Figures builds forts and fights wars, and returns each figure with its target. What wars pay is compared with profits.
func Figures(ctx context.Context, scale Scale, profits sim.Profits) (figures []games.Figure, err error) {
	luck := scale.Seed
	var forts []fort.Plan
	for range scale.Forts {
		forts = append(forts, randomFort(&luck))
	}
	for _, measure := range []func() []games.Figure{
		func() []games.Figure { return buildingFigures(forts[:scale.Searches], &luck, scale.Tries) },
		func() []games.Figure { return stormingFigures(forts, &luck) },
		func() []games.Figure { return sizeFigures(forts, &luck, scale.Wars) },
		func() []games.Figure { return weekFigures(forts[:scale.Searches], &luck, profits) },
	} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		figures = append(figures, measure()...)
	}
	return figures, nil
}

func figure(name string, value float64, unit string, low, high float64) games.Figure {
	return games.Figure{Name: name, Value: value, Unit: unit, Low: low, High: high}
}

// buildingFigures improves each fort, and compares it with what it was, on dice that the search has not seen.
func buildingFigures(forts []fort.Plan, luck *dice.Dice, tries int) []games.Figure {
	const storms = 4
	var before, after float64
	layouts, mixes := map[fort.Layout]int{}, map[[len(fort.HabitPrices)]int]int{}
	for _, plan := range forts {
		best := improved(plan, sim.Careful, luck, tries)
		before += toll(sim.Careful, plan, dice.Dice(luck.Next()), storms) / float64(len(forts))
		after += toll(sim.Careful, best, dice.Dice(luck.Next()), storms) / float64(len(forts))
		var mix [len(fort.HabitPrices)]int
		for _, g := range best.Guards {
			mix[g.Habit]++
		}
		layouts[best.Layout]++
		mixes[mix]++
	}
	return []games.Figure{
		figure("Forts: a random one costs Careful", before, "% of its health", -open, open),
		figure("Forts: one improved by a search costs", 100*after/before, "% of that", 150, open),
		figure("Forts: the commonest layout makes up", commonest(layouts, len(forts)), "% of the improved", -open, 60),
		figure("Forts: the commonest mix of habits makes up", commonest(mixes, len(forts)), "% of the improved", -open, 60),
	}
}

func commonest[K comparable](counts map[K]int, all int) (percent float64) {
	return stats.Percent(slices.Max(slices.Collect(maps.Values(counts))), all)
}

// stormingFigures has each pilot storm each fort once.
func stormingFigures(forts []fort.Plan, luck *dice.Dice) (figures []games.Figure) {
	for pilot, name := range pilotNames {
		var seals []int
		wanted, exactly := pilot+1, 0
		for _, plan := range forts {
			broken := fort.Seals(fly(sim.Pilot(pilot), plan, luck, dungeon.Chart{}).score())
			if seals = append(seals, broken); broken == wanted {
				exactly++
			}
		}
		figures = append(figures,
			figure(fmt.Sprintf("Storms: %s breaks at the median", name), stats.Median(seals), "seals", float64(wanted), float64(wanted)),
			figure(fmt.Sprintf("Storms: %s breaks exactly %d in", name, wanted), stats.Percent(exactly, len(forts)),
				"% of storms", -open, open))
	}
	return figures
}
