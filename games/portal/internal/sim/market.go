package sim

import (
	"slices"

	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

// askedPercent of the face value is what the simulated players ask for their surplus.
const askedPercent = 85

// A lot is goods that a player has listed.
type lot struct {
	economy.Offer
	seller *player
	listed int
}

// A bazaar is a server's market. Its lots all ask the same, so the oldest comes first.
type bazaar struct {
	lots   []*lot
	listed int
	// supplied is the face value of what bills have taken.
	supplied rules.Coins
}

// list offers a player's goods, unless they have all the lots that they may.
func (b *bazaar) list(p *player, good rules.Good, n int) bool {
	own := 0
	for _, l := range b.lots {
		if l.seller == p {
			own++
		}
	}
	if n <= 0 || own >= rules.MaxLots {
		return false
	}
	b.listed++
	p.Spend(rules.Of(good, n))
	offer := economy.Offer{Lot: b.listed, Good: good, Amount: n, Price: good.Face(n) * askedPercent / 100}
	b.lots = append(b.lots, &lot{offer, p, p.day})
	return true
}

// expire sells to the trader what nobody has bought in time.
func (b *bazaar) expire(day int) {
	b.lots = slices.DeleteFunc(b.lots, func(l *lot) bool {
		over := l.Amount == 0 || day-l.listed >= rules.LotDays
		if over {
			l.seller.Gain(rules.Of(rules.Coin, int(l.Good.Bid(l.Amount))))
		}
		return over
	})
}

// A stall is the bazaar as one buyer's bills see it.
type stall struct{ buyer *player }

func (s stall) Offers(good rules.Good) (offers []economy.Offer) {
	for _, l := range s.buyer.bazaar.lots {
		if l.Good == good && l.seller != s.buyer && l.Amount > 0 && len(offers) < economy.SuppliedLots {
			offers = append(offers, l.Offer)
		}
	}
	return offers
}

func (s stall) Take(part economy.Offer) error {
	b := s.buyer.bazaar
	l := b.lots[slices.IndexFunc(b.lots, func(l *lot) bool { return l.Lot == part.Lot })]
	l.Amount, l.Price = l.Amount-part.Amount, l.Price-part.Price
	l.seller.Gain(rules.Of(rules.Coin, int(part.Price-rules.Fee(part.Price))))
	b.supplied += part.Good.Face(part.Amount)
	return nil
}
