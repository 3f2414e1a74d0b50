package discord_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence"
	"gatehouse/internal/testing/duel"
	"gatehouse/internal/testing/standin"
)

// asGuests runs a test with Ann and Boris in each kind of chat that the bot is not in. Nobody may be told that it cannot post.
func asGuests(t *testing.T, s bottest.Setup, test func(w *bottest.World, chat *bottest.Group, ann, boris *bottest.Player)) {
	t.Helper()
	for _, friends := range []bool{true, false} {
		bottest.Run(t, s, func(w *bottest.World) {
			admin, chat := w.Admin(bottest.Discord, "en"), w.Group(bottest.Discord)
			admin.Say("/start")
			chat.Friends, chat.Guest = friends, !friends
			test(w, chat, w.Player(bottest.Discord, "Ann", "en").In(chat), w.Player(bottest.Discord, "Boris", "en").In(chat))
			assert.False(t, admin.Heard("🚨"))
			assert.Empty(t, w.Discord.Calls("channels/"+chat.ID))
			assert.NotContains(t, w.Log(), "WARN")
		})
	}
}

func find(chat *bottest.Group, id string) bottest.Message {
	return chat.Messages()[slices.IndexFunc(chat.Messages(), func(m bottest.Message) bool { return m.ID == id })]
}

func TestTwoFriendsDuelWhereTheAppIsOnlyOnAnAccount(t *testing.T) {
	asGuests(t, setup(), func(w *bottest.World, chat *bottest.Group, ann, boris *bottest.Player) {
		ann.Say("/duel")
		ann.Answer("stake", "5")
		assert.NotContains(t, ann.Toast(), "🔇")
		require.True(t, chat.Heard("Who plays for 5"))
		w.Pass(time.Hour) // every token has run out
		w.Restart()
		board := chat.Messages()[0]
		boris.TapOn(board, "accept")
		assert.Contains(t, find(chat, board.ID).Text, "Ann is to show")
		w.Pass(duel.TurnTime)
		assert.True(t, chat.Heard("Boris has won"), "%v", chat.Messages())
	})
}

func TestAChallengeIsPostedThroughItsTapAndCatchesUpAtTheNext(t *testing.T) {
	s := bottest.Setup{Games: []games.Game{defence.New("")}, Platforms: setup().Platforms}
	asGuests(t, s, func(w *bottest.World, chat *bottest.Group, ann, boris *bottest.Player) {
		ann.Say("/defence")
		ann.Taps("A friend", "📣 Challenge")
		ann.Sees("posted")
		assert.NotContains(t, ann.Toast(), "🔇")
		require.Len(t, chat.Messages(), 1)
		challenge := chat.Messages()[0]
		w.Pass(time.Hour) // it expires after its token has
		assert.Equal(t, challenge.Text, find(chat, challenge.ID).Text)
		boris.TapOn(challenge, "Accept")
		assert.Contains(t, find(chat, challenge.ID).Text, "has expired")

		ann.Say("/defence")
		ann.Taps("A friend", "📣 Challenge")
		boris.Tap("Accept")
		assert.Contains(t, chat.Messages()[0].Text, "🛡️ Ann · ⚔️ Boris")
		assert.Len(t, chat.Messages(), 2)
	})
}

func TestAServerThatHidesUsersAppsIsNamed(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		server := w.Group(bottest.Discord)
		server.Guest, server.NoApps = true, true
		ann.In(server).Say("/group")
		ann.Told("Use External Apps")
	})
}

func TestAnEntryPointCommandIsKeptAndOpensTheMenu(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		w.Discord.AddEntryPoint()
		w.Restart()
		for _, part := range []string{`"name":"duel"`, `"name":"launch"`, `"handler":1`, `"integration_types":[0,1]`} {
			assert.Contains(t, w.Discord.Commands(), part)
		}
		assert.NotContains(t, w.Discord.Commands(), "stale")
		there := ann.In(w.Group(bottest.Discord))
		there.Say("/launch")
		there.Sees("Gatehouse")
	})
}

func TestASendWhoseAnswerCannotBeReadIsMadeOnce(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		ann.Tap("remind")
		w.Discord.Spoil(on("POST channels", &standin.Fault{Garble: func(string) string { return `{"id":` }}))
		w.Pass(3 * time.Hour)
		assert.Len(t, w.Discord.Calls("POST channels"), 1)
		w.Logged("the answer cannot be read")
	})
}
