package sim

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
)

var fit = flag.Int("fit", 0, "refit each map's growth with this many rounds of matches at each length, and print it")

// TestFit is the tool that finds rules.Map.Growth after a change of the numbers. Each round plays every level and moves
// the growth against the winners, by ever smaller steps. It uses other seeds than Figures, which therefore does not repeat the fit.
func TestFit(t *testing.T) {
	if *fit == 0 {
		t.Skip("run with -fit 200 -v")
	}
	const stride, settling = 130, 8
	// Hard bots are slow, so they play fewer matches, which count for more.
	matches := [...]int{bots.Easy: 2, bots.Normal: 2, bots.Hard: 1}
	seeds := dice.Dice(2)
	for m := range rules.Maps {
		for length := range rules.Lengths {
			growth := float64(rules.Maps[m].Growth[length])
			for round := range *fit {
				for level := bots.Easy; level <= bots.Hard; level++ {
					for range matches[level] {
						played, err := equals(level).play(rules.Terms{Map: m, Length: length}, dice.Dice(seeds.Next()))
						require.NoError(t, err)
						growth += (0.5 - float64(played.razed)) * stride / float64(matches[level]*(round+settling))
					}
				}
				rules.Maps[m].Growth[length] = int(growth)
			}
		}
		t.Logf("%s %v", rules.Maps[m].Name, rules.Maps[m].Growth)
	}
}
