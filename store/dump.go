package store

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
)

// An Item is a value, or a counter if Value is nil. A damaged value is marked, as by Mark.
// Stopped.Salvage hands over a damaged counter as a marked Value with a Total of 1.
type Item struct {
	Key   string
	Value []byte
	Total int64
}

// A Source hands a whole store to a function, values first and in key order.
// An item's bytes are valid during the call only.
type Source func(visit func(Item) error) error

// Dump returns a source that reads one snapshot of a store each time it is called.
// A store that has a method Verify() error must pass it first, since a broken page can hide records.
func Dump(ctx context.Context, s Store) Source {
	return func(visit func(Item) error) error {
		if verifier, can := s.(interface{ Verify() error }); can {
			if err := verifier.Verify(); err != nil {
				return err
			}
		}
		return s.View(ctx, func(r Reader) (err error) {
			goOn := func(item Item) bool {
				err = ctx.Err()
				if err == nil {
					err = visit(item)
				}
				return err == nil
			}
			WalkAll(r, "", func(e Entry) bool { return goOn(Item{Key: e.Key, Value: e.Value}) })
			if err == nil && r.Err() == nil {
				WalkCounters(r, "", func(c Counter) bool { return goOn(Item{Key: c.Key, Total: c.Total}) })
			}
			return err
		})
	}
}

// A Digest sums up items, to prove that two sources hold the same. The zero Digest is ready to use.
type Digest struct {
	// Items counts them.
	Items int
	hash  hash.Hash
	head  []byte
}

// Tee returns a source that adds each of its items to the digest.
func (d *Digest) Tee(source Source) Source {
	return func(visit func(Item) error) error {
		d.Items, d.hash = 0, sha256.New()
		return source(func(item Item) error {
			d.head = d.head[:0]
			for _, n := range []int64{int64(len(item.Key)), int64(len(item.Value)), item.Total} {
				d.head = binary.AppendVarint(d.head, n)
			}
			d.head = append(d.head, item.Key...)
			d.hash.Write(d.head)
			d.hash.Write(item.Value)
			d.Items++
			return visit(item)
		})
	}
}

// Verify reads a source to its end, and returns an error unless it holds what went through Tee.
func (d *Digest) Verify(source Source) error {
	var found Digest
	if err := found.Tee(source)(func(Item) error { return nil }); err != nil {
		return err
	}
	if string(found.hash.Sum(nil)) != string(d.hash.Sum(nil)) {
		return fmt.Errorf("the copy differs from the original (%d records of %d)", found.Items, d.Items)
	}
	return nil
}
