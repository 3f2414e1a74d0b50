package bot_test

import (
	"slices"
	"testing"

	"gatehouse/games"
	"gatehouse/internal/chattest"
	"gatehouse/internal/duel"
)

// FuzzCommands sends an admin's line, and then the same as a button's data, through Telegram's adapter.
// The world fails the test on a logged error, a broken limit or unsound books.
func FuzzCommands(f *testing.F) {
	for _, seed := range []string{
		"/start@GatehouseTestBot duel-board-1", "/admin grant Admin 1 000 coin \x00", "/admin find #\xff", "/admin ban telegram:1 9999d x", "/admin en https://a.b/<c>",
		"/report \u202e", "/@", "/ admin", "admin-ledger-g----_1", "account-link-g---",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		setup := chattest.Setup{Games: []games.Game{duel.Game{}}, Locales: duel.Locales, Platforms: []games.Platform{chattest.Telegram}}
		chattest.Run(t, setup, func(w *chattest.World) {
			boss := w.Admin(chattest.Telegram, "ru")
			boss.Say("/start")
			boss.Say(line)
			boss.Press(boss.Screen(), chattest.Button{Data: line + "-"})
			boss.Say("/duel")
			if w.Telegram.Unanswered() > 0 || !slices.ContainsFunc(boss.Messages(), func(m chattest.Message) bool { return m.Has("step") }) {
				t.Errorf("after %q: %v", line, boss.Messages())
			}
		})
	})
}
