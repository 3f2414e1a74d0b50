package games

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"

	"gatehouse/store"
)

// Sorted maps make the same save the same bytes; times keep their nanoseconds.
var encoding = func() cbor.EncMode {
	mode, err := cbor.EncOptions{Sort: cbor.SortBytewiseLexical, Time: cbor.TimeRFC3339NanoUTC}.EncMode()
	if err != nil {
		panic(err)
	}
	return mode
}()

// maxNesting is far above any record's. A Text takes two levels for each of its own, so the library's 32 are too few.
const maxNesting = 1024

var decoding = func() cbor.DecMode {
	mode, err := cbor.DecOptions{MaxNestedLevels: maxNesting}.DecMode()
	if err != nil {
		panic(err)
	}
	return mode
}()

// A Record is the key of a stored T. T's exported fields are stored by name,
// so a field can be added freely, and never renamed after a release.
// Stored times come back in UTC.
type Record[T any] string

// Get returns the value, or the zero T and false if there is none.
func (k Record[T]) Get(r store.Reader) (T, bool) {
	return k.Decode(r, r.Get(string(k)))
}

// Value is Get for a record whose zero value stands for none.
func (k Record[T]) Value(r store.Reader) T {
	value, _ := k.Get(r)
	return value
}

// Sound is Get for a migration or a repair: a damaged record counts as none, and fails nothing.
func (k Record[T]) Sound(r store.Reader) (value T, found bool) {
	if decoding.Unmarshal(store.Peek(r, string(k)), &value) != nil {
		return *new(T), false
	}
	return value, true
}

// Decode is Get for bytes that were read already.
func (k Record[T]) Decode(r store.Reader, stored []byte) (none T, found bool) {
	if stored == nil {
		return none, false
	}
	var value T // it goes to the heap, which a missing record is spared
	if err := decoding.Unmarshal(stored, &value); err != nil {
		r.Fail(&store.DamageError{Key: string(k), Cause: err})
		return value, false
	}
	return value, true
}

// Put stores the value.
func (k Record[T]) Put(tx store.Tx, value T) {
	stored, err := encoding.Marshal(&value)
	if err != nil {
		tx.Fail(fmt.Errorf("store %q: %w", string(k), err))
		return
	}
	tx.Put(string(k), stored)
}

// Delete removes the value.
func (k Record[T]) Delete(tx store.Tx) { tx.Delete(string(k)) }

// A Stored is a value that Scan found.
type Stored[T any] struct {
	Key   Record[T]
	Value T
}

// Scan returns a page of records that all hold a T.
func Scan[T any](r store.Reader, page store.Range) []Stored[T] {
	entries := r.Scan(page)
	found := make([]Stored[T], len(entries))
	for i, entry := range entries {
		found[i].Key = Record[T](entry.Key)
		found[i].Value, _ = found[i].Key.Decode(r, entry.Value)
	}
	return found
}

// CheckSaves checks what each player has under PlayerID.Key(name). It reads all players, so it belongs in a Checker.
func CheckSaves[T any](r store.Reader, name string, check func(*T) error) (faults error) {
	store.Walk(r, "player/", func(entry store.Entry) bool {
		if _, key, _ := strings.Cut(strings.TrimPrefix(entry.Key, "player/"), "/"); key == name {
			save, _ := Record[T](entry.Key).Decode(r, entry.Value)
			if err := check(&save); err != nil {
				faults = errors.Join(faults, fmt.Errorf("%s: %w", entry.Key, err))
			}
		}
		return true
	})
	return faults
}

// Ordered writes a number that is not negative so that keys sort by it.
func Ordered[N ~int | ~int64](n N) string {
	return hex.EncodeToString(binary.BigEndian.AppendUint64(make([]byte, 0, 8), uint64(n)))
}

// OrderedTime writes a time so that keys sort by it.
func OrderedTime(t time.Time) string { return Ordered(t.UnixNano()) }

// ParseOrdered undoes Ordered. For any other text it returns 0.
func ParseOrdered[N ~int | ~int64](text string) N {
	n, _ := strconv.ParseUint(text, 16, 64)
	return N(n)
}

// PlayerOf returns whose key it is, or Nobody. It undoes PlayerID.Key.
func PlayerOf(key string) PlayerID {
	rest, theirs := strings.CutPrefix(key, "player/")
	if id, _, _ := strings.Cut(rest, "/"); theirs {
		return ParsePlayerID(id)
	}
	return Nobody
}
