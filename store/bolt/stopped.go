package bolt

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"go.etcd.io/bbolt"

	"gatehouse/internal/checksum"
	"gatehouse/internal/draft"
	"gatehouse/store"
)

// stopped is a file that this process alone has open.
type stopped struct {
	ctx  context.Context
	path string
	old  *Store
}

// Exclusively runs work on the existing file at path, of this format or an older one, while no other process can open it.
// Of a file with one damaged header it reads what the other names.
func Exclusively(ctx context.Context, path string, work func(store.Stopped) error) error {
	old, err := openAlone(path)
	if err != nil {
		return fmt.Errorf("cannot open the store %s: %w", path, err)
	}
	defer old.Close()
	return work(stopped{ctx, path, old})
}

// openAlone waits for readers as Open does. It opens the file afresh for each try, since a lock that fails is let go.
func openAlone(path string) (*Store, error) {
	for giveUp := time.Now().Add(lockWait); time.Now().Before(giveUp); time.Sleep(lockRetry) {
		s, err := vet(path, formatOnly)
		if err != nil || lockOut(s.file) && !replaced(s.file, path) {
			return s, err
		}
		if err := s.Close(); err != nil {
			return nil, err
		}
	}
	return nil, ErrLocked
}

func (s stopped) Format() int { return s.old.format }

func (s stopped) Dump(visit func(store.Item) error) error { return store.Dump(s.ctx, s.old)(visit) }

func (s stopped) Salvage(visit func(store.Item) error) error {
	return s.old.db.View(func(tx *bbolt.Tx) error {
		walk := newWalk(tx, s.old.file)
		walk.salvage = func(bucket []byte, e element) (err error) {
			item := store.Item{Key: string(e.key), Value: e.value}
			switch {
			case bytes.Equal(bucket, metaBucket):
				return nil
			case bytes.Equal(bucket, countersBucket):
				item.Value = nil
				item.Total, err = decodeTotal(item.Key, e.value, s.old.format)
				if err != nil {
					item.Value, item.Total = store.Mark(e.value), 1
				}
			case s.old.format >= checksum.Since:
				item.Value = checksum.Salvage(item.Key, e.value)
			}
			return visit(item)
		}
		return walk.all(tx)
	})
}

func (s stopped) Replace(source store.Source) error {
	return draft.Publish(s.path, func(path string) error {
		err := BuildVerified(s.ctx, path, source)
		if runtime.GOOS == "windows" { // there an open file cannot be replaced
			err = errors.Join(err, s.old.Close())
		}
		return err
	})
}

// BuildVerified is Build, and then proves that the file holds the same as the source.
func BuildVerified(ctx context.Context, path string, source store.Source) error {
	var digest store.Digest
	if err := Build(path, digest.Tee(source)); err != nil {
		return err
	}
	built, err := OpenReadOnly(path)
	if err != nil {
		return err
	}
	return errors.Join(digest.Verify(store.Dump(ctx, built)), built.Close())
}
