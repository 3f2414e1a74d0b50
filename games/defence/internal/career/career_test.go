package career

import "testing"

func TestPay(t *testing.T) {
	for _, c := range []struct {
		waves, level, want int
		won, friendly      bool
	}{{1, 3, 0, true, false}, {6, 3, 12, false, false}, {6, 3, 45, true, false}, {6, 2, 10, true, true}, {2, 2, 1, false, true}} {
		if got := Pay(c.waves, c.won, c.level, c.friendly); got != c.want {
			t.Errorf("%+v pays %d", c, got)
		}
	}
}

func TestAnUpsetMovesMoreRating(t *testing.T) {
	for gap, want := range map[int]int{0: 16, 400: 3, -400: 29, 2000: 1} {
		if got := Stake(FirstRating+gap, FirstRating); got != want {
			t.Errorf("a winner %d above gains %d, want %d", gap, got, want)
		}
	}
}
