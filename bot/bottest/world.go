// Package bottest plays the bot in tests: taps in, screens out, on a real store.
//
//	bottest.Run(t, bottest.Setup{Games: []games.Game{outvaders.New()}}, func(w *bottest.World) {
//		ann := w.Player(bottest.Direct, "Ann", "en")
//		ann.Say("/outvaders")
//		ann.Tap("Launch")
//		ann.Sees("Jump 1")
//		w.Pass(48 * time.Hour)
//		w.Restart()
//	})
//
// Run uses testing/synctest, so the clock is fake and nothing sleeps. Each action
// returns once the bot has done all that follows from it. Direct is a platform
// inside the process, the fastest, on which an action takes no time. Telegram and
// Discord are strict stand-ins behind the real adapters, and Web is the real page's
// API; with any of them in Setup.Platforms, an action takes 0.6 seconds of the fake clock.
//
// A test fails if the bot logs an error, cuts a screen short, breaks a platform's
// limit, or leaves the books or a game's Check unsound. It also fails if a game has a
// method that nearly matches an optional interface, such as a misspelt Forget.
package bottest

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/words"
	"gatehouse/bot/web"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/internal/testing/standin"
	"gatehouse/locales"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

// The platforms.
const (
	Direct   games.Platform = "direct"
	Telegram games.Platform = "telegram"
	Discord  games.Platform = "discord"
	Web      games.Platform = "web"
)

// Adapters lists the platforms that have a real adapter.
var Adapters = []games.Platform{Telegram, Discord, Web}

// A Setup describes a world. The menus are always there.
type Setup struct {
	Games []games.Game
	// Platforms run besides Direct.
	Platforms []games.Platform
	// Locales holds the en and ru folders of a game that is not built in.
	Locales fs.FS
	// LocalesDir stands for the folder of the locales.dir setting.
	LocalesDir fs.FS
	// Pictures switches them on, and has every one painted.
	Pictures bool
	// Start is when the world begins, in its time zone. The default is Monday 5 January 2026, 12:00 UTC.
	Start time.Time
	// Seed makes the dice. The same seed and actions give the same game, unless the bot's own writes race with them.
	Seed uint64
	// Pacing has Telegram enforce send limits, and the bot keep to them as by default. An action then takes 4 seconds.
	Pacing        bool
	TapsPerSecond int
	// Webhooks has Telegram and Discord post to the bot.
	Webhooks bool
}

// A World is a running bot, with the chats as people see them.
type World struct {
	T testing.TB
	// Telegram and Discord are the stand-ins, to bring about faults.
	Telegram *standin.TelegramServer
	Discord  *standin.DiscordServer

	setup     Setup
	faked     bool
	offset    time.Duration
	chats     *standin.Chats
	logs      *logs
	path      string
	store     *faultyStore
	network   *standin.Network
	platforms map[games.Platform]platform
	probe     *probe
	engine    *engine.Engine
	stop      func() error
	ids       int
	together  bool
	held      []func() // the actions that Together has not yet handed over

	mu    sync.Mutex
	seeds *rand.PCG
}

// A platform is how people act on one kind of chat, and how the bot connects to it.
type platform interface {
	Adapter(n *standin.Network, pacing, webhooks bool) (bot.Adapter, error)
	Connected() bool
	// Act hands the bot an action, and returns what delivers the same update again.
	Act(a standin.Action) (again func())
}

// Run runs a test in a new world, on a fake clock.
func Run(t *testing.T, setup Setup, test func(*World)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(open(t, setup, true)) })
}

// Each runs a test once for each real adapter.
func Each(t *testing.T, setup Setup, test func(*World, games.Platform)) {
	t.Helper()
	for _, platform := range Adapters {
		setup.Platforms = []games.Platform{platform}
		t.Run(string(platform), func(t *testing.T) { Run(t, setup, func(w *World) { test(w, platform) }) })
	}
}

// Open returns a world on the real clock, for a benchmark. It has only Direct,
// and an action returns once it is answered.
func Open(tb testing.TB, setup Setup) *World {
	tb.Helper()
	setup.Platforms = nil
	return open(tb, setup, false)
}

// gcPercent spaces out collections, which would take a third of the time of a test with its tiny heap.
const gcPercent = 800

func open(tb testing.TB, setup Setup, faked bool) *World {
	tb.Helper()
	debug.SetGCPercent(gcPercent)
	checkOptional(tb, setup.Games)
	setup.Start = cmp.Or(setup.Start, time.Date(2026, time.January, 5, 12, 0, 0, 0, time.UTC))
	w := &World{
		T: tb, setup: setup, faked: faked, offset: time.Until(setup.Start), chats: standin.NewChats(), logs: &logs{},
		path: filepath.Join(tb.TempDir(), "test.db"), network: standin.NewNetwork(),
		probe: &probe{}, store: &faultyStore{}, seeds: rand.NewPCG(setup.Seed, 1),
	}
	w.platforms = map[games.Platform]platform{Direct: &direct{w: w}}
	for _, name := range setup.Platforms {
		switch name {
		case Telegram:
			w.Telegram = standin.NewTelegram(tb, w.network, w.chats)
			w.Telegram.Enforce(standin.Limits{Chat: setup.Pacing, Group: setup.Pacing, Overall: setup.Pacing})
			w.platforms[name] = w.Telegram
		case Discord:
			w.Discord = standin.NewDiscord(tb, w.network, w.chats)
			w.platforms[name] = w.Discord
		case Web:
			w.platforms[name] = &page{w: w}
		}
	}
	tb.Cleanup(w.finish)
	w.Start()
	return w
}

func (w *World) must(err error) {
	w.T.Helper()
	if err != nil {
		w.T.Fatal(err)
	}
}

func (w *World) seed() uint64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.seeds.Uint64()
}

var builtIn = sync.OnceValues(func() (locales.Catalog, error) { return locales.Load() })

// embedded holds the catalog for each embed.FS, which cannot change. Loading one takes longer than most tests.
var embedded sync.Map

func catalogWith(extra fs.FS) (locales.Catalog, error) {
	if extra == nil {
		return builtIn()
	}
	load := sync.OnceValues(func() (locales.Catalog, error) { return locales.Load(extra) })
	if _, fixed := extra.(embed.FS); fixed {
		first, _ := embedded.LoadOrStore(extra, load)
		load = first.(func() (locales.Catalog, error))
	}
	return load()
}

// Start starts the bot after Stop, and waits until it has connected.
func (w *World) Start() {
	w.T.Helper()
	w.Launch()
	for _, p := range w.platforms {
		for waited := 0; w.faked && !p.Connected(); waited++ {
			time.Sleep(time.Second)
			if waited == 1000 {
				w.T.Fatalf("the bot did not connect; its log:\n%s", w.Log())
			}
		}
	}
	w.settle()
}

// Launch is Start without the wait, for a bot that may fail to connect.
func (w *World) Launch() {
	w.T.Helper()
	catalog, err := catalogWith(w.setup.Locales)
	w.must(err)
	catalog, found, err := words.Overridden(catalog, w.setup.Games, w.setup.LocalesDir)
	w.must(errors.Join(err, errors.Join(found.Faults...)))
	db, err := bolt.OpenScratch(w.path)
	w.must(err)
	w.store.Store = db
	w.FailCommits(false)
	w.store.barred.Store(nil)
	ctx, cancel := context.WithCancel(context.Background())
	var adapters []bot.Adapter
	for _, p := range w.platforms {
		adapter, err := p.Adapter(w.network, w.setup.Pacing, w.setup.Webhooks)
		w.must(err)
		adapters = append(adapters, adapter)
	}
	slices.SortFunc(adapters, func(a, b bot.Adapter) int { return cmp.Compare(a.Platform(), b.Platform()) })
	w.engine, err = engine.New(ctx, hosting.Options{
		Store: w.store, Menus: append(menus.With(w.setup.Games...), menu.Of(w.probe)), Adapters: adapters,
		Catalog: catalog, Log: slog.New(slog.NewTextHandler(w.logs, nil)), Zone: w.setup.Start.Location(), Seed: w.seed,
		Admins: []string{"direct:1", "telegram:1", "discord:1", web.Admin}, Pictures: w.setup.Pictures,
		TapsPerSecond: w.setup.TapsPerSecond, Clock: w.Now, ClockShift: w.offset,
	})
	w.must(err)
	running, ended := w.engine, make(chan error, 1)
	go func() { ended <- running.Run(ctx) }()
	w.stop = func() error {
		cancel()
		err := <-ended
		w.wait()
		return errors.Join(err, db.Close())
	}
	w.wait()
}

// Stop stops the bot. Time can pass, and Telegram keeps what people send meanwhile.
func (w *World) Stop() {
	w.T.Helper()
	stop := w.stop
	w.stop = nil
	w.must(stop())
}

// Restart stops the bot and starts it again on the same store.
func (w *World) Restart() {
	w.T.Helper()
	w.Stop()
	w.Start()
}

func (w *World) finish() {
	if w.stop != nil {
		w.Check()
		w.Stop()
	}
	for _, line := range w.logs.unexpected() {
		w.T.Errorf("the bot logged: %s", line)
	}
}

// Check fails the test unless the books balance and every game's Check passes.
func (w *World) Check() {
	w.T.Helper()
	w.View(func(r store.Reader) {
		faults := ledger.Check(r)
		for _, game := range w.setup.Games {
			if checker, checks := game.(games.Checker); checks {
				faults = errors.Join(faults, checker.Check(r))
			}
		}
		if faults != nil {
			w.T.Errorf("the store is not sound: %v", faults)
		}
	})
}

// View reads the store.
func (w *World) View(read func(store.Reader)) {
	w.T.Helper()
	w.must(w.store.View(context.Background(), func(r store.Reader) error { read(r); return nil }))
}

// Stored returns a record's value, or the zero T if there is none.
func Stored[T any](w *World, key games.Record[T]) (value T) {
	w.T.Helper()
	w.View(func(r store.Reader) { value = key.Value(r) })
	return value
}

// Ops returns the status and the body of /healthz or /metrics.
func (w *World) Ops(path string) (status int, body string) {
	answer := httptest.NewRecorder()
	w.engine.Ops().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
	return answer.Code, answer.Body.String()
}

// Now returns the game's time.
func (w *World) Now() time.Time { return time.Now().Add(w.offset).In(w.setup.Start.Location()) }

// Pass lets time go by, with all that falls due.
func (w *World) Pass(d time.Duration) {
	w.handOver()
	time.Sleep(d)
	w.wait()
}

// Together hands the bot several actions at once, so that they race. They are held until it returns or time passes,
// so each player picks from a screen that no other's action has redrawn.
func (w *World) Together(actions func()) {
	w.together = true
	actions()
	w.together = false
	w.handOver()
	w.settle()
}

func (w *World) wait() {
	if w.faked {
		synctest.Wait()
	}
}

func (w *World) handOver() {
	for ; len(w.held) > 0; w.held = w.held[1:] {
		w.held[0]()
	}
}

func (w *World) settle() {
	switch {
	case w.together:
	case w.setup.Pacing:
		w.Pass(4 * time.Second)
	case len(w.platforms) > 1:
		w.Pass(600 * time.Millisecond) // above the gap between two polls
	default:
		w.wait()
	}
}
