package rules

import (
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
)

func TestABlowHurtsAsMuchAsWasAnnounced(t *testing.T) {
	checked := 0
	for seed := range dice.Dice(300) {
		run, luck := NewRun(Seeds{Rooms: seed, Dice: seed}), seed
		for f := &run.Fight; run.Phase == Fighting; {
			var announced []int
			for _, r := range f.Lane {
				if r.Blow != 0 && r.In == 1 {
					announced = append(announced, f.Fighter.Suffers(r.Blow.Stats().Damage))
				}
			}
			if run.Play(Input(luck.Between(int(Light), int(CastStorm)))) == nil && f.Last.Wounds == 1 && f.Last.HurtBy != 0 {
				require.Contains(t, announced, f.Last.Hurt, "seed %d, beat %d", seed, run.Beats)
				checked++
			}
		}
	}
	require.Greater(t, checked, 300)
}
