package outvaders

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/omen"
	"gatehouse/games/kit/solo"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/internal/testing/solotest"
)

func TestAWeeklyRunKeepsItsOmenAndShowsIt(t *testing.T) {
	for id := range omen.ID(rules.Omens) {
		bottest.Run(t, hosting(), func(w *bottest.World) {
			ann := arrive(w, bottest.Direct, "Анна", "ru")
			solotest.ChooseOmen(ann, table, id+1)
			ann.Choose("top")
			ann.Sees("🌠")
			ann.Tap("Сектор недели")
			solotest.ChooseOmen(ann, table, omen.None)
			for run := saved(ann).Run; !run.Over() && run.Turns < 25; run = saved(ann).Run {
				due := run.Phase == rules.Fighting && (run.Battle.OmenIn() == 1 || run.Battle.Overheats())
				if due || run.Phase == rules.Briefing && run.Turns == 0 {
					ann.Sees("🌠")
				} else if run.Phase == rules.Briefing {
					ann.Lacks("🌠")
					ann.Choose("wing")
					ann.Sees("🌠")
					ann.Choose("")
				}
				follow(ann, run)
			}
			assert.EqualValues(t, id+1, saved(ann).Run.Battle.Omen)
		})
	}
}

func TestAnOrdinaryRunHasNoOmen(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		solotest.ChooseOmen(ann, table, 1)
		ann.Tap("Launch")
		ann.Lacks("🌠")
	})
}

func TestWinsOpenWingsThatTheWeeklySectorDoesNotUse(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := flying(w, nearlyWon(1))
		finish(ann)
		ann.Sees("A new wing to start with: Wolfpack")
		ann.Tap("Wing: Patrol")
		ann.FitsPhone()
		ann.Sees("(Aces)", "Pass the gate 1 more time")
		ann.Forge("outvaders", muster.Verb(), int(rules.Aces))
		ann.Told("Pass the gate 1 more time")
		ann.Taps("Wolfpack", "Back", "Sector 1")
		assert.Equal(t, rules.Wolfpack.Wing(), saved(ann).Run.Wing())
		giveUp(ann)
		ann.Tap("Share")
		assert.Equal(t, rules.Wolfpack, unpackTerms(lastShared(ann).Terms).Squadron)
		ann.Say("/outvaders")
		ann.Tap("Weekly sector")
		assert.Equal(t, rules.Patrol.Wing(), saved(ann).Run.Wing())
	})
}

func TestRivalsStandInTheTableAndTakeNoPlace(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		ann.As("outvaders", func(w games.World) error {
			all := rivals(w, table.Week(w))
			assert.Len(t, all, solo.RivalCount)
			table.Enter(w, w.Player(), all[0].Score)
			return nil
		})
		ann.Tap("Table")
		assert.Equal(t, 1, strings.Count(ann.Screen().Text, "the Tower's bot"))
		assert.Regexp(t, `(?s)🥇 Ann.*To beat: 🗼 Admiral Zed.*Your place: 1 of 1`, ann.Screen().Text)
	})
}

func TestEachLiveryShowsInASharedPicture(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := flying(w, nearlyWon(1))
		finish(ann)
		solotest.LooksDiffer(ann, New(), func() []byte { return lastShared(ann).Scene })
	})
}
