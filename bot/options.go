package bot

import (
	"context"
	"log/slog"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

// Privacy holds the policy's public address, and how long backups stay.
type Privacy = menu.Privacy

// Options configure an engine.
type Options struct {
	Store store.Store
	// Games must include the menus of package home.
	Games    []games.Game
	Adapters []Adapter
	// Catalog gets the messages of each games.Localized added.
	Catalog locales.Catalog
	// Log is slog's default if nil, and Zone is UTC.
	Log  *slog.Logger
	Zone *time.Location
	// Admins lists accounts as "telegram:42".
	Admins []string
	// Pictures is the default for players who have not chosen.
	Pictures bool
	// TapsPerSecond limits each player; 0 is no limit, and no guard against a double tap that lands on the next screen.
	TapsPerSecond int
	// Jobs run in one process of a store at a time, until their context ends.
	Jobs []func(context.Context, *Engine)
	// Clock is the games' clock; nil is time.Now.
	Clock func() time.Time
	// ClockShift is how far Clock is ahead of real time, which the platforms count down by.
	ClockShift time.Duration
	// Retention is how long the audit log and the whole of past tables are kept; 0 is for ever.
	Retention time.Duration
	// Privacy is what the privacy policy says of this server.
	Privacy Privacy
	// Seed supplies randomness; nil is crypto/rand.
	Seed func() uint64
}
