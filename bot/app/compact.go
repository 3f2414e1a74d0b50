package app

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/postgres"
)

func (hosted gameList) compact(cmd *cobra.Command, c config.Config, _ []string) error {
	if err := requireWorld(cmd.Context(), c); err != nil {
		return err
	}
	before, _ := os.Stat(c.StoreLocation) // a database has no size here
	if err := hosted.shrink(cmd, c); err != nil {
		return fmt.Errorf("cannot compact %s: %w", describe(c.StoreLocation), err)
	}
	sizes := ""
	if after, err := os.Stat(c.StoreLocation); err == nil && before != nil {
		sizes = fmt.Sprintf(" from %.1f MB to %.1f MB", float64(before.Size())/1e6, float64(after.Size())/1e6)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Compacted %s%s.\n", describe(c.StoreLocation), sizes)
	return nil
}

// shrink writes a file anew, which also upgrades one of an older format.
func (hosted gameList) shrink(cmd *cobra.Command, c config.Config) error {
	if postgres.IsURL(c.StoreLocation) {
		return postgres.Compact(cmd.Context(), c.StoreLocation)
	}
	err := exclusively(cmd.Context(), c.StoreLocation, func(db store.Stopped) error {
		if db.Format() < store.Format {
			return store.ErrOlder
		}
		return db.Replace(reporting(cmd, "Copied", db.Dump, nil))
	})
	if needsUpgrade(err) {
		_, err = hosted.upgrade(cmd.Context(), c)
	}
	return err
}
