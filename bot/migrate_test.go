package bot_test

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/upkeep"
	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

// A changing game brings the migrations that it is given.
type changing struct {
	bottest.Ear
	steps []games.Migration
}

func (changing) Info() games.Info                { return games.Info{Name: "changing"} }
func (c changing) Migrations() []games.Migration { return c.steps }

func TestEachMigrationRunsOnceAndInOrder(t *testing.T) {
	change := func(to func(int) int) games.Migration {
		return games.Migrate("a change", "number/*", func(w games.World, key string, old int) error {
			games.Record[int](key).Put(w, to(old))
			games.Record[int](key+"+").Put(w, 0) // it matches the pattern, and is not migrated in the same step
			return nil
		})
	}
	next := change(func(n int) int { return n + 1 })
	never, double, next := change(func(int) int { return -1 }), change(func(n int) int { return 2 * n }), next
	db, err := bolt.OpenScratch(filepath.Join(t.TempDir(), "test.db"))
	require.NoError(t, err)
	defer db.Close()
	catalog, err := locales.Load()
	require.NoError(t, err)
	build := func(steps ...games.Migration) hosting.Options {
		return hosting.Options{Store: db, Catalog: catalog, Menus: menus.With(changing{steps: steps})}
	}
	start := func(options hosting.Options) error {
		_, err := engine.New(t.Context(), options)
		return err
	}
	require.NoError(t, start(build(never)), "a new world needs no migration")
	require.NoError(t, db.Update(t.Context(), func(tx store.Tx) error {
		games.Record[int]("number/sound").Put(tx, 5)
		games.Record[string]("number/damaged").Put(tx, "no number")
		return nil
	}))

	later := build(never, double, next)
	require.ErrorIs(t, start(later), upkeep.ErrOutdated)
	for range 2 {
		require.NoError(t, upkeep.Migrate(t.Context(), later))
	}
	require.NoError(t, start(later))
	require.NoError(t, db.View(t.Context(), func(r store.Reader) error {
		assert.Equal(t, 11, games.Record[int]("number/sound").Value(r))
		assert.Equal(t, 1, games.Record[int]("number/sound+").Value(r))
		assert.Equal(t, store.Mark(nil), store.Peek(r, "number/damaged"))
		return nil
	}))

	require.ErrorContains(t, start(build(never)), "newer Gatehouse")
	failing := games.Migration{About: "fail", Run: func(games.World, store.Entry) error { return errors.New("no luck") }}
	failed := upkeep.Migrate(t.Context(), build(never, double, next, failing))
	require.EqualError(t, failed, "migration 4 of changing (fail): no luck")
}
