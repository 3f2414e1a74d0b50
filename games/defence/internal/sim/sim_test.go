package sim

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A sample this small is too noisy for the win rates, which `gatehouse simulate defence` measures.
func TestASmallSampleRepeatsAndMeetsTheWideTargets(t *testing.T) {
	scale := Scale{Seed: 3, Equal: [...]int{0, 1, 1, 1}, Others: 2, Openings: 300}
	first, err := Figures(t.Context(), scale)
	require.NoError(t, err)
	second, _ := Figures(t.Context(), scale)
	assert.Equal(t, second, first)
	for _, f := range first {
		if strings.Contains(f.Name, "beats easy") || strings.Contains(f.Name, "first waves") {
			assert.True(t, f.Met(), "missed: %+v", f)
		}
	}
}
