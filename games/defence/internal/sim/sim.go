// Package sim measures Tower Defence's balance by playing bots against each other.
package sim

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"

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
	alter  func(*rules.State)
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
	if p.alter != nil {
		p.alter(s)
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
	Scale
	figures []games.Figure
	err     error
}

func (s *study) series(ctx context.Context, p pairing, matches int, lengths ...int) []tally {
	if s.err != nil {
		return make([]tally, len(lengths)*len(rules.Maps))
	}
	tallies, err := p.series(ctx, matches, s.Seed, lengths...)
	s.err = err
	return tallies
}

func (s *study) note(name string, value float64, unit string, low, high float64) {
	s.figures = append(s.figures, games.Figure{Name: name, Value: value, Unit: unit, Low: low, High: high})
}

// A Scale says how much to play.
type Scale struct {
	// Seed makes all dice.
	Seed dice.Dice
	// Equal holds the matches between equal bots of each level, and Others those of any other pairing, on each map at each length.
	Equal  [bots.Hard + 1]int
	Others int
	// Openings is the first waves at each level.
	Openings int
	// ByCell judges each map at each length. A smaller sample can judge only each map and each length as a whole.
	ByCell bool
}

// The scales of `gatehouse simulate`, without and with --full.
var (
	Usual = Scale{Seed: 1, Equal: [...]int{bots.Easy: 150, bots.Normal: 120, bots.Hard: 40}, Others: 8, Openings: 10_000}
	Full  = Scale{Seed: 1, Equal: [...]int{bots.Easy: 600, bots.Normal: 600, bots.Hard: 300}, Others: 30, Openings: 10_000, ByCell: true}
)

var (
	everyLength = []int{0, 1, 2, 3, 4}
	levelNames  = [...]string{bots.Easy: "easy", bots.Normal: "normal", bots.Hard: "hard"}
)

// Figures plays, and returns each figure with its target.
func Figures(ctx context.Context, scale Scale) ([]games.Figure, error) {
	s := study{Scale: scale}
	for level := bots.Easy; level <= bots.Hard; level++ {
		s.equalBots(ctx, level)
	}
	attack := sum(s.series(ctx, pairing{levels: [2]bots.Level{bots.Easy, bots.Hard}}, s.Others, everyLength...))
	s.note("hard attacker beats easy", attack.percent(attack.razed), "%", 80, 100)
	defence := sum(s.series(ctx, pairing{levels: [2]bots.Level{bots.Hard, bots.Easy}}, s.Others, everyLength...))
	s.note("hard defender beats easy", 100-defence.percent(defence.razed), "%", 80, 100)
	s.singleKind(ctx, 4*s.Others)
	return s.figures, s.err
}

func (s *study) equalBots(ctx context.Context, level bots.Level) {
	cells := s.series(ctx, equals(level), s.Equal[level], everyLength...)
	all := sum(cells)
	s.note(levelNames[level]+" bots: attacker wins", all.percent(all.razed), "%", 45, 55)
	parts := s.parts(cells)
	byWins := func(a, b part) int { return cmp.Compare(a.percent(a.razed), b.percent(b.razed)) }
	lowest, highest := slices.MinFunc(parts, byWins), slices.MaxFunc(parts, byWins)
	s.note(fmt.Sprintf("  lowest of %d (%s)", len(parts), lowest.name), lowest.percent(lowest.razed), "%", 40, 60)
	s.note(fmt.Sprintf("  highest of %d (%s)", len(parts), highest.name), highest.percent(highest.razed), "%", 40, 60)
	s.note("  razed in the last wave, or held under a quarter", all.percent(all.close), "%", 33.4, 100)
	if level == bots.Normal {
		short := sum(cells[:len(rules.Maps)])
		s.note("  taps a side in 6 waves", float64(short.taps)/float64(2*short.matches), "taps", 32, 48)
	}
	defeats, err := s.totalDefeats(level)
	s.err = cmp.Or(s.err, err)
	allowed := 0
	if level == bots.Easy { // which places its towers at random
		allowed = s.Openings / 100
	}
	s.note(fmt.Sprintf("  total defeats in %d first waves", s.Openings), float64(defeats), "waves", math.Inf(-1), float64(allowed))
}

// A part is the matches on a map, at a length, or both.
type part struct {
	name string
	tally
}

func (s *study) parts(cells []tally) (parts []part) {
	for i, cell := range cells {
		board, length := rules.Maps[i%len(rules.Maps)].Name, fmt.Sprint(rules.Lengths[i/len(rules.Maps)].Waves, " waves")
		names := []string{board, length}
		if s.ByCell {
			names = []string{board + ", " + length}
		}
		for _, name := range names {
			if known := slices.IndexFunc(parts, func(p part) bool { return p.name == name }); known >= 0 {
				parts[known].add(cell)
			} else {
				parts = append(parts, part{name, cell})
			}
		}
	}
	return parts
}

// singleKind turns all of one side's cards into a single kind, against a mixed side.
func (s *study) singleKind(ctx context.Context, matches int) {
	p := equals(bots.Normal)
	for unit, name := range [...]string{"melee", "ranged", "mages", "tanks", "rams", "champions"} {
		p.alter = func(s *rules.State) {
			if !s.Opening() {
				gather(s.Hand[:], unit)
			}
		}
		t := sum(s.series(ctx, p, matches, 0, 1))
		s.note("attacker wins with only "+name, t.percent(t.razed), "%", math.Inf(-1), 50)
	}
	for card, name := range [...]string{"archers and cannon", "mage towers", "artillery"} {
		p.alter = func(s *rules.State) { gather(s.Cards[:rules.SoldiersCard], card) }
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

// totalDefeats counts the first waves between equal bots in which nothing got through, nothing fell, or the base would have been razed.
func (s *study) totalDefeats(level bots.Level) (defeats int, err error) {
	seeds := s.Seed
	for n := range s.Openings {
		match := rules.New(rules.Terms{Map: n % len(rules.Maps)}, dice.Dice(seeds.Next()))
		for match.Fought() == 0 {
			if _, err := equals(level).turn(&match); err != nil {
				return 0, err
			}
		}
		if r := match.Last.Run(match.Board(), nil); r.Breach == 0 || r.Killed() == 0 || r.Breach >= match.FullBase() {
			defeats++
		}
	}
	return defeats, nil
}
