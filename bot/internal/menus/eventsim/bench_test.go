package eventsim

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/chats"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/games/outvaders"
	"gatehouse/store/bolt"
)

// benchWorld hosts Outvaders on a store without fsync, which would hide the work of a tap.
func benchWorld(b *testing.B) *simWorld {
	b.Helper()
	db, err := bolt.OpenScratch(filepath.Join(b.TempDir(), "bench.db"))
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, db.Close()) })
	w, err := newSimWorld(db, []games.Game{outvaders.New()}, 1)
	require.NoError(b, err)
	return w
}

func timed(run func()) time.Duration {
	began := time.Now()
	run()
	return time.Since(began)
}

// BenchmarkRace has 500 members of a group fly a race's sector, each tapping every 2 s, and as many fly their own in another
// world. It reports the ratio of their times, with the race's timers and the redraws of its card.
func BenchmarkRace(b *testing.B) {
	const players, rounds, gap = 500, 30, 2 * time.Second / 500
	for b.Loop() {
		racing, alone := benchWorld(b), benchWorld(b)
		offer := slices.IndexFunc(events.Offerings(racing.hosted), func(o events.Offering) bool { return o.Kind == events.RaceKind })
		race := racing.gather(offer, players, false, &simTally{})
		for _, user := range race.users {
			racing.command(user, race.group, events.TakePart.Do(label, race.id))
			alone.command(user, race.group, chats.SetHidden.Do(label, true))
			alone.press(user, race.group, wire.Button{Game: "outvaders", Kind: wire.Go}.String())
		}
		spent := map[*simWorld]time.Duration{}
		for range rounds {
			for _, w := range []*simWorld{racing, alone} {
				taps := 0
				took := timed(func() {
					for _, user := range race.users {
						taps += boolToInt(w.move(user))
						w.pass(gap)
					}
				})
				require.NoError(b, w.fault)
				spent[w] += took / time.Duration(taps)
			}
		}
		require.Greater(b, len(racing.posts[race.group]), 2, "the card must have followed the race")
		b.ReportMetric(float64(spent[alone].Microseconds())/rounds, "µs/tap-alone")
		b.ReportMetric(float64(spent[racing])/float64(spent[alone]), "x-tap-time")
	}
}

// BenchmarkTable reports how much longer the table of a community of 50 takes with 20,000 ranked players elsewhere than
// with none.
func BenchmarkTable(b *testing.B) {
	const members, others, views = 50, 20_000, 2000
	small, large := benchWorld(b), benchWorld(b)
	score := func(w *simWorld, user string, score int) {
		w.as(user, func(s community.World) error {
			games.WeekScore(s, "outvaders", s.Player(), score)
			return nil
		})
	}
	for i := range others {
		score(large, "other"+strconv.Itoa(i), 1+i)
	}
	for _, w := range []*simWorld{small, large} {
		for i := range members {
			w.command(strconv.Itoa(i), "group", chats.SetHidden.Do(label, true))
			score(w, strconv.Itoa(i), 1+i)
		}
	}
	top := wire.Button{Game: menu.EventMenu, Kind: wire.Go, Name: "top"}.String()
	for b.Loop() {
		spent := map[*simWorld]time.Duration{}
		for range views {
			for _, w := range []*simWorld{small, large} {
				spent[w] += timed(func() { require.False(b, w.press("0", "group", top).Refused) })
			}
		}
		b.ReportMetric(float64(spent[small].Microseconds())/views, "µs/view-alone")
		b.ReportMetric(float64(spent[large])/float64(spent[small]), "x-view-time")
	}
}
