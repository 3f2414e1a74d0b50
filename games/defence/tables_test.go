package defence

import (
	"strings"
	"testing"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
)

// The world fails the test on a screen that is cut short.
func TestTheFullestTablesFitUnderAPicture(t *testing.T) {
	run(t, bottest.Setup{Pictures: true}, func(w *bottest.World) {
		var last *bottest.Player
		for i := range 23 {
			last = inLobby(w, strings.Repeat("👩\u200d🚀", 9))
			last.As("defence", func(world games.World) error {
				duel.EnterRecord(world, 0, world.Player(), 99-i)
				duel.Table.Enter(world, world.Player(), 99_999-i)
				return nil
			})
		}
		for lang := range 2 {
			last.Forge("home", "lang", lang)
			for _, place := range []string{"top", "records"} {
				last.Visit("defence", place)
				last.Tap("2 ▶️")
				last.Sees("11. ", "⋯\n23. ", "👈")
				last.FitsPhone()
			}
		}
	})
}
