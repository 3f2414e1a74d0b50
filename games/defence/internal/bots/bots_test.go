package bots

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
)

// turns returns the state at the start of each turn of some matches between two bots.
func turns(tb testing.TB, level Level, length int) (states []rules.State) {
	tb.Helper()
	for board := range rules.Maps {
		for s := rules.New(rules.Terms{Map: board, Length: length}, dice.Dice(board)); s.Ending == 0; {
			states = append(states, s)
			for _, m := range Turn(s, level) {
				err := s.Apply(s.Turn, m)
				require.NoError(tb, err, "level %d, wave %d: %v: %v", level, s.Wave, m, err)
			}
		}
	}
	return states
}

func TestNoBotSeesHiddenCards(t *testing.T) {
	for level := Easy; level <= Hard; level++ {
		for _, s := range turns(t, level, 1) {
			other := s
			if s.Turn == rules.Defender {
				other.Hand, other.Spells = [rules.UnitKinds]int{rules.Champion: 9}, [rules.SpellKinds]int{2, 2, 2}
			} else {
				other.Cards = [rules.CardKinds]int{3, 3, 3, 3, 3, 3, 3}
			}
			require.Equal(t, Turn(other, level), Turn(s, level), "level %d plays by the other hand in %+v", level, s)
		}
	}
}

// BenchmarkInWaves reports what the dearest hard turn and the dearest deal cost, in runs of one wave of the same match.
func BenchmarkInWaves(b *testing.B) {
	const allowed = 500
	// The fastest of several runs leaves out what else the machine was doing.
	timed := func(work func()) float64 {
		best := time.Hour
		for range 5 {
			start := time.Now()
			work()
			best = min(best, time.Since(start))
		}
		return float64(best)
	}
	states := slices.Concat(turns(b, Hard, 0), turns(b, Hard, len(rules.Lengths)-1))
	var turn, deal float64
	for b.Loop() {
		for i, s := range states {
			if s.Last != nil {
				turn = max(turn, timed(func() { Turn(s, Hard) })/timed(func() { s.Last.Run(s.Board(), nil) }))
			}
			if s.Wave == 2 {
				for seed := range 20 {
					wave := timed(func() { s.Last.Run(s.Board(), nil) }) // beside each deal, since the machine's speed drifts
					deal = max(deal, timed(func() { rules.New(s.Terms, dice.Dice(100*i+seed)) })/wave)
				}
			}
		}
	}
	b.ReportMetric(turn, "waves/worst-turn")
	b.ReportMetric(deal, "waves/worst-deal")
	assert.LessOrEqual(b, turn, float64(allowed))
	assert.LessOrEqual(b, deal, float64(allowed))
}
