package slash

import (
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/store"
)

// BenchmarkBeat measures a beat of a run, from the tap to the screen, as a multiple of a tap that only shows the pause screen.
func BenchmarkBeat(b *testing.B) {
	w := bottest.Open(b, bottest.Setup{Games: []games.Game{New()}})
	ann, boris := fighting(w), arrive(w, bottest.Direct, "Boris", "en")
	boris.Tap("Fight!")
	var beats, pauses time.Duration
	timed := func(total *time.Duration, p *bottest.Player, label string) {
		start := time.Now()
		p.Tap(label)
		*total += time.Since(start)
	}
	for b.Loop() {
		switch saved(ann).Run.Phase {
		case rules.Choosing:
			ann.Forge("slash", take.Verb(), 0)
		case rules.Lost, rules.Won:
			ann.Tap("New run")
		}
		timed(&beats, ann, keyEmoji[rules.Heavy])
		timed(&pauses, boris, "Pause")
		boris.Tap("Back to the fight")
	}
	b.ReportMetric(float64(beats)/float64(pauses), "×pause")
	key := string(saveOf(ann.ID()))
	w.View(func(r store.Reader) { b.ReportMetric(float64(len(r.Get(key))), "B/save") })
}
