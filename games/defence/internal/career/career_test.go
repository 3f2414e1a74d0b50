package career

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPay(t *testing.T) {
	for _, c := range []struct {
		waves, level, want int
		won, friendly      bool
	}{{1, 3, 0, true, false}, {6, 3, 12, false, false}, {6, 3, 45, true, false}, {6, 2, 10, true, true}, {2, 2, 1, false, true}} {
		got := Pay(c.waves, c.won, c.level, c.friendly)
		assert.Equal(t, c.want, got, "%+v pays %d", c, got)
	}
}

func TestAnUpsetMovesMoreRating(t *testing.T) {
	for gap, want := range map[int]int{0: 16, 400: 3, -400: 29, 2000: 1} {
		got := Stake(FirstRating+gap, FirstRating)
		assert.Equal(t, want, got, "a winner %d above gains %d, want %d", gap, got, want)
	}
}
