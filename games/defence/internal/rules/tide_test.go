package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
)

// afterWave returns a match of ten waves whose fourth has just been fought at a might, and has left the base so much.
func afterWave(might, base int) State {
	last := battle(Tank, Melee, Melee, Ram).with(padC, Archers2).with(padD, Mages2)
	last.Might = might
	return State{Terms: Terms{Custom: lane, Length: 1}, Wave: 5, Base: base, Last: &last}
}

func TestTheTideRisesAgainstASoundBaseAndEbbsForABatteredOne(t *testing.T) {
	might := Terms{Custom: lane, Length: 1}.usualMight(4)
	sound, battered := afterWave(might, 25), afterWave(might, 5)
	assert.Greater(t, sound.tidalMight(), battered.tidalMight())
}

// Earlier releases let the might compound without a bound.
func TestTheTideKeepsAnyStoredMightWithinItsBounds(t *testing.T) {
	const reach = 100 + TidePercent + TideWidening*5/10
	high, low := afterWave(5000, 25), afterWave(1, 1)
	assert.Equal(t, high.usualMight(5)*reach/100, high.tidalMight())
	assert.Equal(t, low.usualMight(5)*100/reach, low.tidalMight())
}

func TestPoorTowersGainNothingByAWeakerFirstWave(t *testing.T) {
	luck, weakened := dice.Dice(1), 0
	launch := func(s State, moves []Move) State {
		for _, m := range append(moves, Move{Act: End}, Move{Act: End}) {
			require.NoError(t, s.Apply(s.Turn, m))
		}
		return s
	}
	for n := range 1000 {
		s := New(Terms{Map: n % len(Maps)}, dice.Dice(luck.Next()))
		moves, first := s.SoundOpening(), luck.Below(len(s.Board().Pads))
		for i := range moves {
			moves[i].B = (first + i) % len(s.Board().Pads)
		}
		if sound, poor := launch(s, s.SoundOpening()), launch(s, moves); poor.Last.Might < sound.Last.Might {
			weakened++
			require.LessOrEqual(t, poor.Base, sound.Base, "match %d", n)
		}
	}
	assert.NotZero(t, weakened, "first waves that were made weaker")
}
