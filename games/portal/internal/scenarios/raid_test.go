package scenarios

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/store"
)

func TestANewPlayerGetsFromPortalToAPrizeByTapsAlone(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := visitor(w, bottest.Direct, "Ann", "en")
		require.Less(w.T, strings.Count(ann.Screen().Text, "\n"), 4, "the welcome is too long")
		ann.Tap("Enter the portal")
		ann.Sees("Level 1", "🤺", "an arrow moves it one step")
		steer(ann, toTheEnd)
		ann.Taps("Take the estate", "Raid")
		ann.Sees("cannot change until Sunday", "Fare passes ×3")
		ann.Tap("Prepare and go")
		steer(ann, toTheEnd)
		ann.Sees("The squad fell", "Your place: 1 of 1", "It would pay 456")
		require.Equal(w.T, economy.StarterPasses-3, has(ann, rules.Pass))
		require.True(w.T, saveOf(ann).Cleared, "no level was cleared")

		before := has(ann, rules.Coin)
		w.Pass(untilSunday)
		require.Contains(w.T, chat(ann.Messages()), "the last day")
		require.Contains(w.T, chat(ann.Messages()), "wins 456")
		require.Contains(w.T, chat(ann.Messages()), "Same roster?")
		require.Equal(w.T, before+456, has(ann, rules.Coin))
		ann.Say("/portal")
		ann.Sees("level 1, 0 crystals")
		ann.Taps("Table", "Week before")
		ann.Sees("🥇 Ann", "The prize: 456")
		for _, event := range []string{"started", "band", "level", "chest", "raid", "holding", "prize"} {
			require.NotEmpty(w.T, ann.Events("portal."+event), "no event %s", event)
		}
	})
}

func TestTheFirstStepsWorkOnEveryPlatformWithPictures(t *testing.T) {
	t.Parallel()
	setup := onFriday()
	setup.Pictures = true
	bottest.Each(t, setup, func(w *bottest.World, platform games.Platform) {
		ann := visitor(w, platform, "Ann", "ru")
		ann.Choose("guide")
		steer(ann, oneBand)
		require.NotNil(ann.World().T, ann.Screen().Picture)
		ann.Lacks("🤺")
		ann.Choose("leave", 0, int(route.Borrowed))
		ann.Choose("leave", 0, int(route.Borrowed))
		ann.Choose("choose", 1)
		require.Equal(ann.World().T, 3_000, has(ann, rules.Authority), "a robber starts with 3,000 authority")
	})
}

func TestTheFareRisesAndABillThatChangedIsNotPaid(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		setOut(ann)
		goHome(ann)
		ann.Tap("Raid again")
		ann.Sees("Trip 2 today: the fare is 2 passes a clone")
		admin(w).Say("/admin take Ann 9 pass a test")
		before := has(ann, rules.Coin)
		ann.Tap("Prepare and go")
		ann.Told("bill has changed")
		ann.Sees("Trip 2 today: the fare is 1014")
		require.Equal(w.T, before, has(ann, rules.Coin), "a changed bill was paid")
		ann.Tap("Prepare and go · 3042")
		require.Equal(w.T, before-3042, has(ann, rules.Coin))
		require.EqualValues(w.T, 456+912, funded(w, tournament.ID{Size: rules.Small, Season: 1}))
	})
}

func TestForagingIsUnrankedAndOnceADay(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		setOut(ann)
		steer(ann, oneLevel)
		goHome(ann)
		w.Pass(state.Day)
		pearls := has(ann, rules.Pearl)
		ann.Taps("Raid again", "Unranked raid", "1", "Prepare and go")
		steer(ann, toTheEnd)
		ann.Sees("unranked", "with 15 crystals")
		ann.Tap("Raid again")
		ann.Sees("level 2")
		lacksButton(ann, "Unranked raid")
		require.Greater(w.T, has(ann, rules.Pearl), pearls)
		ann.Forge(game, "depart", 0, 0, 1)
		ann.Told("today's unranked raid")
	})
}

func TestTheGiftIsGivenOnceAndTheRuinedCanBorrowARaidADay(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withEstate(w, bottest.Direct, "Ann", "en")
		ann.Forge(game, "sell", int(rules.Pass), 1)
		ann.Forge(game, "choose", 1)
		ann.Forge(game, "borrow")
		ann.Told("only to those who cannot pay")
		require.Equal(w.T, economy.StarterPasses, has(ann, rules.Pass))
		require.Equal(w.T, 0, has(ann, rules.Authority))
		deleteAccount(ann)

		ann.Say("/portal")
		ann.Taps("Enter the portal", "Leave", "end the raid")
		ann.Forge(game, "choose", 1)
		ann.Told("has had it")
		require.Equal(w.T, rules.Goods{}, stock(w, state.Owner(ann.ID())), "deleting renewed the gift")
		ann.Tap("Borrow a raid")
		steerAs(ann, sim.Labels, toTheEnd) // who takes the loot before the bands
		ann.Tap("Home")
		require.Greater(w.T, has(ann, rules.Pearl), 0)
		ann.Lacks("Borrow")

		deleteAccount(ann)
		ann.Say("/portal")
		ann.Taps("Enter the portal", "Leave", "end the raid", "Home")
		ann.Forge(game, "borrow")
		ann.Told("one raid a day")
		w.Pass(state.Day)
		ann.Say("/portal")
		ann.Tap("Borrow a raid")
		ann.Sees("borrowed clones")
	})
}

// A spy notes the keys that a command reads and writes.
type spy struct {
	games.World
	keys []string
}

func (s *spy) AccountHashes(p games.PlayerID) []games.AccountHash {
	return s.World.(games.AccountReader).AccountHashes(p)
}

func (s *spy) Get(key string) []byte { s.keys = append(s.keys, key); return s.World.Get(key) }

func (s *spy) Put(key string, value []byte) { s.keys = append(s.keys, key); s.World.Put(key, value) }

func (s *spy) Count(keys ...string) []int64 {
	s.keys = append(s.keys, keys...)
	return s.World.Count(keys...)
}

func (s *spy) Scan(r store.Range) []store.Entry {
	s.keys = append(s.keys, r.Prefix)
	return s.World.Scan(r)
}

func TestARaidsMovesTouchOnlyThePlayersOwnKeys(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		setOut(ann)
		steer(ann, oneBand)
		steer(ann, func(r *rules.Raid) bool { return r.Walking() && r.View().Outlook(dungeon.Stay) == dungeon.Clear })
		id, open := ann.ID(), dungeon.Stay
		for verb, most := range map[games.Verb]int{"step": 1, "leave": 20} {
			var seen spy
			err := w.As(game, id, func(w games.World) error {
				seen = spy{World: w}
				_, err := theGame.Handle(&seen, games.Command{Verb: verb, Args: games.Args{0, 0, int(open)}})
				return cmp.Or(err, errUnchanged)
			})
			require.ErrorIs(w.T, err, errUnchanged)
			keys := slices.Compact(slices.Sorted(slices.Values(seen.keys)))
			require.NotEmpty(w.T, keys, "%s touched %v", verb, keys)
			require.LessOrEqual(w.T, len(keys), most, "%s touched %v", verb, keys)
			for _, key := range keys {
				if strings.HasPrefix(key, "setting/") || key == "world/spells" {
					continue // these are seldom written, so reading them makes no two players wait for each other
				}
				require.True(w.T, strings.Contains(key, id.String()) || strings.Contains(key, games.Ordered(id)), "%s touched %s", verb, key)
			}
		}
	})
}

func TestAbortBringsARaidHomeAndTheExportHidesTheMap(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		setOut(ann)
		steer(ann, oneBand)
		ann.Visit(game, "den")
		ann.Tap("Keep watch")
		ann.Say("/start")
		ann.Sees("waiting on level 1")
		var exports []byte
		for range 2 {
			ann.As(game, func(w games.World) error {
				data, err := json.Marshal(theGame.Export(w))
				exports = append(exports, data...)
				if err != nil {
					return err
				}
				if err := theGame.Abort(w); !errors.Is(err, games.ErrNothingToEnd) {
					return err
				}
				return nil
			})
		}
		for word, wanted := range map[string]bool{
			`"Crystals":3`: true, "Accuracy": true, "Cells": false, "Dice": false, "Seed": false,
		} {
			require.Equal(w.T, wanted, strings.Contains(string(exports), word), "%s in the export: %s", word, exports)
		}
		ann.Say("/portal")
		ann.Sees("level 1, 3 crystals")
	})
}
