package bolt

import (
	"encoding/binary"
	"fmt"

	"go.etcd.io/bbolt"

	"gatehouse/store"
)

// A transaction adapts bbolt's to store.Tx.
type transaction struct {
	tx      *bbolt.Tx
	values  *bbolt.Bucket
	changed bool
	err     error
}

func newTransaction(tx *bbolt.Tx) *transaction {
	return &transaction{tx: tx, values: tx.Bucket(valuesBucket)}
}

func (t *transaction) counters() *bbolt.Bucket { return t.tx.Bucket(countersBucket) }

func (t *transaction) Get(key string) []byte { return t.values.Get([]byte(key)) }

func (t *transaction) GetMany(keys ...string) [][]byte {
	values := make([][]byte, len(keys))
	for i, key := range keys {
		values[i] = t.Get(key)
	}
	return values
}

func (t *transaction) Scan(r store.Range) (entries []store.Entry) {
	scan(t.values, r, func(key, value []byte) {
		entries = append(entries, store.Entry{Key: string(key), Value: value})
	})
	return entries
}

func (t *transaction) Count(keys ...string) []int64 {
	counters, totals := t.counters(), make([]int64, len(keys))
	for i, key := range keys {
		totals[i] = t.total(key, counters.Get([]byte(key)))
	}
	return totals
}

func (t *transaction) Counters(r store.Range) (counters []store.Counter) {
	scan(t.counters(), r, func(key, value []byte) {
		counters = append(counters, store.Counter{Key: string(key), Total: t.total(string(key), value)})
	})
	return counters
}

func (t *transaction) total(key string, stored []byte) int64 {
	total, size := binary.Varint(stored)
	if size != len(stored) {
		t.Fail(fmt.Errorf("the counter %q is damaged", key))
	}
	return total
}

func scan(bucket *bbolt.Bucket, r store.Range, visit func(key, value []byte)) {
	from, to := r.Bounds()
	cursor := bucket.Cursor()
	var key, value []byte
	step := cursor.Next
	if r.Reverse {
		step = cursor.Prev
		key, _ = cursor.Seek([]byte(to))
		if key == nil {
			key, value = cursor.Last()
		} else {
			key, value = cursor.Prev()
		}
	} else {
		key, value = cursor.Seek([]byte(from))
	}
	for left := r.Size(); left > 0 && key != nil && from <= string(key) && string(key) < to; left-- {
		visit(key, value)
		key, value = step()
	}
}

func (t *transaction) Put(key string, value []byte) { t.wrote(t.values.Put([]byte(key), value)) }

func (t *transaction) Delete(key string) { t.wrote(t.values.Delete([]byte(key))) }

func (t *transaction) Add(key string, delta int64) {
	if total := t.Count(key)[0] + delta; total != 0 {
		t.wrote(t.counters().Put([]byte(key), binary.AppendVarint(nil, total)))
	} else {
		t.wrote(t.counters().Delete([]byte(key)))
	}
}

func (t *transaction) wrote(err error) {
	t.changed = true
	t.Fail(err)
}

func (t *transaction) Fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *transaction) Err() error { return t.err }
