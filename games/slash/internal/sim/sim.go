// Package sim plays seeded runs of Hack & Slash and measures its balance.
package sim

import (
	"context"
	"math"
	"slices"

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
	// decisions counts the taps of a player under an omen, and swayed those that would have been others without it.
	decisions, swayed int
}

func (t *tally) rate() float64 { return stats.Percent(t.wins, t.runs) }

func (t *tally) each(count int) float64 { return float64(count) / float64(max(t.runs, 1)) }

func (t *tally) uses(moves ...rules.Move) (perRun float64) {
	for _, move := range moves {
		perRun += t.each(t.landed[move])
	}
	return perRun
}

func (t *tally) play(ctx context.Context, runs int, seeds dice.Dice, omen rules.Omen, newPlayer func(dice.Dice) Player) error {
	for ; t.runs < runs && ctx.Err() == nil; t.runs++ {
		run := rules.NewRun(rules.Seeds{Rooms: dice.Dice(seeds.Next()), Dice: dice.Dice(seeds.Next())}).Under(omen)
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

// comparing returns the thinking player, who also notes whether each choice would have been another without the omen.
func (t *tally) comparing(guess dice.Dice) Player {
	player, twin := LookingAhead(3, guess), LookingAhead(3, guess)
	return func(f *rules.Fight) rules.Input {
		plain := *f
		plain.Omen = 0
		in := player(f)
		t.decisions++
		if twin(&plain) != in {
			t.swayed++
		}
		return in
	}
}

// habits holds a tally for each player who taps a single button.
type habits [rules.CastStorm + 1]tally

func (h *habits) play(ctx context.Context, runs int, seeds dice.Dice, omen rules.Omen) error {
	for in := rules.Light; in <= rules.CastStorm; in++ {
		if in == rules.Turn { // it takes no beat
			continue
		}
		if err := h[in].play(ctx, runs, seeds, omen, func(dice.Dice) Player { return repeating(in) }); err != nil {
			return err
		}
	}
	return nil
}

func (h *habits) best() (rate float64) {
	for i := range h {
		rate = max(rate, h[i].rate())
	}
	return rate
}

// OmenFigures plays so many runs under each omen.
func OmenFigures(ctx context.Context, runs int, seeds dice.Dice) (figures []games.Figure, err error) {
	var thinkers [rules.Omens]tally
	var repeaters [rules.Omens]habits
	group, ctx := errgroup.WithContext(ctx)
	for i := range rules.Omens {
		group.Go(func() error { return thinkers[i].play(ctx, runs, seeds, rules.Omen(i+1), thinkers[i].comparing) })
		group.Go(func() error { return repeaters[i].play(ctx, runs, seeds, rules.Omen(i+1)) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i, name := range [rules.Omens]string{"Live air", "Ice", "Iron will", "Whetstone", "Second wind", "Damp"} {
		figures = append(figures,
			games.Figure{
				Name: name + ": decisions changed", Value: stats.Percent(thinkers[i].swayed, thinkers[i].decisions), Unit: "%", Low: 10,
				High: math.Inf(1),
			},
			games.Figure{
				Name: name + ": lead over the best single button", Value: thinkers[i].rate() - repeaters[i].best(), Unit: "points",
				Low: 20, High: math.Inf(1),
			})
	}
	return figures, nil
}

// Rivals fights through a week's rooms as each of four players, and returns the scores, the lowest first.
func Rivals(rooms dice.Dice, omen rules.Omen) (scores [4]int) {
	seeds := ^rooms
	for i, player := range [...]Player{
		repeating(rules.Heavy), LookingAhead(1, rooms), LookingAhead(2, rooms), LookingAhead(3, rooms),
	} {
		var t tally
		run := rules.NewRun(rules.Seeds{Rooms: rooms, Dice: dice.Dice(seeds.Next())}).Under(omen)
		for taps := 0; !run.Over() && taps < maxTaps; taps++ {
			_ = t.tap(run, player) // a refused move changes nothing
		}
		scores[i] = run.Fight.Style.Score
	}
	slices.Sort(scores[:])
	return scores
}

// Figures plays so many runs as each kind of player.
func Figures(ctx context.Context, runs int, seeds dice.Dice) ([]games.Figure, error) {
	var random, glancer, thinker tally
	var repeaters habits
	group, ctx := errgroup.WithContext(ctx)
	for beats, t := range map[int]*tally{1: &glancer, 3: &thinker} {
		group.Go(func() error {
			return t.play(ctx, runs, seeds, 0, func(d dice.Dice) Player { return LookingAhead(beats, d) })
		})
	}
	group.Go(func() error { return random.play(ctx, runs, seeds, 0, atRandom) })
	group.Go(func() error { return repeaters.play(ctx, runs, seeds, 0) })
	if err := group.Wait(); err != nil {
		return nil, err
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
		{Name: "wins, the best single button", Value: repeaters.best(), Unit: "%", Low: none, High: 9.99},
		{Name: "wins, looking one beat ahead", Value: glancer.rate(), Unit: "%", Low: 15, High: 50},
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
		{Name: "median style of random taps", Value: stats.Median(random.losses), Unit: "points", Low: none, High: 1000},
	}, nil
}
