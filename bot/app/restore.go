package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/bot/internal/upkeep"
	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/internal/draft"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

// stampLayout makes the names of the stores that were replaced sort by age.
const stampLayout = "20060102-150405.000"

func (hosted gameList) restore(cmd *cobra.Command, c config.Config, args []string) error {
	put := restoreFile
	if postgres.IsURL(c.StoreLocation) {
		put = restoreDatabase
	}
	var records, deleted int
	var kept string
	var unsound error
	read := reporting(cmd, "Read", backup.Read(args[0]), nil)
	err := hosted.withMigrated(cmd.Context(), c, scratchFolder(c.StoreLocation), read, func(db store.Store) (err error) {
		options, err := hosted.offline(c, db)
		if err == nil {
			deleted, err = upkeep.RepeatDeletions(cmd.Context(), options, deletionsIn(cmd.Context(), c))
		}
		if err != nil {
			return err
		}
		unsound = db.View(cmd.Context(), hosted.checkRecords)
		suffix := ".before-restore-" + time.Now().UTC().Format(stampLayout)
		kept, err = put(cmd.Context(), c, reporting(cmd, "Copied", store.Dump(cmd.Context(), db), &records), suffix)
		return err
	})
	if err != nil {
		return fmt.Errorf("cannot restore %s, and the store is as it was: %w", args[0], err)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Restored %d records into %s, and verified them.\n", records, describe(c.StoreLocation))
	if deleted > 0 {
		fmt.Fprintf(cmd.OutOrStdout(),
			"Players who have deleted their accounts since the backup, and are deleted again: %d.\n", deleted)
	}
	if kept != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "What it held before is kept in %s.\n", kept)
	}
	if unsound != nil {
		fmt.Fprintf(cmd.OutOrStdout(), "The backup is of a store that was not sound, so run `gatehouse repair` next:\n%v\n", unsound)
	}
	return nil
}

// restoreFile keeps the old file whole, however damaged it is.
func restoreFile(ctx context.Context, c config.Config, source store.Source, suffix string) (kept string, err error) {
	path := draft.Target(c.StoreLocation)
	vacant := func() error {
		if err := bolt.Exclusively(ctx, path, func(store.Stopped) error { return nil }); errors.Is(err, bolt.ErrLocked) {
			return errors.New("a Gatehouse is serving from the store: stop it first")
		}
		return nil
	}
	if err := vacant(); err != nil {
		return "", err
	}
	err = publishFile(ctx, path, source, func() error {
		if err := vacant(); err != nil {
			return err
		}
		if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err == nil && info.IsDir() {
			return errors.New("store.location is a folder")
		}
		// With a link, there is no moment without a store, in which a server would start a new world.
		kept = path + suffix
		if os.Link(path, kept) != nil {
			return os.Rename(path, kept)
		}
		return nil
	})
	return kept, err
}

// restoreDatabase keeps the old records as a backup.
func restoreDatabase(ctx context.Context, c config.Config, source store.Source, suffix string) (kept string, err error) {
	err = postgres.Exclusively(ctx, c.StoreLocation, func(db postgres.Alone) error {
		empty, err := db.Empty()
		if err == nil && !empty {
			kept, err = keep(c, suffix, db.Format(), db.Dump)
		}
		if err != nil {
			return err
		}
		return db.Replace(source)
	})
	return kept, err
}
