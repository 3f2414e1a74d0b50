package wire

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// spotIn returns the spot of the x in a drawing of buttons, with a slash between rows.
func spotIn(drawing string) Spot {
	rows := strings.Split(drawing, "/")
	for i, row := range rows {
		if column := strings.Index(row, "x"); column >= 0 {
			return SpotOf(i, len(rows), column, len(row))
		}
	}
	return 0
}

func TestWhichButtonCanBeUnderTheFinger(t *testing.T) {
	for _, c := range []struct {
		name, first, second string
		covers              bool
	}{
		{"the same place", "oo/ox", "oo/ox", true},
		{"its neighbour", "oo/ox", "oo/xo", false},
		{"the row above", "oo/ox", "ox/oo", false},
		{"a wide button in its row", "oo/ox", "oo/x", true},
		{"a narrower one that overlaps", "ox", "oxo", true},
		{"a narrower one further off", "xo", "oox", false},
		{"the same place from the left", "ox", "oxooo", true},
		{"a row is added, and the bottom stays", "x/o", "o/x/o", true},
		{"a row is added, and the top stays", "x/o", "x/o/o", true},
		{"a row is added, and neither fits", "x/o", "o/o/x", false},
		{"the fullest message", "o/o/o/o/oooox", "o/o/o/o/oooxo", false},
		{"a button of an earlier release", "o", "oo/ox", true},
	} {
		assert.Equal(t, c.covers, spotIn(c.first).Covers(spotIn(c.second)), c.name)
		assert.Equal(t, c.covers, spotIn(c.second).Covers(spotIn(c.first)), c.name)
	}
}

func TestASpotTravelsOnlyWhereItFits(t *testing.T) {
	b := Button{Game: "g", Name: "pay", Kind: Once, Spot: spotIn("o/ox")}
	read, ok := Parse(b.String())
	require.True(t, ok)
	assert.Equal(t, b.Spot, read.Spot)

	b.Game += strings.Repeat("g", MaxData-len(b.String())+1)
	read, ok = Parse(b.String())
	require.True(t, ok)
	assert.Zero(t, read.Spot)

	for _, kind := range []string{"o1", "o10", "o011", "ozz", "o+11", "oAA"} {
		_, ok := Parse("g-pay-" + kind + "---")
		assert.False(t, ok, kind)
	}
}
