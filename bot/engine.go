// Package bot is the contract between the engine and the adapters, which connect it to platforms:
// a tap goes in, and a reply comes out. The engine itself is put together in bot/internal/engine.
package bot

import (
	"context"
	"log/slog"
	"time"

	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

// An Engine is what an adapter can ask of the bot.
type Engine interface {
	Taps
	Chats

	// Commands returns the chat commands: /start, those of the games, and those of the menus.
	Commands() []Command
	// Admins returns a platform's ids of the bot's staff, and a channel that is closed when the staff change.
	Admins(platform games.Platform) (users []string, outdated <-chan struct{})
	// Say words a text that names no player, in the language nearest to a platform's tag.
	Say(language string, text games.Text) string
	// Catalog returns the messages, with those that the games brought. It must not be changed.
	Catalog() locales.Catalog
	// Now is the games' time.
	Now() time.Time
	// Store is for an adapter's own records under "platform/".
	Store() store.Store
	// SetLinks tells what a platform's start links begin with.
	SetLinks(platform games.Platform, prefix string)

	// Leads reports whether this process is the one of its store that leads. On a file, it always is.
	Leads() bool
	// WhileReceiving runs an adapter's way of getting taps whenever this process leads, until ctx ends or work returns by itself.
	// While the store is away the last leader goes on, to tell the players so.
	// It should give way to any other that has come to lead.
	WhileReceiving(ctx context.Context, name games.Platform, work func(context.Context) error) error

	// SetHearing records whether taps from a platform can reach the engine now.
	SetHearing(name games.Platform, hearing bool)
	// Log returns the logger for a platform's adapter. Its warnings count as that platform's errors.
	Log(name games.Platform) *slog.Logger
	// Alert sends the admins a message, at most one an hour for each message id. It needs no commit, so it works on a full disk.
	Alert(text games.Text)
	// Guard logs a panic in place of ending the program. It must be deferred.
	Guard(work string)
}

// Taps is the part of the engine that takes what players do.
type Taps interface {
	// Tap queues a tap and returns at once. answer is called exactly once, after the
	// commit; a user's next tap waits for it, so it must not wait for the network.
	Tap(tap Tap, answer func(Reply))
	// Crowded reports whether an adapter should put a tap off or turn it away, so that those who
	// play are not starved: it is somebody's way in, and most such wait for their answer already.
	Crowded(tap Tap, most int) bool
	// TurnedAway counts a tap that an adapter has not taken because it was Crowded, and tells the admins.
	TurnedAway(name games.Platform)
	// Question returns what a button asks, from its data alone, for a platform
	// that must know before the store has answered. It is nil for other buttons.
	Question(data, language string) *Question
	// Asked tells which message puts a question to the user of a tap, so that a reply which quotes it answers that one.
	Asked(ctx context.Context, tap Tap, question *Question, message string) error
	// OpenQuestion returns the question that the next line typed by a tap's user in its chat would answer, or nil.
	OpenQuestion(ctx context.Context, tap Tap) (*Question, error)
}

// Chats is the part of the engine that hears of changes to chats.
type Chats interface {
	// Welcome greets a group to which the bot was added, once. The tap names the place, and the language of whoever added it.
	Welcome(ctx context.Context, added Tap) error
	// Inline returns the shared result that a Key's Inline names, or else the user's last, as a message
	// whose buttons are all links. It is nil if there is none.
	Inline(ctx context.Context, query Tap) (*Message, error)
	// SetReachable records that a user or group has blocked the bot, or let it back in.
	SetReachable(ctx context.Context, platform games.Platform, at Address, reachable bool) error
	// MoveGroup records that a platform has given a group a new id. Told twice, it moves it once.
	MoveGroup(ctx context.Context, platform games.Platform, from, to string) error
	// MemberLeft records that a user has left a group, or was put out of it.
	MemberLeft(ctx context.Context, platform games.Platform, chat, user string) error
}
