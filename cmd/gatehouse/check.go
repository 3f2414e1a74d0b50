package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

func check(cmd *cobra.Command, c config.Config) (err error) {
	out := cmd.OutOrStdout()
	fmt.Fprintln(out, "The settings are sound:")
	for _, line := range c.Describe() {
		fmt.Fprintln(out, " ", line)
	}
	db, err := bolt.OpenReadOnly(c.StoreLocation)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(filepath.Dir(c.StoreLocation)); err != nil {
			return fmt.Errorf("the store cannot be created: %w", err)
		}
		fmt.Fprintln(out, "There is no store yet; serving creates it.")
		return nil
	} else if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, db.Close()) }()
	if err = db.Verify(); err == nil {
		err = db.View(cmd.Context(), checkRecords)
	}
	if err != nil {
		return fmt.Errorf("the store %s is not sound: %w", c.StoreLocation, err)
	}
	fmt.Fprintln(out, "The store is sound, and the books balance.")
	return nil
}

func checkRecords(r store.Reader) error {
	faults := []error{ledger.Check(r)}
	for _, game := range hosted(config.Config{}) {
		if checker, checks := game.(games.Checker); checks {
			faults = append(faults, checker.Check(r))
		}
	}
	return errors.Join(faults...)
}
