package defence

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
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
		boris.Taps("Menu", "Modes", "Quick match")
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

func TestTheThirdMeetingOfAWeekIsOfferedAsUnrated(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		const unrated = "Unrated: you two have had this week's 2 rated meetings"
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		for range career.RatedMeetings {
			seek(ann)
			seek(boris)
			ann.Lacks(unrated)
			ann.Tap("Ready")
			boris.Taps("Menu", "Give up", "Yes, give up")
		}
		before := storedProfile(ann).Gained
		seek(ann)
		seek(boris)
		ann.Sees(unrated, "[✅ Ready]")
		boris.Sees(unrated)
		ann.Tap("Ready")
		boris.Taps("Menu", "Give up")
		boris.Lacks("lose rating")
		boris.Tap("Yes, give up")
		ann.Lacks("Rating")
		assert.Equal(w.T, before, storedProfile(ann).Gained)
	})
}

// throw has two players meet in a rated match, which the second gives up as soon as it counts.
func throw(winner, loser *bottest.Player) { throwAfter(career.PaidWaves, winner, loser) }

func throwAfter(waves int, winner, loser *bottest.Player) {
	seek(winner)
	seek(loser)
	winner.Tap("Ready")
	for m := currentMatch(loser); m.State.Fought() < waves; m = currentMatch(loser) {
		require.True(winner.World().T, takeTurn(winner) || takeTurn(loser), "nobody can move")
	}
	loser.Taps("Menu", "Give up", "Yes, give up")
}

func TestAWinOverSomebodyWhoHasNotPlayedEarnsNothing(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris, cleo := inLobby(w, "Ann"), inLobby(w, "Boris"), inLobby(w, "Cleo")
		throwAfter(0, ann, boris)
		ann.Sees("You win", "this win brings no rating or points")
		boris.Sees("Rating 984 (−16)")

		seek(ann)
		seek(cleo)
		ann.Tap("Ready")
		for m := currentMatch(ann); !m.Ended(); m = currentMatch(ann) { // Cleo's stand-in plays
			if !takeTurn(ann) {
				w.Pass(30 * time.Second)
			}
		}
		assert.Zero(w.T, storedProfile(ann).Gained)
		assert.Empty(w.T, ann.Events("defence"+games.WeekScoreEvent))
	})
}

func TestARunningMatchIsNotSaidToWaitForAnOpponent(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		ann.Say("/start")
		boris.Say("/start")
		both := ann.Screen().Text + boris.Screen().Text
		assert.Contains(w.T, both, "It is your opponent's turn in 1 match.")
		assert.NotContains(w.T, both, "waiting for an opponent")
	})
}

func TestANewAccountGetsNoMoreRatedMeetings(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		for range career.RatedMeetings {
			throw(ann, boris)
		}
		boris.Say("/lang")
		boris.Taps("Account", "Delete", "Yes, delete everything")
		boris.Say("/defence")
		throw(ann, boris)
		assert.Len(w.T, ann.Events("defence.rated"), career.RatedMeetings)
	})
}

func TestAMatchThatIsCalledOffIsTold(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		seek(ann)
		seek(boris)
		ann.Tap("Call it off")
		assert.True(w.T, boris.Heard("did not come about"))
	})
}

func TestABanForGoodLeavesBothTablesUntilItIsLifted(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, admin := inLobby(w, "Ann"), w.Admin(bottest.Direct, "en")
		throw(ann, inLobby(w, "Boris"))
		ann.As("defence", func(w games.World) error {
			duel.EnterRecord(w, 0, w.Player(), 5)
			return nil
		})
		tables := []string{"top", "records"}
		admin.Say("/admin ban Ann forever a test")
		for _, place := range tables {
			admin.Visit("defence", place)
			admin.Lacks("Ann")
		}
		admin.Say("/admin unban Ann")
		for _, place := range tables {
			admin.Visit("defence", place)
			admin.Sees("🥇 Ann")
		}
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
