package ranking

import (
	"gatehouse/games"
	"gatehouse/store"
)

// A result is what is stored for a member. Place is set once the row has been trimmed.
type result[M ~int] struct {
	Row[M]
	Place int `cbor:",omitempty"`
}

// Records claims the keys of all tables.
func Records() []games.Claim { return []games.Claim{games.Holds[result[int]]("rank/**")} }

// Listed returns how many rows Top can reach. That is Size, unless the table has been trimmed.
func (t Table[M]) Listed(r store.Reader) int { return int(r.Count(t.key("count/"))[0]) }

// Trim takes up to limit of the last rows out of a closed table's order, but none of the first keep, and returns how many.
// Their members keep their Result and Place, and the table its Size.
func (t Table[M]) Trim(tx store.Tx, keep, limit int) int {
	listed := t.Listed(tx)
	if listed <= keep {
		return 0
	}
	last := games.Scan[Row[M]](tx, store.Range{Prefix: t.key("order/"), Reverse: true, Limit: min(limit, listed-keep)})
	for i, stored := range last {
		stored.Key.Delete(tx)
		t.count(tx, stored.Value, -1)
		t.member(stored.Value.Member).Put(tx, result[M]{stored.Value, listed - i})
	}
	tx.Add(t.key("trimmed"), int64(len(last)))
	return len(last)
}
