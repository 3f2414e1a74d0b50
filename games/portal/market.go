package portal

import (
	"errors"
	"fmt"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

const lotPrefix = "portal/lot/"

// A lotKey orders a good's lots by price.
type lotKey struct {
	Good rules.Good
	// Rate is the price in thousandths of the face value.
	Rate int
	ID   int
}

func lotAt(args games.Args) lotKey { return lotKey{rules.Good(args.At(0)), args.At(1), args.At(2)} }

func (k lotKey) args() []int { return []int{int(k.Good), k.Rate, k.ID} }

func lotsOf(good rules.Good) string { return fmt.Sprintf("%s%d/", lotPrefix, good) }

func (k lotKey) record() games.Record[lot] {
	return games.Record[lot](lotsOf(k.Good) + games.Ordered(k.Rate) + games.Ordered(k.ID))
}

func (k lotKey) timer() string { return "lot/" + games.Ordered(k.ID) }

// A lot is goods on offer. It never changes: it is bought whole, or withdrawn.
type lot struct {
	Key    lotKey
	Seller games.PlayerID
	Amount int
	Price  rules.Coins
}

func (l lot) goods() rules.Goods { return rules.Of(l.Key.Good, l.Amount) }

func (l lot) text() games.Text { return priced(lineOf(l.Key.Good, l.Amount), l.Price) }

// escrow holds the goods of a seller's lots.
func escrow(p games.PlayerID) ledger.Account { return ledger.Vault("portal/market/" + p.String()) }

// lotCount returns how many lots each of the goods has. It reads shared counters, so it is for View.
func lotCount(r store.Reader, goods ...rules.Good) []int64 {
	keys := make([]string, len(goods))
	for i, good := range goods {
		keys[i] = lotsOf(good)
	}
	return r.Count(keys...)
}

func sizeLot(a *action) (games.Outcome, error) {
	good, n, err := a.amount(true)
	if err == nil {
		err = canList(a.own(), *a.save, good, n)
	}
	return games.Show("offer", int(good), n), err
}

func canList(h *holder, s save, good rules.Good, n int) error {
	switch {
	case !good.Tradable() || n < 1 || n > rules.MaxTrade:
		return rules.ErrNotNow
	case n > h.Stock[good]:
		return rules.Reason{Name: "held"}
	case len(s.Lots) >= rules.MaxLots:
		return rules.Reason{Name: "lots", N: rules.MaxLots}
	}
	return nil
}

func listLot(a *action) (outcome games.Outcome, err error) {
	h, good, n, price := a.own(), rules.Good(a.Args.At(0)), a.Args.At(1), a.Args.At(2)
	if err := canList(h, *a.save, good, n); err != nil {
		return outcome, err
	}
	if a.Verb == listTyped {
		if price, err = typed.Amount(a.Text, 0, int(ledger.MaxAmount)); err != nil {
			return outcome, err
		}
	}
	l := lot{Seller: a.Player(), Amount: n, Price: rules.Coins(price)}
	if lowest, highest := good.Band(n); l.Price < lowest || l.Price > highest {
		return outcome, games.Refuse(games.T("portal.market.band").N("lowest", int(lowest)).N("highest", int(highest)))
	}
	l.Key = lotKey{good, int(l.Price * 1000 / good.Face(n)), a.NewID()}
	if err := h.passOn(good.Face(n)); err != nil {
		return outcome, err
	}
	l.Key.record().Put(a, l)
	a.Add(lotsOf(good), 1)
	a.save.Lots = append(a.save.Lots, l.Key)
	a.Set(games.Timer{Name: l.Key.timer(), Verb: lotTimer, Args: l.Key.args(), At: a.Now().Add(rules.LotDays * day)})
	return games.Outcome{Place: games.At("mine"), Toast: games.T("portal.market.listed").With("lot", l.text())}, errors.Join(
		h.store(a, games.Text{}),
		transfer(a, h.owner.account(), escrow(l.Seller), l.goods(), games.T("portal.why.listed")))
}

func (s *save) dropLot(key lotKey) {
	s.Lots = slices.DeleteFunc(s.Lots, func(k lotKey) bool { return k == key })
}

// release takes a lot off the market, and hands its goods to a player.
func (l lot) release(w games.World, to games.PlayerID, why games.Text) error {
	l.Key.record().Delete(w)
	w.Add(lotsOf(l.Key.Good), -1)
	w.Cancel(l.Key.timer())
	amend(w, l.Seller, func(s *save) { s.dropLot(l.Key) })
	return transfer(w, escrow(l.Seller), ledger.Of(to), l.goods(), why)
}

// afford returns why a player cannot buy a lot, or counts it against a young account's limit.
func (h *holder) afford(l lot) error {
	if missing := int(l.Price) - h.Stock[rules.Coin]; missing > 0 {
		return rules.Reason{Name: "coins", N: missing}
	}
	// Paying more than the trader would give for the goods is a way to hand coins on.
	return h.passOn(l.Price - l.Key.Good.Bid(l.Amount))
}

func buyLot(a *action) (outcome games.Outcome, err error) {
	l, found := lotAt(a.Args).record().Get(a)
	if !found {
		return outcome, games.RefuseAt(games.At("market"), games.T("portal.market.gone"))
	}
	h := a.own()
	if l.Seller == a.Player() {
		return outcome, games.ErrOutdated
	} else if err := h.afford(l); err != nil {
		return outcome, err
	}
	why, fee := games.T("portal.why.market"), rules.Fee(l.Price)
	a.Notify(l.Seller, games.Notice{
		Kind: games.GoodsNotice, Text: games.T("portal.market.sold").With("lot", l.text()).N("net", int(l.Price-fee)),
		Label: games.T("portal.button.market"), Place: games.At("market"),
	})
	emit(a, l.Seller, "sold", 1)
	return games.Outcome{Place: games.At("market"), Toast: games.T("portal.market.bought").With("lot", l.text())}, errors.Join(
		h.store(a, why),
		transfer(a, h.owner.account(), ledger.Of(l.Seller), coins(l.Price-fee), why),
		transfer(a, h.owner.account(), sink, coins(fee), games.T("portal.why.fee")),
		l.release(a, a.Player(), why))
}

func withdrawLot(a *action) (games.Outcome, error) {
	l, found := lotAt(a.Args).record().Get(a)
	if !found || l.Seller != a.Player() {
		return games.Outcome{}, games.RefuseAt(games.At("mine"), games.T("portal.market.gone"))
	}
	a.save.dropLot(l.Key)
	return games.Outcome{Place: games.At("mine"), Toast: games.T("portal.market.returned").With("lot", l.text())},
		l.release(a, l.Seller, games.T("portal.why.returned"))
}

func expireLot(w games.World, key lotKey) error {
	l, found := key.record().Get(w)
	if !found {
		return nil
	}
	w.Notify(l.Seller, games.Notice{
		Kind: games.GoodsNotice, Text: games.T("portal.market.returned").With("lot", l.text()),
		Label: games.T("portal.button.market"), Place: games.At("market"),
	})
	return l.release(w, l.Seller, games.T("portal.why.returned"))
}
