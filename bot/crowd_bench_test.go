package bot_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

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

// BenchmarkLongWork reports how much heap a broadcast and a backup add with
// 100,000 players, and how taps fare meanwhile, as a ratio to taps alone.
func BenchmarkLongWork(b *testing.B) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	db, err := bolt.Open(filepath.Join(b.TempDir(), "crowd.db"))
	must(err)
	catalog, err := locales.Load()
	must(err)
	platform, hosted := &sink{}, []games.Game{outvaders.New()}
	running, err := engine.New(b.Context(), hosting.Options{
		Store: db, Menus: menus.With(hosted...), Adapters: []bot.Adapter{platform},
		Catalog: catalog, Admins: []string{"sink:0"}, Log: slog.New(slog.NewTextHandler(b.Output(), nil)),
	})
	must(err)
	var loops sync.WaitGroup
	loops.Go(func() { _ = running.Run(b.Context()) })
	b.Cleanup(func() { loops.Wait(); must(db.Close()) })

	var ids atomic.Int64
	tap := func(user int64, t bot.Tap) bot.Reply {
		t.Platform, t.ID, t.From = "sink", strconv.FormatInt(ids.Add(1), 10), bot.User{ID: strconv.FormatInt(user, 10), Name: "Player"}
		return running.Reply(t)
	}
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
