package app

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/upkeep"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/bolt"
)

// An aged world is a store with a backup from some time before.
type aged struct {
	name        string
	now         time.Time
	then, today []store.Item
	players     map[string]string // their Telegram ids, by name
}

func itemsOf(db store.Store) (items []store.Item) {
	must(0, store.Dump(context.Background(), db)(func(item store.Item) error {
		item.Value = bytes.Clone(item.Value)
		items = append(items, item)
		return nil
	}))
	return items
}

func sourceOf(items []store.Item) store.Source {
	return func(visit func(store.Item) error) error {
		for _, item := range items {
			if err := visit(item); err != nil {
				return err
			}
		}
		return nil
	}
}

var aging struct {
	sync.Once
	worlds []aged
}

// agedWorlds returns what ageWorlds has made for the first test that asked.
func agedWorlds(t *testing.T) []aged {
	aging.Do(func() { aging.worlds = ageWorlds(t) })
	require.NotEmpty(t, aging.worlds, "another test has failed to make them")
	return slices.Clone(aging.worlds)
}

// ageWorlds plays the released samples on. Since their backups, goods were spent, raids and matches have ended,
// a player was banned, another has deleted their account, and in the later ones the pots and the prizes were paid.
func ageWorlds(t *testing.T) (worlds []aged) {
	for i, left := range []snapshot{midplaySnapshot(), eventsSnapshot()} {
		name := fmt.Sprint("midplay", i+1)
		w := resume(t, left, sampleFile(t, name))
		then, players := itemsOf(w.db), map[string]string{}
		for name, p := range left.Players {
			players[name] = p.User
		}
		w.runUntil(20 * time.Minute)
		for _, name := range slices.Sorted(maps.Keys(players)) {
			for _, game := range gameNames {
				moves := 0
				w.play(game, func() bool { moves++; return moves > 12 }, name)
			}
		}
		w.Players = maps.Clone(w.Players)
		boss := w.Players["Ann"]
		boss.User = bossID
		w.Players["Boss"] = boss
		w.tap("Boss", bot.Tap{Command: "admin", Text: "ban telegram:" + players["Sid"] + " forever cheating"})
		w.deleteAccount("Boris")
		w.view(func(r store.Reader) {
			require.True(t, people.Of(left.Players["Sid"].ID).Value(r).Banned(left.Left))
			require.Nil(t, r.Get(string(people.Of(left.Players["Boris"].ID))))
		})
		delete(players, "Boris")
		for _, after := range []time.Duration{21 * time.Minute, 8 * 24 * time.Hour} {
			w.runUntil(after)
			now := left.Left.Add(after + time.Minute)
			worlds = append(worlds, aged{fmt.Sprint(name, " after ", after), now, then, itemsOf(w.db), players})
		}
	}
	simulated := upgraded(t, sampleFile(t, "format2"), must(time.Parse(time.RFC3339, samples[2])))
	defer simulated.Close()
	items := itemsOf(simulated)
	return append(worlds, aged{"format2", must(time.Parse(time.RFC3339, samples[2])), items, items, nil})
}

func (w *resumed) deleteAccount(name string) {
	asked := w.tap(name, bot.Tap{Button: "account-erase-g---"})
	for _, key := range slices.Concat(asked.Message.Rows...) {
		if button, _ := wire.Parse(key.Data); button.Kind != wire.Go {
			w.tap(name, bot.Tap{Button: key.Data, At: bot.Address{Message: "1"}})
		}
	}
}

var (
	allRecords   = flag.Bool("repair.all", false, "damage every record of the aged worlds, not only some of each kind")
	repairRuns   = flag.Int("repair.runs", 40, "how many runs of records are damaged")
	repairSeed   = flag.Uint64("repair.seed", 1, "the seed that picks them")
	variablePart = regexp.MustCompile(
		`^(player|name|gift|quota|eventcode|link|stats/\d+|ledger/(?:mint|sink)/\w+)/[^/]*|/[^/]*\d[^/]*`)
)

// kindOf returns a key without its ids.
func kindOf(item store.Item) string {
	// The games' tables are all alike, and so are their calendar events and their stamps, and the counters of the statistics.
	switch parts := strings.Split(item.Key, "/"); {
	case parts[0] == "rank":
		return "rank/" + parts[len(parts)-2]
	case slices.Contains(parts, "cron"):
		return parts[0] + "/cron"
	case games.Pattern("player/*/seat/*").Matches(item.Key):
		return "seat"
	case parts[0] == "stats" && item.Value == nil:
		return "stats"
	}
	return fmt.Sprint(variablePart.ReplaceAllString(item.Key, "$1/*"), item.Value == nil)
}

// victims returns some records of each kind: first of all those that differ from their backup.
func (w aged) victims(tried map[string]int) (victims []store.Item) {
	before := map[string][]byte{}
	for _, item := range w.then {
		before[item.Key] = item.Value
	}
	for _, item := range w.today {
		old, kept := before[item.Key]
		kind, most := kindOf(item), 1
		if kept && !bytes.Equal(old, item.Value) {
			kind, most = w.name+kind, 2
		}
		if tried[kind]++; tried[kind] <= most || *allRecords && w.players != nil {
			victims = append(victims, item)
		}
	}
	return victims
}

func TestEveryKindOfRecordIsRepaired(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a while")
	}
	t.Parallel()
	tried, worlds := map[string]int{}, agedWorlds(t)
	slices.SortFunc(worlds, func(a, b aged) int { return cmp.Compare(len(a.today), len(b.today)) })
	var damaged []string
	for _, w := range worlds {
		t.Run(w.name+"/sound", func(t *testing.T) {
			for _, items := range [][]store.Item{w.then, w.today} {
				w.repaired(t, items, upkeep.Damage{}, true, func(_ store.Store, did []string) { assert.Empty(t, did) })
			}
		})
		whole := w.outcome(t)
		for _, victim := range w.victims(tried) {
			damaged = append(damaged, victim.Key)
			for _, backedUp := range []bool{true, false} {
				if backedUp && w.players == nil {
					continue // its backup is no older than itself
				}
				t.Run(fmt.Sprint(w.name, "/", victim.Key, "/", backedUp), func(t *testing.T) {
					t.Parallel()
					w.lose(t, victim, backedUp, whole)
				})
			}
		}
	}
	t.Logf("%d records were damaged", len(damaged))
	for _, game := range menus.With(hosted.with(config.Config{})...) {
		for _, claim := range game.Records {
			// A kind that no sample holds must at least survive a repair without a copy.
			key := strings.ReplaceAll(strings.ReplaceAll(string(claim.Pattern), "**", "*"), "*", "1")
			if !slices.ContainsFunc(damaged, claim.Matches) {
				w := worlds[0]
				key = strings.Replace(key, "player/1/", eventsSnapshot().Players["Ann"].ID.Key(""), 1)
				t.Run(key, func(t *testing.T) {
					items := append(slices.Clone(w.today), store.Item{Key: key, Value: store.Mark(nil)})
					w.repaired(t, items, upkeep.Damage{}, false, func(store.Store, []string) {})
				})
			}
		}
	}
}

// repaired runs a repair, which includes the checks, on a copy of some items.
func (w aged) repaired(t *testing.T, items []store.Item, found upkeep.Damage, backedUp bool, use func(store.Store, []string)) {
	t.Helper()
	var backups []upkeep.Backup
	if backedUp {
		open := func(use func(store.Store) error) error { return bolt.WithCopy(t.TempDir(), sourceOf(w.then), use) }
		backups = append(backups, upkeep.Backup{Name: "the backup", Open: open})
	}
	require.NoError(t, bolt.WithCopy(t.TempDir(), sourceOf(items), func(db store.Store) error {
		did, err := upkeep.Repair(t.Context(), w.options(t, db, 0), found, backups)
		require.NoError(t, err)
		require.NoError(t, db.View(t.Context(), hosted.checkRecords), did)
		use(db, did)
		return nil
	}))
}

func (w aged) options(t *testing.T, db store.Store, after time.Duration) hosting.Options {
	return hosting.Options{
		Store: db, Menus: menus.With(hosted.with(config.Config{})...),
		Catalog: must(builtInCatalog()), Adapters: []bot.Adapter{silent("telegram")},
		Log:   slog.New(slog.NewTextHandler(failingLog{t}, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Clock: func() time.Time { return w.now.Add(after) },
	}
}

// An outcome is what no repair may change: who plays on which account, who is banned, and what each player holds.
type outcome struct {
	accounts map[string]games.PlayerID
	banned   map[games.PlayerID]bool
	goods    map[games.PlayerID]ledger.Goods
	// minted is all that has been created once everything that was under way has ended.
	minted     ledger.Goods
	difference []store.Counter
	openEvents int
}

func (w aged) outcome(t *testing.T) (o outcome) {
	w.repaired(t, w.today, upkeep.Damage{}, false, func(db store.Store, _ []string) { o = w.observe(t, db) })
	return o
}

// observe also has every player open every screen, and then lets nine days pass. Any fault in the log fails the test.
func (w aged) observe(t *testing.T, db store.Store) outcome {
	o := outcome{accounts: map[string]games.PlayerID{}, banned: map[games.PlayerID]bool{}, goods: map[games.PlayerID]ledger.Goods{}}
	require.NoError(t, db.View(t.Context(), func(r store.Reader) error {
		o.openEvents = len(r.Scan(store.Range{Prefix: "timer/event/tick/"}))
		for _, stored := range games.All[people.Player](r, people.Profiles) {
			p := games.PlayerOf(string(stored.Key))
			o.banned[p], o.goods[p] = stored.Value.Banned(w.now), ledger.Balance(r, ledger.Of(p))
			for _, contact := range stored.Value.Contacts {
				o.accounts[contact.String()] = contact.Owner().Value(r)
			}
		}
		return nil
	}))
	running := must(engine.New(t.Context(), w.options(t, db, 0)))
	for name, user := range w.players {
		for _, command := range append([]string{"start", "event", "profile"}, gameNames...) {
			replies := make(chan bot.Reply)
			running.Tap(bot.Tap{
				Platform: "telegram", ID: name + command, From: bot.User{ID: user, Name: name}, Command: command,
			}, func(r bot.Reply) { replies <- r })
			reply := <-replies
			assert.True(t, reply.Message != nil || o.banned[o.accounts["telegram:"+user]], "%s's /%s: %s", name, command, reply.Toast)
		}
	}
	for controls := must(engine.New(t.Context(), w.options(t, db, 9*24*time.Hour))); controls.FireNext(); {
		continue
	}
	require.NoError(t, db.View(t.Context(), func(r store.Reader) error {
		o.minted, _ = ledger.Totals(r)
		assert.Empty(t, slices.DeleteFunc(ledger.Vaults(r, "event/"), func(id int) bool {
			return len(ledger.Balance(r, ledger.Vault(fmt.Sprint("event/", id)))) == 0
		}), "stranded pots")
		o.difference = r.Counters(store.Range{Prefix: "ledger/repair/"})
		return hosted.checkRecords(r)
	}))
	return o
}

func (w aged) lose(t *testing.T, victim store.Item, backedUp bool, whole outcome) {
	var found upkeep.Damage
	items := slices.DeleteFunc(slices.Clone(w.today), func(item store.Item) bool {
		return item.Key == victim.Key && (item.Value == nil) == (victim.Value == nil)
	})
	if victim.Value == nil {
		found.Counters = []string{victim.Key}
	} else {
		items = append(items, store.Item{Key: victim.Key, Value: store.Mark(nil)})
	}
	w.repaired(t, items, found, backedUp, func(db store.Store, did []string) {
		require.Contains(t, did[0], strconv.Quote(victim.Key))
		if again, err := upkeep.Repair(t.Context(), w.options(t, db, 0), upkeep.Damage{}, nil); assert.NoError(t, err) {
			assert.Empty(t, again, "a second repair")
		}
		if derived.MatchString(victim.Key) {
			restored := slices.ContainsFunc(itemsOf(db), func(item store.Item) bool { return reflect.DeepEqual(item, victim) })
			assert.True(t, restored, "it is not as it was")
		}
		after := w.observe(t, db)
		assert.Empty(t, after.difference)
		assert.LessOrEqual(t, after.openEvents, whole.openEvents)
		assert.Equal(t, whole.accounts, after.accounts)
		assert.Equal(t, whole.banned, after.banned)
		if !givenBack.MatchString(strings.Join(did, " ")) {
			assert.Equal(t, whole.goods, after.goods, did)
		}
		for good, amount := range after.minted {
			assert.LessOrEqual(t, amount, whole.minted[good], "%s that was made", good)
		}
	})
}

func TestTheCopyOfAnEarlierRaidDoesNotPayAgain(t *testing.T) {
	t.Parallel()
	w := resume(t, midplaySnapshot(), sampleFile(t, "midplay1"))
	then, key := itemsOf(w.db), w.Players["Cleo"].ID.Key("portal/raid/0")
	out := func() (out bool) {
		w.view(func(r store.Reader) { out = r.Get(key) != nil })
		return out
	}
	lose := func(fate string) {
		today := aged{now: w.Left, then: then, today: append(itemsOf(w.db), store.Item{Key: key, Value: store.Mark(nil)})}
		today.repaired(t, today.today, upkeep.Damage{}, true, func(_ store.Store, did []string) { assert.Contains(t, did[0], fate) })
	}
	lose("is taken from the backup")
	w.play("portal", func() bool { return !out() }, "Cleo")
	squad := buttonsOf(w.tap("Cleo", bot.Tap{Button: "portal-squad-g---"}).Message, "portal")
	for _, button := range slices.DeleteFunc(squad, func(b wire.Button) bool { return b.Name != "depart" }) {
		w.tap("Cleo", bot.Tap{Button: button.String(), At: bot.Address{Message: "2"}})
	}
	require.True(t, out())
	lose("is given up")
}

// A bad disk block takes records that lie side by side, and a careless hand may delete them.
func TestARunOfRecordsIsRepaired(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a while")
	}
	t.Parallel()
	worlds, luck := agedWorlds(t), rand.New(rand.NewPCG(*repairSeed, 1))
	worlds = slices.DeleteFunc(worlds, func(w aged) bool { return !strings.HasPrefix(w.name, "midplay2") })
	for trial := range *repairRuns {
		w := worlds[trial%len(worlds)]
		values := slices.IndexFunc(w.today, func(item store.Item) bool { return item.Value == nil })
		items, from, backedUp, deleted := slices.Clone(w.today), luck.IntN(values), luck.IntN(3) > 0, luck.IntN(4) == 0
		to := min(values, from+2+luck.IntN(30))
		if deleted {
			to = from + 1
		}
		t.Run(fmt.Sprint(trial, "/", items[from].Key, "+", to-from, "/", backedUp, "/", deleted), func(t *testing.T) {
			for i := from; i < to; i++ {
				items[i].Value = store.Mark(nil)
			}
			if deleted && !strings.HasPrefix(items[from].Key, "world/migrated/") {
				items = slices.Delete(items, from, to)
			}
			w.repaired(t, items, upkeep.Damage{}, backedUp, func(db store.Store, _ []string) { w.observe(t, db) })
		})
	}
}

var givenBack = regexp.MustCompile(`goes back|go back|is disbanded`)

// derived selects the records that a repair rebuilds exactly, with or without a backup.
var derived = regexp.MustCompile(
	`^(account|address|name|rank/.*/(order|count)|due|timer|eventcode|` +
		`ledger/(mint|sink|fund)|portal/(named|invite|directory|afield))/`)
