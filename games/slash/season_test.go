package slash

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/omen"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/internal/testing/solotest"
)

func TestOnlyAWeeklyRunHasAnOmenAndItKeepsIt(t *testing.T) {
	for id := range omen.ID(rules.Omens) {
		bottest.Run(t, hosting(), func(w *bottest.World) {
			ann := arrive(w, bottest.Direct, "Ann", "en")
			solotest.ChooseOmen(ann, table, id+1)
			ann.Tap("Fight!")
			ann.Lacks("🌠")
			giveUp(ann)
			ann.Tap("Table")
			ann.Sees("🌠")
			assert.Equal(t, 1, strings.Count(ann.Screen().Text, "the Tower's bot"))
			ann.Tap("Run of the week")
			solotest.ChooseOmen(ann, table, omen.None)
			ann.Sees("🌠")
			play(ann, rules.Light)
			ann.Lacks("🌠")
			ann.Tap("Pause")
			ann.Sees("🌠")
			ann.Tap("Back to the fight")
			giveUp(ann)
			ann.Tap("Share")
			result := lastShared(ann)
			enter(ann, games.Attempt{Contest: result.ID, Seed: result.Seed, Terms: result.Terms, Back: games.Home()})
			assert.EqualValues(t, id+1, raced(ann).Fight.Omen)
		})
	}
}

func TestEachFighterShowsInASharedPicture(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		giveUp(ann)
		solotest.LooksDiffer(ann, New(), func() []byte { return lastShared(ann).Scene })
	})
}
