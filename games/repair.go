package games

import (
	"bytes"
	"maps"
	"slices"
	"time"

	"gatehouse/store"
)

// A Repairer is a game whose records depend on each other. Without it, `gatehouse repair` only takes
// each damaged record from the newest backup, or deletes it if there is no copy.
type Repairer interface {
	// Repair runs after that, on all of the store, and makes the game's records agree again. A copy is older than
	// the records around it, so those are right wherever they differ. It must change nothing in a sound store.
	Repair(World, Repair) error
}

// A Repair is one run of `gatehouse repair`.
type Repair interface {
	// Lost returns the loss of a record or a counter, if it was damaged or missing.
	Lost(key string) (Loss, bool)
	// Losses returns those that a pattern selects.
	Losses(Pattern) []Loss
	// Need says that a record must exist. If it does not, the repair starts again with that record among the losses.
	Need(key string)
	// Say tells the operator of something that players will notice.
	Say(format string, args ...any)
}

// A Loss is a record that was damaged or missing.
type Loss struct {
	Key string
	// Copied tells that a backup's copy now stands in its place. That holds what was true at Taken, or up to ten minutes later.
	Copied bool
	Taken  time.Time
}

// IsLost reports whether a repair has lost a record.
func (k Record[T]) IsLost(r Repair) bool {
	_, lost := r.Lost(string(k))
	return lost
}

// All returns every record of a pattern, in order. It is for migrations, checks and repairs.
func All[T any](r store.Reader, keys Pattern) (found []Stored[T]) {
	keys.Walk(r, func(entry store.Entry) {
		value, _ := Record[T](entry.Key).Decode(r, entry.Value)
		found = append(found, Stored[T]{Record[T](entry.Key), value})
	})
	return found
}

// An Index is all that the keys of a pattern should hold, worked out from other records.
type Index[T any] map[Record[T]]T

// Store makes the keys of a pattern hold the index and nothing else. It writes only what differs.
func (index Index[T]) Store(tx store.Tx, keys Pattern) {
	keys.Walk(tx, func(entry store.Entry) {
		if _, wanted := index[Record[T](entry.Key)]; !wanted {
			tx.Delete(entry.Key)
		}
	})
	for _, key := range slices.Sorted(maps.Keys(index)) {
		key.Mend(tx, index[key])
	}
}

// Mend is Put that writes only a value which differs, so that a repair of a large store holds little in memory.
func (k Record[T]) Mend(tx store.Tx, value T) {
	if stored, err := encoding.Marshal(&value); err != nil || !bytes.Equal(stored, tx.Get(string(k))) {
		k.Put(tx, value)
	}
}

// SetCounter makes a counter hold a total. It reads the counter, so it is for rare jobs.
func SetCounter(tx store.Tx, key string, total int64) {
	if held := tx.Count(key)[0]; held != total {
		tx.Add(key, total-held)
	}
}
