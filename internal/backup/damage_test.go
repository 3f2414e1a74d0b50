package backup_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/internal/backup"
	"gatehouse/store"
)

func namesIn(t *testing.T, folder string) (names []string) {
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestTheDraftsOfInterruptedBackupsAreCleared(t *testing.T) {
	folder := t.TempDir()
	for name, age := range map[string]time.Duration{
		"today.backup.partial-1": 0, "monday.backup.partial-2": 24 * time.Hour,
		"running.backup.partial-3": 0, "notes.partial-draft": 24 * time.Hour,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		require.NoError(t, os.Chtimes(filepath.Join(folder, name), time.Time{}, time.Now().Add(-age)))
	}
	_, err := backup.Save(filepath.Join(folder, "today.backup"), func(func(store.Item) error) error { return nil })
	require.NoError(t, err)
	require.Equal(t, []string{"notes.partial-draft", "running.backup.partial-3", "today.backup"}, namesIn(t, folder))
}

func TestABackupOfADamagedStoreNeverReplacesASoundOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := worldWith(t, "ours")
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		schedule := backup.Schedule{Dir: t.TempDir(), Every: time.Hour, Keep: 1}
		go schedule.Run(ctx, db, func(string, error) {})
		time.Sleep(time.Minute)
		require.NoError(t, db.Update(ctx, func(tx store.Tx) error {
			tx.Put("spoilt", store.Mark([]byte{1}))
			return nil
		}))
		time.Sleep(3 * time.Hour)
		want := []string{named("20000101-000000"), "gatehouse-20000101-030000-" + ours + ".damaged.backup"}
		require.Equal(t, want, namesIn(t, schedule.Dir))
		require.NoError(t, db.Update(ctx, func(tx store.Tx) error {
			tx.Delete("spoilt")
			return nil
		}))
		time.Sleep(2 * time.Hour)
		require.Equal(t, []string{named("20000101-050000")}, namesIn(t, schedule.Dir))
	})
}
