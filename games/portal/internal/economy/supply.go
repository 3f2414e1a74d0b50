package economy

import "gatehouse/games/portal/internal/rules"

// SuppliedLots is how many of a good's cheapest lots a bill looks at.
const SuppliedLots = 8

// An Offer is goods that another player sells, or the part of them that a bill takes.
type Offer struct {
	// Lot tells it from the others of its Supplier.
	Lot    int
	Good   rules.Good
	Amount int
	Price  rules.Coins
}

// A Supplier is the players' market, as one buyer's bills see it.
type Supplier interface {
	// Offers returns those of a good, the cheapest first. It gives the same answer until Take is called.
	Offers(rules.Good) []Offer
	// Take pays the seller of a part of an offer, and takes it off the market. The buyer's side is booked by Pay.
	Take(Offer) error
}

// supply returns the parts of offers that cover up to n of a good for less than the trader asks.
// A part so small that its seller would get less than the trader pays is left alone.
func (b *Base) supply(good rules.Good, n int) (parts []Offer) {
	if b.Supplier == nil || !good.Tradable() {
		return nil
	}
	for _, offer := range b.Supplier.Offers(good) {
		part, whole := offer, rules.Coins(offer.Amount)
		part.Amount = min(n, offer.Amount)
		part.Price = (offer.Price*rules.Coins(part.Amount) + whole - 1) / whole
		restIsPriced := part.Amount == offer.Amount || part.Price < offer.Price
		if part.Price < good.Face(part.Amount) && part.Price-rules.Fee(part.Price) >= good.Bid(part.Amount) && restIsPriced {
			parts, n = append(parts, part), n-part.Amount
		}
	}
	return parts
}
