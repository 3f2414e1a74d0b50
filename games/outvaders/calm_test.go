package outvaders

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games/kit/dice"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/internal/testing/solotest"
)

func TestScreensAreCalmEarlyAndLateInARun(t *testing.T) {
	bottest.Run(t, pictured(true), func(w *bottest.World) {
		var early, late []bottest.Message
		for i, lang := range slices.Repeat([]string{"en", "ru"}, 3) {
			p, seed := arrive(w, bottest.Direct, "Ann", lang), dice.Dice(40+i)
			setRun(p, rules.NewRun(seed, seed, rules.Terms{Sector: 1, Omen: rules.Omen(i)}))
			for run := saved(p).Run; !run.Over(); run = saved(p).Run {
				follow(p, run)
				if len(run.Route) <= 2*rules.Columns/3 {
					early = append(early, p.Screen())
				} else {
					late = append(late, p.Screen())
				}
			}
		}
		solotest.AreCalm(w.T, "the first eight jumps", early)
		solotest.AreCalm(w.T, "the last four jumps", late)
	})
}

func TestANewcomerIsLedFromTheirFirstRunIntoTheTable(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		ann.Lacks("Weekly")
		ann.Tap("Launch")
		giveUp(ann)
		ann.Sees("Only the weekly sector counts")
		first := ann.Screen().Rows[0][0]
		assert.True(w.T, first.Primary)
		ann.Press(ann.Screen(), first)
		quitAfter(ann, 1)
		ann.Lacks("Only the weekly sector counts")
		ann.Tap("Table")
		ann.Sees("🥇 Ann")
	})
}
