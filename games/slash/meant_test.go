package slash

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
)

func TestAStuckBombIsGreyedAndCostsNoBeat(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		play(ann, rules.Light, rules.Light, rules.Light)
		ann.Sees("(🗡️ Bomb is stuck)", "Bowl the bomb into the crowd")
		beats := saved(ann).Run.Beats
		ann.Forge("slash", act.Verb(), int(rules.Light))
		assert.Equal(w.T, beats, saved(ann).Run.Beats)
	})
}

func TestGivingUpDoesNotPlayARunToItsEnd(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		play(ann, rules.Light)
		giveUp(ann)
		assert.Empty(w.T, ann.Events("slash.finished"), "after giving up")

		doomed := rules.NewRun(rules.Seeds{})
		doomed.Fight.Fighter.Health = 1
		setRun(ann, doomed)
		play(ann, rules.Light, rules.Light, rules.Jump, rules.Light, rules.Light, rules.Jump) // she stays beside the bomb
		ann.Sees("You have fallen")
		assert.Len(w.T, ann.Events("slash.finished"), 1, "after falling")
	})
}

func TestAnAdminCannotEndARunThatIsOver(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		giveUp(ann)
		assert.ErrorIs(w.T, w.As("slash", ann.ID(), game{}.Abort), games.ErrNothingToEnd)
	})
}

func TestABanForGoodLeavesTheTableUntilItIsLifted(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, admin := competing(w, "Ann"), w.Admin(bottest.Direct, "en")
		play(ann, rules.Light)
		giveUp(ann)
		admin.Say("/admin ban Ann forever a test")
		admin.Visit("slash", "top")
		admin.Lacks("Ann")
		admin.Say("/admin unban Ann")
		admin.Visit("slash", "top")
		admin.Sees("🥇 Ann")
	})
}
