package app

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/internal/backup"
	"gatehouse/internal/checksum"
	"gatehouse/internal/testing/pgtest"
	"gatehouse/internal/testing/rig"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

// spoil overwrites a part of the first player's profile, behind the store's back.
func (h *host) spoil(location string) {
	if postgres.IsURL(location) {
		pgtest.Exec(h, location, `UPDATE gatehouse_values SET stored = overlay(stored placing 'spoilt' from 9)
			WHERE key LIKE 'player/%/profile' AND position('hPlayer 1' in stored) > 0`)
		return
	}
	h.must(os.WriteFile(location, []byte(strings.ReplaceAll(h.read("gatehouse.db"), "hPlayer 1", "hspoilt!!")), 0o600))
}

func TestDamageRefusesOnlyItsOwnTapsUntilItIsRepaired(t *testing.T) {
	t.Parallel()
	eachStore(t, func(h *host, location string) {
		server, ann, ben, boss := h.serve(), h.User(rig.Telegram, 1), h.User(rig.Telegram, 2), h.User(rig.Telegram, 99)
		h.must(ann.Say(h.Context(), "/start"))
		server.Stop()
		h.run(0, "needs no repair", "repair")
		h.run(0, "verified", "backup", "good.backup")
		good := h.read("good.backup")
		h.spoil(location)
		h.run(1, "run `gatehouse repair`", "check")

		server = h.serve("GATEHOUSE_ADMINS=telegram:99")
		h.until(func() bool { return told(boss, "A record is damaged") })
		ann.Send(h.Context(), "/slash")
		h.until(func() bool { return told(ann, "saved data that is damaged") })
		h.must(ben.Say(h.Context(), "/slash"))
		assert.False(h, told(ben, "damaged"))
		h.run(1, "the older backup stays", "backup", "good.backup")
		require.Equal(h, good, h.read("good.backup"))
		h.run(1, "keep the older ones", "backup", "new.backup")
		h.run(1, "stop", "repair")
		said := h.run(0, "Nothing has changed", "repair", "--dry-run")
		assert.Regexp(h, `/profile" was damaged, and is taken from \S*good.backup`, said)
		server.Stop()

		h.run(0, "run `gatehouse repair` next", "restore", "new.backup")
		h.run(0, "Compacted", "compact")
		h.run(0, "Nothing has changed", "repair", "--dry-run")
		h.run(1, `/profile" is damaged`, "check")
		h.run(0, "The store is repaired", "repair")
		h.run(0, "the books balance", "check")
		h.serve()
		h.must(ann.Say(h.Context(), "/slash"))
		assert.Equal(h, 1, heard(ann, "saved data that is damaged"))
	})
}

// quietly runs a subcommand in this process, and returns what it printed.
func quietly(t *testing.T, run func(*cobra.Command) error) (string, error) {
	var out strings.Builder
	cmd := &cobra.Command{}
	cmd.SetContext(t.Context())
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	err := run(cmd)
	return out.String(), err
}

// The bits are those of keys, values, counters and checksums. There is no backup.
func TestAFlippedBitInAnyRecordIsPutRightExactly(t *testing.T) {
	t.Parallel()
	db, path := upgraded(t, sampleFile(t, "midplay2"), eventsSnapshot().Left), filepath.Join(t.TempDir(), "flipped.db")
	items := itemsOf(db)
	require.NoError(t, errors.Join(db.Close(), bolt.Build(path, sourceOf(items))))
	whole, luck := must(os.ReadFile(path)), rand.New(rand.NewPCG(3, 4))
	for range 40 {
		item := items[luck.IntN(len(items))]
		value := item.Value
		if value == nil {
			value = binary.AppendVarint(nil, item.Total)
		}
		stored := append([]byte(item.Key), checksum.Append(item.Key, value)...)
		at := luck.IntN(len(stored))
		flipped := bytes.Clone(stored)
		flipped[at] ^= 1 << luck.IntN(8)
		require.NoError(t, os.WriteFile(path, bytes.ReplaceAll(whole, stored, flipped), 0o600))
		settings := settingsAt(t, path, eventsSnapshot().Left)
		_, err := quietly(t, func(cmd *cobra.Command) error { return hosted.checkStore(cmd, settings) })
		require.ErrorContains(t, err, "gatehouse repair", "byte %d of %s", at, item.Key)
		said, err := quietly(t, func(cmd *cobra.Command) error { return hosted.repair(cmd, settings, false) })
		require.NoError(t, err, "byte %d of %s", at, item.Key)
		require.Contains(t, said, fmt.Sprintf("%q had one flipped bit", item.Key))
		repaired := must(bolt.OpenReadOnly(path))
		require.Equal(t, items, itemsOf(repaired))
		require.NoError(t, repaired.Close())
	}
}

func TestARestoreDeletesAgainWhoeverHasDeletedTheirAccount(t *testing.T) {
	t.Parallel()
	onBothStores(t, "midplay2", eventsSnapshot(), func(w *resumed) {
		t, older := w.t, filepath.Join(w.t.TempDir(), "older.backup")
		must(backup.Save(older, store.Dump(t.Context(), w.db)))
		w.deleteAccount("Sam")
		require.NoError(t, w.db.Close())
		settings := settingsAt(t, w.location, w.Left)
		// The second time, the store that is replaced is the restored one.
		for range 2 {
			said, err := quietly(t, func(cmd *cobra.Command) error { return hosted.restore(cmd, settings, []string{older}) })
			require.NoError(t, err)
			assert.Contains(t, said, "deleted again: 1.")
		}
		w.db = upgraded(t, w.location, w.Left)
		w.view(func(r store.Reader) {
			assert.Empty(t, r.Scan(store.Range{Prefix: w.Players["Sam"].ID.Key("")}))
			assert.Empty(t, r.Scan(store.Range{Prefix: "portal/lot/"}), "his lot")
			assert.NotEmpty(t, r.Scan(store.Range{Prefix: w.Players["Ann"].ID.Key("")}))
			assert.NoError(t, hosted.checkRecords(r))
		})
	})
}

func TestARecordThatFormat2SetAsideComesBack(t *testing.T) {
	type setAside struct {
		Key   string
		Value []byte
	}
	flipped, spoilt := people.Of(eventsSnapshot().Players["Zed"].ID), people.Of(eventsSnapshot().Players["Ann"].ID)
	released := must(bolt.OpenReadOnly(sampleFile(t, "midplay2")))
	defer released.Close()
	var damaged []store.Item
	require.NoError(t, bolt.WithCopy(t.TempDir(), store.Dump(t.Context(), released), func(db store.Store) error {
		defer func() { damaged = itemsOf(db) }()
		return db.Update(t.Context(), func(tx store.Tx) error {
			stored := checksum.Append(string(flipped), tx.Get(string(flipped)))
			stored[7] ^= 4
			games.Record[setAside]("damaged/0").Put(tx, setAside{string(flipped), stored})
			games.Record[setAside]("damaged/1").Put(tx, setAside{string(spoilt), []byte("spoilt")})
			tx.Add("damaged/count", 2)
			flipped.Delete(tx)
			spoilt.Delete(tx)
			return nil
		})
	}))
	settings := settingsAt(t, "", eventsSnapshot().Left)
	require.NoError(t, hosted.withMigrated(t.Context(), settings, t.TempDir(), sourceOf(damaged), func(db store.Store) error {
		assert.ErrorContains(t, db.View(t.Context(), hosted.checkRecords), fmt.Sprintf("%q is damaged", spoilt))
		return db.View(t.Context(), func(r store.Reader) error {
			assert.True(t, flipped.Value(r).Banned(eventsSnapshot().Left))
			assert.Empty(t, r.Scan(store.Range{Prefix: "damaged/"}))
			return nil
		})
	}))
}
