package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/internal/testing/pgtest"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

// A snapshot is what the released build left beside its store.
type snapshot struct {
	Left    time.Time
	Group   string
	Players map[string]struct {
		User, Lang string
		ID         games.PlayerID
		// Messages starts with the player's own screen.
		Messages []sentMessage
	}
	Prizes []struct {
		Player games.PlayerID
		Coins  ledger.Amount
		Paid   bool
	}
}

// bossID is the admin of a resumed world.
const bossID = "424242"

type sentMessage struct {
	ID, Chat string
	Buttons  []bot.Key
}

// A resumed world is today's build on the released store. It is its own platform, and hears all events.
// It runs on the real clock, since a fake one cannot wait for PostgreSQL; time passes between two starts.
type resumed struct {
	snapshot
	t        *testing.T
	location string
	db       store.Store
	engine   *engine.Engine
	stop     func()
	running  chan struct{}
	taps     int

	mu   sync.Mutex
	sent map[string][]string // by user or group
}

func sampleFile(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sample.db")
	require.NoError(t, os.WriteFile(path, unzipped("testdata/"+name+".db.gz"), 0o600))
	return path
}

// settingsAt returns the default settings for a store, on a clock that shows a moment.
func settingsAt(t *testing.T, location string, now time.Time) config.Config {
	backups := backup.Schedule{Dir: t.TempDir()}
	return config.Config{StoreLocation: location, Zone: time.UTC, ClockOffset: time.Until(now), Backups: backups}
}

// upgraded opens a released store as a server does. A file's commits then do not wait for the disk.
func upgraded(t *testing.T, location string, now time.Time) store.Store {
	db := must(hosted.openUpgraded(t.Context(), settingsAt(t, location, now), slog.New(slog.DiscardHandler)))
	if postgres.IsURL(location) {
		return db
	}
	require.NoError(t, db.Close())
	return must(bolt.OpenScratch(location))
}

var (
	midplaySnapshot = snapshotOf("midplay1")
	eventsSnapshot  = snapshotOf("midplay2")
)

func snapshotOf(sample string) func() snapshot {
	return sync.OnceValue(func() (s snapshot) {
		must(0, json.Unmarshal(unzipped("testdata/"+sample+".screens.json.gz"), &s))
		return s
	})
}

// onBothStores runs a test on a sample as a file, and on its copy in PostgreSQL.
func onBothStores(t *testing.T, sample string, left snapshot, test func(*resumed)) {
	t.Run("file", func(t *testing.T) { test(resume(t, left, sampleFile(t, sample))) })
	t.Run("postgres", func(t *testing.T) {
		location, quiet := pgtest.Database(t), &cobra.Command{}
		quiet.SetContext(t.Context())
		quiet.SetOut(t.Output())
		require.NoError(t, migrate(quiet, config.Config{StoreLocation: sampleFile(t, sample)}, location))
		test(resume(t, left, location))
	})
}

// resume opens the store with an engine that answers taps, and does not yet run timers or send.
func resume(t *testing.T, left snapshot, location string) *resumed {
	t.Helper()
	w := &resumed{
		snapshot: left, t: t, location: location, db: upgraded(t, location, left.Left), stop: func() {}, sent: map[string][]string{},
	}
	t.Cleanup(func() {
		w.stop()
		require.NoError(t, w.db.Close())
	})
	w.newEngine(0)
	return w
}

func (w *resumed) newEngine(after time.Duration) {
	offset, seeds := time.Until(w.Left)+after, rand.NewPCG(1, uint64(after))
	w.engine = must(engine.New(w.t.Context(), hosting.Options{
		Store: w.db, Menus: append(menus.With(hosted.with(config.Config{})...), menu.Of(eventCounter{})),
		Adapters: []bot.Adapter{w}, Catalog: must(builtInCatalog()),
		Log:    slog.New(slog.NewTextHandler(failingLog{w.t}, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Clock:  func() time.Time { return time.Now().Add(offset) },
		Admins: []string{"telegram:" + bossID},
		Seed: func() uint64 {
			w.mu.Lock()
			defer w.mu.Unlock()
			return seeds.Uint64()
		},
	}))
}

// start runs the bot so long after the store was left, and returns once it has caught up.
func (w *resumed) start(after time.Duration) {
	w.stop()
	clear(w.sent)
	w.newEngine(after)
	w.running = make(chan struct{})
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { must(0, w.engine.Run(ctx)) })
	w.stop = func() {
		cancel()
		running.Wait()
	}
	<-w.running
}

// runUntil does all that falls due until so long after the store was left, as a bot that was never stopped would.
func (w *resumed) runUntil(after time.Duration) {
	w.stop()
	w.newEngine(after)
	controls := w.engine
	for busy := true; busy; {
		busy = controls.FireNext() || controls.Deliver()
	}
}

func (*resumed) Platform() games.Platform { return "telegram" }

func (w *resumed) Run(ctx context.Context, _ bot.Engine) error {
	close(w.running)
	<-ctx.Done()
	return nil
}

func (w *resumed) Send(m *bot.Message) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if m.To.Message == "" {
		w.sent[m.To.Chat+m.To.User] = append(w.sent[m.To.Chat+m.To.User], words.Plain(m.Text))
	}
	go m.Done(m.To, nil)
}

// await waits until a user or group has been sent a message that holds a text.
func (w *resumed) await(receiver, text string) {
	w.t.Helper()
	require.Eventually(w.t, func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		return slices.ContainsFunc(w.sent[receiver], func(sent string) bool { return strings.Contains(sent, text) })
	}, 20*time.Second, 5*time.Millisecond, "%s was not sent %q", receiver, text)
}

func (w *resumed) tap(name string, tap bot.Tap) bot.Reply {
	w.t.Helper()
	w.taps++
	p := w.Players[name]
	tap.Platform, tap.ID = w.Platform(), fmt.Sprint("resumed", w.taps)
	tap.From, tap.At.User = bot.User{ID: p.User, Name: name, Language: p.Lang}, p.User
	replies := make(chan bot.Reply)
	w.engine.Tap(tap, func(reply bot.Reply) { replies <- reply })
	reply := <-replies
	require.False(w.t, reply.Failed, "%s's tap %+v failed: %s", name, tap, reply.Toast)
	return reply
}

func (w *resumed) press(name string, m sentMessage, key bot.Key) bot.Reply {
	w.t.Helper()
	return w.tap(name, bot.Tap{Button: key.Data, At: bot.Address{Chat: m.Chat, Message: m.ID}})
}

// pressOld presses the first button with a label on the player's old screen, which must still count.
func (w *resumed) pressOld(name, label string) {
	w.t.Helper()
	screen := w.Players[name].Messages[0]
	labelled := slices.IndexFunc(screen.Buttons, func(k bot.Key) bool { return strings.Contains(k.Label, label) })
	reply := w.press(name, screen, screen.Buttons[labelled])
	require.False(w.t, reply.Refused, "%s's %s is refused: %s", name, label, reply.Toast)
	require.NotEqual(w.t, w.engine.Say(w.Players[name].Lang, games.T("bot.outdated")), reply.Toast, "%s's %s", name, label)
}

// buttons returns a game's buttons on the screen that its command opens, by their data.
func (w *resumed) buttons(name, game string) []wire.Button {
	w.t.Helper()
	return buttonsOf(w.tap(name, bot.Tap{Command: game}).Message, game)
}

func buttonsOf(m *bot.Message, game string) (buttons []wire.Button) {
	if m == nil {
		return nil
	}
	for _, key := range slices.Concat(m.Rows...) {
		if b, parsed := wire.Parse(key.Data); parsed && b.Game == game && b.Kind != wire.Ask {
			buttons = append(buttons, b)
		}
	}
	return buttons
}

// waysOut names the verbs and places by which a player would give up, or turn to another match.
var waysOut = []string{"abandon", "resign", "quit", "leave", "lobby"}

// play has some players make random moves in turn, never giving up, until a game has come to its end.
func (w *resumed) play(game string, ended func() bool, names ...string) {
	w.t.Helper()
	luck := rand.New(rand.NewPCG(1, 1))
	for round := 0; !ended(); round++ {
		require.Less(w.t, round, 2000, "%s does not end for %v", game, names)
		name := names[round%len(names)]
		buttons := w.buttons(name, game)
		// A move may lie behind a button or two.
		for depth := 0; depth < 3 && len(buttons) > 0; depth++ {
			buttons = slices.DeleteFunc(buttons, func(b wire.Button) bool {
				return slices.Contains(waysOut, b.Name)
			})
			if moves := slices.DeleteFunc(slices.Clone(buttons), func(b wire.Button) bool { return b.Kind == wire.Go }); len(moves) > 0 {
				buttons = moves
			}
			if len(buttons) == 0 {
				break
			}
			b := buttons[luck.IntN(len(buttons))]
			buttons = buttonsOf(w.tap(name, bot.Tap{Button: b.String(), At: bot.Address{Message: "1"}}).Message, game)
			if b.Kind != wire.Go {
				break
			}
		}
	}
}

func (w *resumed) view(read func(store.Reader)) {
	w.t.Helper()
	require.NoError(w.t, w.db.View(w.t.Context(), func(r store.Reader) error { read(r); return nil }))
}

func (w *resumed) holds(p games.PlayerID, good ledger.Good) (held ledger.Amount) {
	w.view(func(r store.Reader) { held = ledger.Balance(r, ledger.Of(p))[good] })
	return held
}

// events returns how often a player has had an event since the store was opened.
func (w *resumed) events(name, event string) (n int) {
	w.view(func(r store.Reader) { n = eventCount(w.Players[name].ID, event).Value(r) })
	return n
}

// eventCounter counts in the store, so that a transaction that is run again counts once.
type eventCounter struct{}

func eventCount(p games.PlayerID, event string) games.Record[int] {
	return games.Record[int](p.Key("counter/" + event))
}

func (eventCounter) Info() games.Info { return games.Info{Name: "counter"} }

func (eventCounter) Handle(games.World, games.Command) (games.Outcome, error) {
	return games.Outcome{}, errors.ErrUnsupported
}

func (eventCounter) View(games.Reader, games.Place) (games.Screen, error) {
	return games.Screen{}, errors.ErrUnsupported
}

func (eventCounter) Hear(w games.World, e games.Event) error {
	count := eventCount(e.Player, e.Name)
	count.Put(w, count.Value(w)+1)
	return nil
}
