// Package checksum guards stored values: each ends with the CRC-32C of its key and itself.
package checksum

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/bits"
	"unsafe"

	"gatehouse/store"
)

// Since is the first format whose values carry a checksum.
const Since = 2

var (
	castagnoli  = crc32.MakeTable(crc32.Castagnoli)
	errMismatch = errors.New("its checksum does not match")
)

func of(key string, value []byte) uint32 {
	// A conversion would copy the key to the heap on every read.
	sum := crc32.Checksum(unsafe.Slice(unsafe.StringData(key), len(key)), castagnoli)
	return crc32.Update(sum, castagnoli, value)
}

// Append returns a copy of a value with its checksum.
func Append(key string, value []byte) []byte {
	stored := append(make([]byte, 0, len(value)+crc32.Size), value...)
	return binary.BigEndian.AppendUint32(stored, of(key, value))
}

// Salvage returns a stored value without its checksum, or marked as damaged if that does not match.
func Salvage(key string, stored []byte) []byte {
	size := len(stored) - crc32.Size
	if size < 1 || size > store.MaxValue || binary.BigEndian.Uint32(stored[size:]) != of(key, stored[:size]) {
		return store.Mark(stored)
	}
	return stored[:size:size]
}

// Strip returns a stored value without its checksum, or a *store.DamageError.
func Strip(key string, stored []byte) ([]byte, error) {
	value := Salvage(key, stored)
	if _, damaged := store.Marked(value); damaged {
		return nil, &store.DamageError{Key: key, Cause: errMismatch}
	}
	return value, nil
}

// Unflip returns the key and the value that were stored, if a single bit of them or of their checksum has flipped.
// Each bit changes a CRC in its own way, so the difference between the two checksums tells which one it was.
func Unflip(key string, stored []byte) (trueKey string, value []byte, found bool) {
	size := len(stored) - crc32.Size
	if size < 1 {
		return "", nil, false
	}
	whole := append([]byte(key), stored[:size]...)
	difference := of(key, stored[:size]) ^ binary.BigEndian.Uint32(stored[size:])
	found = bits.OnesCount32(difference) == 1
	for fromEnd, change := 0, uint32(1); !found && fromEnd < 8*len(whole); fromEnd++ {
		change = change>>1 ^ crc32.Castagnoli*(change&1)
		if change == difference {
			whole[len(whole)-1-fromEnd/8] ^= 0x80 >> (fromEnd % 8)
			found = true
		}
	}
	return string(whole[:len(key)]), whole[len(key):], found
}

// A Reader verifies what it reads from a base. It keeps damage to itself, so that
// other transactions on the same base go on.
type Reader struct {
	store.Reader
	damage *store.DamageError
}

// NewReader returns a reader above the stored bytes.
func NewReader(base store.Reader) *Reader { return &Reader{Reader: base} }

func (r *Reader) strip(key string, stored []byte) []byte {
	if stored == nil {
		return nil
	}
	value, err := Strip(key, stored)
	if err != nil {
		r.Fail(err)
	}
	return value
}

// Get implements store.Reader.
func (r *Reader) Get(key string) []byte { return r.strip(key, r.Reader.Get(key)) }

// GetMany implements store.Reader.
func (r *Reader) GetMany(keys ...string) [][]byte {
	values := r.Reader.GetMany(keys...)
	for i, key := range keys {
		values[i] = r.strip(key, values[i])
	}
	return values
}

// Scan implements store.Reader. A page with damage in it comes back empty, unless it asks for that.
func (r *Reader) Scan(page store.Range) []store.Entry {
	entries := r.Reader.Scan(page)
	for i, entry := range entries {
		if page.Damaged {
			entries[i].Value = Salvage(entry.Key, entry.Value)
			continue
		}
		entries[i].Value = r.strip(entry.Key, entry.Value)
		if entries[i].Value == nil {
			return nil
		}
	}
	return entries
}

// Fail implements store.Reader.
func (r *Reader) Fail(err error) {
	damage, damaged := errors.AsType[*store.DamageError](err)
	if !damaged {
		r.Reader.Fail(err)
	} else if r.Err() == nil {
		r.damage = damage
	}
}

// Err implements store.Reader.
func (r *Reader) Err() error {
	if err := r.Reader.Err(); err != nil || r.damage == nil {
		return err
	}
	return r.damage
}

// Reset forgets the damage that has been met, for the next transaction.
func (r *Reader) Reset() { r.damage = nil }
