package economy

import (
	"slices"

	"gatehouse/games/portal/internal/rules"
)

// A Bill says how a need is met: from the stores first, then from cheap lots, then from the trader,
// who takes spare pearls when the coins run out.
type Bill struct {
	Need, Bought rules.Goods
	// Supplied is the part of Bought that comes from lots, and Saved what that saves.
	Supplied []Offer
	Saved    rules.Coins
	// Cost is the coins that are needed, and the price of what is bought.
	Cost       rules.Coins
	PearlsSold int
	// Short is what is still missing after all that.
	Short rules.Coins
}

// Debit returns what paying takes out of the stores.
func (b Bill) Debit() rules.Goods {
	debit := b.Need
	debit.Add(b.Bought, -1)
	debit[rules.Coin] = int(max(0, b.Cost-rules.Pearl.Bid(b.PearlsSold)))
	debit[rules.Pearl] += b.PearlsSold
	return debit
}

// Outlay returns the face value by which paying leaves the stores poorer, with what is lost on the pearls sold.
func (b Bill) Outlay() rules.Coins {
	return b.Need.Worth() + rules.Pearl.Face(b.PearlsSold) - rules.Pearl.Bid(b.PearlsSold)
}

// Quote returns the bill for a need.
func (b *Base) Quote(need rules.Goods) Bill {
	bill := Bill{Need: need}
	_, bill.Bought = b.Stock.Change(need)
	bill.Bought[rules.Coin] = 0
	for good, n := range bill.Bought.All() {
		for _, part := range b.supply(good, n) {
			bill.Supplied, bill.Saved = append(bill.Supplied, part), bill.Saved+good.Face(part.Amount)-part.Price
		}
	}
	bill.Cost = rules.Coins(need[rules.Coin]) + bill.Bought.Worth() - bill.Saved
	if missing := bill.Cost - rules.Coins(b.Stock[rules.Coin]); missing > 0 {
		each := rules.Pearl.Bid(1)
		bill.PearlsSold = min(max(0, b.Stock[rules.Pearl]-need[rules.Pearl]), int((missing+each-1)/each))
		bill.Short = max(0, missing-rules.Pearl.Bid(bill.PearlsSold))
	}
	return bill
}

// Pay uses up a need, as Quote says.
func (b *Base) Pay(need rules.Goods) error {
	bill := b.Quote(need)
	if bill.Short > 0 {
		return rules.Reason{Name: "coins", N: int(bill.Short)}
	}
	traded := bill.Bought
	for _, part := range bill.Supplied {
		traded[part.Good] -= part.Amount
	}
	for good, n := range traded.All() {
		if left := b.OnSale(good); n > left {
			return rules.Reason{Name: "stock", N: left}
		}
	}
	for _, good := range Basics {
		b.Today.noteBought(good, traded[good])
	}
	for _, part := range bill.Supplied {
		if err := b.Supplier.Take(part); err != nil {
			return err
		}
	}
	need[rules.Coin] = int(bill.Cost - rules.Pearl.Bid(bill.PearlsSold))
	need[rules.Pearl] += bill.PearlsSold
	b.Gain(bill.Bought)
	b.Spend(need)
	return nil
}

// OnSale returns how much of a good the trader has for this base today.
func (b *Base) OnSale(good rules.Good) int {
	switch {
	case slices.Contains(Basics, good):
		return max(0, rules.Portals[b.Largest()].Most-b.Today.Bought[good])
	case good.Tradable() && good <= rules.MachineGun:
		return rules.MaxTrade
	}
	return 0
}

// Buy buys from the trader, for coins in hand.
func (b *Base) Buy(good rules.Good, n int) error {
	if !good.Tradable() || n <= 0 {
		return rules.ErrNotNow
	}
	if left := b.OnSale(good); n > left {
		return rules.Reason{Name: "stock", N: left}
	}
	price := int(good.Face(n))
	if price > b.Stock[rules.Coin] {
		return rules.Reason{Name: "coins", N: price - b.Stock[rules.Coin]}
	}
	if slices.Contains(Basics, good) {
		b.Today.noteBought(good, n)
	}
	b.Spend(rules.Of(rules.Coin, price))
	b.Gain(rules.Of(good, n))
	return nil
}

// Sell sells to the trader.
func (b *Base) Sell(good rules.Good, n int) error {
	if !good.Tradable() || n <= 0 {
		return rules.ErrNotNow
	}
	if n > b.Stock[good] {
		return rules.Reason{Name: "held"}
	}
	b.Spend(rules.Of(good, n))
	b.Gain(rules.Of(rules.Coin, int(good.Bid(n))))
	return nil
}
