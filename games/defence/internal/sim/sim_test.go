package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
)

func figuresOf(t *testing.T, scale Scale) map[string]games.Figure {
	t.Helper()
	figures, err := Figures(t.Context(), scale)
	require.NoError(t, err)
	byName := map[string]games.Figure{}
	for _, f := range figures {
		byName[f.Name] = f
	}
	require.Len(t, byName, len(figures), "two figures have one name")
	return byName
}

// A sample this small is too noisy for most win rates, which `gatehouse simulate defence` measures.
func TestASmallSampleRepeatsAndMeetsTheWideTargets(t *testing.T) {
	scale := Scale{Seed: 3, Normal: 2, Others: 2, Openings: 300}
	figures := figuresOf(t, scale)
	assert.Equal(t, figures, figuresOf(t, scale))
	for _, name := range []string{
		"hard defender beats easy", "hard attacker beats easy",
		"hinted defender beats easy in 6 waves", "hinted attacker beats easy in 6 waves",
		"total defeats in the first wave: sound towers",
	} {
		require.Contains(t, figures, name)
		assert.True(t, figures[name].Met(), "missed: %+v", figures[name])
	}
}

func TestEveryScaleJudgesTheSameFigures(t *testing.T) {
	targets := func(scale Scale) map[string][2]float64 {
		all := map[string][2]float64{}
		for name, f := range figuresOf(t, scale) {
			all[name] = [2]float64{f.Low, f.High}
		}
		return all
	}
	small, larger := Scale{Seed: 4, Normal: 1, Others: 1, Openings: 10}, Scale{Seed: 5, Normal: 2, Others: 1, Openings: 20}
	assert.Equal(t, targets(small), targets(larger))
}
