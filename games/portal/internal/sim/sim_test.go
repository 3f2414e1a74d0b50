package sim_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/sim"
)

var seed = flag.Uint64("seed", 0, "runs the usual simulation with this seed, and lists its figures")

func TestASmallSimulationKeepsItsPromisesAndItsBooks(t *testing.T) {
	scale := sim.Scale{Seed: 5, Crowd: 12, CrowdDays: 7, Traders: 6, Regulars: 2, RegularDays: 7, KeenDays: 7, Trials: 12}
	if *seed != 0 {
		scale = sim.Usual
		scale.Seed = dice.Dice(*seed)
	}
	figures, _, err := sim.Figures(t.Context(), portal.New(), scale)
	require.NoError(t, err)
	byName := map[string]games.Figure{}
	for _, f := range figures {
		t.Logf("%-5t %8.1f %s", f.Met(), f.Value, f.Name)
		byName[f.Name] = f
	}
	// The other figures need a larger scale.
	promised := []string{
		"Small: a new squad under Labels clears level 1", "Small: a new squad under Hasty clears level 1",
		"Fortnight 1: a fourth raid returns at most", "Best round of trades or crafts returns",
		"Weeks paid out with the books in balance",
	}
	for _, squads := range []string{"Small and Medium", "Large"} {
		promised = append(promised, squads+": taps that did not do what was announced", squads+": an outgrown level takes at most")
	}
	for _, id := range display.OmenIDs {
		omen := fmt.Sprintf("Omen %q: ", id)
		promised = append(promised, omen+"taps that did not do what was announced",
			omen+"a new squad under Labels clears level 1", omen+"a new squad under Hasty clears level 1")
	}
	for _, name := range promised {
		f, measured := byName[name]
		require.True(t, measured, "no figure is named %q", name)
		assert.True(t, f.Met(), "%s: %.1f, want %g to %g", name, f.Value, f.Low, f.High)
	}
}
