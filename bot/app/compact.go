package app

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

func compact(cmd *cobra.Command, c config.Config, dropDamaged bool) error {
	shrink, drop := bolt.Compact, ""
	if postgres.IsURL(c.StoreLocation) {
		shrink = postgres.Compact
	}
	if dropDamaged {
		drop = store.SetAsidePrefix
	}
	before, _ := os.Stat(c.StoreLocation) // a database has no size here
	if err := shrink(cmd.Context(), c.StoreLocation, drop); err != nil {
		return fmt.Errorf("cannot compact %s: %w", describe(c.StoreLocation), err)
	}
	sizes := ""
	if after, err := os.Stat(c.StoreLocation); err == nil && before != nil {
		sizes = fmt.Sprintf(" from %.1f MB to %.1f MB", float64(before.Size())/1e6, float64(after.Size())/1e6)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Compacted %s%s.\n", describe(c.StoreLocation), sizes)
	return nil
}
