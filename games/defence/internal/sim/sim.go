// Package sim measures Tower Defence's balance by playing bots against each other.
package sim

import (
	"context"
	"fmt"
	"math"
	"runtime"

	"golang.org/x/sync/errgroup"

	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/stats"
)

// A pairing is two bots, and what is done to the cards before each turn.
type pairing struct {
	levels [2]bots.Level
	rig    func(*rules.State)
}

func equals(level bots.Level) pairing { return pairing{levels: [2]bots.Level{level, level}} }

// A tally sums up matches.
type tally struct{ matches, razed, close, taps int }

func (t *tally) add(other tally) {
	*t = tally{t.matches + other.matches, t.razed + other.razed, t.close + other.close, t.taps + other.taps}
}

func (t tally) percent(part int) float64 { return stats.Percent(part, t.matches) }

// taps returns what a move costs a person: a choice and then its place, or one button.
func taps(m rules.Move) int {
	switch m.Act {
	case rules.End, rules.Send, rules.Steer:
		return 1
	case rules.Cast, rules.Slow, rules.Shift:
		return 3
	}
	return 2
}

func (p pairing) turn(s *rules.State) (tapped int, err error) {
	if p.rig != nil {
		p.rig(s)
	}
	side := s.Turn
	for _, m := range bots.Turn(*s, p.levels[side]) {
		if err := s.Apply(side, m); err != nil {
			return 0, fmt.Errorf("a bot's move %v in wave %d: %w", m, s.Wave, err)
		}
		tapped += taps(m)
	}
	return tapped, nil
}

func (p pairing) play(terms rules.Terms, seed dice.Dice) (tally, error) {
	t, s := tally{matches: 1}, rules.New(terms, seed)
	for s.Ending == 0 {
		tapped, err := p.turn(&s)
		if err != nil {
			return t, err
		}
		t.taps += tapped
	}
	if s.Ending == rules.Razed {
		t.razed = 1
	}
	if s.Ending == rules.Razed && s.Wave == s.Waves() || s.Ending == rules.Held && 4*s.Base < s.FullBase() {
		t.close = 1
	}
	return t, nil
}

// series plays so many matches on every map at each of the lengths, and returns a tally for each length and map.
func (p pairing) series(ctx context.Context, matches int, seed dice.Dice, lengths ...int) ([]tally, error) {
	tallies := make([]tally, len(lengths)*len(rules.Maps))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range tallies {
		terms, seeds := rules.Terms{Length: lengths[i/len(rules.Maps)], Map: i % len(rules.Maps)}, dice.Dice(seed.Next())
		group.Go(func() error {
			for n := 0; n < matches && ctx.Err() == nil; n++ {
				t, err := p.play(terms, dice.Dice(seeds.Next()))
				if err != nil {
					return err
				}
				tallies[i].add(t)
			}
			return ctx.Err()
		})
	}
	return tallies, group.Wait()
}

func sum(tallies []tally) (total tally) {
	for _, t := range tallies {
		total.add(t)
	}
	return total
}

// A study collects figures until something fails.
type study struct {
	figures []games.Figure
	err     error
}

func (s *study) series(ctx context.Context, p pairing, matches int, lengths ...int) []tally {
	if s.err != nil {
		return make([]tally, len(lengths)*len(rules.Maps))
	}
	tallies, err := p.series(ctx, max(1, matches), 1, lengths...)
	s.err = err
	return tallies
}

func (s *study) note(name string, value float64, unit string, low, high float64) {
	s.figures = append(s.figures, games.Figure{Name: name, Value: value, Unit: unit, Low: low, High: high})
}

// Figures plays so many matches between normal bots on each map at each length,
// fewer for the other pairings, and so many first waves.
func Figures(ctx context.Context, matches, openings int) ([]games.Figure, error) {
	var s study
	every := []int{0, 1, 2, 3, 4}
	even := s.series(ctx, equals(bots.Normal), matches, every...)
	all, lowest, highest := sum(even), 100.0, 0.0
	for _, t := range even {
		lowest, highest = min(lowest, t.percent(t.razed)), max(highest, t.percent(t.razed))
	}
	s.note("normal bots: attacker wins", all.percent(all.razed), "%", 45, 55)
	s.note(fmt.Sprintf("  lowest of %d maps and lengths", len(even)), lowest, "%", 40, 60)
	s.note(fmt.Sprintf("  highest of %d maps and lengths", len(even)), highest, "%", 40, 60)
	s.note("  razed in the last wave, or held under a quarter", all.percent(all.close), "%", 33.4, 100)
	short := sum(even[:len(rules.Maps)])
	s.note("  taps a side in 6 waves", float64(short.taps)/float64(2*short.matches), "taps", 32, 48)

	easy := sum(s.series(ctx, equals(bots.Easy), matches/5, every...))
	s.note("easy bots: attacker wins", easy.percent(easy.razed), "%", 45, 55)
	hard := sum(s.series(ctx, equals(bots.Hard), matches/20, every...))
	s.note("hard bots: attacker wins", hard.percent(hard.razed), "%", 45, 55)
	attack := sum(s.series(ctx, pairing{levels: [2]bots.Level{bots.Easy, bots.Hard}}, matches/40, every...))
	s.note("hard attacker beats easy", attack.percent(attack.razed), "%", 80, 100)
	defence := sum(s.series(ctx, pairing{levels: [2]bots.Level{bots.Hard, bots.Easy}}, matches/40, every...))
	s.note("hard defender beats easy", 100-defence.percent(defence.razed), "%", 80, 100)

	s.singleKind(ctx, matches/8)
	oneSidedOpenings, err := oneSidedOpenings(openings)
	if s.err == nil {
		s.err = err
	}
	s.note(fmt.Sprintf("total defeats in %d first waves", openings), float64(oneSidedOpenings), "waves", math.Inf(-1), 0)
	return s.figures, s.err
}

// singleKind turns all of one side's cards into a single kind, against a mixed side.
func (s *study) singleKind(ctx context.Context, matches int) {
	p := equals(bots.Normal)
	for unit, name := range [...]string{"melee", "ranged", "mages", "tanks", "rams", "champions"} {
		p.rig = func(s *rules.State) {
			if !s.Opening() {
				gather(s.Hand[:], unit)
			}
		}
		t := sum(s.series(ctx, p, matches, 0, 1))
		s.note("attacker wins with only "+name, t.percent(t.razed), "%", math.Inf(-1), 50)
	}
	for card, name := range [...]string{"archers and cannon", "mage towers", "artillery"} {
		p.rig = func(s *rules.State) { gather(s.Cards[:rules.SoldiersCard], card) }
		t := sum(s.series(ctx, p, matches, 0, 1))
		s.note("defender wins with only "+name, 100-t.percent(t.razed), "%", math.Inf(-1), 50)
	}
}

func gather(cards []int, into int) {
	for kind, held := range cards {
		cards[kind] = 0
		cards[into] += held
	}
}

// oneSidedOpenings counts the first waves between normal bots in which nothing got through, or nothing fell.
func oneSidedOpenings(openings int) (oneSidedOpenings int, err error) {
	seeds := dice.Dice(1)
	for n := range openings {
		s := rules.New(rules.Terms{Map: n % len(rules.Maps)}, dice.Dice(seeds.Next()))
		for s.Fought() == 0 {
			if _, err := equals(bots.Normal).turn(&s); err != nil {
				return 0, err
			}
		}
		if r := s.Last.Run(s.Board(), nil); r.Breach == 0 || r.Killed() == 0 || r.Breach >= s.FullBase() {
			oneSidedOpenings++
		}
	}
	return oneSidedOpenings, nil
}
