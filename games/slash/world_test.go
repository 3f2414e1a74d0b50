package slash

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/internal/testing/solotest"
)

func TestTenMinutesDealAboutSixtyAndStartingOverNoMore(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		game := New()
		// leavingAfter plays as the pilot does, and gives up once so many rooms are clear.
		leavingAfter := func(rooms int) float64 {
			return solotest.Blows(w, game, func(p *bottest.Player) int {
				if s := saved(p); s.running() && s.Run.Phase == rules.Choosing && s.Run.Room+1 == rooms {
					p.Forge("slash", abandon.Verb())
					return 3
				}
				solotest.Pilot(p, game)
				return 1
			})
		}
		whole, one, two := leavingAfter(0), leavingAfter(1), leavingAfter(2)
		w.T.Logf("whole runs %.0f, one room %.0f, two rooms %.0f", whole, one, two)
		assert.InDelta(w.T, 60, whole, 8)
		assert.LessOrEqual(w.T, max(one, two), whole)
	})
}

func TestTheMissionsAreDoneByPlaying(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, game := arrive(w, bottest.Direct, "Ann", "ru"), New()
		solotest.MissionsAreDone(ann, game, func() {
			ann.Say("/slash")
			ann.Choose(train.Verb())
			play(ann, rules.Light, rules.Light, rules.Light, rules.Heavy, rules.Heavy)
			ann.Choose(leave.Verb())
			ann.Choose(compete.Verb())
			play(ann, rules.Light, rules.Light, rules.Heavy, rules.Light, rules.Light)
			for taps := 0; saved(ann).Wins == 0 && taps < 1000; taps++ {
				solotest.Pilot(ann, game)
			}
		})
	})
}

func TestAStruckResultLeavesTheTableUntilItIsPutBack(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := competing(w, "Ann")
		play(ann, rules.Light)
		giveUp(ann)
		for _, struck := range []bool{true, false} {
			ann.As("slash", func(w games.World) error { return New().(games.Striker).Strike(w, table.Week(w), struck) })
			ann.Visit("slash", "top")
			assert.Equal(w.T, !struck, ann.Screen().Has("🥇 Ann"))
		}
	})
}
