// Package sim plays seeded runs of Outvaders and measures its balance.
package sim

import (
	"context"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/stats"
	"gatehouse/games/outvaders/internal/rules"
)

// A tally is how one habit fared.
type tally struct {
	runs, wins int
	// met and beaten count the runs that reached each boss, and those that passed it.
	met, beaten [rules.Hunter + 1]int
	taps        []int // of the winning runs
}

func (t tally) rate() float64 { return stats.Percent(t.wins, t.runs) }

func (t *tally) play(ctx context.Context, habit pilot, sector, runs int) error {
	seeds := dice.Dice(2026)
	for t.runs = 0; t.runs < runs && ctx.Err() == nil; t.runs++ {
		run, p := rules.NewRun(dice.Dice(seeds.Next()), dice.Dice(seeds.Next()), sector), habit
		p.dice = dice.Dice(seeds.Next())
		if err := p.fly(run); err != nil {
			return err
		}
		boss := rules.NewChart(run.Seed).Boss
		if len(run.Route) == rules.Columns {
			t.met[boss]++
		}
		if run.Phase == rules.Won {
			t.wins, t.taps = t.wins+1, append(t.taps, p.taps)
			t.beaten[boss]++
		}
	}
	return ctx.Err()
}

// Figures plays so many runs with each habit.
func Figures(ctx context.Context, runs int) ([]games.Figure, error) {
	var random, attacker, thinker, torpedoes, hardest tally
	single := make([]tally, len(rules.Kinds))
	group, ctx := errgroup.WithContext(ctx)
	start := func(t *tally, habit pilot, sector int) {
		group.Go(func() error { return t.play(ctx, habit, sector, runs) })
	}
	start(&random, pilot{fight: atRandom, careless: true}, 1)
	start(&attacker, pilot{fight: alwaysAttack, wants: soundBuys}, 1)
	start(&thinker, pilot{fight: lookAhead, wants: soundBuys}, 1)
	start(&hardest, pilot{fight: lookAhead, wants: soundBuys}, rules.Sectors)
	start(&torpedoes, pilot{fight: lookAhead, wants: append([]rules.Item{rules.MSL}, soundBuys...)}, 1)
	for i, kind := range rules.Kinds {
		start(&single[i], pilot{fight: lookAhead, wants: soundBuys, only: kind}, 1)
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	figure := func(name string, value float64, unit string, low, high float64) games.Figure {
		return games.Figure{Name: name, Value: value, Unit: unit, Low: low, High: high}
	}
	none := math.Inf(-1)
	figures := []games.Figure{
		figure("wins, random play", random.rate(), "%", none, 1.99),
		figure("wins, always attacking", attacker.rate(), "%", 10, 25),
		figure("wins, looking ahead", thinker.rate(), "%", 60, 85),
		figure("wins, looking ahead, hardest sector", hardest.rate(), "%", 5, 50),
		figure("lead of buying MSL first", torpedoes.rate()-thinker.rate(), "points", none, 10),
	}
	for i, name := range []string{"Interceptors", "Bombers", "Destroyers", "Supports"} {
		figures = append(figures, figure("lead of a wing of "+name, single[i].rate()-thinker.rate(), "points", none, 10))
	}
	var bosses []float64
	for i, name := range []string{"Dreadnought", "Carrier", "Hunter"} {
		bosses = append(bosses, stats.Percent(thinker.beaten[rules.Bosses[i]], thinker.met[rules.Bosses[i]]))
		figures = append(figures, figure("wins against the "+name, bosses[i], "%", none, math.Inf(1)))
	}
	return append(figures,
		figure("spread of the bosses", slices.Max(bosses)-slices.Min(bosses), "points", none, 15),
		figure("median winning run, without Auto", stats.Median(thinker.taps), "taps", 100, 250)), nil
}
