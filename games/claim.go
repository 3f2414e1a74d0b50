package games

import (
	"strings"
	"time"
)

// A RecordOwner is a game that says what its keys hold, so that `gatehouse check` and the server's daily
// check can decode them all. Tables of kit/board, the ledger and timers need no claim.
type RecordOwner interface {
	Records() []Claim
}

// A Claim says which type the keys of a pattern hold.
type Claim struct {
	pattern string
	decode  func([]byte) error
}

// Holds claims that the keys of a pattern hold a T. Between the pattern's slashes, * stands for
// any one part and a last ** for all the rest, as in Holds[save]("player/*/well").
func Holds[T any](pattern string) Claim {
	return Claim{pattern, func(stored []byte) error { return decoding.Unmarshal(stored, new(T)) }}
}

// Matches reports whether the claim is about a key.
func (c Claim) Matches(key string) bool {
	for pattern := c.pattern; pattern != "**"; {
		wanted, patternRest, patternGoesOn := strings.Cut(pattern, "/")
		part, keyRest, keyGoesOn := strings.Cut(key, "/")
		if wanted != "*" && wanted != part || patternGoesOn != keyGoesOn {
			return false
		}
		if !patternGoesOn {
			break
		}
		pattern, key = patternRest, keyRest
	}
	return true
}

// Decode returns an error unless stored bytes are of the claimed type.
func (c Claim) Decode(stored []byte) error { return c.decode(stored) }

// A Pruner is a game with history that the retention setting may thin out.
type Pruner interface {
	// Prune removes a batch of what ended before a moment, but no podium and no player's own result.
	// It starts at an empty cursor, and returns the next one, or "" at the end.
	Prune(w World, before time.Time, cursor string) (next string)
}
