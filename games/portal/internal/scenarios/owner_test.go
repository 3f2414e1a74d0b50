package scenarios

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

func choose(w *bottest.World, setting games.Setting, value int) {
	setUp(w, func(w games.World) error {
		setting.Record().Put(w, games.Chosen{Value: value})
		return nil
	})
}

func boost(w *bottest.World, b games.Boost, lasts time.Duration) {
	setUp(w, func(w games.World) error {
		games.Spells.Put(w, []games.Spell{{Boost: b.Name, Percent: 100, From: w.Now(), To: w.Now().Add(lasts)}})
		return nil
	})
}

func TestTheOwnerSetsThePaceTheGiftAndTheMarket(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		choose(w, state.Gift, 30)
		ann := seller(w)
		require.Equal(w.T, 30, has(ann, rules.Pass))
		offer(ann, "10")
		choose(w, state.Pace, 200)
		visit(ann, route.Work.At(route.WorkArgs{Work: economy.Work{Task: economy.Expand, Subject: int(rules.Village)}}))
		ann.Sees("Iron ×25")

		choose(w, state.Market, 0)
		ann.Forge(game, route.ListLot.Verb(), int(rules.Portalin), 1, 300)
		ann.Told("market is closed")
		visit(ann, route.OwnLots.At())
		ann.Tap("↩️ 1")
		require.Equal(w.T, 100, has(ann, rules.Portalin))
	})
}

func TestABoostDoublesTheHaulAndLeavesTheCrystals(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		boost(w, state.PearlBoost, time.Hour)
		setOut(ann)
		steer(ann, func(r *rules.Raid) bool { return r.Pearls > 0 && r.Crystals > 0 && r.Walking() })
		e, _ := raidOf(ann)
		before := has(ann, rules.Pearl)
		w.Pass(2 * time.Hour) // what was promised at the portal holds
		goHome(ann)
		require.Equal(w.T, before+2*e.Raid.Pearls, has(ann, rules.Pearl))
		require.Equal(w.T, e.Raid.Crystals, ann.Events("portal.raid")[1])

		boost(w, state.HarvestBoost, 2*state.Day)
		visit(ann, route.Home.At(route.Own))
		ann.Tap("Collect")
		before = has(ann, rules.Salt)
		w.Pass(state.Day)
		ann.Forge(game, "collect")
		require.Equal(w.T, before+2*30, has(ann, rules.Salt))
	})
}

func TestStaffCanTakeBackARenamingAndADisqualification(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boss := someone(w, "Ann"), admin(w)
		foundGuild(ann, "Moles")
		boss.Say("/admin guild Moles = Voles")
		err := w.As(game, ann.ID(), func(w games.World) error {
			_, err := theGame.Handle(w, games.Command{Verb: route.Rename.Verb(), Text: "Moles"})
			return err
		})
		require.Error(w.T, err, "the leader has changed a name that staff gave")
		require.Equal(w.T, "Voles", bottest.Stored(w, saveOf(ann).Guild.Name()))
		boss.Say("/admin undo 1")
		require.Equal(w.T, "Moles", bottest.Stored(w, saveOf(ann).Guild.Name()))

		setOut(ann)
		steer(ann, oneBand)
		goHome(ann)
		boss.Say("/admin dq small 1 " + tournament.Tag(state.Owner(ann.ID())))
		ann.Visit(game, "top", 1)
		ann.Lacks("Your place: 1")
		boss.Say("/admin undo 3")
		ann.Visit(game, "top", 1)
		ann.Sees("Your place: 1")
	})
}

func TestAModeratorsToolsDoNotReachTheStaff(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boss := someone(w, "Ann"), admin(w)
		foundGuild(ann, "Moles")
		setOut(ann)
		steer(ann, oneBand)
		goHome(ann)
		tag := tournament.Tag(state.Owner(ann.ID()))
		boss.Say("/admin dq small 1 " + tag)
		boss.Say("/admin role Ann moderator")
		for _, order := range []string{"dq small back " + tag + " 1", "undo 1", "guild Moles = Voles"} {
			ann.Say("/admin " + order)
			ann.Told("Only an owner")
		}
	})
}

func TestALotFromBeforeASanctionIsNotSold(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, bob := seller(w), someone(w, "Bob")
		offer(ann, "10")
		bob.Taps("Stores", "Market", "Portalin", "🛒 1")
		admin(w).Say("/admin notrade Ann 1d spares")
		bob.Tap("Buy the lot")
		require.Equal(w.T, 100, has(ann, rules.Portalin))
	})
}

func TestAStruckPlayerLeavesTheWeeksTable(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withScore(w, "Ann", 10)
		for _, struck := range []bool{true, false} {
			ann.As(game, func(w games.World) error { return theGame.(games.Striker).Strike(w, games.WeekOf(w.Now()), struck) })
			ann.Visit(game, "top", 1)
			require.Equal(w.T, !struck, ann.Screen().Has("Your place: 1"), "%s", ann.Screen())
		}
	})
}

func TestTheChampionGetsTheTowersPrizeAndTheWeeksTrophy(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		crowd(w, 6, 0)
		ann := withScore(w, "Ann", 9_000)
		before := has(ann, rules.Coin)
		w.Pass(untilSunday)
		require.Equal(w.T, before+18*int(rules.Fare.Worth()), has(ann, rules.Coin), "half of two squads' fares for each of six rivals")
		require.True(w.T, ann.Heard("this week's trophy"))
		ann.Visit(game, "top", 1)
		ann.Tap("Trophies")
		ann.Sees("Your trophies: 1")
	})
}

func TestThePilotPlaysFromTheFirstScreenOn(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := visitor(w, bottest.Direct, "Ann", "en")
		for range 300 {
			ann.As(game, func(w games.World) error {
				_, err := theGame.Handle(w, theGame.(games.Piloted).Pilot(w))
				return err
			})
		}
		require.GreaterOrEqual(w.T, len(ann.Events("portal.band")), 15)
		require.GreaterOrEqual(w.T, len(ann.Events("portal.started")), 2)
	})
}
