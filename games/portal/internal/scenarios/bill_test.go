package scenarios

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// wornOut leaves a base with no coins or passes, so many pearls, and clones who have lost their gear.
func wornOut(pearls int) func(*state.Base) {
	return func(base *state.Base) {
		base.Stock = rules.Of(rules.Pearl, pearls)
		for i := range base.Clones {
			c := &base.Clones[i]
			c.Melee, c.Clothes, c.Elixirs = rules.Arm{}, 0, 0
		}
	}
}

func TestALeanTripShowsItsOwnBill(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, _, hall := smallGuild(w, bottest.Direct, bottest.Direct)
		for side, o := range []state.Owner{route.Own: state.Owner(ann.ID()), route.Hall: hall} {
			editBase(w, o, wornOut(252))
			ann.Visit(game, "squad", side)
			ann.Sees("You pay: Pearls ×234.", "204 of those pearls will be sold", "Full supplies would cost")
			ann.FitsPhone()
			ann.Tap("Go without supplies · 1221")
			require.Equal(t, 252-234, stock(w, o)[rules.Pearl])
			goHome(ann)
		}
	})
}

func TestAScreenOffersOneBillAtATime(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		editOwnBase(ann, wornOut(5_000))
		ann.Visit(game, "squad", int(route.Own))
		lacksButton(ann, "Go without supplies")
		ann.Tap("buy no supplies")
		ann.Sees("Pearls ×234.")
		lacksButton(ann, "Prepare and go")
		ann.Tap("See the bill with supplies")
		full := ann.Screen()
		ann.Tap("Prepare and go")
		require.True(t, full.Has("Pearls ×"+strconv.Itoa(5_000-has(ann, rules.Pearl))+"."), full)
	})
}

func TestALongBillNamesEveryGood(t *testing.T) {
	t.Parallel()
	setup := onFriday()
	setup.Pictures = true
	bottest.Run(t, setup, func(w *bottest.World) {
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) {
			maxOut(base)
			for good := rules.Treated(rules.Knuckles); good <= rules.Treated(rules.MachineGun); good++ {
				base.Stock[good] = 2
			}
		})
		ann.Visit(game, "squad", int(route.Own), int(rules.Great))
		// The picture has the bill, and its description is the text form.
		for _, good := range []string{"Knuckles (treated) ×", "Sabre (treated) ×2", "Machine gun (treated) ×2", "Elixir rig ×50"} {
			require.Contains(t, ann.Screen().Alt, good)
		}
		require.NotContains(t, ann.Screen().Alt, "…")
	})
}

func TestTheFirstRaidTakesNothingButPasses(t *testing.T) {
	t.Parallel()
	for _, gift := range []string{"Take the estate", "Take the authority"} {
		bottest.Run(t, onFriday(), func(w *bottest.World) {
			ann := visitor(w, bottest.Direct, "Ann", "en")
			ann.Choose("guide")
			steer(ann, toTheEnd)
			ann.Tap(gift)
			before := stock(w, state.Owner(ann.ID()))
			require.Positive(t, before[rules.Pearl])
			setOut(ann)
			before[rules.Pass] -= 3
			require.Equal(t, before, stock(w, state.Owner(ann.ID())))
		})
	}
}

func TestWhoeverComesBackIsPromisedNoSecondGift(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withEstate(w, bottest.Direct, "Ann", "en")
		deleteAccount(ann)
		ann.Say("/portal")
		ann.Sees("this raid is for practice")
		ann.Choose("guide")
		steer(ann, toTheEnd)
		ann.Sees("this account has had it")
		ann.Lacks("The Tower gives you")
		lacksButton(ann, "Take the")
		ann.Tap("Home")
		require.Zero(t, stock(w, state.Owner(ann.ID())))
		ann.Choose("borrow")
	})
}
