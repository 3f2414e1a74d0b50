package bot_test

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/internal/testing/duel"
	"gatehouse/locales"
	"gatehouse/store"
)

// A scratchStore keeps its commits in a buffer, which the next run replaces.
type scratchStore struct {
	store.Store
	top *store.Buffer
}

func (s *scratchStore) View(_ context.Context, fn func(store.Reader) error) error { return fn(s.top) }

func (s *scratchStore) Update(_ context.Context, fn func(store.Tx) error) error {
	buffer := store.NewBuffer(s.top)
	err := buffer.Run(fn)
	if err == nil {
		buffer.Flush(s.top)
	}
	return err
}

// nothing is an empty store.
type nothing struct{ store.Reader }

func (nothing) Get(string) []byte                    { return nil }
func (nothing) GetMany(keys ...string) [][]byte      { return make([][]byte, len(keys)) }
func (nothing) Scan(store.Range) []store.Entry       { return nil }
func (nothing) Count(keys ...string) []int64         { return make([]int64, len(keys)) }
func (nothing) Counters(store.Range) []store.Counter { return nil }
func (nothing) Err() error                           { return nil }

// FuzzCommands sends an admin's line, and then the same as a button's data. Nothing may be logged, and the books must balance.
func FuzzCommands(f *testing.F) {
	for _, seed := range []string{
		"/start duel-board-1", "/admin grant Admin 1 000 coin \x00", "/admin find #\xff",
		"/admin ban telegram:1 9999d x", "/admin en https://a.b/<c>",
		"/report \u202e", "/@", "/ admin", "admin-ledger-g----_1", "account-link-g---",
	} {
		f.Add(seed)
	}
	catalog, err := locales.Load(duel.Locales)
	require.NoError(f, err)
	var logged strings.Builder
	hosted, db, seeds := []games.Game{duel.Game{}}, &scratchStore{top: store.NewBuffer(nothing{})}, rand.NewPCG(1, 1)
	running, err := engine.New(f.Context(), hosting.Options{
		Store: db, Menus: menus.With(hosted...), Catalog: catalog, Admins: []string{"telegram:1"},
		Adapters: []bot.Adapter{platform{nil, "telegram"}}, Log: slog.New(slog.NewTextHandler(&logged, nil)), Seed: seeds.Uint64,
	})
	require.NoError(f, err)
	step := func(id int, tap bot.Tap) bot.Reply {
		tap.Platform, tap.ID, tap.From, tap.At.User = "telegram", strconv.Itoa(
			id), bot.User{ID: "1", Name: "Admin", Language: "ru"}, "1"
		return running.Reply(tap)
	}
	step(0, bot.Tap{Command: "start"})
	begun := db.top
	f.Fuzz(func(t *testing.T, line string) {
		db.top = store.NewBuffer(begun)
		seeds.Seed(2, 2)
		logged.Reset()
		typed := bot.Tap{Text: line}
		if rest, isCommand := strings.CutPrefix(line, "/"); isCommand {
			typed.Command, typed.Text, _ = strings.Cut(rest, " ")
		}
		step(1, typed)
		step(2, bot.Tap{Button: line + "-"})
		require.Empty(t, logged.String())
		require.NoError(t, ledger.Check(db.top))
	})
}
