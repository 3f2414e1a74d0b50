package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/upkeep"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

func (hosted gameList) check(cmd *cobra.Command, c config.Config, _ []string) error {
	out := cmd.OutOrStdout()
	fmt.Fprintln(out, "The settings are sound:")
	for _, line := range c.Describe() {
		fmt.Fprintln(out, " ", line)
	}
	return errors.Join(hosted.checkLanguages(out, c), hosted.checkLocation(cmd, c))
}

func (hosted gameList) checkLocation(cmd *cobra.Command, c config.Config) error {
	out := cmd.OutOrStdout()
	if err := refuseLostWorld(cmd.Context(), c); err != nil {
		return err
	}
	if _, err := os.Stat(c.StoreLocation); errors.Is(err, fs.ErrNotExist) && !postgres.IsURL(c.StoreLocation) {
		if _, err := os.Stat(filepath.Dir(c.StoreLocation)); err != nil {
			return fmt.Errorf("the store cannot be created: %w", err)
		}
		fmt.Fprintln(out, "There is no store yet; serving creates it.")
		return nil
	}
	if err := hosted.checkStore(cmd, c); err != nil {
		return err
	}
	fmt.Fprintln(out, "The store is sound, and the books balance.")
	return nil
}

// checkStore checks a file in place. It checks a copy if the file is served or needs an upgrade,
// and of a database, which would take a round trip a record.
func (hosted gameList) checkStore(cmd *cobra.Command, c config.Config) error {
	ctx, now := cmd.Context(), time.Now().Add(c.ClockOffset).In(c.Zone)
	check := func(db store.Store) error {
		return db.View(ctx, func(r store.Reader) error {
			if err := upkeep.CheckMigrated(r, menus.With(hosted.with(c)...)); err != nil {
				return err
			}
			if err := hosted.checkRecords(r); err != nil {
				return err
			}
			return upkeep.CheckTimers(r, now)
		})
	}
	err := store.ErrOlder
	if !postgres.IsURL(c.StoreLocation) && !served(ctx, c.StoreLocation) {
		db, unopened := bolt.OpenReadOnly(c.StoreLocation)
		if unopened != nil {
			return unopened
		}
		err = errors.Join(check(db), db.Close())
	}
	if needsUpgrade(err) {
		err = readLive(ctx, c.StoreLocation, func(source store.Source) error {
			return hosted.withMigrated(ctx, c, os.TempDir(), reporting(cmd, "Read", source, nil), check)
		})
	}
	if _, damaged := errors.AsType[*store.DamageError](err); damaged {
		err = fmt.Errorf("%w\nstop the bot, and run `gatehouse repair`", err)
	}
	if err != nil {
		return fmt.Errorf("the store %s is not sound: %w", describe(c.StoreLocation), err)
	}
	return nil
}

// served reports whether a server has a store file open.
func served(ctx context.Context, path string) bool {
	_, conn, err := backup.Ask(ctx, path)
	return err == nil && conn.Close() == nil
}

func (hosted gameList) checkRecords(r store.Reader) error {
	// A key that nobody claims is another program's game's, and has only its checksum.
	if _, err := upkeep.CheckRecords(r, menus.With(hosted.with(config.Config{})...)); err != nil {
		return err
	}
	faults := []error{ledger.Check(r)}
	for _, game := range hosted.with(config.Config{}) {
		if checker, checks := game.(games.Checker); checks {
			faults = append(faults, checker.Check(r))
		}
	}
	return errors.Join(faults...)
}
