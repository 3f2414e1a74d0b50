package app

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

const (
	coin     ledger.Good = "coin"
	portalin ledger.Good = "portalin"
)

func TestAStoreLeftInMidPlayPlaysOn(t *testing.T) {
	t.Parallel()
	onBothStores(t, "midplay1", midplaySnapshot(), playOnToResults)
}

func playOnToResults(w *resumed) {
	t := w.t
	owed := map[games.PlayerID]ledger.Amount{}
	for _, prize := range w.Prizes {
		owed[prize.Player] = w.holds(prize.Player, coin)
		if !prize.Paid {
			owed[prize.Player] += prize.Coins
		}
	}
	checkPaidOnce := func() {
		for p, want := range owed {
			assert.Equal(t, want, w.holds(p, coin), "the coins of winner %s", p)
		}
		assert.Equal(t, 1, w.events("Wendy", "portal.prize"), "Wendy's prizes")
	}

	w.start(10 * time.Minute) // longer than the duel's turn, which is given again
	w.await(w.Players["Wendy"].User, "2154")
	w.await(w.Players["Sam"].User, "570") // the notice of a sale had waited in the outbox
	answerTheQuestion(w)
	buyALot(w)
	finishTheRuns(w)
	finishTheDuel(w)
	finishTheRaids(w)
	checkPaidOnce()

	w.start(8 * 24 * time.Hour)
	w.await(w.Group, "") // the bound chat hears how the week ended
	paid := func() bool { return w.events("Boris", "portal.prize") > 0 }
	require.Eventually(t, paid, 20*time.Second, 5*time.Millisecond, "a sponsor's share")
	for _, name := range []string{"Ann", "Boris", "Cleo"} {
		assert.Equal(t, 1, w.events(name, "portal.prize"), "%s's prizes for the crystals of the old raid", name)
	}
	returned := func() bool { return w.holds(w.Players["Sam"].ID, portalin) == 100-4-2 }
	require.Eventually(t, returned, 20*time.Second, 5*time.Millisecond, "the unsold lot comes back")
	checkPaidOnce()

	w.checkAtTheEnd()
}

// checkAtTheEnd taps every old button, stops the bot and checks the store.
func (w *resumed) checkAtTheEnd() {
	w.eachOldButton(func(name string, m sentMessage, key bot.Key) { checkAnswered(w.t, name, key, w.press(name, m, key)) })
	w.stop()
	w.view(func(r store.Reader) {
		assert.NoError(w.t, hosted.checkRecords(r))
		checkMessagesAreListed(w.t, r)
	})
}

func TestAGuildOfTheReleaseKeepsAllThatItHadAndStaysOutOfTheDirectory(t *testing.T) {
	w := resume(t, midplaySnapshot(), sampleFile(t, "midplay1"))
	sees := func(name, place string) string {
		button := wire.Button{Game: "portal", Kind: wire.Go, Name: place, Owner: w.Players[name].ID}
		return words.Plain(w.tap(name, bot.Tap{Button: button.String()}).Message.Text)
	}
	var chest ledger.Goods
	w.view(func(r store.Reader) {
		id := games.Scan[struct{ ID int }](r, store.Range{Prefix: "portal/guilds/"})[0].Value.ID
		chest = ledger.Balance(r, ledger.Vault("portal/chest/"+games.Ordered(id)))
	})
	require.Positive(t, chest[coin], "the sample's chest")
	assert.Contains(t, strings.ReplaceAll(sees("Ann", "guild"), ",", ""), fmt.Sprint(chest[coin]), "the chest")
	assert.Contains(t, sees("Ann", "members"), "Ann · leader · 2 clones")
	assert.Contains(t, sees("Ann", "members"), "Boris · member · 1 clone")
	assert.Contains(t, sees("Ann", "manage"), "Bound chats: 1")
	assert.Contains(t, sees("Ann", "joining"), "Joining is open")
	assert.NotContains(t, sees("Dan", "find"), "Moles")
}

func answerTheQuestion(w *resumed) {
	w.tap("Quinn", bot.Tap{Text: "Badgers"})
	assert.Contains(w.t, words.Plain(w.tap("Quinn", bot.Tap{Command: "guild"}).Message.Text), "Badgers")
}

func buyALot(w *resumed) {
	bea, sam := w.Players["Bea"].ID, w.Players["Sam"].ID
	before := w.holds(sam, coin)
	w.pressOld("Bea", "Buy the lot")
	assert.EqualValues(w.t, 4, w.holds(bea, portalin), "what Bea bought")
	assert.EqualValues(w.t, 100_000-1_200, w.holds(bea, coin), "Bea's coins")
	assert.EqualValues(w.t, 1_200-60, w.holds(sam, coin)-before, "what Sam got")
}

func finishTheRuns(w *resumed) {
	w.pressOld("Sid", "Вкатить")
	w.play("slash", func() bool { return w.events("Sid", "slash.run") > 0 }, "Sid")
	w.pressOld("Olga", "Атака")
	w.play("outvaders", func() bool {
		return slices.ContainsFunc(w.buttons("Olga", "outvaders"), func(b wire.Button) bool { return b.Name == "launch" })
	}, "Olga")
	assert.Positive(w.t, w.events("Olga", "outvaders.battle"), "Olga's battles won")
}

func finishTheDuel(w *resumed) {
	w.pressOld("Eve", "Launch")
	w.play("defence", func() bool { return w.events("Dan", "defence.played") > 0 }, "Dan", "Eve")
	assert.Equal(w.t, 1, w.events("Dan", "defence.won")+w.events("Eve", "defence.won"), "the winners")
}

// finishTheRaids has Cleo win the fight that she was in, and the guild walk on to another band.
func finishTheRaids(w *resumed) {
	w.pressOld("Cleo", "Charge")
	w.play("portal", func() bool { return w.events("Cleo", "portal.band") > 0 }, "Cleo")
	offered := buttonsOf(w.tap("Boris", bot.Tap{Command: "guild"}).Message, "portal")
	scout := offered[slices.IndexFunc(offered, func(b wire.Button) bool { return b.Name == "scout" })]
	w.tap("Boris", bot.Tap{Button: scout.String()})
	assert.Contains(w.t, words.Plain(w.tap("Ann", bot.Tap{Command: "portal"}).Message.Text), "Boris joins as a scout")
	w.play("portal", func() bool { return w.events("Ann", "portal.band")+w.events("Ann", "portal.raid") > 0 }, "Ann")
}

func (s snapshot) eachOldButton(visit func(name string, m sentMessage, key bot.Key)) {
	players := s.Players
	for _, name := range slices.Sorted(maps.Keys(players)) {
		for _, m := range players[name].Messages {
			for _, key := range m.Buttons {
				tapper := name
				b, _ := wire.Parse(key.Data)
				for owner, p := range players { // a group's messages are several people's
					if p.ID == b.Owner {
						tapper = owner
					}
				}
				visit(tapper, m, key)
			}
		}
	}
}

func checkAnswered(t *testing.T, name string, key bot.Key, reply bot.Reply) {
	t.Helper()
	answered := reply.Message != nil || reply.Question != nil || reply.Toast != "" || reply.Ignored
	assert.True(t, answered, "%s's %s (%s) brings nothing", name, key.Label, key.Data)
}

// Each command is tapped on the store as it was left, since the first would outdate the others.
func TestEveryButtonOfTheReleaseGetsAnAnswer(t *testing.T) {
	t.Parallel()
	sample := sampleFile(t, "midplay1")
	require.NoError(t, upgraded(t, sample, midplaySnapshot().Left).Close())
	left, untouched := must(os.ReadFile(sample)), resume(t, midplaySnapshot(), sample)
	untouched.eachOldButton(func(name string, m sentMessage, key bot.Key) {
		b, parsed := wire.Parse(key.Data)
		require.True(t, parsed, key.Data)
		if b.Kind == wire.Go {
			reply := untouched.press(name, m, key)
			assert.NotNil(t, reply.Message, "%s's %s (%s) leads nowhere", name, key.Label, key.Data)
			assert.Empty(t, reply.Toast, "%s's %s (%s)", name, key.Label, key.Data)
			return
		}
		t.Run(name+"/"+b.Name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "left.db")
			require.NoError(t, os.WriteFile(path, left, 0o600))
			w := resume(t, midplaySnapshot(), path)
			checkAnswered(t, name, key, w.press(name, m, key))
			w.view(func(r store.Reader) { assert.NoError(t, hosted.checkRecords(r)) })
		})
	})
}
