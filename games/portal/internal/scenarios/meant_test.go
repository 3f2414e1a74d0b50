package scenarios

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

func TestABanForGoodLeavesTheTableUntilItIsLifted(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, boss := someone(w, "Ann"), someone(w, "Boris"), admin(w)
		setOut(ann)
		steer(ann, oneBand)
		boss.Say("/admin ban Ann forever a test")
		boris.Visit(game, "top")
		boris.Lacks("Ann")
		boss.Say("/admin unban Ann")
		boris.Visit(game, "top")
		boris.Sees("🥇 Ann")
	})
}

func TestFoundingShowsItsBillAndRefusesALookAlike(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		ann.Visit(game, "manage")
		ann.Taps("Disband", "Disband")
		editBase(w, state.Owner(ann.ID()), func(base *state.Base) { base.Stock = rules.Of(rules.Pearl, 556) })
		ann.Say("/guild")
		ann.Sees("167 of those pearls will be sold")
		ann.Answer("Found", "Космос")
		assert.Equal(w.T, 556-167, has(ann, rules.Pearl))
		boris.Say("/guild")
		boris.Answer("Found", "Кoсмос")
		boris.Told("Another guild has that name")
	})
}

func TestBuildingCollectsFirstAndBuysNoWaterThatWasWaiting(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) {
			base.FreeBuilding, base.Buildings = false, [rules.BuildingCount]int{rules.Farm: 2}
		})
		w.Pass(2 * state.Day)
		ann.Say("/portal")
		ann.Taps("Holding", "Build", "Mine")
		ann.Sees("This first collects: Water ×80")
		ann.Lacks("The trader adds")
		ann.Tap("Build · 1500")
		assert.Equal(t, 100_000-1_500, has(ann, rules.Coin))
		assert.Equal(t, 80-20, has(ann, rules.Water))
	})
}

func TestRazingIsRedAndSaysSo(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		ann.Taps("Holding", "Raze", "Saltworks")
		assert.True(t, ann.Screen().Rows[0][0].Danger)
		ann.Tap("Raze")
		ann.Told("Razed: 🧂 Saltworks")
	})
}

func TestABillNamesThePearlsThatItSells(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) { base.Stock = rules.Of(rules.Pearl, 556) })
		ann.Taps("Raid", "Roster", "Grow clones")
		ann.Sees("250 of those pearls will be sold")
		ann.Tap("Grow clones · 1500")
		assert.Equal(t, 556-250, has(ann, rules.Pearl))
		ann.Tap("Grow clones")
		editOwnBase(ann, func(base *state.Base) { base.Stock[rules.Coin] = 900 })
		ann.Tap("Grow clones · 1500")
		ann.Told("bill has changed")
		assert.Equal(t, 556-250, has(ann, rules.Pearl))
	})
}

func TestOnlyTheSellersHistoryShowsTheFee(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris := seller(w), someone(w, "Boris")
		offer(ann, "10")
		ann.Sees("ends in 7 d")
		boris.Taps("Stores", "Market", "Portalin", "🛒 1", "Buy the lot")
		boris.Visit(game, "history", int(route.Own))
		boris.Sees("➖ 3000 🪙")
		boris.Lacks("fee", "150", "2850")
		ann.Visit(game, "history", int(route.Own))
		ann.Sees("The market's fee", "➖ 150 🪙")
	})
}

func TestAWithdrawnLotGivesANewcomerTheirLimitBack(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := seller(w)
		offer(ann, "10")
		ann.Tap("↩️ 1")
		offer(ann, "10")
		ann.Told("On the market")
		offer(ann, "1")
		ann.Told("first 7 days")
	})
}

func TestALotIsListedAtThePercentOnItsButton(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) { base.Stock[rules.Water] = 100 })
		for _, percent := range []string{"70%", "85%", "100%", "120%"} {
			ann.Visit(game, "good", int(route.Own), int(rules.Water))
			ann.Answer("Offer", "23") // worth 161, of which no percent is whole
			ann.Tap(percent)
			ann.Sees("(" + percent + ")")
		}
	})
}

func TestAForagerIsShownNoCrystals(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) { base.Squads[rules.Small].Progress.Deepest = 1 })
		ann.Taps("Raid", "Unranked raid", "1", "Prepare and go")
		steer(ann, func(r *rules.Raid) bool {
			ann.Lacks("crystal")
			return oneBand(r)
		})
		ann.Tap("Leave")
		ann.Lacks("crystal")
	})
}

// labels returns the buttons of the player's screen, row by row, with a ~ for each that is greyed.
func labels(p *bottest.Player) (text string) {
	for _, row := range p.Screen().Rows {
		for _, b := range row {
			if b.Disabled {
				text += "~"
			}
			text += b.Label + "|"
		}
		text += "\n"
	}
	return text
}

func TestAButtonThatHasDoneItsWorkIsGreyedInItsPlace(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		w.Pass(state.Day)
		for place, label := range map[string][2]string{
			"home": {"🧺 Collect goods", "🧺 Nothing to collect"}, "den": {"🕵️ Keep watch", "🕵️ Keep watch"},
		} {
			ann.Visit(game, place)
			before := strings.Replace(labels(ann), label[0], label[1], 1)
			ann.Tap(label[0])
			assert.Contains(t, labels(ann), "~"+label[1])
			assert.Equal(t, strings.ReplaceAll(before, "~", ""), strings.ReplaceAll(labels(ann), "~", ""))
		}
		editOwnBase(ann, func(base *state.Base) { base.Stock = rules.Goods{} })
		ann.Visit(game, "squad", int(route.Own))
		assert.Contains(t, labels(ann), "~🌀 Prepare and go")
		ann.Sees("short")
	})
}
