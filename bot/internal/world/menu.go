package world

import (
	"slices"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/locales"
)

var _ menu.World = (*World)(nil)

// Account implements menu.World.
func (w *World) Account() people.Account { return w.scope.Account }

// Manages implements menu.World.
func (w *World) Manages() bool { return w.scope.Manages }

// Menus implements menu.World.
func (w *World) Menus() []menu.Menu { return w.Host.Menus }

// Retention implements menu.World.
func (w *World) Retention() time.Duration { return w.Host.Retention }

// Hosted implements menu.World.
func (w *World) Hosted() []games.Game { return w.Host.Games }

// Awards implements menu.World.
func (w *World) Awards() *menu.Awards { return w.Host.Awards }

// Platforms implements menu.World.
func (w *World) Platforms() []games.Platform { return w.Host.Platforms }

// Catalog implements menu.World.
func (w *World) Catalog() locales.Catalog { return w.Host.Catalog }

// PicturesByDefault implements menu.World.
func (w *World) PicturesByDefault() bool { return w.Host.Pictures }

// CanLink implements menu.World.
func (w *World) CanLink() bool { return len(w.Host.Platforms) > 1 || w.Host.Adapter(menu.Page) != nil }

// Game implements menu.World.
func (w *World) Game(name string) games.Game {
	if game := w.Host.Menu(name); game != nil && !game.Title.IsZero() {
		return game.Game
	}
	return nil
}

// Played implements menu.World.
func (w *World) Played(p games.PlayerID) bool {
	moved := func(game games.Game) bool { return StampsOf(p, game.Info().Name).Value(w).Day != 0 }
	return slices.ContainsFunc(w.Host.Games, moved) || len(ledger.Balance(w, ledger.Of(p))) > 0
}

// Policy implements menu.World.
func (w *World) Policy() (games.Text, string) {
	privacy := w.Host.Privacy
	return privacy.Text(w.Host.Retention), privacy.URL
}

// Wording implements menu.World.
func (w *World) Wording(p games.PlayerID) func(games.Text) string {
	return Speaker(w.Tx, p, w.scope.Chat).String
}

// LastScreen implements menu.World.
func (w *World) LastScreen() games.Text {
	at := HistoryOf(w.scope.Player).Value(w).Place
	if w.Host.Menu(at.Game) == nil {
		return games.Text{}
	}
	// A screen that fails is the likeliest thing to be reported.
	panel := outbox.Panel{Viewer: w.scope.Player, Chat: w.scope.Chat, Place: at, At: bot.Address{User: w.scope.Account.User}}
	screen, _ := Peek(w.Tx, panel)
	lines := append([]games.Text{games.Mono(games.Sym(at.Game + "/" + at.Name)), screen.Title}, screen.Lines...)
	for _, field := range slices.Concat(screen.Fields...) {
		lines = append(lines, games.Join(": ", field.Name, field.Value))
	}
	for _, row := range screen.Rows {
		var labels []games.Text
		for _, button := range row {
			labels = append(labels, button.Label)
		}
		lines = append(lines, games.Join(" | ", labels...))
	}
	// It is kept as words, since a later release may lack the messages of today's screens.
	speaker := Speaker(w.Tx, w.scope.Player, w.scope.Chat)
	speaker.Pictures = false
	return games.Typed(words.Cut(speaker.String(games.Join("\n", lines...)), games.MaxText))
}

// Say implements menu.World.
func (w *World) Say(lang locales.Lang, text games.Text) string { return w.Host.Say(string(lang), text) }

// Admin implements menu.World.
func (w *World) Admin() bool { return w.Role() == people.Owner }

// Role implements menu.World.
func (w *World) Role() people.Role { return w.RoleOf(w.scope.Account) }

// RoleOf implements menu.World.
func (w *World) RoleOf(a people.Account) people.Role { return w.Host.RoleOf(w, a) }

// Admins implements menu.World.
func (w *World) Admins() []people.Account { return w.Host.AllAdmins(w) }

// Configured implements menu.World.
func (w *World) Configured(a people.Account) bool { return w.Host.Configured(a) }

// SetRole implements menu.World.
func (w *World) SetRole(a people.Account, role people.Role) {
	w.ChangedAdmins = true
	people.SetRole(w, a, role)
}

// Clock implements menu.World.
func (w *World) Clock() time.Time { return w.Host.Now() }
