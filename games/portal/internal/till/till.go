// Package till shows bills and takes their confirmations. Only Show gives out a bill's seal and only
// that seal lets a base be charged, so no button can pay a bill that its screen did not show.
package till

import (
	"fmt"
	"hash/fnv"

	"gatehouse/games"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const (
	// seals is how many fit four characters of a button's data.
	seals = 36*36*36*36 - 1
	// captionKinds is the most kinds of good that leave a picture's caption room for the rest of its screen.
	captionKinds = 12
)

// sealOf is never 0, which is what a button without a seal carries.
func sealOf(bill economy.Bill) route.Seal {
	sum := fnv.New32a()
	fmt.Fprint(sum, bill)
	return route.Seal(1 + sum.Sum32()%seals)
}

// Show adds a whole bill to a screen, and returns the seal for the button that pays it.
// A long bill takes the picture's place, so set that first.
func Show(screen *games.Screen, base *state.Base, bill economy.Bill) route.Seal {
	kinds := 0
	list := func(goods rules.Goods) games.Text {
		for range goods.All() {
			kinds++
		}
		return display.Goods(goods, int(rules.GoodCount))
	}
	switch {
	case bill.Short > 0 && base.Guild != nil:
		screen.Say(games.T("portal.bill.takes").With("goods", list(bill.Need)), games.T("portal.bill.chest").N("n", int(bill.Short)))
	case bill.Short > 0:
		screen.Say(games.T("portal.bill.takes").With("goods", list(bill.Need)), games.T("portal.bill.short").N("n", int(bill.Short)))
	case bill.Need != rules.Goods{}:
		screen.Say(games.T("portal.bill.pays").With("goods", list(bill.Debit())))
		if bill.PearlsSold > 0 {
			screen.Say(games.T("portal.bill.sold").N("n", bill.PearlsSold).N("coins", int(rules.Pearl.Bid(bill.PearlsSold))))
		}
		if bill.Bought != (rules.Goods{}) {
			screen.Say(games.T("portal.bill.bought").N("price", int(bill.Bought.Worth())).With("goods", list(bill.Bought)))
		}
	}
	if kinds > captionKinds {
		screen.Picture = games.Picture{}
	}
	return sealOf(bill)
}

// Confirm lets a base pay for a need, unless its bill is not the one that was shown.
// It counts a hall's bill against the member's allowance.
func Confirm(a *state.Action, base *state.Base, need rules.Goods, shown route.Seal, again games.Place) error {
	bill := base.Quote(need)
	if sealOf(bill) != shown {
		return games.RefuseAt(again, games.T("portal.refuse.changed"))
	}
	base.Agree(bill.Debit())
	if base.Guild != nil {
		return a.UseAllowance(base.Guild, economy.Allowance{Spending: bill.Outlay()})
	}
	return nil
}
