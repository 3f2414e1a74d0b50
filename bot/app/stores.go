package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/internal/backup"
	"gatehouse/internal/config"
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

// upgradeStore brings a store of an older format to this one. Its backup goes into
// backup.dir, or else beside the file or into the working folder.
func upgradeStore(ctx context.Context, c config.Config, log *slog.Logger) error {
	upgrade, kept := bolt.Upgrade, c.StoreLocation+backup.UpgradeSuffix
	if postgres.IsURL(c.StoreLocation) {
		upgrade, kept = postgres.Upgrade, "gatehouse"+backup.UpgradeSuffix
	}
	if c.Backups.Dir != "" && os.MkdirAll(c.Backups.Dir, 0o700) == nil { // else the schedule says what is wrong
		kept = filepath.Join(c.Backups.Dir, filepath.Base(kept))
	}
	upgraded, err := upgrade(ctx, c.StoreLocation, kept)
	if upgraded {
		log.Info("upgraded the store", "format", store.Format, "backup", kept)
	}
	return err
}

// describe returns a location without its password.
func describe(location string) string {
	if postgres.IsURL(location) {
		return postgres.Describe(location)
	}
	return location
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

// readStopped hands over a store that nothing serves from, and keeps it so meanwhile.
func readStopped(ctx context.Context, location string, use func(store.Source) error) error {
	if postgres.IsURL(location) {
		return postgres.Exclusively(ctx, location, func(db postgres.Alone) error { return use(db.Dump) })
	}
	db, err := bolt.OpenReadOnly(location)
	if err != nil {
		return err
	}
	return errors.Join(use(store.Dump(ctx, db)), db.Close())
}

// buildVerified fills a new store file from a source, and proves that it holds the same.
func buildVerified(cmd *cobra.Command, path string, source store.Source) (records int, err error) {
	var digest store.Digest
	if err := bolt.Build(path, digest.Tee(reporting(cmd, "Copied", source))); err != nil {
		return 0, err
	}
	return digest.Items, readStopped(cmd.Context(), path, func(built store.Source) error { return digest.Verify(reporting(cmd, "Verified", built)) })
}

// replaceVerified is buildVerified for a database.
func replaceVerified(cmd *cobra.Command, db postgres.Alone, source store.Source) (records int, err error) {
	var digest store.Digest
	if err := db.Replace(digest.Tee(reporting(cmd, "Copied", source))); err != nil {
		return 0, err
	}
	return digest.Items, digest.Verify(reporting(cmd, "Verified", db.Dump))
}

// withCopy copies a source into a store file that is thrown away afterwards.
func withCopy(cmd *cobra.Command, source store.Source, use func(path string) error) error {
	folder, err := os.MkdirTemp("", "gatehouse")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "copy.db")
	if err := bolt.Build(path, reporting(cmd, "Read", source)); err != nil {
		return err
	}
	return use(path)
}

// reporting returns a source that shows its progress, and stops at an interrupt.
func reporting(cmd *cobra.Command, verb string, source store.Source) store.Source {
	return func(visit func(store.Item) error) error {
		records, reported := 0, time.Now()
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
