package sim

import (
	"math"
	"strings"
	"testing"
)

func TestASmallSimulationRepeatsAndMeetsItsTargets(t *testing.T) {
	scale := Scale{Crowd: 18, CrowdDays: 7, Regulars: 6, RegularDays: 14, Trials: 100}
	figures, err := Figures(t.Context(), scale)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range figures {
		// Two weeks do not reach the larger portals.
		if beyond := strings.HasPrefix(f.Name, "Large") || strings.Contains(f.Name, "Great"); !beyond && !f.Met() {
			t.Errorf("%s: %.1f, want %g to %g", f.Name, f.Value, f.Low, f.High)
		}
	}
	again, _ := Figures(t.Context(), scale)
	for i, f := range again {
		if !math.IsNaN(f.Value) && figures[i] != f {
			t.Errorf("%s changed between two runs", f.Name)
		}
	}
}
