package sim

import (
	"reflect"
	"testing"
)

func TestASmallSampleMeetsTheTargetsAndRepeats(t *testing.T) {
	const runs = 100
	figures, err := Figures(t.Context(), runs)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range figures {
		if !f.Met() {
			t.Errorf("%s is %.1f, outside %g to %g", f.Name, f.Value, f.Low, f.High)
		}
	}
	if again, _ := Figures(t.Context(), runs); !reflect.DeepEqual(again, figures) {
		t.Errorf("the figures were %v, and then %v", figures, again)
	}
}
