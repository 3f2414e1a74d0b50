package bolt

import (
	"bytes"
	"errors"
	"fmt"

	"go.etcd.io/bbolt"

	"gatehouse/store"
)

// buildBatch bounds the memory of one transaction of Build, in bytes.
const buildBatch = 4 << 20

// Build writes a source into a new or empty file, which nobody else may have open.
// After a failure the file is of no use.
func Build(path string, source store.Source) (err error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{NoSync: true, NoFreelistSync: true, Timeout: lockWait}) // one Sync follows
	if err != nil {
		return fmt.Errorf("cannot create %s: %w", path, err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := db.Update(lay); err != nil {
		return err
	}
	var batch []store.Item
	size := 0
	flush := func() error {
		return db.Update(func(tx *bbolt.Tx) error {
			t := newTransaction(tx, store.Format)
			t.values.FillPercent = 0.8 // keys come in order, so pages need little room for more
			for _, item := range batch {
				if item.Value != nil {
					t.Put(item.Key, item.Value)
				} else {
					t.Add(item.Key, item.Total)
				}
			}
			batch, size = batch[:0], 0
			return t.err
		})
	}
	err = source(func(item store.Item) error {
		item.Value = bytes.Clone(item.Value)
		batch, size = append(batch, item), size+len(item.Key)+len(item.Value)
		if size < buildBatch {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	return errors.Join(flush(), db.Sync())
}
