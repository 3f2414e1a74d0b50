package bot_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus/home"
	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/upkeep"
	"gatehouse/games"
	"gatehouse/internal/testing/duel"
	"gatehouse/locales"
	"gatehouse/store"
)

func direct(hosted ...games.Game) bottest.Setup {
	return bottest.Setup{Games: append(hosted, duel.Game{}), Locales: duel.Locales}
}

func spoilRecords(w *bottest.World, prefix string) {
	require.NoError(w.T, w.As("duel", games.Nobody, func(world games.World) error {
		for _, entry := range world.Scan(store.Range{Prefix: prefix}) {
			world.Put(entry.Key, []byte{0xff})
		}
		return nil
	}))
}

func TestADamagedTimerIsRebuiltAndTheCalendarGoesOn(t *testing.T) {
	for _, prefix := range []string{"due/", "timer/"} {
		bottest.Run(t, direct(), func(w *bottest.World) {
			boss := w.Admin(bottest.Direct, "en")
			spoilRecords(w, prefix)
			w.Pass(week)
			w.Skip(week)
			w.Logged("was rebuilt")
			assert.Len(t, sundays(w), 2, prefix)
			assert.True(t, boss.Heard("I have made up for it myself"), prefix)
			healthIs(w, http.StatusOK, "ok")
		})
	}
}

func TestDeletingAnAccountRemovesItsDamagedRecords(t *testing.T) {
	bottest.Run(t, direct(), func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/duel")
		var key string
		ann.As("duel", func(world games.World) error {
			key = world.Player().Key("diary")
			world.Put(key, store.Mark([]byte("her own words")))
			return nil
		})
		ann.Say("/lang")
		ann.Taps("Account", "Delete")
		ann.Tap("delete everything")
		w.View(func(r store.Reader) { assert.Nil(t, store.Peek(r, key)) })
	})
}

// A flaky game's daily job fails while it is told to.
type flaky struct {
	bottest.Ear
	failing *atomic.Bool
}

func (flaky) Info() games.Info {
	return games.Info{Name: "flaky", Schedule: []games.Cron{{Spec: "5 12 * * *", Verb: "job"}}}
}

func (f flaky) Wake(games.World, games.Timer) error {
	if f.failing.Load() {
		return errors.New("out of luck")
	}
	return nil
}

func TestAJobThatKeepsFailingIsReported(t *testing.T) {
	game := flaky{failing: new(atomic.Bool)}
	game.failing.Store(true)
	bottest.Run(t, direct(game), func(w *bottest.World) {
		boss := w.Admin(bottest.Direct, "en")
		w.Pass(10 * time.Minute)
		w.Logged("out of luck")
		assert.True(t, boss.Heard("flaky/cron/job keeps failing"))
		healthIs(w, http.StatusOK, "flaky/cron/job keeps failing")
		w.View(func(r store.Reader) {
			assert.ErrorContains(t, upkeep.CheckTimers(r, w.Now()), "cron/job of flaky has failed")
		})
		game.failing.Store(false)
		w.Pass(time.Hour)
		healthIs(w, http.StatusOK, "ok")
	})
}

func today(w *bottest.World) (day games.Day) {
	require.NoError(w.T, w.As("duel", games.Nobody, func(world games.World) error {
		day = games.DayOf(world.Now())
		return nil
	}))
	return day
}

func TestADayAndAWeekComeOnceWhateverIsDoneToTheClock(t *testing.T) {
	west, east := time.FixedZone("west", -11*3600), time.FixedZone("east", 13*3600)
	sunday := time.Date(2026, time.January, 11, 3, 0, 0, 0, time.UTC) // half an hour after the duel's event
	for name, c := range map[string]struct{ stop, start time.Time }{
		"a move west":              {sunday, sunday.In(west)},
		"a move east":              {sunday.Add(-5 * time.Hour), sunday.Add(-5 * time.Hour).In(east)},
		"a step back to Saturday":  {sunday, sunday.Add(-4 * time.Hour)},
		"a rehearsal that is over": {sunday, sunday.Add(-48 * time.Hour)},
	} {
		setup := direct()
		setup.Start = c.stop.Add(-2 * time.Hour)
		bottest.Run(t, setup, func(w *bottest.World) {
			w.Pass(2 * time.Hour)
			days := []games.Day{today(w)}
			w.Stop()
			w.StartAt(c.start)
			for range 12 {
				days = append(days, today(w))
				w.Skip(8 * time.Hour)
			}
			assert.True(t, slices.IsSorted(days), "%s: the days %v", name, days)
			assert.Equal(t, games.DayOf(w.Now()), today(w), name)
			assert.Len(t, sundays(w), 1, name)
		})
	}
}

func TestAStoreAheadOfTheClockIsReportedWithTheWayOut(t *testing.T) {
	bottest.Run(t, direct(), func(w *bottest.World) {
		boss := w.Admin(bottest.Direct, "en")
		w.Skip(-48*time.Hour + time.Second)
		w.Logged("48h0m0s ahead of the clock")
		assert.True(t, boss.Heard("add 48h0m0s to debug.clock_offset"))
		healthIs(w, http.StatusOK, "ahead of the clock")
		w.View(func(r store.Reader) { assert.ErrorContains(t, upkeep.CheckTimers(r, w.Now()), "restore the backup") })
		w.Skip(48 * time.Hour)
		healthIs(w, http.StatusOK, "ok")
	})
}

type idle struct{}

func (idle) Platform() games.Platform { return "idle" }
func (idle) Send(*bot.Message)        {}

func (idle) Run(ctx context.Context, _ bot.Engine) error {
	<-ctx.Done()
	return nil
}

func TestALoopThatPanicsComesBackAndShowsInHealthUntilThen(t *testing.T) {
	catalog, err := locales.Load()
	require.NoError(t, err)
	synctest.Test(t, func(t *testing.T) {
		db := onFile(t, "")()
		defer db.Close()
		var starts atomic.Int64
		job := func(ctx context.Context, _ bot.Engine) {
			if starts.Add(1) < 4 {
				panic("a bug")
			}
			<-ctx.Done()
		}
		ctx, stop := context.WithCancel(t.Context())
		defer synctest.Wait()
		defer stop()
		running, err := engine.New(ctx, hosting.Options{
			Store: db, Menus: home.Menus(), Catalog: catalog, Adapters: []bot.Adapter{idle{}},
			Log: slog.New(slog.DiscardHandler), Jobs: []func(context.Context, bot.Engine){job},
		})
		require.NoError(t, err)
		go func() { _ = running.Run(ctx) }()
		healthAfter := func(d time.Duration) string {
			time.Sleep(d)
			answer := httptest.NewRecorder()
			running.Ops().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/healthz", nil))
			return fmt.Sprint(answer.Code, " ", answer.Body)
		}
		assert.Equal(t, "503 job 1 has stopped: panic: a bug\n", healthAfter(5*time.Second))
		assert.Equal(t, "200 ok\n", healthAfter(time.Minute))
		assert.EqualValues(t, 4, starts.Load())
	})
}

func TestAPostIsRefusedOnlyIfItIsTangled(t *testing.T) {
	for body, taken := range map[string]bool{
		strings.Repeat(`{"a":[`, 30) + `1` + strings.Repeat(`]}`, 30):                                true,
		`{"text":"` + strings.Repeat(`\"[{,`, 100_000) + `"}`:                                        true,
		strings.Repeat(`{"a":`, 9000) + `1` + strings.Repeat(`}`, 9000):                              false,
		strings.Repeat(`[`, 50) + `"` + strings.Repeat("x", 900_000) + `"` + strings.Repeat(`]`, 50): false,
		`[` + strings.Repeat(`{},`, 300_000) + `{}]`:                                                 false,
	} {
		_, ok := remote.ReadPost(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body)))
		assert.Equal(t, taken, ok, "%.30s", body)
	}
}
