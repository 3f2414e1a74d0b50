package home_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
)

func hasFile(p *bottest.Player) bool {
	return slices.ContainsFunc(p.Messages(), func(m bottest.Message) bool { return m.File != nil })
}

func TestThePolicyLeadsToACopyAndToDeletion(t *testing.T) {
	bottest.Each(t, bottest.Setup{Pictures: true}, func(w *bottest.World, platform games.Platform) {
		boris := w.Player(platform, "Boris", "ru").In(w.Group(platform))
		boris.Say("/privacy")
		boris.Sees("Что хранится и зачем", "резервных копий", "Написать админам")
		boris.FitsPhone()
		t.Log(boris.Screen())

		ann := w.Player(platform, "Ann", "en")
		ann.Say("/privacy")
		ann.Sees("What is kept, and why", "For how long", "backups")
		ann.Tap("My data")
		assert.True(t, hasFile(ann))
		ann.Taps("Back", "Delete", "Yes, delete everything")
		assert.Equal(t, games.Nobody, ann.ID())
	})
}

func TestABannedPlayerCanReadThePolicyAndTakeACopy(t *testing.T) {
	bottest.Run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/start")
		w.Admin(bottest.Direct, "en").Say("/admin ban Ann forever spam")
		ann.Say("/privacy")
		ann.Sees("cannot be deleted while it is banned")
		ann.Tap("Delete")
		ann.Lacks("Yes, delete")
		ann.Tap("My data")
		assert.True(t, hasFile(ann))
	})
}
