package sim

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/rules"
)

var fit = flag.Int("fit", 0, "refit each map's growth with this many matches a step, and print it")

// TestFit is the tool that finds rules.Map.Growth after a change of the numbers.
// It uses other seeds than Figures, which therefore measures and does not repeat the fit.
func TestFit(t *testing.T) {
	if *fit == 0 {
		t.Skip("run with -fit 1200 -v")
	}
	const steps = 9
	for length := range rules.Lengths {
		for m := range rules.Maps {
			rules.Maps[m].Growth[length] = 1 << (steps - 1)
		}
		for step := steps - 2; step >= 0; step-- {
			tallies, err := equals(bots.Normal).series(t.Context(), *fit/max(1, 3*step-5), 2, length)
			require.NoError(t, err)
			for m, tally := range tallies {
				if 2*tally.razed > tally.matches {
					rules.Maps[m].Growth[length] -= 1 << step
				} else {
					rules.Maps[m].Growth[length] += 1 << step
				}
			}
		}
	}
	for _, m := range rules.Maps {
		t.Logf("%s %v", m.Name, m.Growth)
	}
}
