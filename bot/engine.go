// Package bot is the engine: a tap becomes one transaction, and then a screen.
// It also runs the stored timers and the outbox. Adapters connect it to platforms.
package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

// laneDepth is more taps than a person makes while one commits.
const laneDepth = 64

// An Engine runs games on a store.
type Engine struct {
	options       Options
	store         store.Store
	log           *slog.Logger
	games         map[string]*hosted
	titled        []games.Game // the games without the menus
	awards        *menu.Awards
	listeners     []*hosted
	entries       map[string]entry
	platforms     map[games.Platform]*platform
	platformNames []games.Platform
	// configured are the admins of the settings.
	configured []people.Account
	admins     atomic.Pointer[knownAdmins]
	rereading  sync.Mutex
	salt       uint64
	leadership leadership
	// reception is the lead as the adapters have it. It outlasts an outage of the store, so that players can be told.
	reception leadership
	meters    meters
	claims    claims
	mark      atomic.Pointer[clockMark]
	// troubles fail the health check, and warnings only show in it.
	troubles, warnings troubles
	// awaySince is when the store stopped answering, and unsaved tells that the last commit failed.
	awaySince atomic.Pointer[time.Time]
	unsaved   atomic.Bool
	// playing holds the accounts that have pressed a button lately.
	playing *lru.Cache[string, struct{}]

	// lanes keeps each user's taps and redraws in order.
	lanes *lane.Lanes[func()]
	// floods limits taps, and floodWarnings limits the answers to typed floods.
	floods, floodWarnings, alerts, outageAlerts *pace.Limits
	banners                                     sync.Map // games.Picture.Key to *Picture
	linker                                      sync.Map // games.Platform to the start of its links
	calendar, turns                             *scheduler
}

type hosted struct {
	games.Game
	info games.Info
}

type entry struct {
	games.Entry
	game string
}

// A signal wakes a loop. Several calls before it wakes count as one.
type signal chan struct{}

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

const saltRecord = games.Record[uint64]("world/salt")

// New prepares an engine, and the store for it.
func New(ctx context.Context, options Options) (*Engine, error) {
	e, err := assemble(options)
	if err != nil {
		return nil, err
	}
	e.RereadAdmins(ctx)
	if err := e.edit(ctx, housekeepingName, (*world).open); err != nil {
		return nil, withRepairHint(err)
	}
	err = e.update(ctx, func(t *transaction) error {
		var found bool
		e.salt, found = saltRecord.Get(t)
		if !found {
			e.salt = t.Seed()
			saltRecord.Put(t, e.salt)
		}
		return e.schedule(t)
	})
	return e, withRepairHint(err)
}

func assemble(options Options) (*Engine, error) {
	if options.Seed == nil {
		options.Seed = randomSeed
	}
	options.Zone = cmp.Or(options.Zone, time.UTC)
	if options.Clock == nil {
		options.Clock = time.Now
	}
	catalog, err := words.WithGames(options.Catalog, options.Games)
	if err != nil {
		return nil, err
	}
	options.Catalog = catalog
	e := &Engine{
		options: options, store: options.Store, log: cmp.Or(options.Log, slog.Default()),
		games: map[string]*hosted{}, entries: map[string]entry{}, platforms: map[games.Platform]*platform{},
		floods: pace.NewLimits(float64(options.TapsPerSecond), 2*options.TapsPerSecond), floodWarnings: pace.NewLimits(0.1, 1),
		alerts: pace.NewLimits(1/alertGap.Seconds(), 1),
		lanes:  lane.New(laneDepth, func(_ string, job func()) { job() }), leadership: leadership{changed: make(chan struct{})},
		reception: leadership{changed: make(chan struct{})}, outageAlerts: pace.NewLimits(1/outageGap.Seconds(), outageBurst),
		claims: claimsOf(options.Games), playing: pace.Recent[string, struct{}](knownPlayers),
	}
	e.mark.Store(&clockMark{})
	for _, adapter := range options.Adapters {
		e.platforms[adapter.Platform()] = newPlatform(adapter)
		e.platformNames = append(e.platformNames, adapter.Platform())
	}
	for _, admin := range options.Admins {
		if account := people.ParseAccount(admin); !slices.Contains(e.configured, account) {
			e.configured = append(e.configured, account)
		}
	}
	e.admins.Store(&knownAdmins{e.configured, make(chan struct{})})
	e.meters, e.calendar, e.turns = newMeters(e), newScheduler(e, calendarQueue), newScheduler(e, turnQueue)
	for _, game := range append([]games.Game{housekeeping{}}, options.Games...) {
		if err := e.host(game); err != nil {
			return nil, err
		}
	}
	if e.games[games.Home().Game] == nil {
		return nil, errors.New("the list of games lacks the home menu")
	}
	e.awards, err = menu.CollectAwards(options.Games)
	return e, err
}

func (e *Engine) host(game games.Game) error {
	info := game.Info()
	if info.Name == "" || strings.ContainsAny(info.Name, "-#") { // no button could carry it
		return fmt.Errorf("a game's name is a short lowercase word, not %q", info.Name)
	}
	if e.games[info.Name] != nil {
		return fmt.Errorf("two games are named %q", info.Name)
	}
	e.games[info.Name] = &hosted{game, info}
	if !info.Title.IsZero() {
		e.titled = append(e.titled, game)
	}
	if _, listens := game.(games.Listener); listens {
		e.listeners = append(e.listeners, e.games[info.Name])
	}
	for _, command := range info.Entries {
		if other, taken := e.entries[command.Command]; taken {
			return fmt.Errorf("both %s and %s have the command /%s", other.game, info.Name, command.Command)
		}
		e.entries[command.Command] = entry{command, info.Name}
	}
	return nil
}

func randomSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // never fails
	return binary.LittleEndian.Uint64(seed[:])
}

// Store returns the store, for an adapter's own records under "platform/".
func (e *Engine) Store() store.Store { return e.store }

// Say words a text that names no player, in the language nearest to a platform's tag.
func (e *Engine) Say(language string, text games.Text) string {
	lang, _ := e.options.Catalog.Match(language)
	speaker := words.Speaker{Catalog: e.options.Catalog, Lang: lang, Now: e.now(), Name: func(games.PlayerID) string { return "" }, Log: e.log}
	return speaker.String(text)
}

// Catalog returns the messages, with those that the games brought. It must not be changed.
func (e *Engine) Catalog() locales.Catalog { return e.options.Catalog }

// SetLinks tells the engine what a platform's start links begin with.
func (e *Engine) SetLinks(platform games.Platform, prefix string) { e.linker.Store(platform, prefix) }

// Guard logs a panic in place of ending the program. It must be deferred.
func (e *Engine) Guard(work string) {
	if cause := recover(); cause != nil {
		e.log.Error("panic", "in", work, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
	}
}
