package bot_test

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/games"
	"gatehouse/games/outvaders"
	"gatehouse/internal/backup"
	"gatehouse/locales"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

const crowdSize = 100_000

// A sink is a platform that takes every message at once, and counts it.
type sink struct{ sent atomic.Int64 }

func (*sink) Platform() games.Platform { return "sink" }

func (*sink) Run(ctx context.Context, _ bot.Engine) error {
	<-ctx.Done()
	return nil
}

func (s *sink) Send(m *bot.Message) {
	s.sent.Add(1)
	go m.Done(m.To, nil)
}

// A sinkWorld is a running engine with one platform, whose user 0 is its owner.
type sinkWorld struct {
	*engine.Engine
	sink
	ids atomic.Int64
}

func newSinkWorld(b *testing.B, open func(string) (*bolt.Store, error), hosted ...games.Game) *sinkWorld {
	db, err := open(filepath.Join(b.TempDir(), "bench.db"))
	require.NoError(b, err)
	catalog, err := locales.Load()
	require.NoError(b, err)
	w := &sinkWorld{}
	w.Engine, err = engine.New(b.Context(), hosting.Options{
		Store: db, Menus: menus.With(hosted...), Adapters: []bot.Adapter{&w.sink}, Catalog: catalog, Admins: []string{"sink:0"},
		Seed: seeds(), Log: slog.New(slog.NewTextHandler(b.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	require.NoError(b, err)
	var loops sync.WaitGroup
	loops.Go(func() { _ = w.Engine.Run(b.Context()) })
	b.Cleanup(func() { loops.Wait(); require.NoError(b, db.Close()) })
	return w
}

func (w *sinkWorld) tap(user int64, t bot.Tap) bot.Reply {
	t.Platform, t.ID, t.From = "sink", strconv.FormatInt(w.ids.Add(1), 10), bot.User{ID: strconv.FormatInt(user, 10), Name: "Player"}
	return w.Reply(t)
}

// BenchmarkLongWork reports how much heap a broadcast and a backup add with
// 100,000 players, and how taps fare meanwhile, as a ratio to taps alone.
func BenchmarkLongWork(b *testing.B) {
	w := newSinkWorld(b, bolt.Open, outvaders.New())
	db, platform, tap := w.Store(), &w.sink, w.tap
	var joined atomic.Int64
	var joining sync.WaitGroup
	for range 256 {
		joining.Go(func() {
			for user := joined.Add(1) - 1; user < crowdSize; user = joined.Add(1) - 1 {
				tap(user, bot.Tap{Button: tap(user, bot.Tap{Command: "outvaders"}).Message.Rows[0][0].Data})
			}
		})
	}
	joining.Wait()

	// during returns the mean time of one player's taps, and the largest live heap, while work runs.
	during := func(work func()) (mean time.Duration, heap uint64) {
		done, taps, began := make(chan struct{}), 0, time.Now()
		go func() { work(); close(done) }()
		for live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}; ; taps++ {
			if tap(1, bot.Tap{Command: "outvaders"}).Message == nil {
				b.Error("a tap was not answered")
			}
			metrics.Read(live)
			heap = max(heap, live[0].Value.Uint64())
			select {
			case <-done:
				return time.Since(began) / time.Duration(taps+1), heap
			default:
			}
		}
	}
	for name, work := range map[string]func(){
		"backup": func() {
			if _, err := backup.Save(filepath.Join(b.TempDir(), "crowd.backup"), store.Dump(b.Context(), db)); err != nil {
				b.Error(err)
			}
		},
		"broadcast": func() {
			goal := platform.sent.Load() + crowdSize + 1 // and the admin's notice of its end
			for _, line := range []string{"en Hello", "ru Привет", "send"} {
				tap(0, bot.Tap{Command: "admin", Text: line})
			}
			for platform.sent.Load() < goal {
				time.Sleep(10 * time.Millisecond)
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				runtime.GC()
				alone, idle := during(func() { time.Sleep(time.Second) })
				beside, busy := during(work)
				b.ReportMetric((float64(busy)-float64(idle))/1e6, "MB-added")
				b.ReportMetric(float64(beside)/float64(alone), "x-tap-time")
			}
		})
	}
}

// seeds returns the same dice for each world.
func seeds() func() uint64 {
	var mu sync.Mutex
	source := rand.NewPCG(1, 2)
	return func() uint64 {
		mu.Lock()
		defer mu.Unlock()
		return source.Uint64()
	}
}
