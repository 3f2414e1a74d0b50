package store

import (
	"errors"
	"fmt"
)

// SetAsidePrefix starts the keys under which damaged values are kept, out of the way of play.
const SetAsidePrefix = "damaged/"

var (
	// ErrUnavailable is in the error of a transaction that could not reach its database.
	ErrUnavailable = errors.New("the database is away")
	// ErrUncertain is in the error of an Update that may have committed all the same.
	ErrUncertain = errors.New("whether it committed is not known")
)

// A DamageError names one value that cannot be read. It fails the whole transaction that meets
// it, through any Buffer, and no other.
type DamageError struct {
	Key string
	// Value is a copy of what is stored.
	Value []byte
	// Cause says what is wrong. Setting it to nil lets the transaction go on, to remove the value.
	Cause error
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("the record %q is damaged: %v", e.Key, e.Cause)
}

func (e *DamageError) Unwrap() error { return e.Cause }
