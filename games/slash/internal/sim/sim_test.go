package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASmallSampleMeetsTheTargetsAndRepeats(t *testing.T) {
	const runs = 100
	figures, err := Figures(t.Context(), runs, 2026)
	require.NoError(t, err)
	for _, f := range figures {
		assert.True(t, f.Met(), "%s is %.1f, outside %g to %g", f.Name, f.Value, f.Low, f.High)
	}
	again, _ := Figures(t.Context(), runs, 2026)
	assert.Equal(t, figures, again)
}
