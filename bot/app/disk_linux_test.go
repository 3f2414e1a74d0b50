package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"gatehouse/internal/testing/rig"
)

// limitFiles makes a process's writes past a size fail, as on a full disk.
func (h *host) limitFiles(process int, size uint64) {
	h.Helper()
	h.must(unix.Prlimit(process, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
}

func TestAFullDiskRefusesTapsPolitelyUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	h := newHost(t, "GATEHOUSE_ADMINS=telegram:99")
	bot, players, boss := h.serve(), h.players(6), h.User(rig.Telegram, 99)
	tapAll := func(times int) {
		for range times {
			for _, p := range players {
				h.must(p.tap(t.Context()))
			}
		}
	}
	tapAll(5)
	h.limitFiles(bot.ID(), 8192)
	before := players[0].Screen()
	tapAll(3)
	if !told(players[0].User, "couldn't save that") || players[0].Screen().Text != before.Text || !told(boss, "Is the disk full") {
		t.Errorf("the player got %q, and the admin %q", players[0].Remarks(), boss.Remarks())
	}
	h.limitFiles(bot.ID(), unix.RLIM_INFINITY)
	stamp := players[0].seen.Stamp()
	tapAll(10)
	if players[0].seen.Stamp() == stamp {
		t.Error("play did not resume")
	}
	bot.Kill()
	h.keepsWhatWasSeen(h.path("gatehouse.db"), players)
	h.run(0, "the books balance", "check")
}

func TestABackupOntoAFullDiskLeavesTheOldOne(t *testing.T) {
	t.Parallel()
	h := played(t)
	h.run(0, "verified", "backup", "world.backup")
	old := h.read("world.backup")
	limited := h.command()
	limited.Path, limited.Args = "/bin/sh", []string{"sh", "-c", `ulimit -f 1 && exec "$0" backup world.backup`, h.program()}
	output, err := limited.CombinedOutput()
	drafts, _ := filepath.Glob(h.path("*partial*"))
	if err == nil || !strings.Contains(string(output), "cannot back up to world.backup") ||
		h.read("world.backup") != old || len(drafts) > 0 {
		t.Errorf("%v, with the drafts %v: %s", err, drafts, output)
	}
	if info, err := os.Stat(h.path("world.backup")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the backup is %v: %v", info, err)
	}
}
