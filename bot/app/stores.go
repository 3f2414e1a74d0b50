package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/internal/backup"
	"gatehouse/internal/draft"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

// progressEvery is how often long work reports.
const progressEvery = time.Second

func openStore(ctx context.Context, location string) (store.Store, error) {
	if postgres.IsURL(location) {
		return postgres.Open(ctx, location)
	}
	return bolt.Open(location)
}

// describe returns a location without its password.
func describe(location string) string {
	if postgres.IsURL(location) {
		return postgres.Describe(location)
	}
	return location
}

// exclusively hands over a store that nothing serves from, and keeps it so meanwhile.
func exclusively(ctx context.Context, location string, work func(store.Stopped) error) error {
	if postgres.IsURL(location) {
		return postgres.Exclusively(ctx, location, func(db postgres.Alone) error { return work(db) })
	}
	return bolt.Exclusively(ctx, location, work)
}

// readLive hands over one snapshot of a store that may be serving. The source can be read once.
func readLive(ctx context.Context, location string, use func(store.Source) error) error {
	if postgres.IsURL(location) {
		source, err := postgres.Snapshot(ctx, location)
		if err != nil {
			return err
		}
		return use(source)
	}
	served, conn, unserved := backup.Ask(ctx, location)
	if unserved != nil {
		return readStopped(ctx, location, use)
	}
	defer conn.Close()
	return use(served)
}

// readStopped is exclusively for work that only reads.
func readStopped(ctx context.Context, location string, use func(store.Source) error) error {
	if postgres.IsURL(location) {
		return exclusively(ctx, location, func(db store.Stopped) error { return use(db.Dump) })
	}
	db, err := bolt.OpenReadOnly(location)
	if err != nil {
		return err
	}
	return errors.Join(use(store.Dump(ctx, db)), db.Close())
}

// publishFile makes the file at path hold a source. A new file goes to the owner of its folder, if root makes it.
// before runs when the copy is whole, and just before it takes the name.
func publishFile(ctx context.Context, path string, source store.Source, before func() error) error {
	_, missing := os.Stat(path)
	return draft.Publish(path, func(made string) error {
		err := bolt.BuildVerified(ctx, made, source)
		if err == nil && missing != nil {
			err = draft.Adopt(made)
		}
		if err != nil {
			return err
		}
		return before()
	})
}

// scratchFolder returns where the working copies of a store go: beside a file, since that disk is made for it,
// or else the system's.
func scratchFolder(location string) string {
	if postgres.IsURL(location) {
		return os.TempDir()
	}
	return filepath.Dir(draft.Target(location))
}

// reporting returns a source that shows its progress, stops at an interrupt, and counts its records if asked to.
func reporting(cmd *cobra.Command, verb string, source store.Source, counted *int) store.Source {
	return func(visit func(store.Item) error) error {
		records, reported := 0, time.Now()
		if counted != nil {
			defer func() { *counted = records }()
		}
		return source(func(item store.Item) error {
			records++
			if time.Since(reported) >= progressEvery {
				reported = time.Now()
				fmt.Fprintf(cmd.ErrOrStderr(), "%s %d records…\n", verb, records)
			}
			if cmd.Context().Err() != nil {
				return errors.New("interrupted; nothing has changed")
			}
			return visit(item)
		})
	}
}
