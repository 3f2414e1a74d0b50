package state

import (
	"errors"
	"fmt"

	"gatehouse/games"
	"gatehouse/store"
)

// An Audit gathers what is wrong in a store.
type Audit struct {
	store.Reader
	faults []error
}

// Want notes a fault unless sound is true.
func (a *Audit) Want(sound bool, format string, args ...any) {
	if !sound {
		a.faults = append(a.faults, fmt.Errorf("portal: "+format, args...))
	}
}

// Err returns all that was found.
func (a *Audit) Err() error { return errors.Join(a.faults...) }

// Each visits every record under a prefix.
func Each[T any](r store.Reader, prefix string, visit func(T)) {
	store.Walk(r, prefix, func(stored store.Entry) bool {
		value, _ := games.Record[T](stored.Key).Decode(r, stored.Value)
		visit(value)
		return true
	})
}
