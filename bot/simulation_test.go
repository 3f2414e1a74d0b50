package bot_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"hash"
	"hash/fnv"
	"log/slog"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/games"
	"gatehouse/games/defence"
	"gatehouse/games/outvaders"
	"gatehouse/games/portal"
	"gatehouse/games/slash"
	"gatehouse/internal/testing/duel"
	"gatehouse/internal/testing/pgtest"
	"gatehouse/locales"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

var (
	simSeed     = flag.Uint64("sim.seed", 1, "the simulation's seed")
	simSteps    = flag.Int("sim.steps", 12_000, "how many taps the simulation makes")
	simMutants  = flag.Bool("sim.mutants", false, "break the engine on purpose, and expect the simulation to notice")
	simPostgres = flag.Bool("sim.postgres", false, "run the simulation on PostgreSQL, in place of a file")
	simSample   = flag.String("sim.sample", "",
		"make a small store with every kind of record in this `file`, in place of the simulation")
)

// simWeeks is how long a run lasts on the game's clock. It takes in the night on which Berlin's clocks go forward.
const simWeeks = 4

var errInjected = errors.New("an injected fault")

// A simulation is the whole engine with every game, and a crowd that treats it badly.
type simulation struct {
	pages []string
	*testing.T
	seed        uint64
	luck, seeds *rand.Rand
	began, now  time.Time
	latest      time.Time // the clock also jumps back
	open        func() store.Store
	store       *watchedStore
	engine      *engine.Engine
	hosted      []games.Game
	catalog     locales.Catalog
	people      []*person
	guild       guild
	warfare     warfare
	rooms       map[room][]*message
	late        []delivery
	words       []string // codes and names seen on screens, to type
	links       []string
	step, ids   int
	// trace sums up every reply, and recent holds the last few for a failure's report.
	trace  hash.Hash64
	recent []string
	counts map[string]int
	offers map[string]offer
}

// A watchedStore notes which keys are written, and fails commits when told to.
type watchedStore struct {
	store.Store
	failing bool
	written []string
	debits  debits
	// pages lists each writing of a page of the chronicle.
	pages *[]string
	// committed hears which keys each transaction has written.
	committed func(written []string)
}

type watchedTx struct {
	store.Tx
	written *[]string
	debits  debits
}

func (w watchedTx) Put(key string, value []byte) {
	*w.written = append(*w.written, key)
	w.debits.note(key, w.Get, value)
	w.Tx.Put(key, value)
}
func (w watchedTx) Delete(key string) { *w.written = append(*w.written, key); w.Tx.Delete(key) }
func (w watchedTx) Add(key string, delta int64) {
	*w.written = append(*w.written, key)
	w.Tx.Add(key, delta)
}

func (s *watchedStore) Update(ctx context.Context, fn func(store.Tx) error) error {
	var written []string
	var taken debits
	err := s.Store.Update(ctx, func(tx store.Tx) error {
		written, taken = nil, debits{}
		if err := fn(watchedTx{tx, &written, taken}); err != nil || !s.failing {
			return err
		}
		return errInjected
	})
	if err == nil {
		s.written = append(s.written, written...)
		maps.Copy(s.debits, taken)
		s.committed(written)
		*s.pages = append(*s.pages, slices.DeleteFunc(written,
			func(key string) bool { return !strings.HasPrefix(key, story.PagePrefix) })...)
	}
	return err
}

// Write takes the engine's log, in which only injected faults may stand.
func (s *simulation) Write(line []byte) (int, error) {
	if !strings.Contains(string(line), errInjected.Error()) {
		s.failf("the engine logged: %s", line)
	}
	return len(line), nil
}

func (s *simulation) failf(format string, args ...any) {
	s.Helper()
	replay := fmt.Sprintf("-sim.seed %d -sim.steps %d -sim.postgres=%t", s.seed, *simSteps, *simPostgres)
	s.Errorf("step %d, %v: %s\nthe last taps:\n%s\nreplay it with: go test ./bot -run 'TestSimulation$' %s",
		s.step, s.now, fmt.Sprintf(format, args...), strings.Join(s.recent, "\n"), replay)
}

func (s *simulation) must(err error) {
	s.Helper()
	if err != nil {
		s.failf("%v", err)
		s.FailNow()
	}
}

func (s *simulation) chance(percent float64) bool { return s.luck.Float64()*100 < percent }

func pick[T any](s *simulation, items []T) T { return items[s.luck.IntN(len(items))] }

func (s *simulation) start() {
	s.store = &watchedStore{pages: &s.pages, Store: s.open(), debits: debits{}, committed: s.watchWars}
	var err error
	s.engine, err = engine.New(s.Context(), hosting.Options{
		Store: s.store, Menus: append(menus.With(s.hosted...), menu.Of(witness{})), Catalog: s.catalog,
		Adapters: []bot.Adapter{platform{s, "telegram"}, platform{s, "discord"}}, Admins: []string{"telegram:0"}, Pictures: true,
		Log: slog.New(slog.NewTextHandler(s, nil)), Zone: s.began.Location(),
		Clock: func() time.Time { return s.now }, Seed: s.seeds.Uint64,
	})
	s.must(err)
	s.engine.SetLinks("telegram", linkStart)
	s.must(s.engine.Resume(context.Background()))
}

// work runs the timers and the outbox: to their end, or as far as they get before the next tap.
func (s *simulation) work(toTheEnd bool) {
	for busy := true; busy && !s.Failed() && (toTheEnd || s.chance(95)); {
		s.store.failing = s.chance(1)
		busy = s.engine.FireNext() || s.engine.Deliver()
	}
	s.store.failing = false
}

func (s *simulation) pass(d time.Duration) {
	s.now = s.now.Add(d)
	if s.now.After(s.latest) {
		s.latest = s.now
	}
}

func newSimulation(t *testing.T, open func() store.Store, seed uint64) *simulation {
	t.Helper()
	berlin, err := time.LoadLocation("Europe/Berlin")
	s := &simulation{
		T: t, seed: seed, luck: rand.New(rand.NewPCG(seed, 1)), seeds: rand.New(rand.NewPCG(seed, 2)), open: open, trace: fnv.New64(),
		hosted: []games.Game{outvaders.New(), portal.New(), defence.New("https://example.org/donate"), slash.New(), duel.Game{}},
		rooms:  map[room][]*message{}, counts: map[string]int{}, offers: map[string]offer{},
		warfare: warfare{results: map[string]string{}, closes: map[string]time.Time{}, paid: map[[2]string]bool{}},
	}
	s.must(err)
	s.catalog, err = locales.Load(duel.Locales)
	s.must(err)
	s.began = time.Date(2026, time.March, 11, 12, 0, 0, 0, berlin)
	s.now, s.latest = s.began, s.began
	return s
}

// simulate runs one world, and returns a digest of all that was shown and stored.
func simulate(t *testing.T, open func() store.Store, seed uint64, steps int) string {
	s := newSimulation(t, open, seed)
	s.gather(min(300, steps/50))
	if *simSample != "" {
		s.hosted, s.people = s.hosted[:len(s.hosted)-1], nil // the duel is no part of the product
		s.gather(samplePeople)
	}
	s.start()
	defer func() { s.must(s.store.Close()) }()
	for checked := 0; s.step < steps && !t.Failed(); {
		from := s.step
		s.visit(s.people[s.luck.IntN(1+s.luck.IntN(1+s.luck.IntN(len(s.people))))]) // a few are regulars, who get far
		if *simSample == "" && float64(s.guild.steps) < guildShare*float64(s.step) {
			s.raidTogether()
		}
		if *simSample == "" && float64(s.warfare.steps) < warShare*float64(s.step) {
			s.wageWar()
		}
		s.pass(simWeeks * 7 * 24 * time.Hour / time.Duration(steps) * time.Duration(s.step-from))
		s.upset(float64(s.step-from) / float64(steps))
		s.work(false)
		if s.step-checked > max(2000, steps/50) {
			checked = s.step
			s.checkStore()
		}
	}
	if *simSample != "" {
		s.leaveOff()
		return ""
	}
	s.conclude()
	s.checkTried("raiders", "guild raids", "guild raids met by Sunday", "scouts' moves")
	s.checkWars()
	s.checkChronicle()
	var stored store.Digest
	s.must(stored.Tee(store.Dump(t.Context(), s.store))(func(item store.Item) error {
		_, err := fmt.Fprint(s.trace, item)
		return err
	}))
	t.Logf("seed %d: %d steps by %d people over %.0f days left %d records; %v", seed,
		s.step, len(s.people), s.latest.Sub(s.began).Hours()/24, stored.Items, s.counts)
	return fmt.Sprintf("%x", s.trace.Sum(nil))
}

// upset brings about restarts and clock jumps, so many of each in a run whatever its length.
func (s *simulation) upset(share float64) {
	if s.chance(100 * 25 * share) {
		s.counts["restarts"]++
		s.must(s.store.Close())
		s.pass(pick(s, []time.Duration{time.Second, time.Second, time.Minute, time.Hour, 30 * time.Hour}))
		if s.counts["restarts"] == 10 {
			s.pass(15 * 24 * time.Hour)
		}
		s.start()
		s.checkNothingIsLost()
		s.work(true)
	}
	if s.chance(100 * 30 * share) {
		s.counts["clock jumps"]++
		s.pass(pick(s, []time.Duration{-2 * time.Hour, -time.Minute, time.Hour, 5 * time.Hour}))
	}
}

func onFile(t *testing.T, path string) func() store.Store {
	if path == "" {
		path = filepath.Join(t.TempDir(), "simulation.db")
	}
	return func() store.Store {
		s, err := bolt.OpenScratch(path)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
}

func onPostgres(t *testing.T) func() store.Store {
	location := pgtest.Database(t)
	return func() store.Store {
		s, err := postgres.Open(t.Context(), location)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
}

func TestSimulation(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs on one goroutine, and takes a while")
	}
	t.Parallel()
	open := onFile(t, *simSample)
	if *simPostgres {
		if os.Getenv(pgtest.Variable) == "" || *simSample != "" {
			t.Fatal("-sim.postgres needs " + pgtest.Variable + ", and cannot write a sample")
		}
		open = onPostgres(t)
	}
	simulate(t, open, *simSeed, *simSteps)
}

func TestSimulationReplaysExactlyOnEitherStore(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a while")
	}
	t.Parallel()
	const steps = 2000
	first := simulate(t, onFile(t, ""), *simSeed, steps)
	if t.Failed() {
		return
	}
	if again := simulate(t, onFile(t, ""), *simSeed, steps); again != first {
		t.Errorf("one seed gave %s and then %s", first, again)
	}
	t.Run("postgres", func(t *testing.T) {
		if there := simulate(t, onPostgres(t), *simSeed, steps); there != first {
			t.Errorf("one seed gave %s on a file and %s on PostgreSQL", first, there)
		}
	})
}
