package games

import (
	"time"
)

// A RecordOwner is a game that says what its keys hold, so that `gatehouse check` and the server's daily
// check can decode them all. Tables of kit/board, the ledger and timers need no claim.
type RecordOwner interface {
	Records() []Claim
}

// A Claim says which type the keys of a pattern hold, and what becomes of such a record if it is damaged.
type Claim struct {
	Pattern
	// Decode returns an error unless stored bytes are of the claimed type.
	Decode func([]byte) error
	// Rebuild, if set, lets the server itself make up for a damaged record, which has just been deleted.
	// Without it, or if it fails, taps that need the record are refused until `gatehouse repair`.
	Rebuild func(w World, key string) error
}

// Holds claims that the keys of a pattern hold a T, as in Holds[save]("player/*/well").
func Holds[T any](pattern string) Claim {
	return Claim{Pattern: Pattern(pattern), Decode: func(stored []byte) error { return decoding.Unmarshal(stored, new(T)) }}
}

// Disposable says that nobody loses anything with such a record, so the server deletes a damaged one and goes on.
func (c Claim) Disposable() Claim { return c.Rebuilt(func(World, string) error { return nil }) }

// Rebuilt sets Rebuild.
func (c Claim) Rebuilt(rebuild func(w World, key string) error) Claim {
	c.Rebuild = rebuild
	return c
}

// A Pruner is a game with history that the retention setting may thin out.
type Pruner interface {
	// Prune removes a batch of what ended before a moment, but no podium and no player's own result.
	// It starts at an empty cursor, and returns the next one, or "" at the end.
	Prune(w World, before time.Time, cursor string) (next string)
}
