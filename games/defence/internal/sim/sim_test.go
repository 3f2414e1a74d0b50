package sim

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A sample this small is too noisy for the win rates, which `gatehouse simulate defence` measures.
func TestASmallSampleRepeatsAndMeetsTheWideTargets(t *testing.T) {
	first, err := Figures(t.Context(), 8, 600)
	require.NoError(t, err)
	second, _ := Figures(t.Context(), 8, 600)
	assert.Equal(t, second, first)
	for _, f := range first {
		if strings.Contains(f.Name, "beats easy") || strings.Contains(f.Name, "first waves") {
			assert.True(t, f.Met(), "missed: %+v", f)
		}
	}
}
