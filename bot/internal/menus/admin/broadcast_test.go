package admin_test

import (
	"net/http"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/internal/testing/standin"
)

// crowd returns players on Telegram with its send limits, half of them Russian.
func crowd(t *testing.T, size int, test func(w *bottest.World, boss *bottest.Player, players []*bottest.Player)) {
	t.Helper()
	paced := setup(bottest.Telegram)
	paced.Pacing = true
	bottest.Run(t, paced, func(w *bottest.World) {
		players := make([]*bottest.Player, size)
		w.Together(func() {
			for i := range players {
				players[i] = w.Player(bottest.Telegram, "P"+strconv.Itoa(i), []string{"en", "ru"}[i%2])
				players[i].Say("/duel")
			}
		})
		w.Pass(time.Minute)
		boss := w.Admin(bottest.Direct, "en")
		boss.Say("/admin")
		boss.Taps("Occasions", "Broadcast")
		boss.Answer("English", "News <i> https://example.org/a_b")
		boss.Sees("Players will get this", "📣 News <i> https://example.org/a_b")
		boss.Say("/admin ru Новости")
		boss.Tap("Back")
		boss.Tap("Send to " + strconv.Itoa(size+1) + " players")
		test(w, boss, players)
	})
}

func copies(p *bottest.Player, text string) int {
	return len(slices.DeleteFunc(p.Messages(), func(m bottest.Message) bool { return !m.Has(text) }))
}

func TestABroadcastIsPacedAndOutlastsARestart(t *testing.T) {
	crowd(t, 450, func(w *bottest.World, boss *bottest.Player, players []*bottest.Player) {
		w.Together(func() { players[449].Tap("step"); w.Pass(time.Second); players[449].Sees("1 шаг") })
		boss.Tap("Refresh")
		boss.Sees("going out", "of at most 451")
		w.Restart()
		w.Pass(time.Minute)
		for i, p := range players {
			if got := copies(p, []string{"📣 News", "📣 Новости"}[i%2]); got != 1 {
				t.Errorf("%s got it %d times", p.Name, got)
			}
		}
		if !boss.Heard("has gone out to 451 players") {
			t.Errorf("the admin got %v", boss.Messages())
		}
	})
}

func TestABroadcastCanBeCancelled(t *testing.T) {
	const size = 210 // more than one batch
	crowd(t, size, func(w *bottest.World, boss *bottest.Player, players []*bottest.Player) {
		boss.Tap("Cancel")
		w.Pass(time.Hour)
		got := 0
		for _, p := range players {
			got += copies(p, "📣")
		}
		// Four seconds at 25 a second lie between the two taps.
		if got < 50 || got > 130 {
			t.Errorf("%d players got it", got)
		}
		audited(boss, "Cancelled the broadcast after", "Began a broadcast")
	})
}

func TestALinkLeavesThePunctuationAroundIt(t *testing.T) {
	bottest.Run(t, setup(bottest.Discord), func(w *bottest.World) {
		boss := w.Admin(bottest.Discord, "en")
		boss.Say("/admin en See https://a.example/x, (https://b.example/y) or https://c.example/Go_(game).")
		assert.Contains(t, boss.Screen().Markup, "<https://a.example/x>, (<https://b.example/y>) or <https://c.example/Go_(game)>.")
	})
}

func TestOnDiscordABroadcastIsSentOnlyToThoseWhoAsked(t *testing.T) {
	bottest.Run(t, setup(bottest.Discord), func(w *bottest.World) {
		news, chat := w.Group(bottest.Discord), w.Group(bottest.Discord)
		var players []*bottest.Player
		for i := range 40 {
			p := w.Player(bottest.Discord, "P", "en").In(chat) // so that no private channel is known
			p.Say("/start")
			if i < 30 {
				p.Visit("home", "notices")
				p.Tap("Announcements")
			}
			players = append(players, p.In(nil))
		}
		news.Admins = []string{players[0].User}
		players[0].In(news).Say("/group")
		players[0].In(news).Tap("Announcements")
		refusals := 2
		w.Discord.Spoil(func(c standin.Call) *standin.Fault {
			if c.Method != "POST users/@me/channels" || refusals == 0 {
				return nil
			}
			refusals--
			return &standin.Fault{Status: http.StatusBadRequest, Body: `{"code":40003,"message":"too fast"}`}
		})
		boss := w.Admin(bottest.Direct, "en")
		for range 2 {
			boss.Say("/admin en News")
			boss.Say("/admin send")
			w.Pass(time.Hour) // the stand-in fails the test if private channels are opened in a rush
			w.Restart()
		}
		for _, p := range players[:30] {
			assert.Equal(t, 2, copies(p, "📣 News"))
		}
		assert.Len(t, w.Discord.Calls("users/@me"), 30+2, "each channel is opened once")
		assert.Empty(t, players[39].Messages())
		players[39].Say("/start")
		players[39].Tap("Inbox")
		players[39].Sees("📣 News")
		assert.True(t, news.Heard("📣 News"))
		assert.False(t, chat.Heard("📣 News"))
	})
}
