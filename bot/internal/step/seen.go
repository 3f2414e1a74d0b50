package step

import (
	"slices"
	"strings"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// SeenPrefix starts the keys of the ids of taps.
	SeenPrefix = "seen/"
	// seenLife is twice as long as a platform may deliver an update again.
	seenLife = 48 * time.Hour
)

// seen records a tap's id, and reports whether it was there already.
func seen(t *txn.Tx, tap bot.Tap) bool {
	key := games.Record[int64](SeenPrefix + string(tap.Platform) + "/" + tap.ID)
	_, found := key.Get(t)
	if !found {
		key.Put(t, t.RealNow().Unix())
	}
	return found
}

// Forgettable returns a test of whether the update with a stored id can no longer come again.
func Forgettable(t menu.World) func(games.Stored[int64]) bool {
	shelved := map[string]bool{}
	return func(id games.Stored[int64]) bool {
		platform, _, _ := strings.Cut(strings.TrimPrefix(string(id.Key), SeenPrefix), "/")
		if _, known := shelved[platform]; !known {
			shelved[platform] = slices.ContainsFunc([]bot.Shelf{bot.CrowdShelf, bot.ParkedShelf}, func(s bot.Shelf) bool {
				return len(t.Scan(store.Range{Prefix: s.Prefix(games.Platform(platform)), Limit: 1})) > 0
			})
		}
		return !shelved[platform] && t.RealNow().Sub(time.Unix(id.Value, 0)) >= seenLife
	}
}
