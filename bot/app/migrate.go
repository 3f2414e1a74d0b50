package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/postgres"
)

var errOccupied = errors.New("the target holds data: choose an empty one")

// migrate copies the store. The target is filled in one transaction or under another name, so an interruption leaves it empty.
func migrate(cmd *cobra.Command, c config.Config, target string) error {
	switch {
	case target == c.StoreLocation:
		return errors.New("the target is the store itself")
	case target == "" || strings.Contains(target, "://") && !postgres.IsURL(target):
		return errors.New("--to must be the path of a file or a postgres:// URL")
	}
	var records int
	err := readStopped(cmd.Context(), c.StoreLocation, func(source store.Source) error {
		source = reporting(cmd, "Copied", source, &records)
		if !postgres.IsURL(target) {
			return migrateToFile(cmd, target, source)
		}
		return postgres.Exclusively(cmd.Context(), target, func(db postgres.Alone) error {
			empty, err := db.Empty()
			if err == nil && !empty {
				return errOccupied
			} else if err == nil {
				err = db.Replace(source)
			}
			return err
		})
	})
	if err != nil {
		return fmt.Errorf("cannot migrate to %s: %w", describe(target), err)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Copied %d records to %s, and verified them. The old store is unchanged.\n"+
		"Now set store.location to the new one.\n", records, describe(target))
	return nil
}

func migrateToFile(cmd *cobra.Command, path string, source store.Source) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		err := readStopped(cmd.Context(), path, func(held store.Source) error {
			occupied := func(store.Item) error { return errOccupied }
			return held(occupied)
		})
		if err != nil {
			return err
		}
	}
	return publishFile(cmd.Context(), path, source, func() error { return nil })
}
