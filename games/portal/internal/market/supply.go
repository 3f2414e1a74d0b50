package market

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

// quickPercent of the face value is the price of a lot that is listed in one tap.
const quickPercent = 95

// A supplier lets a player's bills buy from the others' lots.
type supplier struct {
	r games.Reader
	// w is nil for a screen, which pays nothing.
	w    games.World
	lots map[rules.Good][]Lot
}

// Browse has a base's bills count on the lots, for a screen.
func Browse(base *state.Base) { Shop(nil, base) }

// Shop has a base's bills buy from the lots. A hall's do not, nor those of a young account, whose trade has a daily limit.
func Shop(w games.World, base *state.Base) {
	if r := base.Reader; base.Guild == nil && !base.Young() && state.MayTrade(r) {
		base.Supplier = &supplier{r: r, w: w, lots: map[rules.Good][]Lot{}}
	}
}

func (s *supplier) Offers(good rules.Good) (offers []economy.Offer) {
	if _, read := s.lots[good]; !read {
		s.lots[good] = nil
		for _, stored := range games.Scan[Lot](s.r, store.Range{Prefix: LotPrefixOf(good), Limit: economy.SuppliedLots}) {
			if seller := stored.Value.Seller; seller != s.r.Player() && s.r.Denied(seller, games.Trade).IsZero() {
				s.lots[good] = append(s.lots[good], stored.Value)
			}
		}
	}
	for _, l := range s.lots[good] {
		offers = append(offers, economy.Offer{Lot: l.Key.ID, Good: good, Amount: l.Amount, Price: l.Price})
	}
	return offers
}

// Take books the seller's side against the mint and the sink, as the base books the buyer's. Together they come to the fee.
func (s *supplier) Take(part economy.Offer) error {
	w, lots := s.w, s.lots[part.Good]
	l := lots[slices.IndexFunc(lots, func(l Lot) bool { return l.Key.ID == part.Lot })]
	l.remove(w)
	l.noteSale(w, part.Amount, part.Price)
	if rest := l; part.Amount < l.Amount {
		// Under a new key, the buttons that name the whole lot find it gone.
		rest.Key.ID, rest.Amount, rest.Price = w.NewID(), l.Amount-part.Amount, l.Price-part.Price
		rest.Counted = min(l.Counted, part.Good.Face(rest.Amount))
		rest.put(w)
	} else {
		l.tellSold(w)
	}
	why, seller := games.T("portal.why.market"), ledger.Of(l.Seller)
	return errors.Join(
		state.Transfer(w, Escrow(l.Seller), state.Sink, rules.Of(part.Good, part.Amount), why),
		state.Transfer(w, state.Mint, seller, state.Coins(part.Price), why),
		state.Transfer(w, seller, state.Sink, state.Coins(rules.Fee(part.Price)), games.T("portal.why.fee")))
}

// OfferToList adds a button that lists a batch of a good a little under the trader's price, if the player can do that.
func OfferToList(screen *games.Screen, base *state.Base, good rules.Good, batch int) {
	n := min(base.Stock[good], batch)
	if base.Guild != nil || canList(base, base.Save, good, n) != nil || !state.MayTrade(base.Reader) ||
		base.CountPassedOn(good.Face(n)) != nil {
		return
	}
	lowest, _ := good.Band(n)
	price := max(lowest, good.Face(n)*quickPercent/100)
	screen.Say(games.T("portal.market.spare").With("goods", display.GoodAmount(good, n)).N("price", int(price)))
	label := games.T("portal.market.quick").With("n", display.Measure(good, n))
	screen.Row(route.ListLot.Do(label, route.ListArgs{Good: good, Amount: n, Price: price}))
}
