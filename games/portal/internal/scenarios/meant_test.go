package scenarios

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

func TestABanForGoodLeavesTheTableUntilItIsLifted(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, boss := someone(w, "Ann"), someone(w, "Boris"), admin(w)
		setOut(ann)
		steer(ann, oneBand)
		boss.Say("/admin ban Ann forever a test")
		boris.Visit(game, "top")
		boris.Lacks("Ann")
		boss.Say("/admin unban Ann")
		boris.Visit(game, "top")
		boris.Sees("🥇 Ann")
	})
}

func TestFoundingShowsItsBillAndRefusesALookAlike(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		ann.Visit(game, "manage")
		ann.Taps("Disband", "Disband")
		editBase(w, state.Owner(ann.ID()), func(base *state.Base) { base.Stock = rules.Of(rules.Pearl, 556) })
		ann.Say("/guild")
		ann.Sees("167 ⚫ will be sold")
		ann.Answer("Found", "Космос")
		assert.Equal(w.T, 556-167, has(ann, rules.Pearl))
		boris.Say("/guild")
		boris.Answer("Found", "Кoсмос")
		boris.Told("Another guild has that name")
	})
}
