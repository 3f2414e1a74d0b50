package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/internal/testing/pgtest"
)

// serveUntilBackedUp returns the backups that there are after one more.
func (h *host) serveUntilBackedUp() []string {
	h.Helper()
	bot := h.serve()
	h.until(func() bool { return strings.Contains(bot.Log(), "backed up") })
	bot.Stop()
	taken, _ := filepath.Glob(h.path("backups/*.backup"))
	return taken
}

func TestALostStoreIsNotTakenForANewWorld(t *testing.T) {
	t.Parallel()
	for name, emptyStore := range map[string]func(*testing.T) string{
		"file":     func(*testing.T) string { return "gatehouse.db" },
		"postgres": func(t *testing.T) string { return pgtest.Database(t) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t, "GATEHOUSE_BACKUP_KEEP=1", "GATEHOUSE_BACKUP_WEEKS=0", "GATEHOUSE_STORE_LOCATION="+emptyStore(t))
			lose := func() {
				h.must(os.RemoveAll(h.path("gatehouse.db")))
				h.env[len(h.env)-1] = "GATEHOUSE_STORE_LOCATION=" + emptyStore(t)
			}
			first := h.serveUntilBackedUp()
			require.Len(t, first, 1)
			newest := filepath.Join("backups", filepath.Base(first[0]))
			h.run(1, "exists already", "new-world")

			lose()
			for _, command := range []string{"serve", "check", "repair", "compact", "owner", "serve"} {
				require.Contains(t, h.run(1, "gatehouse restore "+newest, command), "gatehouse new-world")
			}
			h.run(1, "there was a world here", "backup", newest)
			require.NotContains(t, h.run(0, "Restored", "restore", newest), "repair")
			require.Zero(t, h.serve().Stop())

			lose()
			h.run(0, "Began an empty world", "new-world")
			both := h.serveUntilBackedUp()
			require.Len(t, both, 2)
			require.Contains(t, both, first[0])
		})
	}
}

func TestEachSignOfAnEarlierWorldStopsTheStart(t *testing.T) {
	t.Parallel()
	for _, sign := range []string{
		"backups/old.backup", "elsewhere/old.backup", "by-hand.backup",
		"world.db.sock", "world.db.before-restore-1", `"world.db"`, "gatehouse.db",
	} {
		h := newHost(t, "GATEHOUSE_STORE_LOCATION=world.db", "GATEHOUSE_BACKUP_DIR=elsewhere")
		h.must(os.MkdirAll(filepath.Dir(h.path(sign)), 0o700))
		h.must(os.WriteFile(h.path("world.db.new-1"), nil, 0o600))
		h.run(0, "There is no store yet", "check")
		h.must(os.WriteFile(h.path(sign), nil, 0o600))
		h.run(1, sign+" shows that there was a world here", "serve")
		require.NoFileExists(t, h.path("world.db"))
	}
	h := newHost(t)
	h.must(os.Symlink("unmounted/gatehouse.db", h.path("gatehouse.db")))
	h.run(1, "there was a world here", "serve")
}

func TestDoctorSaysWhereTheBackupsAre(t *testing.T) {
	t.Parallel()
	newHost(t).run(0, "The backups share the store's disk", "doctor")
	newHost(t, "GATEHOUSE_BACKUP_DIR=Off").run(0, "No backups are taken", "doctor")
	if other, err := os.MkdirTemp("/dev/shm", "gatehouse"); err == nil { //nolint:usetesting // it must be another file system
		defer os.Remove(other)
		require.NotContains(t, newHost(t, "GATEHOUSE_BACKUP_DIR="+other).run(0, "Backups can be written", "doctor"), "share")
	}
}

func TestAFileThatIsNamedAsTheDatabaseIsNoSignOfAWorld(t *testing.T) {
	t.Parallel()
	location := pgtest.Database(t)
	h := newHost(t, "GATEHOUSE_STORE_LOCATION="+location)
	h.must(os.WriteFile(h.path(filepath.Base(location)), nil, 0o600)) // as the program `gatehouse` is
	require.Zero(t, h.serve().Stop())
}

func TestBackupsThatWereCopiedBackKeepTheirOrder(t *testing.T) {
	c := config.Config{StoreLocation: filepath.Join(t.TempDir(), "gatehouse.db")}
	older, newer := filepath.Join(c.Home(), "z.backup"), filepath.Join(c.Home(), "a.backup")
	synctest.Test(t, func(*testing.T) {
		for _, path := range []string{older, newer} {
			must(backup.Save(path, sourceOf(nil)))
			time.Sleep(24 * time.Hour)
		}
	})
	require.NoError(t, os.Chtimes(older, time.Time{}, time.Now().Add(time.Hour)))
	require.Equal(t, []string{newer, older}, backupFiles(c))
	require.ErrorContains(t, refuseLostWorld(t.Context(), c), "gatehouse restore "+newer)
}
