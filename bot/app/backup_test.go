package app

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gatehouse/internal/testing/pgtest"
)

// played returns a host whose stopped store holds some play.
func played(t *testing.T) *host {
	t.Helper()
	h := newHost(t)
	bot := h.serve()
	h.play(h.players(12), 200, func() { bot.Stop() })
	return h
}

func (h *host) read(name string) string {
	h.Helper()
	data, err := os.ReadFile(h.path(name))
	h.must(err)
	return string(data)
}

// backedUp returns a backup without its time, so it is the same for the same records.
func (h *host) backedUp(name string) string {
	return string(unzipped(h.path(name)))
}

// contents backs a store up to contents.backup, and returns that as backedUp does.
func (h *host) contents(location string) string {
	h.Helper()
	there := *h
	there.env = append([]string{"GATEHOUSE_STORE_LOCATION=" + location}, asProduct+"=1")
	there.run(0, "verified", "backup", "contents.backup")
	return h.backedUp("contents.backup")
}

var keptIn = regexp.MustCompile(`kept in (\S+)\.\n`)

func eachStore(t *testing.T, test func(h *host, location string)) {
	t.Helper()
	t.Run("file", func(t *testing.T) {
		t.Parallel()
		h := newHost(t)
		test(h, h.path("gatehouse.db"))
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		location := pgtest.Database(t)
		test(newHost(t, "GATEHOUSE_STORE_LOCATION="+location), location)
	})
}

func TestABackupTakenUnderLoadRestoresAndChecks(t *testing.T) {
	t.Parallel()
	eachStore(t, func(h *host, location string) {
		bot, early := h.serve(), h.players(24)
		h.play(early[:12], 200, func() {})
		h.play(early[12:], 200, func() {
			h.run(0, "verified", "backup", "world.backup")
			h.run(0, "the books balance", "check")
			h.run(1, "is serving from", "restore", "world.backup")
		})
		h.play(early[12:], 200, func() { bot.Stop() })
		later := h.contents(location)

		kept := keptIn.FindStringSubmatch(h.run(0, "Restored", "restore", "world.backup"))
		h.run(0, "the books balance", "check")
		if h.keepsWhatWasSeen(location, early[:12]) == 0 ||
			h.contents(location) != h.backedUp("world.backup") || later == h.backedUp("world.backup") {
			h.Error("the store is not what the backup held")
		}
		isBackup := strings.HasSuffix(kept[1], ".backup")
		if isBackup && h.backedUp(kept[1]) != later || !isBackup && h.contents(kept[1]) != later {
			h.Errorf("%s is not the store that was replaced", kept[1])
		}
	})
}

func TestADamagedBackupChangesNothing(t *testing.T) {
	t.Parallel()
	eachStore(t, func(h *host, location string) {
		bot := h.serve()
		h.play(h.players(12), 200, func() { bot.Stop() })
		before := h.contents(location)
		whole := h.read("contents.backup")
		flipped := []byte(whole)
		flipped[len(flipped)/2] ^= 1
		for data, want := range map[string]string{
			whole[:len(whole)/2]: "cut short", whole[:len(whole)-1]: "cut short",
			string(flipped): "cannot restore", "": "not a Gatehouse backup", "hello": "not a Gatehouse backup",
		} {
			h.must(os.WriteFile(h.path("bad.backup"), []byte(data), 0o600))
			h.run(1, want, "restore", "bad.backup")
		}
		h.run(1, "no such file", "restore", "missing.backup")
		if litter, _ := filepath.Glob(h.path("gatehouse*[-_]*")); h.contents(location) != before || len(litter) > 0 {
			h.Errorf("the store has changed, or %v were left", litter)
		}
	})
}

func TestABackupReplacesNoOtherFileAndARestoreMendsABrokenStore(t *testing.T) {
	t.Parallel()
	h := played(t)
	h.run(1, "not a backup has that name", "backup", "gatehouse.db")
	h.run(1, "does not exist", "backup", "nowhere/world.backup")
	h.run(0, "verified", "backup", "world.backup")
	h.must(os.Truncate(h.path("gatehouse.db"), 9000))
	h.run(1, "restore a backup", "check")
	kept := keptIn.FindStringSubmatch(h.run(0, "Restored", "restore", "world.backup"))
	h.run(0, "the books balance", "check")
	if len(h.read(kept[1])) != 9000 {
		t.Error("the broken store was not kept")
	}
}

func TestMigrateCopiesBothWaysAndRefusesATargetWithData(t *testing.T) {
	t.Parallel()
	location := pgtest.Database(t)
	h := played(t)
	whole := h.contents("gatehouse.db")
	h.run(0, "verified", "migrate", "--to", location)
	if output := h.run(1, "holds data", "migrate", "--to", location); strings.Contains(output, ":test@") {
		t.Errorf("the password shows: %s", output)
	}
	h.env = append(h.env, "GATEHOUSE_STORE_LOCATION="+location)
	h.run(1, "holds data", "migrate", "--to", "gatehouse.db")
	h.run(0, "verified", "migrate", "--to", "back.db")
	if h.contents(location) != whole || h.contents("back.db") != whole {
		t.Error("a copy differs")
	}
	h.serve()
	h.play(h.players(2), 20, func() { h.run(1, "stop every replica", "migrate", "--to", "live.db") })
}
