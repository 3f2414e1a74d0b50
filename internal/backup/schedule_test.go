package backup_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/internal/backup"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

// ours begins the SHA-256 of the salt "ours".
const ours = "ae0bec9e"

func named(at string) string { return "gatehouse-" + at + "-" + ours + ".backup" }

func worldWith(t *testing.T, salt string) store.Store {
	db, err := bolt.Open(filepath.Join(t.TempDir(), "test.db"))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	require.NoError(t, db.Update(t.Context(), func(tx store.Tx) error {
		tx.Put("world/salt", []byte(salt))
		return nil
	}))
	return db
}

func runFor(t *testing.T, schedule backup.Schedule, db store.Store, d time.Duration) {
	ctx, stop := context.WithTimeout(t.Context(), d)
	defer stop()
	schedule.Run(ctx, db, func(_ string, err error) { require.NoError(t, err) })
}

func TestOlderBackupsReachBackFourWeeksAndNoFurtherThanTheSpan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const day = 24 * time.Hour
		db, schedule := worldWith(t, "ours"), backup.Schedule{Dir: t.TempDir(), Every: day, Keep: 7, Weeks: 5}
		runFor(t, schedule, db, 40*day+time.Hour)
		for range 8 {
			runFor(t, schedule, db, day)
			names := namesIn(t, schedule.Dir)
			oldest, err := time.Parse("gatehouse-20060102-150405", names[0][:25])
			require.NoError(t, err)
			require.WithinRange(t, oldest, time.Now().Add(-schedule.Span()), time.Now().Add(-28*day))
			require.LessOrEqual(t, len(names), 11)
		}
		require.Equal(t, 35*day, schedule.Span())
	})
}

func TestOnlyBackupsThatAreKnownToBeThisWorldsAreRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, other := worldWith(t, "ours"), worldWith(t, "theirs")
		schedule := backup.Schedule{Dir: t.TempDir(), Every: time.Hour, Keep: 1}
		save := func(name string, from store.Store) {
			_, err := backup.Save(filepath.Join(schedule.Dir, name), store.Dump(t.Context(), from))
			require.NoError(t, err)
		}
		runFor(t, schedule, other, time.Minute)
		save("gatehouse-19990101-000000.backup", other)
		save("gatehouse-19990102-000000.backup", db)
		require.NoError(t, os.Truncate(filepath.Join(schedule.Dir, "gatehouse-19990102-000000.backup"), 60))
		save("by-hand.backup", db)
		save(named("20300101-000000"), db) // from before the clock was set back
		staying := namesIn(t, schedule.Dir)
		save("gatehouse-19990103-000000.backup", db)

		runFor(t, schedule, db, 150*time.Minute)
		require.ElementsMatch(t, append(staying, named("20000101-020100")), namesIn(t, schedule.Dir))
	})
}

func TestTheScheduleKeepsTheNewestAndOutlastsRestartsAndFailures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := worldWith(t, "ours")
		schedule := backup.Schedule{Dir: filepath.Join(t.TempDir(), "backups"), Every: 24 * time.Hour, Keep: 2}
		runFor := func(d time.Duration) (taken, failed int) {
			ctx, stop := context.WithTimeout(t.Context(), d)
			defer stop()
			schedule.Run(ctx, db, func(_ string, err error) {
				taken++
				if err != nil {
					taken, failed = taken-1, failed+1
				}
			})
			return taken, failed
		}
		write := func(path string) {
			if err := os.WriteFile(path, []byte("x"), 0o600); err != nil {
				t.Fatal(err)
			}
		}

		write(schedule.Dir) // a file where the folder should be
		if taken, failed := runFor(59 * time.Minute); taken != 0 || failed != 4 || os.Remove(schedule.Dir) != nil {
			t.Fatalf("%d taken and %d failed", taken, failed)
		}
		runFor(time.Minute)
		write(filepath.Join(schedule.Dir, "notes.txt"))
		write(filepath.Join(schedule.Dir, "gatehouse-19991231-000000-"+ours+".backup.partial-1"))
		if taken, _ := runFor(23 * time.Hour); taken != 0 {
			t.Errorf("a restart brought %d more", taken)
		}
		runFor(72 * time.Hour)
		left, _ := filepath.Glob(filepath.Join(schedule.Dir, "*"))
		for i, path := range left {
			left[i] = filepath.Base(path)
		}
		if want := []string{named("20000103-005900"), named("20000104-005900"), "notes.txt"}; !slices.Equal(left, want) {
			t.Errorf("the folder holds %v", left)
		}
	})
}

func TestAnInterruptedBackupLeavesNoFile(t *testing.T) {
	folder, interrupted := t.TempDir(), errors.New("interrupted")
	_, err := backup.Save(filepath.Join(folder, "world.backup"), func(visit func(store.Item) error) error {
		return errors.Join(visit(store.Item{Key: "k", Value: []byte("v")}), interrupted)
	})
	if left, _ := os.ReadDir(folder); !errors.Is(err, interrupted) || len(left) > 0 {
		t.Errorf("got %v, and %v were left", err, left)
	}
}
