package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/internal/checksum"
	"gatehouse/store"
)

// migrationBatch is how many records one transaction of a migration changes.
const migrationBatch = 1000

// ErrOutdated means that a store needs Migrate before it can be played on.
var ErrOutdated = errors.New("the store has migrations to run")

// migratedPrefix starts the keys that say how many migrations each game has had. The number is in the key, so that no damage to a value loses it.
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
	games.Record[bool](fmt.Sprint(migratedPrefix, game, "/", count)).Put(tx, true)
}

// migrators returns the engine's migrations and then each game's, in the order in which they run.
func migrators(hosted []games.Game) (all []migrator) {
	for _, game := range append([]games.Game{housekeeping{}}, hosted...) {
		if m, migrates := game.(games.Migrator); migrates {
			all = append(all, migrator{game.Info().Name, m.Migrations()})
		}
	}
	return all
}

type migrator struct {
	game  string
	steps []games.Migration
}

// pending returns the migrations that a store has not had, and how many it has had.
func (m migrator) pending(r store.Reader) (steps []games.Migration, done int, err error) {
	done = migrated(r, m.game)
	if done > len(m.steps) {
		const newer = "it was written by a newer Gatehouse (%s has had %d migrations; this one knows %d): upgrade, or restore an older backup"
		return nil, done, fmt.Errorf(newer, m.game, done, len(m.steps))
	}
	return m.steps[done:], done, r.Err()
}

// CountMigrations returns how many migrations the engine and the games bring.
func CountMigrations(hosted []games.Game) (count int) {
	for _, m := range migrators(hosted) {
		count += len(m.steps)
	}
	return count
}

// CheckMigrated returns ErrOutdated if a store has migrations to run, and another error if it is too new.
func CheckMigrated(r store.Reader, hosted []games.Game) (outdated error) {
	if isEmpty(r) {
		return nil
	}
	for _, m := range migrators(hosted) {
		if steps, _, err := m.pending(r); err != nil {
			return err
		} else if len(steps) > 0 {
			outdated = ErrOutdated
		}
	}
	return outdated
}

func isEmpty(r store.Reader) bool { return len(r.Scan(store.Range{Limit: 1, Damaged: true})) == 0 }

// open refuses a store that needs migrations, and marks a new one as needing none.
func (t *transaction) open() error {
	if !isEmpty(t) {
		return CheckMigrated(t, t.e.options.Games)
	}
	for _, m := range migrators(t.e.options.Games) {
		setMigrated(t, m.game, len(m.steps))
	}
	return nil
}

// Migrate runs the migrations that options.Store has not had. It takes many transactions,
// so the store must be a copy that is thrown away after a failure or a kill.
func Migrate(ctx context.Context, options Options) error {
	e, err := offline(ctx, options)
	if err != nil {
		return err
	}
	err = e.edit(ctx, housekeepingName, func(w *world) error {
		if err := CheckMigrated(w, options.Games); !errors.Is(err, ErrOutdated) {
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
	for _, m := range migrators(options.Games) {
		var steps []games.Migration
		var done int
		err := e.store.View(ctx, func(r store.Reader) (err error) {
			if !isEmpty(r) {
				steps, done, err = m.pending(r)
			}
			return err
		})
		if err != nil {
			return err
		}
		for i, step := range steps {
			if err := e.migrate(ctx, m.game, done+i+1, step); err != nil {
				return fmt.Errorf("migration %d of %s (%s): %w", done+i+1, m.game, step.About, err)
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

func (e *Engine) migrate(ctx context.Context, game string, number int, step games.Migration) error {
	// The keys are listed first, so that a record which the migration writes is not migrated again.
	var keys []string
	err := e.store.View(ctx, func(r store.Reader) error {
		if step.Keys != "" {
			step.Keys.Walk(r, func(entry store.Entry) { keys = append(keys, entry.Key) })
		}
		return nil
	})
	if err == nil && step.Keys == "" {
		err = e.edit(ctx, game, func(w *world) error { return step.Run(w, store.Entry{}) })
	}
	for batch := range slices.Chunk(keys, migrationBatch) {
		if err == nil {
			err = e.migrateBatch(ctx, game, step, batch)
		}
	}
	if err != nil {
		return err
	}
	return e.edit(ctx, game, func(w *world) error {
		setMigrated(w, game, number)
		return nil
	})
}

// migrateBatch marks a record as damaged if its migration meets damage, so that a repair takes it from a backup.
func (e *Engine) migrateBatch(ctx context.Context, game string, step games.Migration, keys []string) error {
	for {
		var current string
		err := e.edit(ctx, game, func(w *world) error {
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
		if !isDamage(err) {
			return err
		}
		err = e.store.Update(ctx, func(tx store.Tx) error {
			tx.Put(current, store.Mark(nil))
			return nil
		})
		if err != nil {
			return err
		}
	}
}

// offline returns an engine that only edits a store. It has no platforms, and writes nothing by itself.
func offline(ctx context.Context, options Options) (*Engine, error) {
	e, err := assemble(options)
	if err != nil {
		return nil, err
	}
	e.platforms = nil
	return e, e.store.View(ctx, func(r store.Reader) error {
		e.salt, _ = saltRecord.Sound(r)
		return nil
	})
}

// edit runs a game's code in one transaction that does not count as a time at which the world was served.
func (e *Engine) edit(ctx context.Context, game string, fn func(*world) error) error {
	return e.store.Update(ctx, func(tx store.Tx) error {
		return (&transaction{tx, &effects{seeds: e.newSeeds()}, e, e.now()}).attempt(world{game: game}, fn)
	})
}
