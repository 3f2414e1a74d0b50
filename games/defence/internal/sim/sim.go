// Package sim measures Tower Defence's balance by playing bots against each other.
package sim

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/stats"
)

// A Scale says how much to play. Every scale gives the same figures with the same targets.
type Scale struct {
	// Seed makes all dice.
	Seed dice.Dice
	// Normal is the matches between normal bots on each map at each length, and Others the same for any other pairing.
	Normal, Others int
	// Openings is the first waves of each pairing.
	Openings int
}

// The scales of `gatehouse simulate`, without and with --full.
var (
	Usual = Scale{Seed: 1, Normal: 250, Others: 20, Openings: 10_000}
	Full  = Scale{Seed: 1, Normal: 1000, Others: 100, Openings: 10_000}
)

var (
	everyLength = []int{0, 1, 2, 3, 4}
	sideNames   = [...]string{rules.Defender: "defender", rules.Attacker: "attacker"}
	open        = math.Inf(1)
)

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

// Figures plays, and returns each figure with its target.
func Figures(ctx context.Context, scale Scale) ([]games.Figure, error) {
	s := study{Scale: scale}
	normal := s.normalBots(ctx)
	s.otherBots(ctx)
	s.skill(ctx, normal)
	s.firstWaves()
	s.singleKind(ctx)
	return s.figures, s.err
}

func (s *study) normalBots(ctx context.Context) tally {
	cells := s.series(ctx, equals(bots.Normal), s.Normal, everyLength...)
	all, short := sum(cells), sum(cells[:len(rules.Maps)])
	s.note("normal bots: attacker wins", all.wins(rules.Attacker), "%", 45, 55)
	byWins := func(a, b tally) int { return cmp.Compare(a.razed, b.razed) }
	noteCell := func(name string, cell tally) {
		i := slices.Index(cells, cell)
		where := fmt.Sprintf("%% (%s, %d waves)", rules.Maps[i%len(rules.Maps)].Name, rules.Lengths[i/len(rules.Maps)].Waves)
		s.note(name, cell.wins(rules.Attacker), where, 35, 65)
	}
	noteCell("normal bots: lowest of any map and length", slices.MinFunc(cells, byWins))
	noteCell("normal bots: highest of any map and length", slices.MaxFunc(cells, byWins))
	s.note("normal bots: razed in the last wave, or held under a quarter", stats.Percent(all.close, all.matches), "%", -open, open)
	s.note("normal bots: taps a side in 6 waves", float64(short.taps)/float64(2*short.matches), "taps", 32, 48)
	return all
}

func (s *study) otherBots(ctx context.Context) {
	easy := sum(s.series(ctx, equals(bots.Easy), s.Others, everyLength...))
	s.note("easy bots: attacker wins", easy.wins(rules.Attacker), "%", -open, open)
	hard := sum(s.series(ctx, equals(bots.Hard), (s.Others+1)/2, everyLength...))
	s.note("hard bots: attacker wins", hard.wins(rules.Attacker), "%", -open, open)
	s.note("hard bots: waves that sprint", stats.Percent(hard.sprints, hard.waves), "%", -open, open)
	s.note("hard bots: waves that meet a mine", stats.Percent(hard.mines, hard.waves), "%", -open, open)
}

// skill measures what better and worse play bring each side. normal is how two normal bots fare.
func (s *study) skill(ctx context.Context, normal tally) {
	for i, name := range sideNames {
		side := rules.Side(i)
		hard := sum(s.series(ctx, against(bots.Easy, side, bot(bots.Hard)), s.Others, everyLength...))
		s.note("hard "+name+" beats easy", hard.wins(side), "%", 95, 100)
		hinted := s.series(ctx, against(bots.Easy, side, newcomer), 10*s.Others, 0)
		s.note("hinted "+name+" beats easy in 6 waves", sum(hinted).wins(side), "%", 75, 100)
		s.note("hinted "+name+" beats easy on the first map", hinted[0].wins(side), "%", 75, 100)
		coasting := sum(s.series(ctx, against(bots.Normal, side, coaster), s.Others, everyLength...))
		s.note("wins that a coasting "+name+" loses", normal.wins(side)-coasting.wins(side), "points", 5, open)
	}
}

// firstWaves plays the same deals in several ways.
func (s *study) firstWaves() {
	deals, seeds := make([]rules.State, s.Openings), s.Seed
	for n := range deals {
		deals[n] = rules.New(rules.Terms{Map: n % len(rules.Maps)}, dice.Dice(seeds.Next()))
	}
	for _, c := range []struct {
		name               string
		defender, attacker player
		allowed            float64
	}{
		{"sound towers", bot(bots.Normal), bot(bots.Normal), 0},
		{"sound towers, the hard bot's order", bot(bots.Normal), bot(bots.Hard), 0},
		{"sound towers, a random order and road", bot(bots.Normal), bot(bots.Easy), open},
		{"towers at random", bot(bots.Easy), bot(bots.Normal), open},
	} {
		defeats, err := pairing{players: [2]player{c.defender, c.attacker}}.totalDefeats(deals)
		s.err = cmp.Or(s.err, err)
		s.note("total defeats in the first wave: "+c.name, float64(defeats), fmt.Sprint("of ", s.Openings), -open, c.allowed)
	}
}

// singleKind turns all of one side's cards into a single kind, against a mixed side.
func (s *study) singleKind(ctx context.Context) {
	p, matches := equals(bots.Normal), 4*s.Others
	for unit, name := range [...]string{"melee", "ranged", "mages", "tanks", "rams", "champions"} {
		p.alter = func(s *rules.State) {
			if !s.Opening() {
				gather(s.Hand[:], unit)
			}
		}
		s.note("attacker wins with only "+name, sum(s.series(ctx, p, matches, 0, 1)).wins(rules.Attacker), "%", -open, 50)
	}
	for card, name := range [...]string{"archers and cannon", "mage towers", "artillery"} {
		p.alter = func(s *rules.State) { gather(s.Cards[:rules.SoldiersCard], card) }
		s.note("defender wins with only "+name, sum(s.series(ctx, p, matches, 0, 1)).wins(rules.Defender), "%", -open, 50)
	}
}

func gather(cards []int, into int) {
	for kind, held := range cards {
		cards[kind] = 0
		cards[into] += held
	}
}
