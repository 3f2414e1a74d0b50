package bot_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
	"gatehouse/games/all"
	"gatehouse/locales"
	"gatehouse/store/bolt"
)

// A tapper plays one game: mostly in the top row, where the moves are.
type tapper struct {
	w    *sinkWorld
	user int64
	game string
	luck *rand.Rand
	rows [][]bot.Key
	taps int
}

func tappers(w *sinkWorld, count int, played ...string) (crowd []*tapper) {
	for i := range count {
		crowd = append(crowd, &tapper{w: w, user: int64(1 + i), game: played[i%len(played)], luck: rand.New(rand.NewPCG(1, uint64(i)))})
	}
	return crowd
}

func (p *tapper) play(taps int) {
	for range taps {
		tap := bot.Tap{Command: p.game}
		if p.taps++; p.taps%50 != 0 && len(p.rows) > 0 {
			row := p.rows[0]
			if p.luck.IntN(4) == 0 {
				row = p.rows[p.luck.IntN(max(1, len(p.rows)-1))]
			}
			if key := row[p.luck.IntN(len(row))]; !key.Disabled && strings.HasPrefix(key.Data, p.game) {
				tap = bot.Tap{Button: key.Data, At: bot.Address{Message: "1"}}
			}
		}
		if reply := p.w.tap(p.user, tap); reply.Message != nil {
			p.rows = reply.Message.Rows
		}
	}
}

// BenchmarkTap reports what an Outvaders tap allocates, from the engine's door to the worded screen: with a commit of its own,
// and among 64 players who share theirs.
func BenchmarkTap(b *testing.B) {
	const players, taps = 64, 100
	for _, together := range []bool{false, true} {
		b.Run(fmt.Sprint("together=", together), func(b *testing.B) {
			crowd := tappers(newSinkWorld(b, bolt.OpenScratch, all.Games("")...), players, "outvaders")
			round := func() {
				var playing sync.WaitGroup
				for _, p := range crowd {
					if playing.Go(func() { p.play(taps) }); !together {
						playing.Wait()
					}
				}
				playing.Wait()
			}
			round()
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for b.Loop() {
				round()
			}
			runtime.ReadMemStats(&after)
			made := float64(b.N * players * taps)
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/made/1000, "KB/tap")
			b.ReportMetric(float64(after.Mallocs-before.Mallocs)/made, "allocs/tap")
		})
	}
}

// customise stores every setting, runs every boost, rewords 300 messages and forbids 200 words. All stay as they were
// in effect, or nearly so, so that the same moves are made as in a world without them.
func customise(b *testing.B, w *sinkWorld) {
	require.NoError(b, w.Update(b.Context(), func(t *txn.Tx) error {
		settings, spells := []games.Setting{games.RivalsSetting}, []games.Spell{}
		for _, game := range all.Games("") {
			if configurable, is := game.(games.Configurable); is {
				settings = append(settings, configurable.Settings()...)
			}
			if boosted, is := game.(games.Boosted); is {
				for _, boost := range boosted.Boosts() {
					spells = append(spells, games.Spell{Boost: boost.Name, Percent: 1, From: t.Now(), To: t.Now().Add(time.Hour)})
				}
			}
		}
		for _, setting := range settings {
			setting.Record().Put(t, games.Chosen{Value: setting.Default})
		}
		games.Spells.Put(t, spells)
		reworded, lists := map[string]string{}, menu.FilterRecord.Value(t)
		for id, message := range w.Catalog()[locales.English] {
			if len(reworded) < 300 {
				reworded[id] = message.String()
			}
		}
		for i := range 200 {
			lists.Forbidden = append(lists.Forbidden, string([]rune{'q', 'a' + rune(i/26), 'z', 'a' + rune(i%26)}))
		}
		menu.WordsRecord.Put(t, menu.Words{locales.English: reworded})
		menu.FilterRecord.Put(t, lists)
		switches := menu.SwitchesRecord.Value(t)
		switches.Edition++
		menu.SwitchesRecord.Put(t, switches)
		return nil
	}))
}

// BenchmarkOwnersTools reports the time of taps in all games with all that an owner can store and with the evidence
// that is kept on players, as a multiple of that with neither. It is the median of short turns in the two worlds.
func BenchmarkOwnersTools(b *testing.B) {
	const players, taps, rounds = 40, 5, 25
	full, bare := newSinkWorld(b, bolt.OpenScratch, all.Games("")...), newSinkWorld(b, bolt.OpenScratch, all.Games("")...)
	customise(b, full)
	for i := range bare.Host.Menus {
		bare.Host.Menus[i].Played = nil
	}
	played := []string{"outvaders", "portal", "defence", "slash"}
	ours, theirs := tappers(full, players, played...), tappers(bare, players, played...)
	timed := func(p *tapper) float64 {
		began := time.Now()
		p.play(taps)
		return float64(time.Since(began))
	}
	for b.Loop() {
		var ratios []float64
		for turn := range rounds * players {
			// Whoever goes second finds the caches warm, so each world goes first once in a pair of turns.
			with, without := ours[turn%players], theirs[turn%players]
			first, between, last := timed(with), timed(without)+timed(without), timed(with)
			ratios = append(ratios, (first+last)/between)
		}
		slices.Sort(ratios)
		b.ReportMetric(ratios[len(ratios)/2], "x-tap-time")
	}
}
