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

// The habits.
var (
	random   = pilot{fight: atRandom, careless: true}
	attacker = pilot{fight: alwaysAttack, wants: soundBuys}
	thinker  = pilot{fight: lookAhead, wants: soundBuys}
)

// quickFactor is how many more runs a habit that does not think plays.
const quickFactor = 10

// A tally is how one habit fared.
type tally struct {
	runs, wins int
	// met and beaten count the runs that reached each boss, and those that passed it.
	met, beaten       [rules.Hunter + 1]int
	taps              []int // of the winning runs
	decisions, swayed int
}

func (t *tally) rate() float64 { return stats.Percent(t.wins, t.runs) }

func (t *tally) play(ctx context.Context, habit pilot, terms rules.Terms, runs int, seeds dice.Dice) error {
	for ; t.runs < runs && ctx.Err() == nil; t.runs++ {
		run, p := rules.NewRun(dice.Dice(seeds.Next()), dice.Dice(seeds.Next()), terms), habit
		p.dice = dice.Dice(seeds.Next())
		if err := p.fly(run); err != nil {
			return err
		}
		t.decisions, t.swayed = t.decisions+p.decisions, t.swayed+p.swayed
		chart := run.Chart()
		boss := run.Here(&chart).Boss
		t.met[boss]++
		if run.Phase == rules.Won {
			t.wins, t.taps = t.wins+1, append(t.taps, p.taps)
			t.beaten[boss]++
		}
	}
	return ctx.Err()
}

// A study plays habits side by side. Its figures are worked out when all have played.
type study struct {
	play    func(habit pilot, terms rules.Terms, runs int) *tally
	runs    int
	figures []func() games.Figure
}

func (s *study) figure(name string, value func() float64, unit string, low, high float64) {
	s.figures = append(s.figures, func() games.Figure {
		return games.Figure{Name: name, Value: value(), Unit: unit, Low: low, High: high}
	})
}

func lead(one, other *tally) func() float64 {
	return func() float64 { return one.rate() - other.rate() }
}

// Figures plays so many runs with each thinking habit, a third of that under each omen, and more with the quick habits.
func Figures(ctx context.Context, runs int, seeds dice.Dice) ([]games.Figure, error) {
	group, ctx := errgroup.WithContext(ctx)
	s := &study{runs: runs, play: func(habit pilot, terms rules.Terms, runs int) *tally {
		t := new(tally)
		group.Go(func() error { return t.play(ctx, habit, terms, runs, seeds) })
		return t
	}}
	mixed := s.squadron(rules.Patrol, "")
	s.strategies(mixed)
	s.bosses(
		mixed, s.squadron(rules.Wolfpack, "Wolfpack: "), s.squadron(rules.Aces, "Aces: "), s.squadron(rules.Caravan, "Caravan: "),
	)
	s.omens()
	if err := group.Wait(); err != nil {
		return nil, err
	}
	figures := make([]games.Figure, len(s.figures))
	for i, figure := range s.figures {
		figures[i] = figure()
	}
	return figures, nil
}

// squadron holds a starting wing to the targets, and returns how the thinking player fares with it.
func (s *study) squadron(squadron rules.Squadron, prefix string) *tally {
	terms := rules.Standard(1)
	terms.Squadron = squadron
	thought := s.play(thinker, terms, s.runs)
	s.figure(prefix+"wins, random play", s.play(random, terms, quickFactor*s.runs).rate, "%", math.Inf(-1), 1.99)
	s.figure(prefix+"wins, always attacking", s.play(attacker, terms, quickFactor*s.runs).rate, "%", 10, 25)
	s.figure(prefix+"wins, looking ahead", thought.rate, "%", 60, 85)
	return thought
}

// strategies looks for a way to play that beats the mixed wing.
func (s *study) strategies(mixed *tally) {
	none, first := math.Inf(-1), rules.Standard(1)
	torpedoes, bold := thinker, thinker
	torpedoes.wants, bold.bold = append([]rules.Item{rules.MSL}, soundBuys...), true
	s.figure("median winning run, without Auto", func() float64 { return stats.Median(mixed.taps) }, "taps", 100, 250)
	s.figure("wins, looking ahead, hardest sector", s.play(thinker, rules.Standard(rules.Sectors), s.runs/2).rate, "%", 5, 50)
	s.figure("lead of buying MSL first", lead(s.play(torpedoes, first, s.runs), mixed), "points", none, 10)
	s.figure("lead of flying at the most skulls", lead(s.play(bold, first, s.runs/2), mixed), "points", none, 10)
	for i, name := range []string{"Interceptors", "Bombers", "Destroyers", "Supports"} {
		single := thinker
		single.only = rules.Kinds[i]
		s.figure("lead of a wing of "+name, lead(s.play(single, first, s.runs/2), mixed), "points", none, 10)
	}
}

// bosses compares the bosses over the runs of all squadrons.
func (s *study) bosses(tallies ...*tally) {
	rates := func() (rates []float64) {
		for _, boss := range rules.Bosses {
			beaten, met := 0, 0
			for _, t := range tallies {
				beaten, met = beaten+t.beaten[boss], met+t.met[boss]
			}
			rates = append(rates, stats.Percent(beaten, met))
		}
		return rates
	}
	for i, name := range []string{"Dreadnought", "Carrier", "Hunter"} {
		s.figure("wins against the "+name, func() float64 { return rates()[i] }, "%", 65, 97)
	}
	s.figure("spread of the bosses", func() float64 { return slices.Max(rates()) - slices.Min(rates()) }, "points", math.Inf(-1), 15)
}

func (s *study) omens() {
	for i, name := range [rules.Omens]string{"Ion storm", "Riptide", "Slipstream", "Overheating", "Static", "Shrapnel"} {
		terms, comparing := rules.Standard(1), thinker
		terms.Omen, comparing.compares = rules.Omen(i+1), true
		thought := s.play(comparing, terms, s.runs/3)
		swayed := func() float64 { return stats.Percent(thought.swayed, thought.decisions) }
		s.figure(name+": decisions changed", swayed, "%", 10, math.Inf(1))
		s.figure(name+": lead over always attacking", lead(thought, s.play(attacker, terms, s.runs)), "points", 20, math.Inf(1))
	}
}

// rivalTries is how often the best rival flies a chart at most.
const rivalTries = 12

// Rivals flies a chart once with each of three habits, and then as the thinking player until one
// of those flights passes the gate.
// It returns the scores, the lowest first.
func Rivals(chart dice.Dice, terms rules.Terms) (scores [4]int) {
	seeds := ^chart
	fly := func(habit pilot) *rules.Run {
		run := rules.NewRun(chart, dice.Dice(seeds.Next()), terms)
		habit.dice = dice.Dice(seeds.Next())
		_ = habit.fly(run) // a refused move would leave the score reached so far
		return run
	}
	for i, habit := range []pilot{attacker, {fight: warily, wants: soundBuys}, thinker} {
		scores[i] = fly(habit).Score()
	}
	for range rivalTries {
		run := fly(thinker)
		scores[3] = max(scores[3], run.Score())
		if run.Phase == rules.Won {
			break
		}
	}
	slices.Sort(scores[:])
	return scores
}
