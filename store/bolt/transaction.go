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
	tx     *bbolt.Tx
	values *bbolt.Bucket
	// cursor and key serve one Get after another, each of which would otherwise allocate both.
	cursor  *bbolt.Cursor
	key     []byte
	unread  *unread
	format  int
	reader  store.Reader // the latest that verified has returned
	changed bool
	err     error
}

func newTransaction(tx *bbolt.Tx, format int, u *unread) *transaction {
	t := &transaction{tx: tx, format: format, unread: u}
	t.err = guarded(func() error {
		t.values = tx.Bucket(valuesBucket)
		t.cursor = t.values.Cursor()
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

// safe reports whether bbolt may follow a bucket's pages within a reach, and otherwise fails the transaction.
func (t *transaction) safe(bucket []byte, r reach) bool {
	if t.unread != nil {
		t.Fail(t.unread.vet(bucket, r))
	}
	return t.err == nil
}

func at(key string) reach { return reach{first: key, last: key} }

func (t *transaction) counters() *bbolt.Bucket { return t.tx.Bucket(countersBucket) }

func (t *transaction) Get(key string) []byte {
	defer t.guard()
	if !t.safe(valuesBucket, at(key)) {
		return nil
	}
	t.key = append(t.key[:0], key...)
	if t.unread != nil {
		return t.values.Get(t.key) // unlike a cursor, it never steps to the next page
	}
	if found, value := t.cursor.Seek(t.key); string(found) == key {
		return value
	}
	return nil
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
	t.scan(valuesBucket, t.values, r, func(key, value []byte) {
		entries = append(entries, store.Entry{Key: string(key), Value: value})
	})
	return entries
}

func (t *transaction) Count(keys ...string) (totals []int64) {
	defer t.guard()
	totals = make([]int64, len(keys))
	counters := t.counters()
	for i, key := range keys {
		if t.safe(countersBucket, at(key)) {
			totals[i] = t.total(key, counters.Get([]byte(key)))
		}
	}
	return totals
}

func (t *transaction) Counters(r store.Range) (counters []store.Counter) {
	defer t.guard()
	t.scan(countersBucket, t.counters(), r, func(key, value []byte) {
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

func (t *transaction) scan(name []byte, bucket *bbolt.Bucket, r store.Range, visit func(key, value []byte)) {
	from, to := r.Bounds()
	way := reach{first: from, last: to, most: r.Size(), steps: true}
	if r.Reverse {
		way.first, way.last = to, from
	}
	if !t.safe(name, way) {
		return
	}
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
	if t.safe(valuesBucket, at(key)) {
		t.wrote(t.values.Put([]byte(key), checksum.Append(key, value)))
	}
}

func (t *transaction) Delete(key string) {
	defer t.guard()
	if t.safe(valuesBucket, reach{first: key, last: key, deletes: true}) {
		t.wrote(t.values.Delete([]byte(key)))
	}
}

// Add leaves a damaged counter as it is, for a repair to count again.
func (t *transaction) Add(key string, delta int64) {
	defer t.guard()
	if !t.safe(countersBucket, at(key)) {
		return
	}
	total, err := decodeTotal(key, t.counters().Get([]byte(key)), t.format)
	if err != nil {
		return
	}
	if total += delta; total != 0 {
		t.wrote(t.counters().Put([]byte(key), checksum.Append(key, binary.AppendVarint(nil, total))))
	} else if t.safe(countersBucket, reach{first: key, last: key, deletes: true}) {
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
