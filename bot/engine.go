// Package bot is the engine: a tap becomes one transaction, and then a screen.
// It also runs the stored timers and the outbox. Adapters connect it to platforms.
package bot

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

// laneDepth is more taps than a person makes while one commits.
const laneDepth = 64

// Options configure an engine.
type Options struct {
	Store store.Store
	// Games must include the one named "home".
	Games   []games.Game
	Catalog locales.Catalog
	Log     *slog.Logger
	Zone    *time.Location
	// Pictures is the default for players who have not chosen.
	Pictures bool
	// TapsPerSecond limits each player; 0 is no limit.
	TapsPerSecond int
	ClockOffset   time.Duration
	// Seed supplies randomness; nil is crypto/rand.
	Seed func() uint64
}

// An Engine runs games on a store.
type Engine struct {
	Options
	games   map[string]*hosted
	entries map[string]entry
	salt    uint64
	started time.Time

	// lanes keeps each user's taps and redraws in order.
	lanes *lane.Lanes[func()]
	// floods limits taps, and scolds limits the answers to typed floods.
	floods, scolds *pace.Limits
	banners        sync.Map // games.Picture.Key to *Picture
	linker         sync.Map // games.Platform to the start of its links
	timersChanged  signal
	outboxChanged  map[games.Platform]signal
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
	if options.Seed == nil {
		options.Seed = randomSeed
	}
	e := &Engine{
		Options: options, games: map[string]*hosted{}, entries: map[string]entry{},
		floods: pace.NewLimits(float64(options.TapsPerSecond), 2*options.TapsPerSecond), scolds: pace.NewLimits(0.1, 1),
		timersChanged: make(signal, 1), outboxChanged: map[games.Platform]signal{},
	}
	e.started = e.now()
	e.lanes = lane.New(laneDepth, func(_ string, job func()) { job() })
	for _, game := range append([]games.Game{housekeeping{}}, options.Games...) {
		if err := e.host(game); err != nil {
			return nil, err
		}
	}
	if e.games[games.Home().Game] == nil {
		return nil, errors.New("the list of games lacks the home menu")
	}
	err := e.update(ctx, func(t *turn) error {
		var found bool
		if e.salt, found = saltRecord.Get(t); !found {
			e.salt = t.Seed()
			saltRecord.Put(t, e.salt)
		}
		return e.schedule(t)
	})
	return e, err
}

func (e *Engine) host(game games.Game) error {
	info := game.Info()
	if e.games[info.Name] != nil {
		return fmt.Errorf("two games are named %q", info.Name)
	}
	e.games[info.Name] = &hosted{game, info}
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

func (e *Engine) now() time.Time { return time.Now().Add(e.ClockOffset).In(e.Zone) }

// Run serves on the adapters until ctx ends. An adapter that fails stops alone;
// Run returns an error once none is left.
func (e *Engine) Run(ctx context.Context, adapters ...Adapter) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for _, adapter := range adapters {
		e.outboxChanged[adapter.Platform()] = make(signal, 1)
	}
	var background, platforms sync.WaitGroup
	// What fell due while the server was down happens before the first tap.
	timers := newTimekeeper(e)
	timers.fireDue(ctx)
	background.Go(func() { timers.run(ctx) })

	failures := make([]error, len(adapters))
	for i, adapter := range adapters {
		platforms.Go(func() {
			if failures[i] = e.serve(ctx, adapter); failures[i] != nil {
				e.Log.Error("the platform has stopped", "platform", adapter.Platform(), "cause", failures[i])
			}
		})
	}
	platforms.Wait()
	asked := ctx.Err() != nil
	stop()
	background.Wait()
	e.lanes.Wait()
	if asked {
		return nil
	}
	return fmt.Errorf("no platform is left: %w", errors.Join(failures...))
}

func (e *Engine) serve(ctx context.Context, adapter Adapter) error {
	posting, stop := context.WithCancel(ctx)
	var postman sync.WaitGroup
	postman.Go(func() { newPostman(e, adapter).run(posting) })
	defer postman.Wait()
	defer stop()
	return adapter.Run(ctx, e)
}

// Commands returns the chat commands, in the order of the games.
func (e *Engine) Commands() (commands []Command) {
	for _, game := range e.Games {
		for _, entry := range game.Info().Entries {
			command := Command{Name: entry.Command, About: map[string]string{}}
			for _, lang := range locales.Langs() {
				command.About[string(lang)] = e.Say(string(lang), entry.About)
			}
			commands = append(commands, command)
		}
	}
	return commands
}

// Say words a text that names no player, in the language nearest to a platform's tag.
func (e *Engine) Say(language string, text games.Text) string {
	lang, _ := locales.Match(language)
	speaker := words.Speaker{Catalog: e.Catalog, Lang: lang, Name: func(games.PlayerID) string { return "" }}
	said := speaker.String(text)
	if speaker.Err != nil {
		e.Log.Error("cannot word a text", "cause", speaker.Err)
	}
	return said
}

// SetLinks tells the engine what a platform's start links begin with.
func (e *Engine) SetLinks(platform games.Platform, prefix string) { e.linker.Store(platform, prefix) }

// Guard, deferred, logs a panic in place of ending the program.
func (e *Engine) Guard(work string) {
	if cause := recover(); cause != nil {
		e.Log.Error("panic", "in", work, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
	}
}
