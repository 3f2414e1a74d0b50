package app

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/internal/testing/pgtest"
	"gatehouse/internal/testing/rig"
	"gatehouse/store"
	"gatehouse/store/postgres"
)

// until asks a question of another process until the answer is yes. The limit only ends a test that would hang.
func (h *host) until(yes func() bool) {
	h.Helper()
	for began := time.Now(); !yes(); {
		if time.Since(began) > time.Minute {
			h.Fatal("it never came about")
		}
	}
}

func TestAServerBacksUpOnScheduleAndReportsItsHealth(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	bot := h.serve("GATEHOUSE_BACKUP_DIR=backups")
	h.until(func() bool { return strings.Contains(bot.Log(), "backed up") })
	response, err := http.Get("http://" + bot.Address("ops.listen") + "/healthz")
	h.must(err)
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "ok\n" {
		t.Errorf("/healthz says %s", body)
	}
	bot.Stop()
	taken, _ := filepath.Glob(h.path("backups/*"))
	h.run(0, "Restored", "restore", taken[0])
}

func TestAFailedBackupReachesTheAdmins(t *testing.T) {
	t.Parallel()
	h := newHost(t, "GATEHOUSE_ADMINS=telegram:99")
	boss := h.User(rig.Telegram, 99)
	h.must(os.WriteFile(h.path("taken"), nil, 0o600))
	h.serve("GATEHOUSE_BACKUP_DIR=taken")
	h.until(func() bool { return told(boss, "The scheduled backup failed") })
}

// numbers is a source of so many records, which calls a function before each.
func numbers(count int, before func(i int)) store.Source {
	return func(visit func(store.Item) error) (err error) {
		for i := 0; i < count && err == nil; i++ {
			before(i)
			err = visit(store.Item{Key: strconv.Itoa(1_000_000 + i), Value: make([]byte, 1000)})
		}
		return err
	}
}

func TestLongWorkShowsItsProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var shown strings.Builder
		cmd := &cobra.Command{}
		cmd.SetContext(t.Context())
		cmd.SetErr(&shown)
		slow := numbers(25, func(int) { time.Sleep(100 * time.Millisecond) })
		err := migrateToFile(cmd, filepath.Join(t.TempDir(), "new.db"), reporting(cmd, "Copied", slow, nil))
		if want := "Copied 10 records…\nCopied 20 records…\n"; err != nil || shown.String() != want {
			t.Errorf("%v, after %q", err, shown.String())
		}
	})
}

func TestAnInterruptedMigrationLeavesTheTargetEmpty(t *testing.T) {
	t.Parallel()
	interrupted := func(t *testing.T) (*cobra.Command, store.Source) {
		ctx, interrupt := context.WithCancel(t.Context())
		t.Cleanup(interrupt)
		cmd := &cobra.Command{}
		cmd.SetContext(ctx)
		cmd.SetErr(io.Discard)
		return cmd, numbers(12_000, func(i int) {
			if i == 11_000 { // some batches are written by then
				interrupt()
			}
		})
	}
	t.Run("file", func(t *testing.T) {
		folder := t.TempDir()
		cmd, source := interrupted(t)
		err := migrateToFile(cmd, filepath.Join(folder, "new.db"), reporting(cmd, "Copied", source, nil))
		if left, _ := os.ReadDir(folder); err == nil || len(left) > 0 {
			t.Errorf("got %v, and %v were left", err, left)
		}
	})
	t.Run("postgres", func(t *testing.T) {
		location := pgtest.Database(t)
		cmd, source := interrupted(t)
		if postgres.Exclusively(cmd.Context(), location, func(db postgres.Alone) error {
			return db.Replace(reporting(cmd, "Copied", source, nil))
		}) == nil {
			t.Error("it was not interrupted")
		}
		err := readStopped(t.Context(), location, func(held store.Source) error {
			return held(func(store.Item) error { return errors.New("a record was left") })
		})
		if err != nil {
			t.Error(err)
		}
	})
}
