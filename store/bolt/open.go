package bolt

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"gatehouse/store"
)

// lockWait outlasts the stop of a previous process, and is short enough not to look like a hang.
const lockWait = 2 * time.Second

// ErrLocked means that another process has the file open.
var ErrLocked = errors.New("another process has it open: stop that one first, or choose another store.location")

// Open opens the store in the file at path, and creates it if there is none.
// A file that is locked, damaged, foreign or of a newer format is left untouched.
func Open(path string) (*Store, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return nil, fmt.Errorf("cannot create the store %s: %w", path, err)
		}
	}
	// Opening for writing may write, so the file is vetted read-only first.
	vetted, err := OpenReadOnly(path)
	if err != nil {
		return nil, err
	}
	if err := vetted.Close(); err != nil {
		return nil, err
	}
	var file *os.File
	keep := func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag, mode)
		return file, err
	}
	db, err := open(path, &bbolt.Options{InitialMmapSize: mapSize(), FreelistType: bbolt.FreelistMapType, OpenFile: keep})
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", path, err)
	}
	db.AllocSize = reserveStep // bbolt's 16 MB steps would make a new store look huge
	if runtime.GOOS == "windows" {
		file = nil // there the file's length follows its mapping
	}
	return start(db, file), nil
}

// OpenReadOnly opens an existing store whose Update always fails.
func OpenReadOnly(path string) (*Store, error) {
	db, err := vet(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", path, err)
	}
	return start(db, nil), nil
}

// mapSize reserves address space, so that growth need not wait for a long read such as a backup.
func mapSize() int {
	if runtime.GOOS == "windows" {
		return 0 // there the file itself would grow to this size
	}
	return 16 << 30
}

// create makes the file under another name first, so that a crash cannot leave an empty one.
func create(path string) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".new-*")
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	} else if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := draft.Close(); err != nil {
		return err
	}
	db, err := bbolt.Open(draft.Name(), 0o600, nil)
	if err != nil {
		return err
	}
	if err := errors.Join(db.Update(lay), db.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link cannot replace a store that another process has just made.
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		return os.Rename(draft.Name(), path) // a file system without links
	}
	return nil
}

func lay(tx *bbolt.Tx) error {
	for _, name := range [][]byte{metaBucket, valuesBucket, countersBucket} {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	return tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(store.Format)))
}

func vet(path string) (*bbolt.DB, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder: store.location must name a file")
	case info.Size() == 0:
		return nil, errors.New("the file is empty: restore a backup, or delete it to start a new world")
	}
	db, err := open(path, &bbolt.Options{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	if err := guarded(func() error { return db.View(inspect) }); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func inspect(tx *bbolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return fmt.Errorf("the file is cut short (%d of %d bytes): restore a backup", info.Size(), tx.Size())
	}
	meta := tx.Bucket(metaBucket)
	if meta == nil {
		return errors.New("it is another program's database: choose another store.location")
	}
	format, _ := strconv.Atoi(string(meta.Get(formatKey))) // 0 is refused as damaged
	return store.CheckFormat(format)
}

func open(path string, options *bbolt.Options) (db *bbolt.DB, err error) {
	options.Timeout = lockWait
	err = guarded(func() (err error) {
		db, err = bbolt.Open(path, 0o600, options)
		return err
	})
	var system *fs.PathError
	switch {
	case err == nil, errors.As(err, &system):
		return db, err
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrLocked
	}
	return nil, fmt.Errorf("it is not a Gatehouse store, or it is cut short (%w): restore a backup, or choose another store.location", err)
}

// guarded turns bbolt's panics and memory faults on a damaged file into an error.
func guarded(fn func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the file is damaged (%v): restore a backup", cause)
		}
	}()
	return fn()
}

// Verify reads every page of the file and returns the first damage that it finds.
func (s *Store) Verify() error {
	return guarded(func() error {
		return s.db.View(func(tx *bbolt.Tx) (first error) {
			// Walking first meets broken pages here, where the fault can be recovered.
			err := tx.ForEach(func(_ []byte, bucket *bbolt.Bucket) error {
				return bucket.ForEach(func(_, _ []byte) error { return nil })
			})
			if err != nil {
				return err
			}
			for err := range tx.Check() {
				if first == nil {
					first = fmt.Errorf("the file is damaged (%w): restore a backup", err)
				}
			}
			return first
		})
	})
}
