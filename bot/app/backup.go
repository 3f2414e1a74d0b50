package app

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/store"
)

// backUp fails for a store with damaged records. It writes their backup all the same, but never over an older one.
func backUp(cmd *cobra.Command, c config.Config, args []string) error {
	if err := requireWorld(cmd.Context(), c); err != nil {
		return err
	}
	save := func(vetted func(store.Source) store.Source) error {
		return readLive(cmd.Context(), c.StoreLocation, func(source store.Source) error {
			records, err := backup.Save(args[0], reporting(cmd, "Wrote", vetted(source), nil))
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "Backed up %d records to %s, and verified it.\n", records, args[0])
			}
			return err
		})
	}
	err := save(backup.Sound)
	if !errors.Is(err, backup.ErrDamaged) {
		return err
	}
	if _, missing := os.Stat(args[0]); missing == nil {
		return fmt.Errorf("%w, so the older backup stays: choose a new name", err)
	}
	if err := save(func(source store.Source) store.Source { return source }); err != nil {
		return err
	}
	return fmt.Errorf("%w, and so does this backup: keep the older ones, and run `gatehouse repair`", backup.ErrDamaged)
}
