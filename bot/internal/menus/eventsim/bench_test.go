package eventsim

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/chats"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/outvaders"
	"gatehouse/games/portal"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

// benchWorld hosts Outvaders on a store without fsync, which would hide the work of a tap.
func benchWorld(b *testing.B, others ...games.Game) *simWorld {
	b.Helper()
	db, err := bolt.OpenScratch(filepath.Join(b.TempDir(), "bench.db"))
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, db.Close()) })
	w, err := newSimWorld(db, append([]games.Game{outvaders.New()}, others...), 1)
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

func median(times []time.Duration) float64 {
	return float64(slices.Sorted(slices.Values(times))[len(times)/2])
}

// BenchmarkStart reports how much longer a host takes to start an event after 860 that are over than in a world with few.
func BenchmarkStart(b *testing.B) {
	const finished, starts = 860, 21
	start := func(w *simWorld) time.Duration {
		offer := slices.IndexFunc(events.Offerings(w.hosted), func(o events.Offering) bool { return o.Kind == events.RaceKind })
		begin := events.StartEvent.Do(label, events.Plan{Audience: events.ForCommunity, Offer: offer})
		took := timed(func() { require.False(b, w.command("host", "group", begin).Refused) })
		var open []games.ContestID
		w.read(func(r store.Reader) { open = community.BelongingOf(w.player("host")).Value(r).Events })
		require.False(b, w.command("host", "group", games.Do(label, "calloff", int(open[len(open)-1]))).Refused)
		w.pass(time.Minute)
		return took
	}
	for b.Loop() {
		young, old := benchWorld(b), benchWorld(b)
		for range finished {
			start(old)
		}
		var first, late []time.Duration
		for range starts {
			first, late = append(first, start(young)), append(late, start(old))
		}
		b.ReportMetric(median(first)/1000, "µs/first-start")
		b.ReportMetric(median(late)/median(first), "x-start-time")
	}
}

// BenchmarkGift reports how much longer a gift takes for each member in a community of 5,000 than in one of 500,
// from the order to the last payment.
func BenchmarkGift(b *testing.B) {
	sizes, worlds := []int{500, 5000}, map[int]*simWorld{}
	for _, size := range sizes {
		w := benchWorld(b, portal.New())
		w.options.Admins = []string{string(simPlatform) + ":" + simAdmin}
		w.restart(0)
		for i := range size {
			w.command(strconv.Itoa(i), "group", chats.SetHidden.Do(label, true))
		}
		worlds[size] = w
	}
	order := func(w *simWorld, line string) {
		reply := w.tap(bot.Tap{Platform: simPlatform, From: bot.User{ID: simAdmin}, Command: "admin", Text: line})
		require.False(b, reply.Refused, reply.Toast)
	}
	gift := func(w *simWorld) {
		var id games.ChatID
		w.read(func(r store.Reader) { id = people.GroupAt(simPlatform, "group").Value(r) })
		order(w, "gift "+strconv.FormatInt(int64(id), 36)+" 1 coin")
		order(w, "pay")
		w.pass(0)
	}
	for b.Loop() {
		each := map[int][]time.Duration{}
		for range 5 {
			for _, size := range sizes {
				each[size] = append(each[size], timed(func() { gift(worlds[size]) })/time.Duration(size))
			}
		}
		large := worlds[5000]
		large.read(func(r store.Reader) { require.NotEmpty(b, ledger.Balance(r, ledger.Of(large.player("4999")))) })
		b.ReportMetric(median(each[500])/1000, "µs/member-of-500")
		b.ReportMetric(median(each[5000])/median(each[500]), "x-member-time")
	}
}
