package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/bot/internal/engine"
	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/postgres"
)

// holdsWorld reports whether the store's file exists, or its database has any record.
func holdsWorld(ctx context.Context, location string) (bool, error) {
	if !postgres.IsURL(location) {
		_, err := os.Stat(location)
		return !errors.Is(err, fs.ErrNotExist), nil // whoever opens it says what else is wrong
	}
	err := readLive(ctx, location, func(source store.Source) error {
		return source(func(store.Item) error { return errOccupied })
	})
	if _, damaged := errors.AsType[*store.DamageError](err); damaged || errors.Is(err, errOccupied) {
		return true, nil
	}
	return false, err
}

// A trace is a file that only an earlier world can have left.
type trace struct {
	path string
	// Only a backup has these. modified orders those that were written in one second, or do not say when.
	written, modified time.Time
}

func (t trace) isBackup() bool { return strings.HasSuffix(t.path, ".backup") }

// tracesOf looks beside the store and into the folders of backups.
// It returns the backups last, and the newest of them at the very end.
func tracesOf(c config.Config) (traces []trace) {
	name := filepath.Base(c.StoreLocation)
	besideStore := func(file string) bool {
		// The store's own name counts as a link that leads nowhere, or with the quotes that a variable had kept.
		own := strings.Trim(file, `"'`) == name || file == name+backup.SocketSuffix || strings.HasPrefix(file, name+".before-")
		return file == config.DefaultStore || own && !postgres.IsURL(c.StoreLocation)
	}
	for _, folder := range []string{c.Home(), c.DefaultBackupDir(), c.Backups.Dir} {
		entries, _ := os.ReadDir(folder) // a folder that cannot be read shows no trace
		for _, entry := range entries {
			found := trace{path: filepath.Join(folder, entry.Name())}
			if info, err := entry.Info(); err == nil && (found.isBackup() || folder == c.Home() && besideStore(entry.Name())) {
				if found.isBackup() {
					found.written, found.modified = backup.Written(found.path), info.ModTime()
				}
				traces = append(traces, found)
			}
		}
	}
	slices.SortStableFunc(traces, func(a, b trace) int {
		return cmp.Or(a.written.Compare(b.written), a.modified.Compare(b.modified))
	})
	return traces
}

// refuseLostWorld returns an error if serving would begin an empty world where there are signs of an earlier one.
func refuseLostWorld(ctx context.Context, c config.Config) error {
	// The traces come first, since a replica that starts at the same time makes the store and then a backup.
	traces := tracesOf(c)
	if len(traces) == 0 {
		return nil
	}
	if held, err := holdsWorld(ctx, c.StoreLocation); held || err != nil {
		return err
	}
	last, file := traces[len(traces)-1], "FILE"
	if last.isBackup() {
		file = last.path
	}
	return fmt.Errorf(`the store %s is missing or empty, but %s shows that there was a world here, so nothing was done.
  If a volume is not mounted or store.location is wrong, mend that.
  To bring the world back from a backup:  gatehouse restore %s
  To begin an empty world on purpose:     gatehouse new-world`, describe(c.StoreLocation), last.path, file)
}

// requireWorld returns an error unless the store holds a world. A database that was lost reads as an empty one,
// which would need no repair, and whose backup would replace the real one.
func requireWorld(ctx context.Context, c config.Config) error {
	if held, err := holdsWorld(ctx, c.StoreLocation); held || err != nil {
		return err
	}
	const none = "there is no world in %s: start the bot first, and run this in its folder with its settings"
	return cmp.Or(refuseLostWorld(ctx, c), fmt.Errorf(none, describe(c.StoreLocation)))
}

// newWorld makes an empty store whatever came before. It does not serve, so it cannot be left in a service's command line.
func (hosted gameList) newWorld(cmd *cobra.Command, c config.Config, _ []string) error {
	ctx := cmd.Context()
	if held, err := holdsWorld(ctx, c.StoreLocation); err != nil {
		return err
	} else if held {
		return fmt.Errorf("the store %s exists already: move it away first, or choose another store.location",
			describe(c.StoreLocation))
	}
	options, err := hosted.options(c, slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)))
	if err != nil {
		return err
	}
	if options.Store, err = openStore(ctx, c.StoreLocation); err != nil {
		return err
	}
	_, err = engine.New(ctx, options)
	if err := errors.Join(err, options.Store.Close()); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Began an empty world in %s. Run `gatehouse` to serve it.\n"+
		"An earlier world's backups stay until you remove them.\n", describe(c.StoreLocation))
	return nil
}
