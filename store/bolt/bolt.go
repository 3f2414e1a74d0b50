// Package bolt keeps a store in one bbolt file.
//
// One writer runs all waiting transactions in a single bbolt transaction, each
// over its own buffer so that it can fail alone. They share one fsync.
package bolt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"gatehouse/store"
)

// maxGroup bounds the memory and the latency of one commit.
const maxGroup = 512

var (
	metaBucket     = []byte("gatehouse")
	valuesBucket   = []byte("values")
	countersBucket = []byte("counters")
	formatKey      = []byte("format")
)

// A Store is an open file.
type Store struct {
	db *bbolt.DB
	// file is bbolt's own.
	file    *os.File
	format  int
	waiting chan *update
	stopped chan struct{}
	// unread is set while some pages have not been vetted. opened is the commit that the file was opened at.
	unread atomic.Pointer[unread]
	opened int
	// lasting tells that the file will be opened again, and changed that the writer has committed to it.
	lasting, changed bool

	mu     sync.RWMutex // held for reading while sending to waiting
	closed bool
}

type update struct {
	run  func(store.Tx) error
	err  error
	done chan struct{}
}

func start(db *bbolt.DB, file *os.File) *Store {
	s := &Store{db: db, file: file, format: store.Format, waiting: make(chan *update, maxGroup), stopped: make(chan struct{})}
	_ = db.View(func(tx *bbolt.Tx) error { s.opened = tx.ID(); return nil }) // it has just been opened
	go s.write()
	return s
}

// View implements store.Store.
func (s *Store) View(ctx context.Context, fn func(store.Reader) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	err := s.db.View(func(tx *bbolt.Tx) (err error) {
		defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
		defer recoverFault(&err)
		r := newTransaction(tx, s.format, s.unread.Load()).verified()
		err = fn(r)
		return cmp.Or(r.Err(), err)
	})
	if errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return store.ErrClosed
	}
	return err
}

// Update implements store.Store. Once queued, a transaction runs even if ctx
// ends, so that the caller always learns whether it committed.
func (s *Store) Update(ctx context.Context, fn func(store.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	u := &update{run: fn, done: make(chan struct{})}
	s.mu.RLock()
	if s.closed {
		s.mu.RUnlock()
		return store.ErrClosed
	}
	s.waiting <- u
	s.mu.RUnlock()
	<-u.done
	return u.err
}

// Close implements store.Store.
func (s *Store) Close() error {
	s.mu.Lock()
	if !s.closed {
		s.closed = true
		close(s.waiting)
	}
	s.mu.Unlock()
	<-s.stopped
	return s.db.Close()
}

func (s *Store) write() {
	defer close(s.stopped)
	debug.SetPanicOnFault(true)
	defer func() {
		if s.lasting && s.changed {
			_ = s.storeFreeList() // nothing depends on it
		}
	}()
	for first := range s.waiting {
		group, err := s.commit(first)
		for _, u := range group {
			// A refusal may rest on a neighbour's write that never reached the disk.
			if err != nil {
				u.err = fmt.Errorf("commit to %s: %w", s.db.Path(), explainMemory(err))
			}
			close(u.done)
		}
	}
}

// commit runs first and whatever arrives meanwhile, and returns all that it took.
func (s *Store) commit(first *update) ([]*update, error) {
	group := []*update{first}
	tx, err := s.db.Begin(true)
	if err != nil {
		return group, err
	}
	base := newTransaction(tx, s.format, s.unread.Load())
	for u := first; u != nil && base.err == nil; u = s.next(&group, base) {
		buffer := store.NewBuffer(base.verified())
		u.err = buffer.Run(u.run)
		if u.err == nil {
			buffer.Flush(base)
		}
	}
	if base.err != nil || !base.changed {
		return group, errors.Join(base.err, tx.Rollback())
	}
	s.changed = true
	return group, s.finish(tx)
}

// finish commits a transaction, or rolls it back.
func (s *Store) finish(tx *bbolt.Tx) (err error) {
	roomy := runtime.GOOS == "windows" || reserve(s.file, tx.Size()) // there the file's length follows its mapping
	if u := s.unread.Load(); u != nil {
		// After a commit that fails, bbolt follows every page.
		if err = u.note(nil); err == nil && !roomy {
			err = s.Verify()
		}
	}
	if err == nil {
		err = guarded(tx.Commit)
	}
	if err != nil {
		_ = guarded(tx.Rollback) // a commit that panics leaves the transaction open
	}
	return err
}

// next adds a waiting update to the group and returns it, or nil if there is none or no room.
func (s *Store) next(group *[]*update, base *transaction) *update {
	if len(*group) == maxGroup || base.err != nil {
		return nil
	}
	if len(s.waiting) == 0 {
		runtime.Gosched() // let goroutines that are about to queue share this fsync
	}
	select {
	case u, open := <-s.waiting:
		if open {
			*group = append(*group, u)
		}
		return u
	default:
		return nil
	}
}
