package upkeep

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/internal/checksum"
	"gatehouse/store"
)

// migrationBatch is how many records one transaction of a migration changes.
const migrationBatch = 1000

// ErrOutdated means that a store needs Migrate before it can be played on.
var ErrOutdated = errors.New("the store has migrations to run")

// migratedPrefix starts the keys that say how many migrations each game has had.
// The number is in the key, so that no damage to a value loses it.
const migratedPrefix = "world/migrated/"

func migrated(r store.Reader, game string) (count int) {
	prefix := migratedPrefix + game + "/"
	for _, entry := range r.Scan(store.Range{Prefix: prefix, Damaged: true}) {
		n, _ := strconv.Atoi(strings.TrimPrefix(entry.Key, prefix))
		count = max(count, n)
	}
	return count
}

func setMigrated(tx store.Tx, game string, count int) {
	if count > 0 {
		games.Record[bool](fmt.Sprint(migratedPrefix, game, "/", count)).Put(tx, true)
	}
}

// pending returns the migrations that a store has not had, and how many it has had.
func pending(r store.Reader, m menu.Menu) (steps []menu.Migration, done int, err error) {
	done = migrated(r, m.Name)
	if done > len(m.Migrations) {
		const newer = "it was written by a newer Gatehouse (%s has had %d migrations; this one knows %d): upgrade, " +
			"or restore an older backup"
		return nil, done, fmt.Errorf(newer, m.Name, done, len(m.Migrations))
	}
	return m.Migrations[done:], done, r.Err()
}

// CountMigrations returns how many migrations the engine and the games bring.
func CountMigrations(hosted []menu.Menu) (count int) {
	for _, m := range withHousekeeping(hosted) {
		count += len(m.Migrations)
	}
	return count
}

// CheckMigrated returns ErrOutdated if a store has migrations to run, and another error if it is too new.
func CheckMigrated(r store.Reader, hosted []menu.Menu) error {
	return checkMigrated(r, withHousekeeping(hosted))
}

func checkMigrated(r store.Reader, all []menu.Menu) (outdated error) {
	if isEmpty(r) {
		return nil
	}
	for _, m := range all {
		if steps, _, err := pending(r, m); err != nil {
			return err
		} else if len(steps) > 0 {
			outdated = ErrOutdated
		}
	}
	return outdated
}

func isEmpty(r store.Reader) bool { return len(r.Scan(store.Range{Limit: 1, Damaged: true})) == 0 }

// Migrate runs the migrations that options.Store has not had. It takes many transactions,
// so the store must be a copy that is thrown away after a failure or a kill.
func Migrate(ctx context.Context, options hosting.Options) error {
	k, err := offline(ctx, options)
	if err != nil {
		return err
	}
	err = k.edit(ctx, menu.Engine, func(w *world.World) error {
		if err := checkMigrated(w, k.Host.Menus); !errors.Is(err, ErrOutdated) {
			return err
		}
		games.Pattern("**").Walk(w, func(entry store.Entry) {
			if stored, damaged := store.Marked(entry.Value); damaged {
				correct(w, entry.Key, stored)
			}
		})
		return nil
	})
	if err != nil {
		return err
	}
	for _, m := range k.Host.Menus {
		var steps []menu.Migration
		var done int
		err := k.Host.Store.View(ctx, func(r store.Reader) (err error) {
			if !isEmpty(r) {
				steps, done, err = pending(r, m)
			}
			return err
		})
		if err != nil {
			return err
		}
		for i, step := range steps {
			if err := k.migrate(ctx, m.Name, done+i+1, step); err != nil {
				return fmt.Errorf("migration %d of %s (%s): %w", done+i+1, m.Name, step.About, err)
			}
		}
	}
	return nil
}

// correct puts a flipped bit right while the record can still be migrated. Of other damage only the mark stays,
// so that no later repair can bring back a record in an old shape.
func correct(tx store.Tx, key string, stored []byte) {
	if trueKey, value, exact := checksum.Unflip(key, stored); exact && store.ValidKey(trueKey) {
		tx.Delete(key)
		tx.Put(trueKey, value)
	} else {
		tx.Put(key, store.Mark(nil))
	}
}

func (k *Keeper) migrate(ctx context.Context, game string, number int, step menu.Migration) error {
	// The keys are listed first, so that a record which the migration writes is not migrated again.
	var keys []string
	err := k.Host.Store.View(ctx, func(r store.Reader) error {
		if step.Keys != "" {
			step.Keys.Walk(r, func(entry store.Entry) { keys = append(keys, entry.Key) })
		}
		return nil
	})
	if err == nil && step.Keys == "" {
		err = k.edit(ctx, game, func(w *world.World) error { return step.Run(w, store.Entry{}) })
	}
	for batch := range slices.Chunk(keys, migrationBatch) {
		if err == nil {
			err = k.migrateBatch(ctx, game, step, batch)
		}
	}
	if err != nil {
		return err
	}
	return k.edit(ctx, game, func(w *world.World) error {
		setMigrated(w, game, number)
		return nil
	})
}

// migrateBatch marks a record as damaged if its migration meets damage, so that a repair takes it from a backup.
func (k *Keeper) migrateBatch(ctx context.Context, game string, step menu.Migration, keys []string) error {
	for {
		var current string
		err := k.edit(ctx, game, func(w *world.World) error {
			for _, current = range keys {
				value := store.Peek(w, current)
				if _, damaged := store.Marked(value); damaged || value == nil {
					continue
				}
				if err := step.Run(w, store.Entry{Key: current, Value: value}); err != nil || w.Err() != nil {
					return err
				}
			}
			return nil
		})
		if !store.IsDamage(err) {
			return err
		}
		err = k.Host.Store.Update(ctx, func(tx store.Tx) error {
			tx.Put(current, store.Mark(nil))
			return nil
		})
		if err != nil {
			return err
		}
	}
}
