package bot_test

import (
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/slash"
	"gatehouse/locales"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

var yearPlayers = flag.Int("year.players", 15, "how many people play each week of the simulated year")

// written returns the bytes that this process has handed to the system.
func written(t *testing.T) (bytes int) {
	counts, err := os.ReadFile("/proc/self/io")
	require.NoError(t, err)
	_, err = fmt.Sscanf(string(counts), "rchar: %d\nwchar: %d", new(int), &bytes)
	require.NoError(t, err)
	return bytes
}

// Each week every player taps, and gets a result. In the twentieth a rush leaves a thousand ids of taps for each, to be swept.
func TestAYearOfPlayKeepsATapsCostFlatAndOldResultsWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a while")
	}
	const weeks, kept = 52, 4
	players, path, luck := *yearPlayers, filepath.Join(t.TempDir(), "year.db"), rand.New(rand.NewPCG(1, 1))
	db, now, hosted, taps := onFile(t, path)(), time.Date(2026, time.January, 5, 12, 0, 0, 0, time.UTC), []games.Game{slash.New()}, 0
	catalog, err := locales.Load()
	require.NoError(t, err)
	running, err := engine.New(t.Context(), hosting.Options{
		Store: db, Menus: menus.With(hosted...), Catalog: catalog, Admins: []string{"telegram:0"},
		Log:   slog.New(slog.NewTextHandler(t.Output(), nil)),
		Clock: func() time.Time { return now }, Seed: luck.Uint64, Retention: kept * week,
	})
	require.NoError(t, err)
	say := func(user int, command, text string) {
		taps++
		from := bot.User{ID: strconv.Itoa(user)}
		reply := running.Reply(bot.Tap{Platform: "telegram", ID: strconv.Itoa(taps), From: from, Command: command, Text: text})
		require.False(t, reply.Refused, reply.Toast)
	}
	first, table := games.WeekOf(now), board.Weekly{Name: "slash"}
	var costs []int
	for n := range weeks {
		before := written(t)
		for user := range players {
			say(user, "slash", "")
		}
		costs = append(costs, (written(t)-before)/players)
		say(0, "admin", "ban telegram:1 1d rude")
		require.NoError(t, db.Update(t.Context(), func(tx store.Tx) error {
			for user := range players {
				row := ranking.Row[games.PlayerID]{Member: games.PlayerID(user + 1), Score: 7 * (players - user), At: now}
				table.Table(games.WeekOf(now)).Set(tx, row)
			}
			for i := 0; n == 20 && i < 1000*players; i++ {
				games.Record[int64](fmt.Sprint("seen/telegram/rush", i)).Put(tx, now.Unix())
			}
			return nil
		}))
		now = now.Add(week)
		for busy := true; busy; {
			busy = running.FireNext()
		}
	}
	t.Logf("a tap wrote %d bytes in week 5, %d before the rush, %d after its sweep, and %d in week %d",
		costs[4], costs[20], costs[22], costs[weeks-1], weeks)
	assert.Less(t, slices.Max(costs[22:]), costs[20]*3/2, "the bytes of a tap, by week: %v", costs)

	require.NoError(t, db.View(t.Context(), func(r store.Reader) error {
		old := table.Table(first)
		assert.Len(t, old.Top(r, 1000), 10, "an old week's listed rows")
		assert.Equal(t, players, old.Size(r), "an old week's size")
		for user := range players {
			row, place := old.Place(r, games.PlayerID(user+1))
			assert.Equal(t, user+1, place)
			assert.Equal(t, 7*(players-user), row.Score)
		}
		assert.Equal(t, players, table.Table(first+weeks-kept).Listed(r), "a recent week's listed rows")
		assert.Len(t, r.Scan(store.Range{Prefix: "audit/"}), kept, "the audit log")
		return nil
	}))
	require.NoError(t, db.Close())
	size := func() int64 {
		info, err := os.Stat(path)
		require.NoError(t, err)
		return info.Size()
	}
	swollen := size()
	require.NoError(t, bolt.Exclusively(t.Context(), path, func(db store.Stopped) error { return db.Replace(db.Dump) }))
	t.Logf("compacting took the file from %d to %d bytes", swollen, size())
	assert.Less(t, size(), swollen)
}
