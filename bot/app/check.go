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

	"gatehouse/bot"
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

// checkStore checks a file in place. A served file and a database are checked
// on a copy: the one is locked, and the other would take a round trip a record.
func (hosted gameList) checkStore(cmd *cobra.Command, c config.Config) error {
	location, now := c.StoreLocation, time.Now().Add(c.ClockOffset).In(c.Zone)
	check := func(r store.Reader) error {
		if err := hosted.checkRecords(r); err != nil {
			return err
		}
		return bot.CheckTimers(r, now)
	}
	onCopy := func(source store.Source) error {
		return withCopy(cmd, source, func(path string) error { return checkFile(cmd.Context(), path, describe(location), check) })
	}
	if postgres.IsURL(location) {
		return readLive(cmd.Context(), location, onCopy)
	}
	served, conn, unserved := backup.Ask(cmd.Context(), location)
	if unserved != nil {
		return checkFile(cmd.Context(), location, location, check)
	}
	defer conn.Close()
	return onCopy(served)
}

func checkFile(ctx context.Context, path, name string, check func(store.Reader) error) error {
	db, err := bolt.OpenReadOnly(path)
	if err != nil {
		return err
	}
	err = db.Verify()
	if err == nil {
		err = db.View(ctx, check)
	}
	if err != nil {
		err = fmt.Errorf("the store %s is not sound: %w", name, err)
	}
	return errors.Join(err, db.Close())
}

func (hosted gameList) checkRecords(r store.Reader) error {
	// A key that nobody claims is another program's game's, and has only its checksum.
	_, err := bot.CheckRecords(r, withMenus(hosted.with(config.Config{})))
	if _, damaged := errors.AsType[*store.DamageError](err); damaged {
		return fmt.Errorf("%w\nrestore a backup, or serve: the server sets such records aside, and plays on", err)
	}
	faults := []error{err, ledger.Check(r)}
	for _, game := range hosted.with(config.Config{}) {
		if checker, checks := game.(games.Checker); checks {
			faults = append(faults, checker.Check(r))
		}
	}
	return errors.Join(faults...)
}
