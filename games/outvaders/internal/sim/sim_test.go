package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
	"gatehouse/games/outvaders/internal/rules"
)

// The targets themselves need the sample of `gatehouse simulate`.
func TestThoughtWinsMoreThanHabitAndHabitMoreThanChance(t *testing.T) {
	const runs = 40
	last := -1
	for i, habit := range []pilot{random, attacker, thinker} {
		var easy, hard tally
		for sector, tally := range map[int]*tally{1: &easy, rules.Sectors: &hard} {
			require.NoError(t, tally.play(t.Context(), habit, rules.Standard(sector), runs, 2026))
		}
		assert.Greater(t, easy.wins, last, "habit %d against the one before", i)
		if easy.wins > 0 {
			assert.Less(t, hard.wins, easy.wins, "habit %d in the hardest sector", i)
		}
		last = easy.wins
	}
}

func TestTheBestRivalPassesTheGateUnderEachOmen(t *testing.T) {
	for omen := range rules.Omens + 1 {
		terms := rules.Standard(1)
		terms.Omen = rules.Omen(omen)
		scores := Rivals(dice.Dice(omen), terms)
		assert.Greater(t, scores[3], rules.GatePoints, "omen %d", omen)
	}
}
