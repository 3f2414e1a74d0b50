package app

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/internal/menus/story"
	"gatehouse/games"
	"gatehouse/store"
)

func TestAWarAndAnEpisodeLeftUnderWayEndOnSunday(t *testing.T) {
	t.Parallel()
	type war struct {
		Counted bool
		Paid    int
		Winners []struct{ Seals int }
	}
	onBothStores(t, "format3", snapshot{Left: must(time.Parse(time.RFC3339, samples[3]))}, func(w *resumed) {
		var open []games.Record[war]
		var pages int
		countPages := func(r store.Reader) int { return len(r.Scan(store.Range{Prefix: story.PagePrefix})) }
		w.view(func(r store.Reader) {
			pages = countPages(r)
			for _, stored := range games.Scan[war](r, store.Range{Prefix: "portal/war/"}) {
				if !stored.Value.Counted {
					open = append(open, stored.Key)
				}
			}
		})
		require.NotEmpty(w.t, open, "the sample's wars")

		w.runUntil(4 * 24 * time.Hour)
		w.view(func(r store.Reader) {
			assert.Equal(w.t, pages+1, countPages(r), "the episodes that are over")
			paid := 0
			for _, key := range open {
				ended := key.Value(r)
				assert.True(w.t, ended.Counted, key)
				assert.Len(w.t, ended.Winners, ended.Paid, "those whom %s has paid", key)
				paid += ended.Paid
			}
			assert.Positive(w.t, paid, "the members who were paid for a seal")
		})
		w.checkAtTheEnd()
	})
}
