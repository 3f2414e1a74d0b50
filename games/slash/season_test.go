package slash

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/internal/solo"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/omen"
	"gatehouse/games/slash/internal/rules"
)

func foretell(p *bottest.Player, id omen.ID) {
	p.As("slash", func(w games.World) error {
		omen.Choose(w, "slash", table.Week(w), id)
		return nil
	})
}

func TestOnlyAWeeklyRunHasAnOmenAndItKeepsIt(t *testing.T) {
	for id := range omen.ID(rules.Omens) {
		bottest.Run(t, hosting(), func(w *bottest.World) {
			ann := arrive(w, bottest.Direct, "Ann", "en")
			foretell(ann, id+1)
			ann.Tap("Fight!")
			ann.Lacks("🌠")
			giveUp(ann)
			ann.Tap("Table")
			ann.Sees("🌠")
			assert.Equal(t, solo.RivalCount, strings.Count(ann.Screen().Text, "the Tower's bot"))
			ann.Tap("Run of the week")
			foretell(ann, omen.None)
			play(ann, rules.Light)
			ann.Sees("🌠")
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
		ann, seen := fighting(w), map[string]bool{}
		giveUp(ann)
		_, all := game{}.Looks()
		for _, look := range append(all, games.Look{}) {
			ann.As("slash", func(w games.World) error {
				looks.Wear(w, w.Player(), "slash", look.Name)
				return nil
			})
			ann.Say("/slash")
			ann.Tap("Share")
			pixels := string(game{}.SharedPicture(lastShared(ann).Scene).Paint(nil).Pix)
			assert.False(t, seen[pixels], "%q looks like another", look.Name)
			seen[pixels] = true
		}
	})
}
