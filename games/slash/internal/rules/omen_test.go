package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachOmenChangesItsRule(t *testing.T) {
	for omen, c := range map[Omen]struct {
		in           Input
		measure      func(*Fight) int
		plain, under int
	}{
		LiveAir:    {Jump, func(f *Fight) int { return f.Fighter.Sparks }, 0, 3},
		Ice:        {Light, func(f *Fight) int { at, _ := f.Last.Hit.Ends(); return int(at) }, 3, 4},
		IronWill:   {Heavy, func(f *Fight) int { return int(f.Lane[3].In) }, 0, 1},
		Whetstone:  {Light, func(f *Fight) int { return f.Last.Damage }, 4, 8},
		SecondWind: {HeavyStinger, func(f *Fight) int { return 100*int(f.Fighter.Winded) + f.Last.Damage }, 305, 10},
		Damp:       {Light, func(f *Fight) int { return f.Last.Shock }, 2, 4},
	} {
		for under, want := range map[Omen]int{0: c.plain, omen: c.under} {
			f := &Fight{Omen: under, Fighter: Fighter{At: 2, Facing: Right, Health: StartHealth}}
			f.Lane[3] = Robot{Kind: Scrapper, Health: 28, Facing: Left, Blow: Claw, In: 2}
			require.NoError(t, f.Play(c.in))
			assert.Equal(t, want, c.measure(f), "the rule of omen %d, under omen %d", omen, under)
		}
	}
}
