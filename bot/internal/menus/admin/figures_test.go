package admin_test

import (
	"strconv"
	"testing"
	"time"

	"gatehouse/bot/bottest"
)

const day = 24 * time.Hour

func TestReturnsCountEachNewcomerOnceForEachAge(t *testing.T) {
	bottest.Run(t, setup(), func(w *bottest.World) {
		comesOn := [][]int{{}, {1, 2, 3}, {8}, {1, 7, 28, 29}}
		players := make([]*bottest.Player, len(comesOn))
		for i := range players {
			players[i] = w.Player(bottest.Direct, "P"+strconv.Itoa(i), "en")
			players[i].Say("/duel")
		}
		for today := 1; today <= 29; today++ {
			w.Skip(day)
			for i, days := range comesOn {
				for _, d := range days {
					if d == today {
						players[i].Say("/duel")
						players[i].Say("/start")
					}
				}
			}
		}
		boss := w.Admin(bottest.Direct, "en") // too new to count in any share
		boss.Say("/admin stats")
		boss.Tap("Who comes back")
		boss.Sees("weeks: 5.", "1 day or more: 75% (3 of 4)", "7 days or more: 50% (2 of 4)",
			"28 days or more: 25% (1 of 4)", "1 player: — / — / —")
	})
}

func TestFirstScreensShowWhereNewcomersStop(t *testing.T) {
	bottest.Run(t, setup(), func(w *bottest.World) {
		for i, commands := range [][]string{{"/start"}, {"/start"}, {"/start", "/duel"}} {
			p := w.Player(bottest.Direct, "P"+strconv.Itoa(i), "en")
			for _, command := range commands {
				p.Say(command)
				p.Redeliver()
			}
		}
		boss := w.Admin(bottest.Direct, "en")
		for range 12 {
			boss.Say("/admin")
		}
		boss.Say("/admin starts")
		boss.Sees("days: 4. Saw 10 screens: 25%", "1: 100%", "2: 50%", "3: 25%", "/start: 2\n", "Duel: 1")
		boss.Lacks("admin:")
	})
}
