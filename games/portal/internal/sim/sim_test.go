package sim_test

import (
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal"
	"gatehouse/games/portal/internal/sim"
)

var seed = flag.Uint64("seed", 0, "runs the usual simulation with this seed, and lists its figures")

func TestASmallSimulationKeepsItsPromisesAndItsBooks(t *testing.T) {
	scale := sim.Scale{Seed: 5, Crowd: 12, CrowdDays: 7, Regulars: 2, RegularDays: 7, KeenDays: 7, Trials: 12}
	if *seed != 0 {
		scale = sim.Usual
		scale.Seed = dice.Dice(*seed)
	}
	figures, err := sim.Figures(t.Context(), portal.New(), scale)
	require.NoError(t, err)
	for _, f := range figures {
		t.Logf("%-5t %8.1f %s", f.Met(), f.Value, f.Name)
		// The other figures need a larger scale.
		for _, part := range []string{"announced", "books", "outgrown", "clears level 1", "fourth", "round of trades"} {
			if strings.Contains(f.Name, part) {
				assert.True(t, f.Met(), "%s: %.1f, want %g to %g", f.Name, f.Value, f.Low, f.High)
			}
		}
	}
}
