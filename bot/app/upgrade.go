package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/upkeep"
	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/internal/draft"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

// offline returns the options of an engine that migrates or repairs a store.
func (hosted gameList) offline(c config.Config, db store.Store) (hosting.Options, error) {
	catalog, _, err := hosted.catalog(c)
	return hosting.Options{
		Store: db, Menus: menus.With(hosted.with(c)...), Catalog: catalog, Zone: c.Zone,
		Clock: func() time.Time { return time.Now().Add(c.ClockOffset) },
	}, err
}

// withMigrated hands over a working copy of a source, of any format, that has had all migrations.
// It is the one way in which the records of an older release are read.
func (hosted gameList) withMigrated(
	ctx context.Context, c config.Config, folder string, source store.Source, use func(store.Store) error,
) error {
	return bolt.WithCopy(folder, source, func(db store.Store) error {
		options, err := hosted.offline(c, db)
		if err == nil {
			err = upkeep.Migrate(ctx, options)
		}
		if err != nil {
			return err
		}
		return use(db)
	})
}

// openCurrent opens the store, unless it needs an upgrade.
func (hosted gameList) openCurrent(ctx context.Context, c config.Config) (store.Store, error) {
	db, err := openStore(ctx, c.StoreLocation)
	if err != nil {
		return nil, err
	}
	migrated := func(r store.Reader) error { return upkeep.CheckMigrated(r, menus.With(hosted.with(c)...)) }
	if err := db.View(ctx, migrated); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the store %s: %w", describe(c.StoreLocation), err), db.Close())
	}
	return db, nil
}

func needsUpgrade(err error) bool {
	return errors.Is(err, store.ErrOlder) || errors.Is(err, upkeep.ErrOutdated)
}

// openUpgraded opens the store, after bringing it to this build's format and migrations if it needs that.
func (hosted gameList) openUpgraded(ctx context.Context, c config.Config, log *slog.Logger) (store.Store, error) {
	db, err := hosted.openCurrent(ctx, c)
	if !needsUpgrade(err) {
		return db, err
	}
	upgrade := func() error {
		// Another replica may have done it meanwhile.
		if db, err = hosted.openCurrent(ctx, c); !needsUpgrade(err) {
			return err
		}
		kept, err := hosted.upgrade(ctx, c)
		if err != nil {
			return fmt.Errorf("cannot upgrade the store %s, which is as it was: %w", describe(c.StoreLocation), err)
		}
		log.Info("upgraded the store", "format", store.Format, "backup", kept)
		db, err = hosted.openCurrent(ctx, c)
		return err
	}
	if postgres.IsURL(c.StoreLocation) {
		err = postgres.InTurn(ctx, c.StoreLocation, upgrade)
	} else {
		err = upgrade()
	}
	return db, err
}

// upgrade first writes a backup that the older release can restore.
func (hosted gameList) upgrade(ctx context.Context, c config.Config) (kept string, err error) {
	err = exclusively(ctx, c.StoreLocation, func(old store.Stopped) error {
		if kept, err = keep(c, ".before-upgrade", old.Format(), old.Dump); err != nil {
			return err
		}
		return hosted.withMigrated(ctx, c, scratchFolder(c.StoreLocation), old.Dump, func(db store.Store) error {
			return old.Replace(store.Dump(ctx, db))
		})
	})
	return kept, err
}

// keep backs up a store that is about to be replaced: into backup.dir, or else beside the file or into the working folder.
func keep(c config.Config, suffix string, format int, source store.Source) (path string, err error) {
	path = c.StoreLocation + suffix + ".backup"
	if postgres.IsURL(c.StoreLocation) {
		path = "gatehouse" + suffix + ".backup"
	}
	// If the folder of backups cannot be made, the schedule reports that.
	if _, missing := os.Stat(c.Backups.Dir); c.Backups.Dir != "" && os.MkdirAll(c.Backups.Dir, 0o700) == nil {
		path = filepath.Join(c.Backups.Dir, filepath.Base(path))
		if missing != nil {
			err = draft.Adopt(c.Backups.Dir)
		}
	}
	if err == nil {
		_, err = backup.SaveFormat(path, format, source)
	}
	if err != nil {
		return "", err
	}
	return path, draft.Adopt(path)
}
