package app

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
)

func TestOnlyAMissThatIsListedByNamePasses(t *testing.T) {
	measured := func() []games.Figure {
		return []games.Figure{{Name: "wins", Value: 70, High: 55}, {Name: "wins at night", Value: 80, High: 55}}
	}
	var out strings.Builder
	figures, err := games.KnownMisses(measured(), "wins")
	require.NoError(t, err)
	require.EqualError(t, report(&out, figures), "these targets were missed: wins at night")
	assert.Regexp(t, `wins +70.0 .* known miss\n`, out.String())

	figures, err = games.KnownMisses(measured(), "wins", "wins at night")
	require.NoError(t, err)
	require.NoError(t, report(&out, figures))

	_, err = games.KnownMisses(measured(), "night")
	require.ErrorContains(t, err, `"night" is not among the figures`)
}
