package bot

import (
	"slices"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

const (
	seenPrefix = "seen/"
	// seenLife is twice as long as a platform may deliver an update again.
	seenLife = 48 * time.Hour
)

// A Shelf is where an adapter stores the updates that it has confirmed to its platform and may yet hand in.
// While one lies there, no id of that platform's taps is forgotten, so it counts once however late it comes.
type Shelf string

// The shelves: for commands that wait behind a crowd, and for updates that are slow or have failed.
const (
	CrowdShelf  Shelf = "crowd"
	ParkedShelf Shelf = "parked"
)

// Prefix returns what the keys of a platform's shelf begin with.
func (s Shelf) Prefix(platform games.Platform) string {
	return "platform/" + string(platform) + "/" + string(s) + "/"
}

// realNow is the time by which the platforms deliver, whatever the games' clock was shifted by.
func (t *transaction) realNow() time.Time { return t.now.Add(-t.e.options.ClockShift) }

// seen records a tap's id, and reports whether it was there already.
func (t *transaction) seen(tap Tap) bool {
	key := games.Record[int64](seenPrefix + string(tap.Platform) + "/" + tap.ID)
	_, found := key.Get(t)
	if !found {
		key.Put(t, t.realNow().Unix())
	}
	return found
}

// forgettable returns a test of whether the update with a stored id can no longer come again.
func (t *transaction) forgettable() func(games.Stored[int64]) bool {
	shelved := map[string]bool{}
	return func(id games.Stored[int64]) bool {
		platform, _, _ := strings.Cut(strings.TrimPrefix(string(id.Key), seenPrefix), "/")
		if _, known := shelved[platform]; !known {
			shelved[platform] = slices.ContainsFunc([]Shelf{CrowdShelf, ParkedShelf}, func(s Shelf) bool {
				return len(t.Scan(store.Range{Prefix: s.Prefix(games.Platform(platform)), Limit: 1})) > 0
			})
		}
		return !shelved[platform] && t.realNow().Sub(time.Unix(id.Value, 0)) >= seenLife
	}
}
