package bot_test

import (
	"slices"
	"testing"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/duel"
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
		setup := bottest.Setup{Games: []games.Game{duel.Game{}}, Locales: duel.Locales, Platforms: []games.Platform{bottest.Telegram}}
		bottest.Run(t, setup, func(w *bottest.World) {
			boss := w.Admin(bottest.Telegram, "ru")
			boss.Say("/start")
			boss.Say(line)
			boss.Press(boss.Screen(), bottest.Button{Data: line + "-"})
			boss.Say("/duel")
			if w.Telegram.Unanswered() > 0 || !slices.ContainsFunc(boss.Messages(), func(m bottest.Message) bool { return m.Has("step") }) {
				t.Errorf("after %q: %v", line, boss.Messages())
			}
		})
	})
}
