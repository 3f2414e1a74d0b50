package sim

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
)

var fit = flag.Int("fit", 0, "refit each map's growth with this many matches at each length, and print it")

// TestFit is the tool that finds rules.Map.Growth after a change of the numbers. Each match between normal bots moves
// the growth against its winner, by ever smaller steps. It uses other seeds than Figures.
func TestFit(t *testing.T) {
	if *fit == 0 {
		t.Skip("run with -fit 1500 -v")
	}
	const stride, settling = 1.0, 10
	seeds := dice.Dice(2)
	for m := range rules.Maps {
		for length := range rules.Lengths {
			growth := float64(rules.Maps[m].Growth[length])
			for round := range *fit {
				played, err := equals(bots.Normal).play(rules.Terms{Map: m, Length: length}, dice.Dice(seeds.Next()))
				require.NoError(t, err)
				growth += growth * (0.5 - float64(played.razed)) * stride / float64(round+settling)
				rules.Maps[m].Growth[length] = int(growth + 0.5)
			}
		}
		t.Logf("%s %v", rules.Maps[m].Name, rules.Maps[m].Growth)
	}
}
