package backup

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gatehouse/store"
)

const (
	// nameLayout makes the names sort by age, so the folder itself is the schedule's memory.
	nameLayout = "gatehouse-20060102-150405.backup"
	// retryAfter is the wait after a backup has failed.
	retryAfter = 15 * time.Minute
)

// A Schedule keeps the newest backups in a folder.
type Schedule struct {
	Dir   string
	Every time.Duration
	Keep  int
}

// Run backs a store up whenever the newest backup is older than Every, until ctx ends, and reports each result.
func (s Schedule) Run(ctx context.Context, db store.Store, report func(path string, err error)) {
	for {
		wait := time.Duration(0)
		if names := s.names(); len(names) > 0 {
			newest, _ := time.Parse(nameLayout, names[len(names)-1])
			wait = min(s.Every, time.Until(newest.Add(s.Every)))
		}
		if !sleep(ctx, wait) {
			return
		}
		path := filepath.Join(s.Dir, time.Now().UTC().Format(nameLayout))
		err := s.take(ctx, db, path)
		if ctx.Err() != nil {
			return
		}
		report(path, err)
		if err != nil && !sleep(ctx, min(retryAfter, s.Every)) {
			return
		}
	}
}

func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// names returns the schedule's own backups, the oldest first.
func (s Schedule) names() (names []string) {
	entries, _ := os.ReadDir(s.Dir) // take says what is wrong with the folder
	for _, entry := range entries {
		if _, err := time.Parse(nameLayout, entry.Name()); err == nil {
			names = append(names, entry.Name())
		}
	}
	return names
}

// take removes old backups only once a new one is whole.
func (s Schedule) take(ctx context.Context, db store.Store, path string) error {
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return err
	}
	entries, err := os.ReadDir(s.Dir)
	for _, entry := range entries {
		name, _, draft := strings.Cut(entry.Name(), draftMark)
		if _, foreign := time.Parse(nameLayout, name); draft && foreign == nil { // left by a crash
			err = errors.Join(err, os.Remove(filepath.Join(s.Dir, entry.Name())))
		}
	}
	if _, failure := Save(path, store.Dump(ctx, db)); failure != nil {
		return failure
	}
	names := s.names()
	for _, name := range names[:max(0, len(names)-s.Keep)] {
		if name != filepath.Base(path) { // after the clock was set back, it is not the last
			err = errors.Join(err, os.Remove(filepath.Join(s.Dir, name)))
		}
	}
	return err
}
