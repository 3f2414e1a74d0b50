package store

import (
	"bytes"
	"errors"
	"fmt"
)

var (
	// ErrUnavailable is in the error of a transaction that could not reach its database.
	ErrUnavailable = errors.New("the database is away")
	// ErrUncertain is in the error of an Update that may have committed all the same.
	ErrUncertain = errors.New("whether it committed is not known")
)

// A DamageError names one value or counter that cannot be read. It fails the whole transaction that meets
// it, through any Buffer, and no other.
type DamageError struct {
	Key   string
	Cause error
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("the record %q is damaged: %v", e.Key, e.Cause)
}

func (e *DamageError) Unwrap() error { return e.Cause }

// damageMark starts no valid CBOR.
const damageMark = "\xffdamaged:"

// Mark returns the value that stands for damaged bytes. It can be backed up and copied
// like any other, and whoever reads it from a store gets a DamageError.
func Mark(damaged []byte) []byte {
	return append([]byte(damageMark), damaged[:min(len(damaged), MaxValue-len(damageMark))]...)
}

// Marked reports whether a value stands for damaged bytes, and returns those.
func Marked(value []byte) (damaged []byte, marked bool) {
	return bytes.CutPrefix(value, []byte(damageMark))
}

// Peek is Get without the failure: a damaged value comes back marked.
func Peek(r Reader, key string) []byte {
	if found := r.Scan(Range{Prefix: key, Limit: 1, Damaged: true}); len(found) == 1 && found[0].Key == key {
		return found[0].Value
	}
	return nil
}

// IsDamage reports whether an error is, or wraps, a DamageError.
func IsDamage(err error) bool {
	_, damaged := errors.AsType[*DamageError](err)
	return damaged
}
