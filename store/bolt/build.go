package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"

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
	if err := fill(db, source); err != nil {
		return err
	}
	return db.Sync()
}

// WithCopy copies a source into a store in a folder, and hands that to use. Nothing is left of it afterwards, even after a kill.
func WithCopy(folder string, source store.Source, use func(store.Store) error) error {
	file, err := os.CreateTemp(folder, "gatehouse-copy-*")
	if err != nil {
		return fmt.Errorf("cannot make a working copy: %w", err)
	}
	defer os.Remove(file.Name())
	reuse := func(string, int, os.FileMode) (*os.File, error) { return file, nil }
	if runtime.GOOS != "windows" { // there an open file must keep its name
		_ = os.Remove(file.Name())
	}
	db, err := bbolt.Open(file.Name(), 0o600, &bbolt.Options{NoSync: true, NoGrowSync: true, NoFreelistSync: true, OpenFile: reuse})
	if err != nil {
		return err
	}
	s := start(db, file)
	if err = fill(db, source); err == nil {
		err = use(s)
	}
	return errors.Join(err, s.Close())
}

func fill(db *bbolt.DB, source store.Source) error {
	if err := db.Update(lay); err != nil {
		return err
	}
	var batch []store.Item
	size := 0
	flush := func() error {
		return db.Update(func(tx *bbolt.Tx) error {
			t := newTransaction(tx, store.Format, nil)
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
	err := source(func(item store.Item) error {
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
	return flush()
}
