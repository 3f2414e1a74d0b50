package defence

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
)

func TestAPastedCodeOpensItsMap(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		for i := range rules.Maps {
			ann, code := inLobby(w, "Ann"), rules.Terms{Map: i}.Board().Code()
			ann.Say("Try this: " + code + "!")
			ann.Tap("Keep it")
			assert.Equal(w.T, code, codeOn(ann))
		}
	})
}

func TestHelpTellsOfATurnAndLeadsBackToItsMatch(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		match := currentMatch(boris)
		boris.Taps("Modes", "Quick match")
		boris.Visit("defence", "match", int(match.ID))
		boris.Tap("Help")
		takeTurn(ann)
		boris.Sees("It is your turn")
		boris.Tap("Back to the game")
		boris.Sees("🛡️ Ann · ⚔️ Boris")
		w.Pass(151 * time.Second)
		assert.True(w.T, boris.Heard("30 s left for your turn"))
	})
}

func TestTheCommandDoesNotSkipThePassScreen(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("One device", "Start", "Place them", "End turn")
		ann.Say("/defence")
		ann.Sees("Pass the device")
		ann.Lacks("🃏")
	})
}

func TestARestartGivesAChallengeNoMoreTime(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("A friend", "Challenge")
		w.Skip(time.Hour)
		assert.True(w.T, ann.Heard("did not come about"))
		assert.ErrorIs(w.T, w.As("defence", ann.ID(), game{}.Abort), games.ErrNothingToEnd)
	})
}
