package bolt

import (
	"encoding/binary"
	"errors"

	"go.etcd.io/bbolt"

	"gatehouse/internal/checksum"
	"gatehouse/store"
)

var errCounter = errors.New("it is a counter that cannot be read")

// A transaction adapts bbolt's to store.Tx. It reads values with their checksums, and adds those when it writes.
type transaction struct {
	tx      *bbolt.Tx
	values  *bbolt.Bucket
	format  int
	reader  store.Reader // the latest that verified has returned
	changed bool
	err     error
}

func newTransaction(tx *bbolt.Tx, format int) *transaction {
	t := &transaction{tx: tx, format: format}
	t.err = guarded(func() error {
		t.values = tx.Bucket(valuesBucket)
		return nil
	})
	return t
}

// verified returns a reader of the values themselves. A damaged value or counter fails that reader alone.
func (t *transaction) verified() store.Reader {
	if t.format < checksum.Since {
		t.reader = t
	} else {
		t.reader = checksum.NewReader(t)
	}
	return t.reader
}

// guard fails the transaction if bbolt panics on a broken page. It must be deferred.
func (t *transaction) guard() {
	if cause := recover(); cause != nil {
		t.Fail(damaged(cause))
	}
}

func (t *transaction) counters() *bbolt.Bucket { return t.tx.Bucket(countersBucket) }

func (t *transaction) Get(key string) []byte {
	defer t.guard()
	return t.values.Get([]byte(key))
}

func (t *transaction) GetMany(keys ...string) [][]byte {
	values := make([][]byte, len(keys))
	for i, key := range keys {
		values[i] = t.Get(key)
	}
	return values
}

func (t *transaction) Scan(r store.Range) (entries []store.Entry) {
	defer t.guard()
	scan(t.values, r, func(key, value []byte) {
		entries = append(entries, store.Entry{Key: string(key), Value: value})
	})
	return entries
}

func (t *transaction) Count(keys ...string) (totals []int64) {
	defer t.guard()
	totals = make([]int64, len(keys))
	counters := t.counters()
	for i, key := range keys {
		totals[i] = t.total(key, counters.Get([]byte(key)))
	}
	return totals
}

func (t *transaction) Counters(r store.Range) (counters []store.Counter) {
	defer t.guard()
	scan(t.counters(), r, func(key, value []byte) {
		counters = append(counters, store.Counter{Key: string(key), Total: t.total(string(key), value)})
	})
	return counters
}

func (t *transaction) total(key string, stored []byte) int64 {
	total, err := decodeTotal(key, stored, t.format)
	if err != nil {
		t.reader.Fail(err)
	}
	return total
}

func decodeTotal(key string, stored []byte, format int) (int64, error) {
	if stored == nil {
		return 0, nil
	}
	if format >= checksum.Since {
		stored, _ = checksum.Strip(key, stored) // damage leaves nothing
	}
	total, size := binary.Varint(stored)
	if size == 0 || size != len(stored) {
		return 0, &store.DamageError{Key: key, Cause: errCounter}
	}
	return total, nil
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

func (t *transaction) Put(key string, value []byte) {
	defer t.guard()
	t.wrote(t.values.Put([]byte(key), checksum.Append(key, value)))
}

func (t *transaction) Delete(key string) {
	defer t.guard()
	t.wrote(t.values.Delete([]byte(key)))
}

// Add leaves a damaged counter as it is, for a repair to count again.
func (t *transaction) Add(key string, delta int64) {
	defer t.guard()
	total, err := decodeTotal(key, t.counters().Get([]byte(key)), t.format)
	if err != nil {
		return
	}
	if total += delta; total != 0 {
		t.wrote(t.counters().Put([]byte(key), checksum.Append(key, binary.AppendVarint(nil, total))))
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
