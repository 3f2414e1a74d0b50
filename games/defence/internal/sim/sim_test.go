package sim

import (
	"slices"
	"strings"
	"testing"
)

// A sample this small is too noisy for the win rates, which `gatehouse simulate defence` measures.
func TestASmallSampleRepeatsAndMeetsTheWideTargets(t *testing.T) {
	first, err := Figures(t.Context(), 8, 600)
	if err != nil {
		t.Fatal(err)
	}
	if second, _ := Figures(t.Context(), 8, 600); !slices.Equal(first, second) {
		t.Errorf("two runs differ:\n%v\n%v", first, second)
	}
	for _, f := range first {
		if !f.Met() && (strings.Contains(f.Name, "beats easy") || strings.Contains(f.Name, "first waves")) {
			t.Errorf("missed: %+v", f)
		}
	}
}
