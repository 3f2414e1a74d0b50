package outvaders

import (
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/store"
)

// BenchmarkTurn measures a turn of battle, from the tap to the screen, as a multiple of a tap that only shows the wing.
func BenchmarkTurn(b *testing.B) {
	setup := hosting()
	setup.Games = setup.Games[:1]
	w := bottest.Open(b, setup)
	start := reach(func(r *rules.Run) bool { return r.Phase == rules.Fighting && r.Battle.Level >= rules.EliteLevel })
	ann, boris := flying(w, start), flying(w, start)
	var turns, looks time.Duration
	for b.Loop() {
		if saved(ann).Run.Phase != rules.Fighting {
			setRun(ann, start)
		}
		battle, other, before := ann.Screen(), boris.Screen(), time.Now()
		ann.Press(battle, battle.Rows[0][0])
		between := time.Now()
		boris.TapOn(other, "My wing")
		turns, looks = turns+between.Sub(before), looks+time.Since(between)
		boris.Tap("Back")
	}
	b.ReportMetric(float64(turns)/float64(looks), "×look")
	setRun(ann, start)
	key := string(saveOf(ann.ID()))
	w.View(func(r store.Reader) { b.ReportMetric(float64(len(r.Get(key))), "B/save") })
}
