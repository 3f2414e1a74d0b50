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

	"gatehouse/internal/backup"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

func TestTheScheduleKeepsTheNewestAndOutlastsRestartsAndFailures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, err := bolt.Open(filepath.Join(t.TempDir(), "test.db"))
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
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
		write(filepath.Join(schedule.Dir, "gatehouse-19991231-000000.backup.partial-1"))
		if taken, _ := runFor(23 * time.Hour); taken != 0 {
			t.Errorf("a restart brought %d more", taken)
		}
		runFor(72 * time.Hour)
		left, _ := filepath.Glob(filepath.Join(schedule.Dir, "*"))
		for i, path := range left {
			left[i] = filepath.Base(path)
		}
		if want := []string{"gatehouse-20000103-005900.backup", "gatehouse-20000104-005900.backup", "notes.txt"}; !slices.Equal(left, want) {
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
