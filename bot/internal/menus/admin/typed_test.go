package admin_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/people"
	"gatehouse/games/all"
)

func TestABanLastsForAllOfItsTerm(t *testing.T) {
	run(t, func(w *bottest.World, boss, ann *bottest.Player) {
		for line, why := range map[string]string{
			"forever 3d spam": "two lengths", "3d forever spam": "two lengths",
			"12h 1d spam": "largest unit", "0d spam": "how long",
		} {
			boss.Say("/admin ban Ann " + line)
			boss.Told(why)
		}
		assert.Zero(t, bottest.Stored(w, people.Of(ann.ID())).Ban)
		boss.Say("/admin ban Ann 1d １２h spam")
		boss.Told("1 d 12 h. The reason: spam")
		assert.WithinDuration(t, w.Now().Add(36*time.Hour), bottest.Stored(w, people.Of(ann.ID())).Ban.Until, time.Second)
	})
}

func TestASecondGoodIsNotTakenForAReason(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: all.Games("")}, func(w *bottest.World) {
		boss := w.Admin(bottest.Direct, "en")
		w.Player(bottest.Direct, "Ann", "en").Say("/start")
		for _, line := range []string{"5 coins 3 pearls", "5 coins, and 3 pearls for a bug"} {
			boss.Say("/admin grant Ann " + line)
			boss.Told("one good at a time")
		}
		boss.Say("/admin grant Ann ５０ coins lost 3 pearls")
		boss.Told("Coins: 50")
	})
}

func TestEveryReplyToAReportStays(t *testing.T) {
	run(t, func(w *bottest.World, boss, ann *bottest.Player) {
		ann.Tap("essay")
		w.Logged("place=essay")
		ann.Say("/report " + strings.Repeat("😀", 900))
		boss.Answer("Reply", "Looking")
		boss.Say("/admin reply １ Mended")
		boss.Sees("↩️ Looking\n↩️ Mended")
		for range 4 {
			boss.Answer("Reply", strings.Repeat("x", 800))
		}
		boss.Sees("Earlier replies, which the audit log has: 2", "Their screen")
		assert.NotContains(t, w.Log(), "place=reports")
	})
}
