package chats_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
)

func shared(p *bottest.Player, args ...int) (link string) {
	p.Say("/darts")
	p.Forge("darts", "share", args...)
	copies, _ := p.Screen().Find("Copy the link")
	return copies.Copy
}

func TestANewcomerBeatsASharedResultInTwoTaps(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
		ann := w.Player(bottest.Telegram, "Ann", "en")
		link := shared(ann, 50)
		for i := range 3 {
			friend := w.Player(bottest.Telegram, "Friend"+strconv.Itoa(i), "en")
			friend.Follow(link)
			friend.Tap("Beat this")
			friend.Sees("Beat Ann: 50", "# 7")
			friend.Forge("darts", "finish", 49+i)
			assert.Equal(t, i == 2, friend.Screen().Has("You beat it"))
			assert.Equal(t, i == 2, ann.Heard("has beaten your result"))
			friend.Forge("account", "erase") // the same account is not brought twice
			friend.Follow(link)
			friend.Tap("Beat this")
		}
		ann.Say("/profile")
		ann.Sees("Herald", "friends brought: 3")
		assert.Zero(t, coins(ann))
	})
}

func TestAResultGoesIntoAnyChatByInlineMode(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
		c := club{Group: w.Group(bottest.Telegram)}
		ann, boris := w.Player(bottest.Telegram, "Ann", "en"), w.Player(bottest.Telegram, "Boris", "en")
		shared(ann, 50)
		send, _ := ann.Screen().Find("Send to a chat")
		require.NotEmpty(t, send.Inline)
		shared(ann, 60)
		for query, want := range map[string]string{send.Inline: "Ann 50", "": "Ann 60"} {
			w.Telegram.Inline(ann.In(c.Group).Line(query))
			w.Pass(time.Second)
			boris.TapOn(c.card(t, want), "Beat this")
			boris.Sees(want, "Beat this")
		}
	})
}

func TestAResultIsShownToAWholeDiscordChannel(t *testing.T) {
	bottest.Run(t, setup(bottest.Discord), func(w *bottest.World) {
		c := newClub(w, bottest.Discord, "Ann", "Boris")
		ann, boris := c.people[0], c.people[1]
		shared(ann.In(nil), 50)
		ann.Say("/event")
		ann.Taps("My last result", "Show it here")
		boris.TapOn(c.card(t, "Ann 50"), "Beat this")
		boris.Sees("Beat Ann: 50")
	})
}

func TestASeedIsKeptBackWhileItsWeekOrEventIsOpen(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
		ann, boris := w.Player(bottest.Telegram, "Ann", "en"), w.Player(bottest.Telegram, "Boris", "en")
		weekly := shared(ann, 50, 1)
		ann.Say("/event")
		ann.Taps("Start for friends", "Race: Darts", "▶️ Start", "Play my attempt")
		for _, step := range []struct {
			link string
			wait time.Duration
		}{{shared(ann, 60), time.Hour}, {weekly, week}} {
			boris.Follow(step.link)
			boris.Sees("can be tried when")
			boris.Tap("Play")
			boris.Lacks("#")
			w.Pass(step.wait)
			boris.Follow(step.link)
			boris.Tap("Beat this")
			boris.Sees("# 7")
		}
	})
}
