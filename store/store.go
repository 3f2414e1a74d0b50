// Package store is the contract of Gatehouse's storage: serializable
// transactions over ordered string keys.
//
// There are two key spaces. Values are read and written whole. Counters are
// shared totals that a transaction can add to without reading them, so that
// two transactions which add to one counter never conflict.
package store

import (
	"context"
	"errors"
	"fmt"
)

// Format is the version of what this build stores. A store of a newer format is refused.
// Within format 3, records change their shape by migrations, which the store counts itself.
const Format = 3

const (
	// MaxKey is the longest key in bytes, far above a prefix with a few ids.
	MaxKey = 512
	// MaxValue is the largest value in bytes; the largest save is about a hundredth of it.
	MaxValue = 1 << 20
	// MaxRange is the most entries that one range returns, which keeps a transaction short.
	MaxRange = 1000
)

// ErrClosed is returned by a store that has been closed.
var ErrClosed = errors.New("the store is closed")

// ErrOlder is in the error of opening a store of an older format, which must be upgraded first.
var ErrOlder = errors.New("it has an older format")

// A Stopped store is one that nobody else uses or can begin to use.
type Stopped interface {
	// Format returns the format that it has now.
	Format() int
	// Dump is a Source of what it holds.
	Dump(visit func(Item) error) error
	// Salvage is Dump for a repair. It also hands over damaged counters and keys, in any order.
	Salvage(visit func(Item) error) error
	// Replace makes it hold a source and nothing else, in this build's format, and verifies that.
	// After a failure or a kill it is as it was.
	Replace(Source) error
}

// A Store runs transactions. It is safe for concurrent use.
type Store interface {
	// View runs fn on a consistent snapshot.
	View(ctx context.Context, fn func(Reader) error) error
	// Update runs fn and commits unless it fails or panics. When Update
	// returns nil the change is on disk. fn may run more than once, so it
	// must have no effect outside the transaction.
	Update(ctx context.Context, fn func(Tx) error) error
	// Close waits for running transactions.
	Close() error
}

// A Shared store serves several processes, one of which leads.
type Shared interface {
	Store
	// TryLead returns a context that lasts while this process leads, or nil if
	// another does. The lead is given up when ctx ends. Until then, nudged is
	// called after any process's Nudge.
	TryLead(ctx context.Context, nudged func()) (context.Context, error)
	// Nudge tells the leader that there is work. It returns at once, and may be lost.
	Nudge()
	// Stats returns this process's counts so far.
	Stats() Stats
}

// Stats counts the calls to a server, and the transactions that ran again because another came between.
type Stats struct{ RoundTrips, Reruns int64 }

// A Reader reads within one transaction. Its methods return no errors: the
// first failure is kept, and the transaction ends with it. Returned bytes
// are valid until the transaction ends and must not be changed.
type Reader interface {
	// Get returns a value, or nil if there is none.
	Get(key string) []byte
	// GetMany is Get for several keys in one round trip.
	GetMany(keys ...string) [][]byte
	// Scan returns values in key order.
	Scan(r Range) []Entry
	// Count returns counters; one that was never added to is 0.
	Count(keys ...string) []int64
	// Counters returns the counters that are not 0, in key order.
	Counters(r Range) []Counter
	// Fail dooms the transaction, unless it has failed already.
	Fail(err error)
	// Err returns the first failure.
	Err() error
}

// A Tx reads and writes within one transaction, and sees its own writes.
type Tx interface {
	Reader
	// Put stores a value of at least one byte, which must not be changed afterwards.
	Put(key string, value []byte)
	// Delete removes a value, if there is one.
	Delete(key string)
	// Add changes a counter.
	Add(key string, delta int64)
}

// An Entry is a value with its key.
type Entry struct {
	Key   string
	Value []byte
}

// A Counter is a total with its key.
type Counter struct {
	Key   string
	Total int64
}

// Walk calls visit with every value under prefix, in order, until it returns false.
// It is for checks and exports: nothing on a tap's way may walk an unbounded prefix.
func Walk(r Reader, prefix string, visit func(Entry) bool) { walk(r, Range{Prefix: prefix}, visit) }

// WalkAll is Walk that goes past damage: such a value comes marked.
func WalkAll(r Reader, prefix string, visit func(Entry) bool) {
	walk(r, Range{Prefix: prefix, Damaged: true}, visit)
}

func walk(r Reader, page Range, visit func(Entry) bool) {
	for {
		entries := r.Scan(page)
		for _, entry := range entries {
			if !visit(entry) {
				return
			}
		}
		if len(entries) < MaxRange {
			return
		}
		page.After = entries[len(entries)-1].Key
	}
}

// WalkCounters is Walk for counters.
func WalkCounters(r Reader, prefix string, visit func(Counter) bool) {
	for page := (Range{Prefix: prefix}); ; {
		counters := r.Counters(page)
		for _, counter := range counters {
			if !visit(counter) {
				return
			}
		}
		if len(counters) < MaxRange {
			return
		}
		page.After = counters[len(counters)-1].Key
	}
}

// CheckFormat returns an error unless this build can open a store of the given format.
func CheckFormat(found int) error {
	if found > Format {
		return fmt.Errorf("it was written by a newer Gatehouse (format %d; this one reads up to %d): upgrade, "+
			"or restore an older backup", found, Format)
	}
	if found < 1 {
		return errors.New("its format version is damaged: restore a backup")
	}
	return nil
}
