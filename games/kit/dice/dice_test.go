package dice_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/kit/dice"
)

// Saves hold dice, so the sequence can never change. These are SplitMix64's first numbers from 0.
func TestTheSequenceIsFixed(t *testing.T) {
	var d dice.Dice
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		got := d.Next()
		assert.Equal(t, want, got, "got %#x, want %#x", got, want)
	}
}

func TestEachOutcomeHasItsShare(t *testing.T) {
	const rolls = 60_000
	d := dice.Dice(1)
	for name, c := range map[string]struct {
		roll     func() string
		percents map[string]int
	}{
		"Below":      {func() string { return fmt.Sprint(d.Below(2)) }, map[string]int{"0": 50, "1": 50}},
		"Between":    {func() string { return fmt.Sprint(d.Between(-1, 2)) }, map[string]int{"-1": 25, "0": 25, "1": 25, "2": 25}},
		"Chance":     {func() string { return fmt.Sprint(d.Chance(30)) }, map[string]int{"true": 30, "false": 70}},
		"no chance":  {func() string { return fmt.Sprint(d.Chance(0)) }, map[string]int{"false": 100}},
		"all chance": {func() string { return fmt.Sprint(d.Chance(100)) }, map[string]int{"true": 100}},
		"Pick":       {func() string { return dice.Pick(&d, []string{"a", "b"}) }, map[string]int{"a": 50, "b": 50}},
		"Shuffle": {func() string {
			letters := []byte("abc")
			dice.Shuffle(&d, letters)
			return string(letters)
		}, map[string]int{"abc": 17, "acb": 17, "bac": 17, "bca": 17, "cab": 17, "cba": 17}},
	} {
		seen := map[string]int{}
		for range rolls {
			seen[c.roll()]++
		}
		for outcome, times := range seen {
			off := times - c.percents[outcome]*rolls/100
			require.Len(t, seen, len(c.percents), "%s gave %v", name, seen)
			assert.LessOrEqual(t, max(off, -off), rolls/100, "%s gave %v", name, seen)
		}
	}
}
