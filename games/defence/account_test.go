package defence

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

func TestDoubloonsOpenMapsAndLooks(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: []games.Game{New("https://example.org/tip")}, Pictures: true}, func(w *bottest.World) {
		s := sea{w}
		ann := s.someone("Ann")
		taps(ann, "A bot", "Reef", "Trench")
		ann.Told("rank of Bosun, or in the shop for 120")
		taps(ann, "Shop", "Trench")
		ann.Told("120 doubloons short")
		donate, _ := ann.Screen().Find("Donate")
		s.expect(donate.URL == "https://example.org/tip", "the button is %+v", donate)
		ann.Forge("defence", wear, 1)
		ann.Told("Lagoon opens")

		s.as(ann, func(w games.World) error {
			return ledger.Transfer(w, w.Now(), ledger.Mint("defence"), ledger.Of(w.Player()), ledger.Goods{doubloon: 230}, games.T("defence.title"))
		})
		before := ann.Screen().Picture
		taps(ann, "Trench", "Lagoon")
		s.expect(s.doubloons(ann) == 10 && !bytes.Equal(before, ann.Screen().Picture), "Ann has %d, and the look is the same", s.doubloons(ann))
		taps(ann, "Modes", "Quick match")
		ann.Sees("Trench")
	})
	plain(t, func(s sea) {
		ann := s.someone("Ann")
		ann.Tap("Shop")
		s.expect(!ann.Screen().Has("onat"), "without an address:\n%s", ann.Screen())
	})
}

func TestAForgottenPlayerLeavesNothingSharedAndHoldsNobody(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.someone("Ann"), s.someone("Boris")
		taps(ann, "Endless", "Start")
		playOut(ann)
		seek(ann)
		seek(boris)
		ann.Tap("Ready")
		taps(boris, "🏳️", "Yes, give up", "Rematch")
		ann.Tap("Accept the rematch")
		seek(ann)
		id := ann.ID()
		s.as(ann, game{}.Forget)
		boris.Sees("You win", "A former player gave up")
		boris.Tap("Rematch")
		boris.Told("has left the game")
		s.View(func(r store.Reader) {
			stored := games.Scan[match](r, store.Range{Prefix: matchPrefix})
			s.expect(len(stored) == 2, "%d matches are left", len(stored))
			for _, m := range stored {
				_, seated := m.Value.sideOf(id)
				s.expect(!seated, "%s still names her", m.Key)
			}
			left := len(r.Scan(store.Range{Prefix: queuePrefix})) + len(r.Scan(store.Range{Prefix: "rank/"}))
			s.expect(left == 0, "%d rows of queues and tables are left", left)
		})
		s.expect(!slices.Contains(s.profile(boris).Met, id), "Boris still lists her")
	})
}

func TestAnExportHoldsNoDiceOrOtherHand(t *testing.T) {
	plain(t, func(s sea) {
		ann, _ := s.friends()
		var file []byte
		s.as(ann, func(w games.World) (err error) {
			file, err = json.Marshal(game{}.Export(w))
			return err
		})
		for _, part := range []string{`"Dice":0,`, `"Hand":[0,0,0,0,0,0]`, `"Wave":1`} {
			s.expect(strings.Contains(string(file), part), "%s lacks %s", file, part)
		}
	})
}

func TestCheckFindsAMatchThatItsPlayerLacks(t *testing.T) {
	plain(t, func(s sea) {
		ann, _ := s.friends()
		err := s.As("defence", ann.ID(), func(w games.World) error {
			changeProfile(w, w.Player(), func(p *profile) { p.Open = nil })
			return game{}.Check(w)
		})
		s.expect(err != nil && strings.Contains(err.Error(), "disagree"), "Check says %v", err)
	})
}

// The harness fails on any error in the log, a screen that does not fit, or an unsound store.
func TestForgedButtonsBreakNothing(t *testing.T) {
	verbs := []games.Verb{choose, start, halt, buy, wear, accept, ready, rematch, watch, play, play, play, play, undo, again, auto, edit, think, purge}
	places := []string{"setup", "maps", "search", "atlas", "delete", "help", "records", "match", "posted", "card", "towers", "orders", "slow", "shift", "shot", "cast", "replay", "turret", "quit"}
	plain(t, func(s sea) {
		ann, boris := s.friends()
		takeTurn(ann)
		takeTurn(boris)
		luck := dice.Dice(1)
		number := func() int { return dice.Pick(&luck, []int{-1, 0, 0, 1, 1, 2, 3, 4, 5, 6, 8, 9, 15, 9999}) }
		for range 600 {
			p := dice.Pick(&luck, []*bottest.Player{ann, boris})
			m := s.match(p)
			if luck.Chance(50) {
				p.Forge("defence", dice.Pick(&luck, verbs), int(m.ID), m.State.Serial(), number(), number(), number())
				p.Visit("defence", dice.Pick(&luck, places), int(m.ID), number())
			} else {
				p.Forge("defence", dice.Pick(&luck, verbs), number(), number(), number())
				p.Visit("defence", dice.Pick(&luck, places), number())
			}
			s.expect(len(p.Screen().Rows) > 0, "a dead end:\n%s", p.Screen())
		}
	})
}

func TestTheFullestScreensFitInBothLanguages(t *testing.T) {
	for _, pictures := range []bool{false, true} {
		run(t, bottest.Setup{Pictures: pictures}, func(s sea) {
			ann, boris := s.friends()
			takeTurn(ann)
			takeTurn(boris)
			s.rig(ann, func(state *rules.State) {
				state.Map, state.Gold, state.Budget, state.Spells = 5, 999, 30, [rules.SpellKinds]int{2, 2, 2}
				state.Cards, state.Hand = [rules.CardKinds]int{3, 3, 3, 3, 3, 3, 3}, [rules.UnitKinds]int{2, 2, 2, 2, 1, 1}
				for pad := range state.Battle.Towers {
					state.Battle.Towers[pad] = rules.Tower{Tier: []rules.Tier{rules.Mages2, rules.Artillery2}[pad%2], Health: 30}
				}
				last := state.Battle
				last.Might, last.Squads, last.Casts = 600, slices.Repeat(rules.Marching[:5], 2), [rules.SpellKinds]rules.Mark{1, 1, 1}
				state.Last = &last
			})
			id := int(s.match(ann).ID)
			visit := func(p *bottest.Player, places ...string) {
				for lang := range 2 {
					p.Forge("home", "lang", 1-lang)
					for _, place := range places {
						p.Visit("defence", place, id, 1)
						s.expect(p.Toast() == "", "%s: %s", place, p.Toast())
					}
				}
			}
			visit(ann, "towers", "orders", "card", "replay", "match")
			ann.Tap("End turn")
			visit(boris, "shot", "cast", "match")
			for lang := range 2 {
				boris.Forge("home", "lang", lang)
				for page := range helpPages {
					boris.Visit("defence", "help", page)
				}
			}
		})
	}
}
