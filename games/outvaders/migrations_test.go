package outvaders

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/share"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/store"
)

// The sum is that of the first release's charts.
func TestTheFirstReleasesChartsAreDrawnAsTheyWere(t *testing.T) {
	sum := crc32.NewIEEE()
	for seed := range dice.Dice(200) {
		chart := firstChart(seed)
		for _, column := range chart.Columns {
			for _, b := range column {
				_, _ = fmt.Fprint(sum, b.Site, b.Level, b.Event, b.Stock, b.Links)
			}
		}
		_, _ = fmt.Fprint(sum, chart.Columns[rules.Columns-1][0].Boss)
	}
	assert.Equal(t, uint32(2151611723), sum.Sum32())
}

// A releasedRun is a run as the releases stored it. The first had no Layout, and the second wrote 1.
type releasedRun struct {
	rules.Run
	Layout int `cbor:",omitempty"`
}

func TestAReleasedRunKeepsItsChartAndIsFlownToItsEnd(t *testing.T) {
	type releasedSave struct {
		Run     releasedRun
		Cleared int
	}
	for layout, want := range []rules.Chart{*firstChart(5), rules.NewRun(5, 5, rules.Standard(1)).Chart()} {
		bottest.Run(t, pictured(true), func(w *bottest.World) {
			ann := arrive(w, bottest.Direct, "Ann", "en")
			ann.As("outvaders", func(w games.World) (err error) {
				run := releasedRun{*rules.NewRun(5, 5, rules.Standard(1)), layout}
				games.Record[releasedSave](saveOf(w.Player())).Put(w, releasedSave{run, 2})
				share.Of(w.Player()).Put(w, []share.Result{{Game: "outvaders", Seed: 5, Terms: games.Args{1, layout}}})
				for _, m := range (game{}).Migrations()[:3] {
					m.Keys.Walk(w, func(entry store.Entry) { assert.NoError(t, m.Run(w, entry)) })
				}
				return nil
			})
			assert.Equal(t, want, saved(ann).Run.Chart())
			assert.Equal(t, 2, saved(ann).Wins)
			assert.EqualValues(t, 5*layout, lastShared(ann).Seed, "the seed of a result that was shared before")
			ann.Say("/outvaders")
			finish(ann)
			ann.Tap("Share")
			assert.EqualValues(t, 5*layout, lastShared(ann).Seed, "the seed of this run")
		})
	}
}
