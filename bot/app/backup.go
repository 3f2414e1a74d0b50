package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

// backUp fails for a store with records set aside. It writes their backup all the same, but never over an older one.
func backUp(cmd *cobra.Command, c config.Config, args []string) error {
	save := func(vetted func(store.Source) store.Source) error {
		return readLive(cmd.Context(), c.StoreLocation, func(source store.Source) error {
			records, err := backup.Save(args[0], reporting(cmd, "Wrote", vetted(source)))
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "Backed up %d records to %s, and verified it.\n", records, args[0])
			}
			return err
		})
	}
	err := save(backup.Sound)
	if !errors.Is(err, backup.ErrSetAside) {
		return err
	}
	if _, missing := os.Stat(args[0]); missing == nil {
		return fmt.Errorf("%w, so the older backup stays: choose a new name", err)
	}
	if err := save(func(source store.Source) store.Source { return source }); err != nil {
		return err
	}
	return fmt.Errorf("%w, and so does this backup: keep the older ones, and run `gatehouse check`", backup.ErrSetAside)
}

func restore(cmd *cobra.Command, c config.Config, args []string) error {
	put := restoreFile
	if postgres.IsURL(c.StoreLocation) {
		put = restoreDatabase
	}
	records, kept, err := put(cmd, c.StoreLocation, backup.Read(args[0]), ".before-restore-"+time.Now().UTC().Format("20060102-150405.000"))
	if err != nil {
		return fmt.Errorf("cannot restore %s, and the store is as it was: %w", args[0], err)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Restored %d records into %s, and verified them.\n", records, describe(c.StoreLocation))
	if kept != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "What it held before is kept in %s.\n", kept)
	}
	return nil
}

// restoreFile keeps the old file whole, however damaged it is.
func restoreFile(cmd *cobra.Command, path string, source store.Source, suffix string) (records int, kept string, err error) {
	vacant := func() error {
		old, err := bolt.OpenReadOnly(path)
		if err == nil {
			return old.Close()
		} else if errors.Is(err, bolt.ErrLocked) {
			return errors.New("a Gatehouse is serving from the store: stop it first")
		}
		return nil
	}
	if err := vacant(); err != nil {
		return 0, "", err
	}
	err = backup.Publish(path, func(draft string) error {
		records, err = buildVerified(cmd, draft, source)
		if err != nil {
			return err
		}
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
	return records, kept, err
}

// restoreDatabase keeps the old records as a backup in the working folder.
func restoreDatabase(cmd *cobra.Command, location string, source store.Source, suffix string) (records int, kept string, err error) {
	if err := reporting(cmd, "Read", source)(func(store.Item) error { return nil }); err != nil {
		return 0, "", err
	}
	err = postgres.Exclusively(cmd.Context(), location, func(db postgres.Alone) error {
		empty, err := db.Empty()
		if err == nil && !empty {
			kept = "gatehouse" + suffix + ".backup"
			_, err = backup.Save(kept, reporting(cmd, "Kept", db.Salvage))
		}
		if err == nil {
			records, err = replaceVerified(cmd, db, source)
		}
		return err
	})
	return records, kept, err
}
