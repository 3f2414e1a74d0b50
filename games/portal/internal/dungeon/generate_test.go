package dungeon

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
)

func TestEveryLevelIsClearedWithoutATrapOrBeingCaught(t *testing.T) {
	for seed := range dice.Dice(400) {
		f := Generate(seed<<20, Options{Level: 1 + int(seed%20), Turn: Turn(seed / 20 % 8)})
		drawing := f.String()
		require.Equal(t, int(BandCount), f.BandsLeft(), drawing)
		for _, thing := range []Thing{Stairs, Chest, DartChest, BladeChest, Deposit, Find, Secret} {
			require.Equal(t, 1, f.Where(1<<thing).Len(), "thing %d in\n%s", thing, drawing)
		}
		require.Equal(t, 1, f.Where(1<<Encounter|1<<Shrine).Len(), drawing)
		require.True(t, f.Fair(), drawing)
		moves, solved := f.Solve()
		require.True(t, solved, drawing)
		var p Party
		f.Stand(&p, f.Entry)
		for _, d := range moves {
			e := f.Step(&p, d, false)
			require.False(t, e.Met.Is(traps), drawing)
			require.NotEqual(t, Caught, e.Opening, drawing)
			if e.Fight {
				f.Defeat(&p, e.Band, true)
			}
		}
		require.Zero(t, f.BandsLeft(), drawing)
	}
}

func TestATurnedLevelPlaysAsThePlainOne(t *testing.T) {
	for seed := range dice.Dice(64) {
		turn := Turn(seed % 8)
		plain, turned := Generate(seed, Options{Level: 8}), Generate(seed, Options{Level: 8, Turn: turn})
		moves, _ := plain.Solve()
		for i, d := range moves {
			if d != Stay {
				moves[i] = turned.arrows()[d]
			}
		}
		got, _ := turned.Solve()
		assert.Equal(t, moves, got, "seed %d", seed)
	}
}

func TestOtherTrapsLeaveTheRestOfALevelAlone(t *testing.T) {
	moved := 0
	for seed := range dice.Dice(20) {
		a, b := Generate(seed, Options{Level: 3}), Generate(seed, Options{Level: 3, Traps: 7})
		if a.Where(HiddenTraps) != b.Where(HiddenTraps) {
			moved++
		}
		for s := range a.Where(HiddenTraps).Or(b.Where(HiddenTraps)).All() {
			a.Put(s, Ground)
			b.Put(s, Ground)
		}
		assert.Equal(t, a, b)
	}
	assert.Greater(t, moved, 10)
}

func TestTheLessonCanBeCleared(t *testing.T) {
	_, solved := Lesson().Solve()
	assert.True(t, solved)
}

func BenchmarkGenerate(b *testing.B) {
	for seed := dice.Dice(0); b.Loop(); seed++ {
		Generate(seed<<20, Options{Level: 1 + int(seed%20)})
	}
}
