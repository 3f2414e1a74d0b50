package stats

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFiguresOfSomeValuesAndOfNone(t *testing.T) {
	for what, c := range map[string]struct{ got, want float64 }{
		"a quarter":         {Percent(1, 4), 25},
		"a part of nothing": {Percent(0, 0), 0},
		"an odd count":      {Median([]int{9, 1, 4}), 4},
		"an even count":     {Median([]float64{8, 1, 2.5, 2}), 2.5},
		"no values":         {Median([]int{}), 0},
	} {
		assert.Equal(t, c.want, c.got, "%s: got %v, want %v", what, c.got, c.want)
	}
}
