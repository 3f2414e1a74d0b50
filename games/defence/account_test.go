package defence

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/defence/internal/screens"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

func TestDoubloonsOpenMapsAndLooks(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: []games.Game{New("https://example.org/tip")}, Pictures: true}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("A bot", "Pick a map", "Trench")
		ann.Told("rank of Bosun, or in the shop for 120")
		ann.Taps("Shop", "Trench")
		ann.Told("120 doubloons short")
		donate, _ := ann.Screen().Find("Donate")
		require.Equal(w.T, "https://example.org/tip", donate.URL)
		ann.Forge("defence", route.Wear.Verb(), 1)
		ann.Told("Lagoon opens")

		ann.As("defence", func(w games.World) error {
			gift := ledger.Goods{duel.Doubloon: 230}
			return ledger.Transfer(w, w.Now(), ledger.Mint("defence"), ledger.Of(w.Player()), gift, games.T("defence.title"))
		})
		before := ann.Screen().Picture
		ann.Taps("Trench", "Lagoon")
		require.Equal(w.T, 10, balance(ann))
		require.False(w.T, bytes.Equal(before, ann.Screen().Picture), "Ann has %d, and the look is the same", balance(ann))
		ann.Taps("Modes", "Quick match")
		ann.Sees("Trench")
	})
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Tap("Shop")
		ann.Lacks("onat")
	})
}

func TestAForgottenPlayerLeavesNothingSharedAndHoldsNobody(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		ann.Taps("Endless", "Start")
		playOut(ann)
		seek(ann)
		seek(boris)
		ann.Tap("Ready")
		boris.Taps("Menu", "Give up", "Yes, give up", "Rematch")
		ann.Tap("Accept the rematch")
		seek(ann)
		id, ownTables := ann.ID(), store.Range{Prefix: "rank/defence"}
		w.View(func(r store.Reader) { require.NotEmpty(w.T, r.Scan(ownTables)) })
		ann.As("defence", game{}.Forget)
		boris.Sees("You win", "A former player gave up")
		boris.Tap("Rematch")
		boris.Told("has left the game")
		w.View(func(r store.Reader) {
			stored := games.Scan[duel.Match](r, store.Range{Prefix: duel.MatchPrefix})
			require.Len(w.T, stored, 2)
			for _, m := range stored {
				_, inMatch := m.Value.SideOf(id)
				require.False(w.T, inMatch, "%s still names her", m.Key)
			}
			require.Empty(w.T, r.Scan(store.Range{Prefix: duel.QueuePrefix}))
			require.Empty(w.T, r.Scan(ownTables))
		})
	})
}

func TestAnExportHoldsNoDiceOrOtherHand(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, _ := friends(w)
		var file []byte
		ann.As("defence", func(w games.World) (err error) {
			file, err = json.Marshal(game{}.Export(w))
			return err
		})
		for _, part := range []string{`"Dice":0,`, `"Hand":[0,0,0,0,0,0]`, `"Wave":1`} {
			require.Contains(w.T, string(file), part, "%s lacks %s", file, part)
		}
	})
}

func TestCheckFindsAMatchThatItsPlayerLacks(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, _ := friends(w)
		err := w.As("defence", ann.ID(), func(w games.World) error {
			duel.ChangeProfile(w, w.Player(), func(p *duel.Profile) { p.Open = nil })
			return game{}.Check(w)
		})
		require.Error(w.T, err)
		require.Contains(w.T, err.Error(), "disagree")
	})
}

// The harness fails on any error in the log, a screen that does not fit, or an unsound store.
func TestForgedButtonsBreakNothing(t *testing.T) {
	// Each turn's move is four times as likely, and a timer's verb must reach no command.
	router := New("").(game).Router
	verbs := append(router.Verbs(), route.Play.Verb(), route.Play.Verb(), route.Play.Verb(), route.Think.Verb(), route.Purge.Verb())
	verbs, places := duel.Without(verbs, route.Resign.Verb()), router.Places()
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		takeTurn(ann)
		takeTurn(boris)
		luck := dice.Dice(1)
		number := func() int { return dice.Pick(&luck, []int{-1, 0, 0, 1, 1, 2, 3, 4, 5, 6, 8, 9, 15, 9999}) }
		for range 600 {
			p := dice.Pick(&luck, []*bottest.Player{ann, boris})
			m := currentMatch(p)
			if luck.Chance(50) {
				p.Forge("defence", dice.Pick(&luck, verbs), int(m.ID), m.State.Serial(), number(), number(), number())
				p.Visit("defence", dice.Pick(&luck, places), int(m.ID), m.State.Serial(), number())
			} else {
				p.Forge("defence", dice.Pick(&luck, verbs), number(), number(), number())
				p.Visit("defence", dice.Pick(&luck, places), number())
			}
			require.Greater(w.T, len(p.Screen().Rows), 0, "a dead end:\n%s", p.Screen())
		}
	})
}

func TestTheFullestScreensFitInBothLanguages(t *testing.T) {
	for _, pictures := range []bool{false, true} {
		run(t, bottest.Setup{Pictures: pictures}, func(w *bottest.World) {
			ann, boris := friends(w)
			takeTurn(ann)
			takeTurn(boris)
			changeMatch(ann, func(state *rules.State) {
				state.Map, state.Gold, state.Budget, state.Spells = 5, 999, 30, [rules.SpellKinds]int{2, 2, 2}
				state.Cards, state.Hand = [rules.CardKinds]int{3, 3, 3, 3, 3, 3, 3}, [rules.UnitKinds]int{2, 2, 2, 2, 1, 1}
				for pad := range state.Battle.Towers {
					state.Battle.Towers[pad] = rules.Tower{Tier: []rules.Tier{rules.Mages2, rules.Artillery2}[pad%2], Health: 30}
				}
				last := state.Battle
				last.Might, last.Squads = 600, slices.Repeat(rules.Marching[:5], 2)
				last.Casts = [rules.SpellKinds]rules.Mark{1, 1, 1}
				state.Last = &last
			})
			id := int(currentMatch(ann).ID)
			visit := func(p *bottest.Player, places ...string) {
				for lang := range 2 {
					p.Forge("home", "lang", 1-lang)
					for _, place := range places {
						p.Visit("defence", place, id, new(currentMatch(p).State).Serial())
						require.Empty(w.T, p.Toast(), "%s: %s", place, p.Toast())
						p.FitsPhone()
					}
				}
			}
			visit(ann, "towers", "orders", "card", "mine", "replay", "more", "match")
			ann.Tap("End turn")
			visit(boris, "shot", "cast", "match")
			for lang := range 2 {
				boris.Forge("home", "lang", lang)
				for page := range screens.HelpPages {
					boris.Visit("defence", "help", page)
				}
			}
		})
	}
}
