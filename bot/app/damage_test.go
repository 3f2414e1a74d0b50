package app

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/games"
	"gatehouse/internal/config"
	"gatehouse/internal/testing/pgtest"
	"gatehouse/internal/testing/rig"
	"gatehouse/store"
	"gatehouse/store/bolt"
	"gatehouse/store/postgres"
)

var variablePart = regexp.MustCompile(`^(player|name|gift)/[^/]*|/[^/]*\d[^/]*`)

// One record of each kind in the released store is damaged in turn, and then a week passes.
func TestPlayAndTheWeeksGoOnWithoutAnyOneRecord(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a while")
	}
	t.Parallel()
	sample, kinds := sampleFile(t, "midplay1"), map[string]string{}
	db := must(bolt.OpenScratch(sample))
	require.NoError(t, db.View(t.Context(), func(r store.Reader) error {
		unclaimed, err := bot.CheckRecords(r, withMenus(hosted.with(config.Config{})))
		assert.Empty(t, unclaimed)
		store.Walk(r, "", func(entry store.Entry) bool {
			// Those of the players who are in the middle of something matter most.
			kind := variablePart.ReplaceAllString(entry.Key, "$1/*")
			if kinds[kind] == "" || strings.HasPrefix(entry.Key, midplaySnapshot().Players["Cleo"].ID.Key("")) {
				kinds[kind] = entry.Key
			}
			return true
		})
		return err
	}))
	require.NoError(t, db.Close())
	for _, key := range kinds {
		t.Run(key, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "damaged.db")
			require.NoError(t, os.WriteFile(path, must(os.ReadFile(sample)), 0o600))
			synctest.Test(t, func(t *testing.T) { playWithout(t, path, key) })
		})
	}
}

func playWithout(t *testing.T, path, key string) {
	db, offset := must(bolt.OpenScratch(path)), time.Until(midplaySnapshot().Left)+7*24*time.Hour
	defer db.Close()
	require.NoError(t, db.Update(t.Context(), func(tx store.Tx) error {
		tx.Put(key, []byte{0xff})
		tx.Add("portal/tourney/small", 1) // as this build counts the closed rounds within its first hours
		return nil
	}))
	require.ErrorContains(t, db.View(t.Context(), hosted.checkRecords), fmt.Sprintf("%q is damaged", key))
	var log bytes.Buffer
	engine := must(bot.New(t.Context(), bot.Options{
		Store: db, Games: withMenus(hosted.with(config.Config{})), Adapters: []bot.Adapter{silent("telegram")}, Catalog: must(builtInCatalog()),
		Log: slog.New(slog.NewTextHandler(&log, nil)), Clock: func() time.Time { return time.Now().Add(offset) },
	}))
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	defer stop()
	require.NoError(t, engine.Run(ctx))
	for name, p := range midplaySnapshot().Players {
		for _, game := range gameNames {
			replies := make(chan bot.Reply)
			engine.Tap(bot.Tap{Platform: "telegram", ID: name + game, From: bot.User{ID: p.User, Name: name}, Command: game}, func(r bot.Reply) { replies <- r })
			assert.NotNil(t, (<-replies).Message, "%s's /%s", name, game)
		}
	}
	for line := range strings.Lines(log.String()) {
		// A lot whose goods are gone cannot be given back, which is reported as a job that fails.
		require.Regexp(t, "was set aside|timer=lot/", line)
	}
	require.NoError(t, db.View(t.Context(), func(r store.Reader) error {
		assert.Equal(t, games.WeekOf(midplaySnapshot().Left), games.Record[games.Week]("closed/slash").Value(r), "the last closed week")
		assert.Greater(t, games.Record[struct{ Season int }]("portal/tourney/small").Value(r).Season, 2, "the open tournament")
		return nil
	}))
}

// flip changes one bit of the only player's profile, behind the store's back.
func (h *host) flip(location string) {
	if postgres.IsURL(location) {
		pgtest.Exec(h, location, `UPDATE gatehouse_values SET data = set_bit(data, 70, 1 - get_bit(data, 70)) WHERE key LIKE 'player/%/profile'`)
		return
	}
	h.must(os.WriteFile(location, []byte(strings.ReplaceAll(h.read("gatehouse.db"), "hPlayer 1", "hPlayer 3")), 0o600))
}

func TestAFlippedBitIsFoundSetAsideAndGivenUp(t *testing.T) {
	t.Parallel()
	eachStore(t, func(h *host, location string) {
		server, ann, boss := h.serve(), h.User(rig.Telegram, 1), h.User(rig.Telegram, 99)
		h.must(ann.Say(h.Context(), "/start"))
		server.Stop()
		h.run(0, "verified", "backup", "good.backup")
		good := h.read("good.backup")
		h.flip(location)
		h.run(1, `/profile" is damaged: its checksum`, "check")
		h.run(1, `/profile" is damaged: its checksum`, "backup", "good.backup")

		server = h.serve("GATEHOUSE_ADMINS=telegram:99")
		h.until(func() bool { return told(boss, "A damaged record was set aside") })
		h.must(ann.Say(h.Context(), "/slash"))
		h.run(1, "--drop-damaged", "check")
		h.run(1, "the older backup stays", "backup", "good.backup")
		h.run(1, "keep the older ones", "backup", "new.backup")
		require.Equal(h, good, h.read("good.backup"))
		h.run(1, "stop", "compact")
		server.Stop()
		h.run(0, "Compacted", "compact")
		h.run(1, "--drop-damaged", "check")
		h.run(0, "Compacted", "compact", "--drop-damaged")
		h.run(0, "the books balance", "check")

		h.flip(location)
		h.run(0, "Restored", "restore", "good.backup")
		h.run(0, "the books balance", "check")
	})
}
