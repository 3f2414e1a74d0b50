package app

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/bot/internal/upkeep"
	"gatehouse/internal/backup"
	"gatehouse/internal/checksum"
	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

// repair works on a copy, which takes the store's place only if it passes the checks.
func (hosted gameList) repair(cmd *cobra.Command, c config.Config, dryRun bool) error {
	if err := requireWorld(cmd.Context(), c); err != nil {
		return err
	}
	var did []string
	var kept string
	ctx, out := cmd.Context(), cmd.OutOrStdout()
	mended := func(salvaged store.Source, use func(store.Store) error) error {
		var found upkeep.Damage
		source := reporting(cmd, "Read", corrected(salvaged, &found), nil)
		return hosted.withMigrated(ctx, c, scratchFolder(c.StoreLocation), source, func(db store.Store) (err error) {
			if did, err = hosted.mend(cmd, c, db, found); err != nil || dryRun || len(did) == 0 {
				return err
			}
			return use(db)
		})
	}
	err := exclusively(ctx, c.StoreLocation, func(old store.Stopped) error {
		return mended(old.Salvage, func(db store.Store) (err error) {
			suffix := ".before-repair-" + time.Now().UTC().Format(stampLayout)
			if kept, err = keep(c, suffix, old.Format(), sound(old.Salvage)); err != nil {
				return err
			}
			return old.Replace(reporting(cmd, "Copied", store.Dump(ctx, db), nil))
		})
	})
	if dryRun && (errors.Is(err, bolt.ErrLocked) || errors.Is(err, postgres.ErrInUse)) {
		err = readLive(ctx, c.StoreLocation, func(source store.Source) error { return mended(source, nil) })
	}
	if err != nil {
		return fmt.Errorf("cannot repair %s, which is as it was: %w", describe(c.StoreLocation), err)
	}
	for _, line := range did {
		fmt.Fprintln(out, line)
	}
	switch {
	case len(did) == 0:
		fmt.Fprintln(out, "The store needs no repair.")
	case dryRun:
		fmt.Fprintln(out, "That is what a repair would do. Nothing has changed.")
	default:
		fmt.Fprintf(out, "The store is repaired, and the books balance. What it held before is kept in %s.\n", kept)
	}
	return nil
}

// mend repairs a working copy, and checks it.
func (hosted gameList) mend(cmd *cobra.Command, c config.Config, db store.Store, found upkeep.Damage) ([]string, error) {
	options, err := hosted.offline(c, db)
	if err != nil {
		return nil, err
	}
	did, err := upkeep.Repair(cmd.Context(), options, found, hosted.backups(cmd, c))
	if err == nil {
		err = db.View(cmd.Context(), hosted.checkRecords)
	}
	if err != nil {
		return nil, fmt.Errorf("%w\nso restore a backup", err)
	}
	return did, nil
}

// backupFiles returns the backups in backup.dir and beside the store, the newest first.
func backupFiles(c config.Config) (paths []string) {
	for _, found := range slices.Backward(tracesOf(c)) {
		if found.isBackup() && !slices.Contains(paths, found.path) {
			paths = append(paths, found.path)
		}
	}
	return paths
}

func (hosted gameList) backups(cmd *cobra.Command, c config.Config) (all []upkeep.Backup) {
	for _, path := range backupFiles(c) {
		all = append(all, upkeep.Backup{Name: path, Open: func(use func(store.Store) error) error {
			// A backup that cannot be read is passed over. Any other failure, such as a full disk, must not look like a missing copy.
			if err := backup.Read(path)(func(store.Item) error { return nil }); err != nil && !errors.Is(err, fs.ErrPermission) {
				fmt.Fprintf(cmd.ErrOrStderr(), "The backup %s is passed over: %v.\n", path, err)
				return nil
			}
			source := reporting(cmd, "Read", backup.Read(path), nil)
			return hosted.withMigrated(cmd.Context(), c, scratchFolder(c.StoreLocation), source, use)
		}})
	}
	return all
}

// corrected returns a salvaged store with each single flipped bit put right, and without the counters that stay unreadable.
// The corrected records come last. So they replace any record that play has written while a damaged key hid them.
func corrected(salvaged store.Source, found *upkeep.Damage) store.Source {
	return func(visit func(store.Item) error) error {
		mended := map[string]store.Item{}
		err := salvaged(func(item store.Item) error {
			stored, damaged := store.Marked(item.Value)
			if !damaged {
				return visit(item)
			}
			counter := item.Total != 0
			key, value, exact := checksum.Unflip(item.Key, stored)
			switch {
			case exact && counter:
				total, _ := binary.Varint(value)
				mended[key] = store.Item{Key: key, Total: total}
			case exact:
				mended[key] = store.Item{Key: key, Value: value}
			case counter:
				found.Counters = append(found.Counters, validKey(item.Key))
			default:
				return visit(store.Item{Key: validKey(item.Key), Value: item.Value})
			}
			return nil
		})
		found.Corrected = slices.Sorted(maps.Keys(mended))
		for _, key := range found.Corrected {
			if err == nil {
				err = visit(mended[key])
			}
		}
		return err
	}
}

// validKey returns a key that a store takes, for one that damage may have made invalid.
func validKey(key string) string {
	if store.ValidKey(key) {
		return key
	}
	return fmt.Sprintf("unreadable/%.100x", key)
}

// sound returns a salvaged store as a backup can hold it: with valid keys, and with a damaged counter as a damaged value.
func sound(salvaged store.Source) store.Source {
	return func(visit func(store.Item) error) error {
		return salvaged(func(item store.Item) error {
			if item.Key = validKey(item.Key); item.Value != nil {
				item.Total = 0
			}
			return visit(item)
		})
	}
}

// deletionsIn returns the deletions of accounts that the store and the backups know of. It reads what it can of each.
func deletionsIn(ctx context.Context, c config.Config) upkeep.Deletions {
	known := upkeep.Deletions{}
	sources := []store.Source{func(visit func(store.Item) error) error {
		return exclusively(ctx, c.StoreLocation, func(old store.Stopped) error {
			return corrected(old.Salvage, new(upkeep.Damage))(visit)
		})
	}}
	for _, path := range backupFiles(c) {
		sources = append(sources, backup.Read(path))
	}
	for _, source := range sources {
		_ = source(known.Note) // a store is restored because it cannot be read
	}
	return known
}
