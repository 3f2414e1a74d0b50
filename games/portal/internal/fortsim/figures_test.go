package fortsim

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/sim"
)

var seed = flag.Uint64("seed", 0, "measures forts at the usual scale with this seed, and lists the figures")

func TestSkillAndBuildingMatterInASmallSample(t *testing.T) {
	scale := Scale{Seed: 5, Forts: 60, Searches: 6, Tries: 40, Wars: 1}
	if *seed != 0 {
		scale = Usual
		scale.Seed = dice.Dice(*seed)
	}
	figures, err := Figures(t.Context(), scale, sim.Profits{1, 1, 1, 1})
	require.NoError(t, err)
	values := map[string]float64{}
	for _, f := range figures {
		t.Logf("%-5t %8.1f %s", f.Met(), f.Value, f.Name)
		values[f.Name] = f.Value
	}
	// The targets themselves need a larger sample.
	assert.Greater(t, values["Forts: one improved by a search costs"], 120.0)
	assert.Less(t, values["Storms: Labels breaks at the median"], values["Storms: Planner breaks at the median"])
}
