package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/games/outvaders/internal/rules"
)

// The targets themselves need the sample of `gatehouse simulate`.
func TestThoughtWinsMoreThanHabitAndHabitMoreThanChance(t *testing.T) {
	const runs = 40
	last := -1
	for i, habit := range []pilot{{fight: atRandom, careless: true}, {fight: alwaysAttack, wants: soundBuys}, {fight: lookAhead, wants: soundBuys}} {
		var easy, hard tally
		for sector, tally := range map[int]*tally{1: &easy, rules.Sectors: &hard} {
			if err := tally.play(t.Context(), habit, sector, runs); err != nil {
				t.Fatal(err)
			}
		}
		assert.Greater(t, easy.wins, last, "habit %d wins %d runs, and %d in the hardest sector; the one before won %d", i, easy.wins, hard.wins, last)
		assert.False(t, easy.wins > 0 && hard.wins >= easy.wins, "habit %d wins %d runs, and %d in the hardest sector; the one before won %d", i, easy.wins, hard.wins, last)
		last = easy.wins
	}
}
