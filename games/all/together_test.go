package all_test

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games/all"
)

// It is for the race detector: the games' caches, their pictures, their bots and an event's card are all used side by side.
func TestEverybodyPlaysAtOnce(t *testing.T) {
	hosted := all.Games("")
	bottest.Run(t, bottest.Setup{Games: hosted, Pictures: true}, func(w *bottest.World) {
		group, luck := w.Group(bottest.Direct), rand.New(rand.NewPCG(3, 4))
		var players []*bottest.Player
		for i := range 3 * len(hosted) {
			players = append(players, w.Player(bottest.Direct, "Player "+strconv.Itoa(i), []string{"en", "ru"}[i%2]).In(group))
		}
		group.Admins = []string{players[0].User}
		players[0].Say("/event")
		players[0].Tap("Start an event")
		players[0].Tap("Siege")
		players[0].Tap("Start")
		seen := map[string]bool{}
		for round := range 60 {
			w.Together(func() {
				for i, p := range players {
					if round%30 == 0 {
						p.Say("/" + hosted[i%len(hosted)].Info().Name)
					} else {
						seen[p.Screen().Text] = true
						p.Press(p.Screen(), next(p.Screen(), luck))
					}
				}
			})
			w.Pass(time.Second)
		}
		assert.Greater(w.T, len(seen), 100, "they must have got somewhere")
	})
}
