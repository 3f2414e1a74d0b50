package scenarios

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

// explorer returns a player whose Small squad has cleared six levels this week, on the screen of its expeditions.
func explorer(w *bottest.World, called string) *bottest.Player {
	p := someone(w, called)
	editOwnBase(p, func(base *state.Base) {
		base.Squads[rules.Small].Progress.Deepest, base.Stock[rules.Pass] = 6, 0
	})
	visit(p, route.SquadAt(route.Own, rules.Small))
	p.Tap("Expedition")
	return p
}

func TestAnExpeditionPaysTheFareAndBringsPearlsButNoCrystals(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		const pearls = (6 + 5 + 4 + 3) * 3 * 18 // 60% of 30 for each level and clone
		ann := explorer(w, "Ann")
		ann.FitsPhone()
		ann.Tap("+972 pearls")
		ann.Sees("on an expedition")
		require.Equal(w.T, economy.FundShare(rules.Small, 3), funded(w, firstWeek))
		require.Less(w.T, has(ann, rules.Coin), 100_000)
		before := has(ann, rules.Pearl)
		ann.Tap("Expedition")
		ann.Sees("levels 3 to 6")
		ann.Forge(game, "depart")
		ann.Told("on an expedition")
		ann.Forge(game, "toggle", 0, 0, 1)
		ann.Told("on an expedition")

		w.Restart()
		w.Pass(20 * time.Hour)
		require.Equal(w.T, before+pearls, has(ann, rules.Pearl))
		require.True(w.T, ann.Heard("back from its expedition with 972 pearls"))
		require.Zero(w.T, bottest.Stored(w, state.Owner(ann.ID()).Base()).Squads[rules.Small].Crystals)
		ann.Tap("Send it again")
		ann.Sees("The last expedition brought 972 pearls")
		ann.Tap("+972 pearls")
		deleteAccount(ann)
		w.Pass(20 * time.Hour)
	})
}

func TestAnExpeditionUsesUpTheDaysLootAndCanBeCalledBack(t *testing.T) {
	t.Parallel()
	setup := onFriday()
	setup.Start = setup.Start.Add(-20 * time.Hour)
	bottest.Run(t, setup, func(w *bottest.World) {
		ann := explorer(w, "Ann")
		ann.Tap("+972 pearls")
		before := has(ann, rules.Pearl)
		w.Pass(5 * time.Hour)
		ann.Taps("Expedition", "Call it back")
		require.Equal(w.T, before+972/4, has(ann, rules.Pearl))
		ann.Taps("Expedition", "+162 pearls") // levels 1 and 2 are left
		ann.Taps("Expedition", "Call it back", "Expedition")
		ann.Sees("given up their loot today")
		setOut(ann)
		e, _ := raidOf(ann)
		for range e.Raid.Floor().Where(dungeon.Loot).All() {
			w.T.Fatal("a level that an expedition has searched still has loot")
		}
		before = has(ann, rules.Pearl)
		w.Pass(20 * time.Hour)
		require.Equal(w.T, before, has(ann, rules.Pearl), "a squad that was called back is paid again")
	})
}

func TestANewWeekLeavesAnExpeditionHalfOfTheSquadsRecord(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := explorer(w, "Ann")
		w.Pass(untilSunday)
		visit(ann, route.Expedition.At(route.ExpeditionArgs{}))
		require.True(w.T, ann.Offers("+324 pearls"), "levels 1 to 3:\n%s", ann.Screen())
	})
}

func lotsOf(p *bottest.Player) (lots []market.Lot) {
	p.World().View(func(s store.Reader) { lots = market.LotsBy(s, p.ID()) })
	return lots
}

// lackingPortalin returns a player of some standing whose next raid needs three portalin.
func lackingPortalin(w *bottest.World, called string) *bottest.Player {
	p := someone(w, called)
	w.Pass(ledger.YoungAge)
	editOwnBase(p, func(base *state.Base) {
		base.Stock = rules.Goods{rules.Coin: 100_000, rules.Salt: 100, rules.Water: 100, rules.Pearl: 100}
	})
	return p
}

func TestABillBuysAPartOfACheapLotAndNeverChargesMoreThanItShowed(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, cleo := seller(w), lackingPortalin(w, "Boris"), lackingPortalin(w, "Cleo")
		ann.Forge(game, route.ListLot.Verb(), int(rules.Portalin), 5, 1_200) // the trader asks 300 each
		ann.Forge(game, route.ListLot.Verb(), int(rules.Portalin), 5, 1_800)
		for _, p := range []*bottest.Player{boris, cleo} {
			p.Say("/portal") // past the welcome back
			visit(p, route.SquadAt(route.Own, rules.Small))
			p.Sees("lots save you 180")
		}
		boris.Tap("Prepare and go")
		require.Equal(w.T, 100_000-720, has(boris, rules.Coin))
		require.Equal(w.T, 100_000+720-36, has(ann, rules.Coin))
		rest := lotsOf(ann)[1]
		require.Equal(w.T, []int{2, 480}, []int{rest.Amount, int(rest.Price)})
		w.Check()

		cleo.Tap("Prepare and go")
		cleo.Told("bill has changed")
		cleo.Sees("lots save you 120")
		cleo.Tap("Prepare and go")
		require.Equal(w.T, 100_000-480-300, has(cleo, rules.Coin))
		require.Len(w.T, lotsOf(ann), 1, "the dear lot stays")
		require.True(w.T, ann.Heard("you get 456"))

		editOwnBase(ann, func(base *state.Base) { base.Stock[rules.Pass] = 0 })
		ann.Forge(game, route.ListLot.Verb(), int(rules.Portalin), 90, 21_600)
		visit(ann, route.SquadAt(route.Own, rules.Small))
		ann.Lacks("lots save you")
		young := someone(w, "Dina")
		editOwnBase(young, func(base *state.Base) { base.Stock[rules.Pass] = 0 })
		visit(young, route.SquadAt(route.Own, rules.Small))
		young.Lacks("lots save you")
	})
}

func TestAWorkshopListsWhatItMakesInOneTap(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, knife := someone(w, "Ann"), rules.Treated(rules.Knife)
		w.Pass(ledger.YoungAge)
		editOwnBase(ann, func(base *state.Base) { base.Buildings[rules.Forge], base.Stock[knife] = 1, 2 })
		visit(ann, route.Shop.At(route.ShopArgs{Shop: rules.Forge}))
		ann.Tap("List 2 on the market")
		require.Equal(w.T, knife.Face(2)*95/100, lotsOf(ann)[0].Price)
		visit(ann, route.Shop.At(route.ShopArgs{Shop: rules.Forge}))
		lacksButton(ann, "on the market")
	})
}

func TestDaysOfRaidingOpenLandmarksWhichThenWork(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		ann.Forge(game, "work", 0, int(economy.Raise))
		require.Empty(w.T, ann.Events("portal.landmark"))
		for range 2 {
			setOut(ann)
			steer(ann, oneBand)
			goHome(ann)
		}
		visit(ann, route.Home.At(route.Own))
		ann.Sees("new landmark", "Well")
		ann.Taps("Holding", "Landmarks", "Build", "Build")
		ann.Sees("Landmarks: 1 of 24", "Herb garden", "2 more days")
		require.Equal(w.T, []int{1}, ann.Events("portal.landmark"))
		before := has(ann, rules.Water)
		w.Pass(state.Day)
		visit(ann, route.Home.At(route.Own))
		ann.Tap("Collect")
		require.Equal(w.T, before+6, has(ann, rules.Water))
	})
}

func TestEachLandmarkChangesWhatItSays(t *testing.T) {
	t.Parallel()
	effects := func(built int) map[economy.Perk]int {
		base := economy.Base{Landmarks: built}
		base.Endow(false, 0)
		base.Buildings[rules.Mine] = 10
		base.Squads[rules.Small].Progress.Deepest, base.Clones[0].Fallen = rules.Levels, true
		_, need := base.Prepare(economy.Trip{Lean: true})
		base.Open(0, time.Unix(1_000*3_600, 0))
		return map[economy.Perk]int{
			economy.NoPerk: int(base.Daily().Worth()) + base.Daily()[rules.Pass], economy.Infirmary: -need[rules.Coin],
			economy.Granary: base.Ripe()[rules.Iron], economy.Irrigation: base.Daily()[rules.Iron],
			economy.Renown: base.Respect(1_000), economy.Waystation: base.Plan(rules.Small, 0).Pearls,
		}
	}
	for i, l := range economy.Landmarks {
		require.Greater(t, effects(i + 1)[l.Perk], effects(i)[l.Perk], l.ID)
	}
}

func TestTheRosterOfALargeSquadShowsItsBestByName(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) {
			base.Portals[rules.Great] = true
			for range 50 {
				base.Admit(rules.Recruit(), rules.Great)
			}
			base.Clones[52].Accuracy, base.Squads[rules.Great].Locked = 9_000, true
			base.Squads[rules.Great].Season = 1
		})
		visit(ann, route.Roster.At(route.SlotPageArgs{Slot: route.Slot{Size: rules.Great}}))
		ann.Sees("Cricket-2")
		ann.Tap("The other 47 clones")
	})
}

func TestMissionsLeadToAScreenAndCreditAVeteran(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		newcomer, ann := visitor(w, bottest.Direct, "Boris", "en"), someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) { base.Portals[rules.Medium], base.Squads[rules.Small].Best = true, 10 })
		done := func(p *bottest.Player) (names []string) {
			for _, m := range theGame.(games.Awarder).Awards().Missions {
				p.As(game, func(w games.World) error {
					if m.Done != nil && m.Done(w) {
						names = append(names, m.Name[len("portal."):])
					}
					_, err := theGame.View(w, m.Place)
					return err
				})
			}
			return names
		}
		require.Empty(w.T, done(newcomer))
		require.Subset(w.T, done(ann), []string{"guide", "clear", "chief", "medium", "second"})
		require.NotContains(w.T, done(ann), "third")
		require.Len(w.T, ann.Events("portal.guided"), 1)
	})
}
