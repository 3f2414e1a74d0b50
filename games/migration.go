package games

import (
	"strings"

	"gatehouse/store"
)

// A Migrator is a game that has changed the shape of what it stores, so that its rules need to know one shape only.
type Migrator interface {
	// Migrations are numbered by their place in the list, so a released one is never moved or removed.
	// Each runs once for a store, when that is upgraded or restored. A new world needs none.
	Migrations() []Migration
}

// A Migration changes stored records. It runs on a copy of the store, which takes
// the store's place only when all migrations have succeeded.
type Migration struct {
	// About says what it does, for the error if it fails.
	About string
	// Keys selects the records to change. Without it, Run is called once, with an empty entry.
	Keys Pattern
	Run  func(World, store.Entry) error
}

// Migrate returns a migration that calls change with each record of a pattern, decoded as the
// type that it had before. A record that is damaged is left for `gatehouse repair`.
func Migrate[Old any](about string, keys Pattern, change func(w World, key string, old Old) error) Migration {
	return Migration{about, keys, func(w World, entry store.Entry) error {
		if old, sound := Record[Old](entry.Key).Decode(w, entry.Value); sound {
			return change(w, entry.Key, old)
		}
		return nil
	}}
}

// A Pattern selects keys. Between its slashes, * stands for any one part and a last ** for all the rest, as in "player/*/well".
type Pattern string

// Matches reports whether the pattern selects a key.
func (p Pattern) Matches(key string) bool {
	for pattern := string(p); pattern != "**"; {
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

// Walk calls visit with each record that the pattern selects, in order. A damaged value comes marked, as by store.Mark.
// It reads all keys up to the first *, so it is for migrations, checks and repairs.
func (p Pattern) Walk(r store.Reader, visit func(store.Entry)) {
	prefix, _, _ := strings.Cut(string(p), "*")
	store.WalkAll(r, prefix, func(entry store.Entry) bool {
		if p.Matches(entry.Key) {
			visit(entry)
		}
		return true
	})
}
