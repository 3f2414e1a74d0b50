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
	// damagedLayout names the backups of a store with records set aside. They never take the place of a sound one.
	damagedLayout = "gatehouse-20060102-150405.damaged.backup"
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
		for _, layout := range []string{nameLayout, damagedLayout} {
			if names := s.names(layout); len(names) > 0 {
				newest, _ := time.Parse(layout, names[len(names)-1])
				wait = max(wait, min(s.Every, time.Until(newest.Add(s.Every))))
			}
		}
		if !sleep(ctx, wait) {
			return
		}
		path, err := s.take(nameLayout, Sound(store.Dump(ctx, db)))
		if errors.Is(err, ErrSetAside) {
			path, err = s.take(damagedLayout, store.Dump(ctx, db))
		}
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
func (s Schedule) names(layout string) (names []string) {
	entries, _ := os.ReadDir(s.Dir) // take says what is wrong with the folder
	for _, entry := range entries {
		if _, err := time.Parse(layout, entry.Name()); err == nil {
			names = append(names, entry.Name())
		}
	}
	return names
}

// take removes old backups only once a new one is whole.
func (s Schedule) take(layout string, source store.Source) (path string, err error) {
	path = filepath.Join(s.Dir, time.Now().UTC().Format(layout))
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return path, err
	}
	entries, err := os.ReadDir(s.Dir)
	for _, entry := range entries {
		name, _, draft := strings.Cut(entry.Name(), draftMark)
		if _, foreign := time.Parse(layout, name); draft && foreign == nil { // left by a crash
			err = errors.Join(err, os.Remove(filepath.Join(s.Dir, entry.Name())))
		}
	}
	if _, failure := Save(path, source); failure != nil {
		return path, failure
	}
	names := s.names(layout)
	for _, name := range names[:max(0, len(names)-s.Keep)] {
		if name != filepath.Base(path) { // after the clock was set back, it is not the last
			err = errors.Join(err, os.Remove(filepath.Join(s.Dir, name)))
		}
	}
	return path, err
}
