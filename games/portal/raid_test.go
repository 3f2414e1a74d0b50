package portal

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

func TestANewPlayerGetsFromPortalToAPrizeByTapsAlone(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.visitor(bottest.Direct, "Ann", "en")
		r.expect(strings.Count(ann.Screen().Text, "\n") < 4, "the welcome is too long")
		ann.Tap("Enter the portal")
		ann.Sees("Level 1", "Chest", "Cutthroats", "🤺", "⏩ runs")
		ann.steer(toTheEnd)
		ann.taps("Take the estate", "Raid")
		ann.Sees("fixes the roster", "Passes ×3")
		ann.Tap("Prepare and go")
		ann.steer(toTheEnd)
		ann.Sees("The squad fell", "Your place: 1 of 1", "It would pay 456")
		r.expect(ann.has(rules.Pass) == rules.StarterPasses-3 && ann.save().Cleared, "the raid must use three passes and clear a level")

		before := ann.has(rules.Coin)
		r.Pass(untilSunday)
		r.expect(ann.Heard("the last day") && ann.Heard("wins 456") && ann.Heard("Same roster?"), "Ann's notices: %v", ann.Messages())
		r.expect(ann.has(rules.Coin) == before+456, "30%% of three fares is 456, and Ann got %d", ann.has(rules.Coin)-before)
		ann.Say("/portal")
		ann.Sees("level 1 · 💎 0")
		ann.taps("Table", "Week before")
		ann.Sees("🥇 Ann", "The prize: 456")
		for _, event := range []string{"started", "band", "level", "chest", "raid", "holding", "prize"} {
			r.expect(len(ann.Events("portal."+event)) > 0, "no event %s", event)
		}
	})
}

func TestTheFirstStepsWorkOnEveryPlatformWithPictures(t *testing.T) {
	t.Parallel()
	setup := hosting()
	setup.Pictures = true
	bottest.Each(t, setup, func(w *bottest.World, platform games.Platform) {
		ann := realm{w}.visitor(platform, "Ann", "ru")
		ann.Choose(guide)
		ann.steer(oneBand)
		ann.realm.expect(ann.Screen().Picture != nil && !ann.Screen().Has("🤺"), "the map must be a picture and no text:\n%s", ann.Screen())
		ann.Choose("leave", 0, int(borrowed))
		ann.Choose(leave, 0, int(borrowed))
		ann.Choose(choose, 1)
		ann.realm.expect(ann.has(rules.Authority) == 3_000, "a robber starts with 3,000 authority")
	})
}

func TestFastArrowsAllCountAndAnOrderCountsOnce(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.visitor(bottest.Direct, "Ann", "en")
		ann.Choose(guide)
		start := ann.Screen()
		ann.TapOn(start, "⬅️")
		ann.TapOn(start, "⬅️")
		ann.Sees("The chest holds")
		ann.Tap("Cutthroats")
		fight := ann.Screen()
		ann.TapOn(fight, "Guard")
		ann.TapOn(fight, "Guard")
		ann.Redeliver()
		ann.TapOn(start, "⬅️")
		ann.Say("/portal")
		ann.Sees("round 2/8")
	})
}

func TestTheFareRisesAndABillThatChangedIsNotPaid(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.someone("Ann")
		ann.setOut()
		ann.goHome()
		ann.Tap("Raid again")
		ann.Sees("no. 2 costs 1014")
		r.boss().Say("/admin take Ann 9 pass a test")
		before := ann.has(rules.Coin)
		ann.Tap("Prepare and go")
		ann.Told("bill has changed")
		r.expect(ann.has(rules.Coin) == before, "a changed bill was paid")
		ann.Tap("Prepare and go · 3042")
		r.expect(ann.has(rules.Coin) == before-3042, "the second transfer cost %d", before-ann.has(rules.Coin))
		r.expect(r.funded(contest{rules.Small, 1}) == 456+912, "the fund holds %d", r.funded(contest{rules.Small, 1}))
	})
}

func TestForagingIsUnrankedAndOnceADay(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.someone("Ann")
		ann.setOut()
		ann.steer(oneLevel)
		ann.goHome()
		r.Pass(day)
		pearls := ann.has(rules.Pearl)
		ann.taps("Raid again", "Forage", "1", "Prepare and go")
		ann.steer(toTheEnd)
		ann.Sees("unranked", "with 💎 15")
		ann.Tap("Raid again")
		ann.Sees("level 2")
		r.expect(!ann.Screen().Has("Forage") && ann.has(rules.Pearl) > pearls, "after foraging:\n%s", ann.Screen())
		ann.Forge(name, depart, 0, 0, 1)
		ann.Told("foraged today")
	})
}

func TestTheGiftIsGivenOnceAndTheRuinedCanBorrowARaidADay(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.settler(bottest.Direct, "Ann", "en")
		ann.Forge(name, sell, int(rules.Pass), 1)
		ann.Forge(name, choose, 1)
		ann.Forge(name, borrow)
		ann.Told("only to those who cannot pay")
		r.expect(ann.has(rules.Pass) == rules.StarterPasses && ann.has(rules.Authority) == 0, "the gift was sold, or given twice")
		ann.deleteAccount()

		ann.Say("/portal")
		ann.taps("Enter the portal", "Leave", "end the raid", "Take the estate")
		ann.Told("has had it")
		r.expect(r.stock(owner(ann.ID())) == rules.Goods{}, "deleting renewed the gift")
		ann.Tap("Borrow a raid")
		ann.steer(toTheEnd)
		ann.Tap("Home")
		r.expect(ann.has(rules.Pearl) > 0 && !ann.Screen().Has("Borrow"), "after the loan:\n%s", ann.Screen())
	})
}

// A spy notes the keys that a command reads and writes.
type spy struct {
	games.World
	keys []string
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
	inRealm(t, hosting(), func(r realm) {
		ann := r.someone("Ann")
		ann.setOut()
		ann.steer(oneBand)
		e, _ := ann.raid()
		id, open := ann.ID(), rules.Left
		for !e.Raid.Open(open) {
			open++
		}
		for verb, most := range map[games.Verb]int{step: 1, leave: 20} {
			var seen spy
			err := r.As(name, id, func(w games.World) error {
				seen = spy{World: w}
				_, err := New().Handle(&seen, games.Command{Verb: verb, Args: games.Args{0, 0, int(open)}})
				return cmp.Or(err, errUnchanged)
			})
			r.expect(errors.Is(err, errUnchanged), "%s failed: %v", verb, err)
			keys := slices.Compact(slices.Sorted(slices.Values(seen.keys)))
			r.expect(len(keys) > 0 && len(keys) <= most, "%s touched %v", verb, keys)
			for _, key := range keys {
				r.expect(strings.Contains(key, id.String()) || strings.Contains(key, games.Ordered(id)), "%s touched %s", verb, key)
			}
		}
	})
}

func TestAbortBringsARaidHomeAndTheExportHidesTheMap(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.someone("Ann")
		ann.setOut()
		ann.steer(oneBand)
		ann.visit(games.At("den"))
		ann.Tap("Keep watch")
		ann.Say("/start")
		ann.Sees("waiting on level 1")
		var exports []byte
		for range 2 {
			r.stage(ann.ID(), func(w games.World) error {
				data, err := json.Marshal(game{}.Export(w))
				if exports = append(exports, data...); err != nil {
					return err
				}
				return game{}.Abort(w)
			})
		}
		for word, wanted := range map[string]bool{`"Crystals":3`: true, "Accuracy": true, "Cells": false, "Dice": false, "Seed": false} {
			r.expect(strings.Contains(string(exports), word) == wanted, "%s in the export: %s", word, exports)
		}
		ann.Say("/portal")
		ann.Sees("level 1 · 💎 3")
	})
}
