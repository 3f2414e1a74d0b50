// Package sim plays seeded runs of Hack & Slash and measures its balance.
package sim

import (
	"context"
	"math"

	"golang.org/x/sync/errgroup"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/stats"
	"gatehouse/games/slash/internal/rules"
)

// maxTaps ends a run that is getting nowhere, as a loss.
const maxTaps = 1000

// A tally is how one kind of player fared.
type tally struct {
	runs, wins int
	// taps and scores are those of the winning runs, and losses the scores of the others.
	taps, scores, losses []int
	landed               [rules.Storm + 1]int
	kicks, blastKills    int
}

func (t *tally) rate() float64 { return stats.Percent(t.wins, t.runs) }

func (t *tally) each(count int) float64 { return float64(count) / float64(max(t.runs, 1)) }

func (t *tally) uses(moves ...rules.Move) (perRun float64) {
	for _, move := range moves {
		perRun += t.each(t.landed[move])
	}
	return perRun
}

func (t *tally) play(ctx context.Context, runs int, newPlayer func(dice.Dice) Player) error {
	seeds := dice.Dice(2026)
	for ; t.runs < runs && ctx.Err() == nil; t.runs++ {
		run := rules.NewRun(rules.Seeds{Rooms: dice.Dice(seeds.Next()), Dice: dice.Dice(seeds.Next())})
		player, taps := newPlayer(dice.Dice(seeds.Next())), 0
		for ; !run.Over() && taps < maxTaps; taps++ {
			if err := t.tap(run, player); err != nil {
				return err
			}
		}
		t.blastKills += run.BlastKills
		if score := run.Fight.Style.Score; run.Phase == rules.Won {
			t.wins, t.taps, t.scores = t.wins+1, append(t.taps, taps), append(t.scores, score)
		} else {
			t.losses = append(t.losses, score)
		}
	}
	return ctx.Err()
}

func (t *tally) tap(run *rules.Run, player Player) error {
	if run.Phase == rules.Choosing {
		return run.Choose(Favourite(run.Offer))
	}
	err := run.Play(player(&run.Fight))
	if beat := &run.Fight.Last; beat.Landed() {
		t.landed[beat.Move]++
	} else if beat.Kicked {
		t.kicks++
	}
	return err
}

// Figures plays so many runs as each kind of player.
func Figures(ctx context.Context, runs int) ([]games.Figure, error) {
	var random, glancer, thinker tally
	var repeaters [rules.CastStorm + 1]tally
	group, ctx := errgroup.WithContext(ctx)
	for beats, t := range map[int]*tally{1: &glancer, 3: &thinker} {
		group.Go(func() error { return t.play(ctx, runs, func(d dice.Dice) Player { return LookingAhead(beats, d) }) })
	}
	group.Go(func() error { return random.play(ctx, runs, atRandom) })
	for in := rules.Light; in <= rules.CastStorm; in++ {
		group.Go(func() error { return repeaters[in].play(ctx, runs, func(dice.Dice) Player { return repeating(in) }) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	best := 0.0
	for i := range repeaters {
		best = max(best, repeaters[i].rate())
	}
	none, endless := math.Inf(-1), math.Inf(1)
	used := func(name string, perRun float64) games.Figure {
		return games.Figure{Name: name, Value: perRun, Unit: "a run", Low: 1, High: endless}
	}
	rarest := endless
	for _, combo := range rules.Combos {
		rarest = min(rarest, 100*thinker.uses(combo.Finisher))
	}
	return []games.Figure{
		{Name: "wins, random taps", Value: random.rate(), Unit: "%", Low: none, High: 1.99},
		{Name: "wins, the best single button", Value: best, Unit: "%", Low: none, High: 9.99},
		{Name: "wins, looking one beat ahead", Value: glancer.rate(), Unit: "%", Low: none, High: endless},
		{Name: "wins, looking three beats ahead", Value: thinker.rate(), Unit: "%", Low: 60, High: 90},
		{Name: "median winning run", Value: stats.Median(thinker.taps), Unit: "taps", Low: 100, High: 200},
		used("light combos", thinker.uses(rules.Cross, rules.Uppercut, rules.Whirl, rules.Flurry)),
		used("heavy combos", thinker.uses(rules.Batter, rules.Geyser, rules.Short, rules.Thunder)),
		used("air combos and slams", thinker.uses(rules.Comet, rules.Slam)),
		used("stingers", thinker.uses(rules.Pierce, rules.Rush)),
		used("defensive attacks", thinker.uses(rules.Backlash)),
		used("specials", thinker.uses(rules.Bolt, rules.Pulse, rules.Storm)),
		used("bombs kicked", thinker.each(thinker.kicks)),
		used("robots killed by blasts", thinker.each(thinker.blastKills)),
		{Name: "the rarest of the 13 moves", Value: rarest, Unit: "in 100 runs", Low: 1, High: endless},
		{Name: "median style of a win", Value: stats.Median(thinker.scores), Unit: "points", Low: 5000, High: 10000},
		{Name: "median style of random taps", Value: stats.Median(random.losses), Unit: "points", Low: none, High: endless},
	}, nil
}
