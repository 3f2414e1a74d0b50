package hosting

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"log/slog"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/locales"
	"gatehouse/store"
)

// Options configure an engine.
type Options struct {
	Store store.Store
	// Menus are the games and the bot's own menus, as menus.With returns them.
	Menus    []menu.Menu
	Adapters []bot.Adapter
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
	Jobs []func(context.Context, bot.Engine)
	// Clock is the games' clock; nil is time.Now.
	Clock func() time.Time
	// ClockShift is how far Clock is ahead of real time, which the platforms count down by.
	ClockShift time.Duration
	// Retention is how long the audit log and the whole of past tables are kept; 0 is for ever.
	Retention time.Duration
	// Privacy is what the privacy policy says of this server.
	Privacy menu.Privacy
	// Seed supplies randomness; nil is crypto/rand.
	Seed func() uint64
}

func randomSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // never fails
	return binary.LittleEndian.Uint64(seed[:])
}
