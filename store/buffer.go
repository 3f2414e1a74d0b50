package store

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Buffer is a Tx that holds its writes in memory above a Reader, so that a
// piece of work can fail alone: drop the buffer, and nothing has happened.
type Buffer struct {
	base   Reader
	values map[string][]byte // nil marks a deletion
	deltas map[string]int64
	err    error
}

// A Writer takes the writes of a Buffer.
type Writer interface {
	Put(key string, value []byte)
	Delete(key string)
	Add(key string, delta int64)
}

// NewBuffer returns an empty buffer above base.
func NewBuffer(base Reader) *Buffer {
	return &Buffer{base: base}
}

// Run calls fn on the buffer and returns the first failure, with a panic turned into one.
func (b *Buffer) Run(fn func(Tx) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		// A failed read yields zero values, so whatever followed it is only a symptom.
		if failure := b.Err(); failure != nil {
			err = failure
		}
	}()
	return fn(b)
}

// Flush hands the writes to w in key order.
func (b *Buffer) Flush(w Writer) {
	var few [8]string
	for _, key := range sortedKeys(few[:0], b.values) {
		if value := b.values[key]; value != nil {
			w.Put(key, value)
		} else {
			w.Delete(key)
		}
	}
	for _, key := range sortedKeys(few[:0], b.deltas) {
		if delta := b.deltas[key]; delta != 0 {
			w.Add(key, delta)
		}
	}
}

func sortedKeys[V any](keys []string, of map[string]V) []string {
	for key := range of {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

// Get implements Reader.
func (b *Buffer) Get(key string) []byte {
	if value, written := b.values[key]; written {
		return value
	}
	return b.base.Get(key)
}

// GetMany implements Reader.
func (b *Buffer) GetMany(keys ...string) [][]byte {
	values := b.base.GetMany(keys...)
	for i, key := range keys {
		if value, written := b.values[key]; written {
			values[i] = value
		}
	}
	return values
}

// Count implements Reader.
func (b *Buffer) Count(keys ...string) []int64 {
	totals := b.base.Count(keys...)
	for i, key := range keys {
		totals[i] += b.deltas[key]
	}
	return totals
}

// Scan implements Reader.
func (b *Buffer) Scan(r Range) []Entry {
	return merge(r, b.values, b.base.Scan, func(e Entry) string { return e.Key },
		func(key string) (Entry, bool) { return Entry{key, b.values[key]}, b.values[key] != nil })
}

// Counters implements Reader.
func (b *Buffer) Counters(r Range) []Counter {
	return merge(r, b.deltas, b.base.Counters, func(c Counter) string { return c.Key },
		func(key string) (Counter, bool) {
			total := b.Count(key)[0]
			return Counter{key, total}, total != 0
		})
}

// merge lays the written keys of a range over what the base holds.
func merge[E, V any](
	r Range, written map[string]V, scan func(Range) []E, keyOf func(E) string, current func(string) (E, bool),
) []E {
	var own []E
	touched := false
	from, to := r.Bounds()
	for key := range written {
		if from <= key && key < to {
			touched = true
			if entry, exists := current(key); exists {
				own = append(own, entry)
			}
		}
	}
	if !touched {
		return scan(r)
	}
	var kept []E
	for page := r; len(kept) < r.Size(); {
		found := scan(page)
		for _, entry := range found {
			if _, shadowed := written[keyOf(entry)]; !shadowed {
				kept = append(kept, entry)
			}
		}
		if len(found) < page.Size() {
			break
		}
		page.After = keyOf(found[len(found)-1])
	}
	kept = append(kept, own...)
	slices.SortFunc(kept, func(x, y E) int { return r.compare(keyOf(x), keyOf(y)) })
	return kept[:min(len(kept), r.Size())]
}

// Put implements Tx.
func (b *Buffer) Put(key string, value []byte) {
	if len(value) == 0 || len(value) > MaxValue {
		b.Fail(fmt.Errorf("the value of %q has %d bytes; it must have 1 to %d", key, len(value), MaxValue))
	} else {
		b.set(key, value)
	}
}

// Delete implements Tx.
func (b *Buffer) Delete(key string) { b.set(key, nil) }

func (b *Buffer) set(key string, value []byte) {
	if !b.accepts(key) {
		return
	}
	if b.values == nil {
		b.values = map[string][]byte{}
	}
	b.values[key] = value
}

// Add implements Tx.
func (b *Buffer) Add(key string, delta int64) {
	if !b.accepts(key) {
		return
	}
	if b.deltas == nil {
		b.deltas = map[string]int64{}
	}
	b.deltas[key] += delta
}

// ValidKey reports whether a key is 1 to MaxKey bytes of UTF-8 without NUL.
func ValidKey(key string) bool {
	return key != "" && len(key) <= MaxKey && utf8.ValidString(key) && !strings.ContainsRune(key, 0)
}

func (b *Buffer) accepts(key string) bool {
	if !ValidKey(key) {
		b.Fail(fmt.Errorf("the key %.60q must be 1 to %d bytes of UTF-8 without NUL", key, MaxKey))
		return false
	}
	return true
}

// Fail implements Reader.
func (b *Buffer) Fail(err error) {
	if _, damaged := errors.AsType[*DamageError](err); damaged {
		b.base.Fail(err)
	} else if b.err == nil {
		b.err = err
	}
}

// Err implements Reader.
func (b *Buffer) Err() error {
	if err := b.base.Err(); err != nil {
		return err
	}
	return b.err
}
