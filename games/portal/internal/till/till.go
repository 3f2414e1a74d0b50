// Package till shows bills and takes their confirmations. Only Show gives out a bill's seal, and Confirm
// needs it, so no button can pay a bill that its screen did not show. A fixed price that a button names needs no bill.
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
	// wordedKinds is the most kinds of good that a bill names in words beside its picture.
	wordedKinds = 2
)

// sealOf is never 0, which is what a button without a seal carries.
func sealOf(bill economy.Bill) route.Seal {
	sum := fnv.New32a()
	fmt.Fprint(sum, bill.Need, bill.Bought, bill.Cost, bill.PearlsSold, bill.Short) // whose lots supply it may change
	return route.Seal(1 + sum.Sum32()%seals)
}

// Show adds a whole bill to a screen, and returns the seal for the button that pays it.
// A long bill is painted under the screen's picture, so set that first.
func Show(screen *games.Screen, base *state.Base, bill economy.Bill) route.Seal {
	list := func(goods rules.Goods) games.Text { return display.Goods(goods, int(rules.GoodCount)) }
	var items, note games.Text
	switch {
	case bill.Short > 0:
		items, note = games.T("portal.bill.takes").With("goods", list(bill.Need)), games.T("portal.bill.short").N("n", int(bill.Short))
		if base.Guild != nil {
			note = games.T("portal.bill.chest").N("n", int(bill.Short))
		}
	case bill.Need != rules.Goods{}:
		items = games.T("portal.bill.pays").With("goods", list(bill.Debit()))
		if bill.Bought != (rules.Goods{}) {
			bought := games.T("portal.bill.bought").N("price", int(bill.Bought.Worth()-bill.Saved)).With("goods", list(bill.Bought))
			items = games.Join("\n", items, bought)
		}
		if bill.PearlsSold > 0 {
			note = games.T("portal.bill.sold").N("n", bill.PearlsSold).N("coins", int(rules.Pearl.Bid(bill.PearlsSold)))
		}
	}
	if table, kinds := tableOf(bill); kinds > wordedKinds && screen.Picture.Paint != nil {
		screen.Picture = table.Under(screen.Picture)
		screen.Picture.Alt, items = items, games.Unpictured(items)
		if n := bill.Debit()[rules.Pearl]; n > 0 && bill.Short == 0 {
			screen.Say(games.T("portal.bill.pearls").N("n", n)) // a button names only coins
		}
	}
	screen.Say(items, note)
	if bill.Saved > 0 && bill.Short == 0 {
		screen.Say(games.T("portal.bill.saved").N("n", int(bill.Saved)))
	}
	return sealOf(bill)
}

// tableOf lists what a bill takes from the stores and what it buys. One that cannot be paid lists what is needed.
func tableOf(bill economy.Bill) (table *display.Table, kinds int) {
	table, paid := display.NewTable("bill", "pay", "buy"), bill.Debit()
	if bill.Short > 0 {
		table, paid = display.NewTable("bill", "need", "lack"), bill.Need
	}
	for good := range rules.GoodCount {
		cell := func(n int) games.Text {
			if n == 0 {
				return games.Text{}
			}
			return display.Measure(good, n)
		}
		if paid[good] > 0 || bill.Bought[good] > 0 {
			table.Add(display.Good(good), cell(paid[good]), cell(bill.Bought[good]))
			kinds++
		}
	}
	return table, kinds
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
