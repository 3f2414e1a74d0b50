package app

import (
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

func TestEventsLeftInMidPlayEndWithTheirPotsPaid(t *testing.T) {
	t.Parallel()
	onBothStores(t, "midplay2", eventsSnapshot(), func(w *resumed) {
		t := w.t
		w.start(time.Second)
		standings := w.press("Eve", sentMessage{}, w.oldButton("Eve", "The standings"))
		assert.Contains(t, words.Plain(standings.Message.Text),
			"Sid · 183", "the score on his screen, which the release had not reported")
		assert.NotContains(t, words.Plain(standings.Message.Text), "Zed", "a player who is banned for a time")
		w.renewAttempt("Sid", "Эфес")
		w.renewAttempt("Olga", "Attack")
		w.renewAttempt("Rita", "Explore")
		w.pressOld("Ann", "Charge")
		w.play("portal", func() bool { return w.events("Ann", "portal.band")+w.events("Ann", "portal.raid") > 0 }, "Ann")
		w.pressOld("Dan", "End turn")

		for minutes := 1; minutes <= 90; minutes++ { // the clocks of the turns decide the cup
			w.runUntil(time.Duration(minutes) * time.Minute)
		}
		assert.EqualValues(t, 1000, w.paid("event.reason.prize", "Dan", "Gus", "Eve", "Fay"), "the cup's pot")
		assert.Zero(t, w.paid("event.reason.prize", "Fay"), "the prize of a player who never came")

		before := w.paid("event.reason.prize", "Eve")
		w.runUntil(25 * time.Hour)
		assert.EqualValues(t, 1000, w.paid("event.reason.prize", "Eve")-before, "the race's pot")
		assert.Zero(t, w.paid("event.reason.prize", "Zed"), "the prize of a banned player")
		for _, name := range []string{"Olga", "Hana"} {
			assert.NotContains(t, w.eventList(name), "Outvaders", "the race among friends is over")
		}

		w.runUntil(7*24*time.Hour + time.Hour)
		assert.EqualValues(t, 100, w.paid("event.reason.back", "Hana"), "the pot of the siege, whose foe stands")
		assert.Contains(t, w.eventList("Rita"), "Rush", "the weekly event")
		w.runUntil(31 * 24 * time.Hour) // Zed's ban is over
		w.checkAtTheEnd()
	})
}

// oldButton returns the first button with a label on any of a player's old messages.
func (w *resumed) oldButton(name, label string) bot.Key {
	var keys []bot.Key
	for _, m := range w.Players[name].Messages {
		keys = append(keys, m.Buttons...)
	}
	return keys[slices.IndexFunc(keys, func(k bot.Key) bool { return strings.Contains(k.Label, label) })]
}

func (w *resumed) eventList(name string) string {
	return words.Plain(w.tap(name, bot.Tap{Command: "event"}).Message.Text)
}

// paid returns the coins that some players have got for a reason.
func (w *resumed) paid(reason string, names ...string) (sum ledger.Amount) {
	w.view(func(r store.Reader) {
		for _, name := range names {
			for _, entry := range ledger.History(r, ledger.Of(w.Players[name].ID), store.MaxRange) {
				if entry.Reason.Value == reason {
					sum += entry.Change[coin]
				}
			}
		}
	})
	return sum
}

// renewAttempt presses an old button of an attempt, which is outdated and brings its game.
// At the attempt's place the move then counts.
func (w *resumed) renewAttempt(name, label string) {
	w.t.Helper()
	old, key := w.Players[name].Messages[0], w.oldButton(name, label)
	sent, _ := wire.Parse(key.Data)
	outdated := w.engine.Say(w.Players[name].Lang, games.T("bot.outdated"))
	reply := w.press(name, old, key)
	assert.Equal(w.t, outdated, reply.Toast, "%s's %s", name, label)
	assert.NotEmpty(w.t, buttonsOf(reply.Message, sent.Game), "%s's %s", name, label)

	resume := wire.Button{Game: sent.Game, Kind: wire.Go, Name: "race", Owner: sent.Owner, Args: sent.Args[:1]}
	buttons := buttonsOf(w.press(name, old, bot.Key{Data: resume.String()}).Message, sent.Game)
	i := slices.IndexFunc(buttons, func(b wire.Button) bool { return b.Name == "_"+sent.Name[1:] })
	require.GreaterOrEqual(w.t, i, 0, "%s is not shown the attempt", name)
	reply = w.press(name, old, bot.Key{Data: buttons[i].String()})
	assert.False(w.t, reply.Refused, "%s's move is refused: %s", name, reply.Toast)
	assert.NotEqual(w.t, outdated, reply.Toast, "%s's move", name)
}
