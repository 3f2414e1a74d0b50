package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"gatehouse/internal/draft"
	"gatehouse/store"
)

// lockWait outlasts the stop of a previous process, and is short enough not to look like a hang.
const lockWait, lockRetry = 2 * time.Second, 50 * time.Millisecond

// ErrLocked means that another process has the file open.
var ErrLocked = errors.New("another process has it open: stop that one first, or choose another store.location")

// Open opens the store in the file at path, and creates it if there is none.
// A file that is locked, damaged, foreign or of another format is left untouched.
func Open(path string) (*Store, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(draft.Target(path)); err != nil {
			return nil, fmt.Errorf("cannot create the store %s: %w", path, err)
		}
	}
	// Opening for writing trusts the list of free pages, or follows every page to make one. So the file is vetted read-only first.
	vetted, err := vet(path, enoughToOpen)
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", path, err)
	}
	if err := vetted.Close(); err != nil {
		return nil, err
	}
	if vetted.format < store.Format {
		return nil, fmt.Errorf("cannot open the store %s: %w", path, store.ErrOlder)
	}
	options := &bbolt.Options{
		InitialMmapSize: mapSize(), FreelistType: bbolt.FreelistMapType, NoFreelistSync: true, NoStatistics: true,
	}
	s, err := open(path, options)
	if errors.Is(err, syscall.ENOMEM) {
		options.InitialMmapSize = 0
		s, err = open(path, options)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", path, err)
	}
	// If another process has written meanwhile, that one has vetted the file.
	if u := vetted.unread.Load(); u != nil && s.opened == vetted.opened {
		u.walk.file = s.file
		s.unread.Store(u)
	}
	s.lasting = true
	s.db.AllocSize = reserveStep // bbolt's 16 MB steps would make a new store look huge
	draft.Clear(draft.Target(path))
	return s, nil
}

// OpenReadOnly opens an existing store, of this format or an older one, whose Update always fails.
func OpenReadOnly(path string) (*Store, error) {
	s, err := vet(path, everything)
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", path, err)
	}
	return s, nil
}

// Format returns the format of the file.
func (s *Store) Format() int { return s.format }

// mapSize reserves address space, so that growth need not wait for a long read such as a backup.
func mapSize() int {
	if runtime.GOOS == "windows" {
		return 0 // there the file itself would grow to this size
	}
	return 16 << 30
}

// create makes the file under another name first, so that a crash cannot leave an empty one.
func create(path string) error {
	return draft.With(path, func(made string) error {
		if err := errors.Join(Build(made, func(func(store.Item) error) error { return nil }), draft.Adopt(made)); err != nil {
			return err
		}
		// Unlike a rename, a link cannot replace a store that another process has just made.
		if err := os.Link(made, path); err != nil && !errors.Is(err, fs.ErrExist) {
			return os.Rename(made, path) // a file system without links
		}
		return nil
	})
}

func lay(tx *bbolt.Tx) error {
	for _, name := range [][]byte{metaBucket, valuesBucket, countersBucket} {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	return tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(store.Format)))
}

// A scrutiny is how much of a file is vetted.
type scrutiny int

const (
	formatOnly scrutiny = iota
	// enoughToOpen leaves most of a file that was closed cleanly for later.
	enoughToOpen
	everything
)

func vet(path string, depth scrutiny) (*Store, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder: store.location must name a file")
	case info.Size() == 0:
		return nil, errors.New("the file is empty: restore a backup, or delete it and run `gatehouse new-world`")
	}
	s, err := open(path, &bbolt.Options{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	if err := guarded(func() error { return s.db.View(func(tx *bbolt.Tx) error { return s.inspect(tx, depth) }) }); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) inspect(tx *bbolt.Tx, depth scrutiny) error {
	info, err := s.file.Stat()
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return fmt.Errorf("the file is cut short (%d of %d bytes): restore a backup", info.Size(), tx.Size())
	}
	if err := s.readFormat(tx); err != nil || depth == formatOnly {
		return err
	}
	walk := newWalk(tx, s.file)
	_, list, err := walk.freeList(tx)
	if list != nil {
		err = walk.claimFree(list)
	}
	if err != nil {
		return err
	}
	if depth == enoughToOpen && list != nil && bytes.HasSuffix(list, sealOf(list)) {
		walk.later = map[string][]twig{}
		s.unread.Store(&unread{walk: walk, twigs: walk.later})
		defer func() { walk.later = nil }()
	}
	return walk.all(tx)
}

func (s *Store) readFormat(tx *bbolt.Tx) error {
	meta, values, counters := tx.Bucket(metaBucket), tx.Bucket(valuesBucket), tx.Bucket(countersBucket)
	switch {
	case meta == nil && (values == nil || counters == nil):
		return errors.New("it is another program's database: choose another store.location, or restore a backup")
	case meta == nil, values == nil, counters == nil:
		return damaged("a part of it is missing")
	}
	s.format, _ = strconv.Atoi(string(meta.Get(formatKey))) // 0 is refused as damaged
	return store.CheckFormat(s.format)
}

func open(path string, options *bbolt.Options) (*Store, error) {
	var db *bbolt.DB
	var file *os.File
	options.Timeout = lockWait
	options.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag, mode)
		return file, err
	}
	err := guarded(func() (err error) {
		db, err = bbolt.Open(path, 0o600, options)
		return err
	})
	_, system := errors.AsType[syscall.Errno](err)
	switch {
	case err == nil && replaced(file, path):
		return nil, errors.Join(ErrLocked, db.Close())
	case err == nil:
		return start(db, file), nil
	case system:
		return nil, explainMemory(err)
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrLocked
	}
	return nil, fmt.Errorf("it is not a Gatehouse store, or it is cut short (%w): restore a backup, "+
		"or choose another store.location", err)
}

// replaced reports whether another file took the name while this one waited for its lock.
func replaced(file *os.File, path string) bool {
	held, _ := file.Stat() // nil is the same as nothing
	named, _ := os.Stat(path)
	return !os.SameFile(held, named)
}

func explainMemory(err error) error {
	if errors.Is(err, syscall.ENOMEM) || errors.Is(err, bolterrors.ErrInvalidMapping) {
		return fmt.Errorf("%w: the file is sound, but does not fit this process's address space; raise `ulimit -v` or LimitAS, "+
			"and restart", err)
	}
	return err
}

// guarded turns bbolt's panics and memory faults on a damaged file into an error.
func guarded(fn func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(cause)
		}
	}()
	return fn()
}

// recoverFault turns a memory fault in the file's mapping into an error, and lets any other panic pass. It must be deferred.
func recoverFault(err *error) {
	cause := recover()
	if _, fault := cause.(interface{ Addr() uintptr }); fault {
		*err = damaged(cause)
	} else if cause != nil {
		panic(cause)
	}
}

// OpenScratch is Open for a store that is thrown away, as a simulation's is. Its commits do not wait for the disk.
func OpenScratch(path string) (*Store, error) {
	s, err := Open(path)
	if err == nil {
		s.db.NoSync, s.db.NoGrowSync = true, true
	}
	return s, err
}
