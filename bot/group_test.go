package bot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/standin"
)

func inAGroup(t *testing.T, setup bottest.Setup, test func(w *bottest.World, platform games.Platform, group *bottest.Group)) {
	t.Helper()
	for _, platform := range []games.Platform{bottest.Telegram, bottest.Discord} {
		setup.Platforms = []games.Platform{platform}
		t.Run(string(platform), func(t *testing.T) {
			bottest.Run(t, setup, func(w *bottest.World) { test(w, platform, w.Group(platform)) })
		})
	}
}

// afterWelcome returns a group's messages but for the welcome, which a Discord server gets at its first command.
func afterWelcome(group *bottest.Group) []bottest.Message {
	return slices.DeleteFunc(group.Messages(), func(m bottest.Message) bool { return m.Has("Gatehouse is open") })
}

func TestSoloPlayIsHiddenUnlessTheGroupWantsItShown(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		group, boss := w.Group(platform), w.Admin(platform, "en")
		group.Admins = []string{boss.User}
		ann := w.Player(platform, "Ann", "en").In(group)
		ann.Say("/duel")
		ann.Taps("step", "step")
		ann.Answer("stake", "lots")
		ann.Sees("2 steps")
		assert.Empty(w.T, afterWelcome(group))
		boss.In(group).Say("/group")
		boss.In(group).Tap("Open play")
		ann.Tap("step")
		assert.True(w.T, group.Heard("👤 Ann\nAnn has made 3 steps"), "the group sees %v", group.Messages())
	})
}

func TestAGroupThatForbidsPicturesGetsTheTextForm(t *testing.T) {
	setup := exhibiting()
	setup.Pictures = true
	inAGroup(t, setup, func(w *bottest.World, platform games.Platform, group *bottest.Group) {
		group.NoPictures = true
		ann := w.Player(platform, "Ann", "en").In(group)
		ann.Say("/gallery")
		ann.Tap("Step")
		ann.Sees("Moves: 1", "a drawn map")
		if platform == bottest.Telegram {
			assert.Len(w.T, slices.Concat(w.Telegram.Calls("Photo"), w.Telegram.Calls("Media")), 1, "the refusal is remembered")
		}
		group.NoPictures = false
		w.Pass(24 * time.Hour)
		ann.Say("/gallery")
		assert.NotNil(w.T, ann.Screen().Picture)
	})
}

func TestNewsForAClosedTopicGoesToItsChatAndSaysSo(t *testing.T) {
	inAGroup(t, duelling(), func(w *bottest.World, platform games.Platform, group *bottest.Group) {
		group.Thread = "17"
		ann := w.Player(platform, "Ann", "en").In(group)
		ann.Say("/duel")
		group.Closed = "17"
		require.NoError(w.T, w.Announce(group, "duel", games.Sym("Big news")))
		news := afterWelcome(group)
		require.Len(w.T, news, 1)
		assert.Contains(w.T, news[0].Text, "is closed or gone, so I write here.\n\nBig news")
		assert.Empty(w.T, news[0].Thread)
	})
}

func TestAThreadKeepsToItsChannelsSettings(t *testing.T) {
	inAGroup(t, duelling(), func(w *bottest.World, platform games.Platform, group *bottest.Group) {
		ann := w.Player(platform, "Ann", "en").In(group)
		group.Admins = []string{ann.User}
		ann.Say("/group")
		ann.Tap("Duel")
		group.Thread = "17"
		ann.Say("/duel")
		ann.Told("switched Duel off here")
	})
}

func TestAGroupThatSilencesTheBotIsNoSecret(t *testing.T) {
	inAGroup(t, duelling(), func(w *bottest.World, platform games.Platform, group *bottest.Group) {
		boss, ann := w.Admin(platform, "en"), w.Player(platform, "Ann", "en").In(group)
		boss.Say("/start")
		ann.Say("/duel")
		group.NoWriting = true
		require.NoError(w.T, w.Announce(group, "duel", games.Sym("Big news")))
		assert.True(w.T, boss.Heard("A group does not let me write"))
		if platform == bottest.Discord {
			ann.Answer("stake", "5")
			ann.Told("A server admin must give me: Send Messages.")
			return
		}
		ann.Say("/duel@" + standin.BotName)
		ann.In(nil).Sees("I may not write in that group", "0 steps")
	})
}
