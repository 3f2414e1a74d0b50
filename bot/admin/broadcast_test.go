package admin_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"gatehouse/bot/bottest"
)

// crowd returns players on Telegram with its send limits, half of them Russian.
func crowd(t *testing.T, test func(w *bottest.World, boss *bottest.Player, players []*bottest.Player)) {
	t.Helper()
	paced := setup(bottest.Telegram)
	paced.Pacing = true
	bottest.Run(t, paced, func(w *bottest.World) {
		players := make([]*bottest.Player, 450)
		w.Together(func() {
			for i := range players {
				players[i] = w.Player(bottest.Telegram, "P"+strconv.Itoa(i), []string{"en", "ru"}[i%2])
				players[i].Say("/duel")
			}
		})
		w.Pass(time.Minute)
		boss := w.Admin(bottest.Direct, "en")
		boss.Say("/admin")
		boss.Tap("Broadcast")
		boss.Answer("English", "News <i> https://example.org/a_b")
		boss.Sees("Players will get this", "📣 News <i> https://example.org/a_b")
		boss.Say("/admin ru Новости")
		boss.Tap("Back")
		boss.Tap("Send to 451 players")
		test(w, boss, players)
	})
}

func copies(p *bottest.Player, text string) int {
	return len(slices.DeleteFunc(p.Messages(), func(m bottest.Message) bool { return !m.Has(text) }))
}

func TestABroadcastIsPacedAndOutlastsARestart(t *testing.T) {
	crowd(t, func(w *bottest.World, boss *bottest.Player, players []*bottest.Player) {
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
	crowd(t, func(w *bottest.World, boss *bottest.Player, players []*bottest.Player) {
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
