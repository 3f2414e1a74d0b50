package fortsim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/sim"
)

// A sentry that turns, or a vent, can shut each of two ways by turns. Every step between them raises the alarm.
func TestARunToAnEnemyDoesNotPaceUpAndDown(t *testing.T) {
	paced, runs := 0, 0
	for i, plan := range fort.TowerForts[fort.Archmages] {
		r := plan.Storm(dice.Dice(i), dungeon.Chart{})
		for taps := 0; r.Ending == 0 && taps < fort.MostMoves; taps++ {
			visits, last := map[dungeon.Spot]int{r.At: 1}, r.At
			r.Begin(0)
			r.Stepped = func() {
				if r.At != last {
					visits[r.At], last = visits[r.At]+1, r.At
				}
			}
			require.NoError(t, sim.Labels.Next(r).Play(r))
			runs += min(1, len(visits)/3)
			for _, n := range visits {
				if n > 1 {
					paced++
				}
			}
		}
	}
	assert.Greater(t, runs, 200)
	assert.Zero(t, paced, "cells that one tap has come to twice")
}
