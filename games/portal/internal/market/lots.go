package market

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

const lotPrefix = "portal/lot/"

// LotPrefixOf returns the prefix of a good's lots, which is also the key of their counter.
func LotPrefixOf(good rules.Good) string { return fmt.Sprintf("%s%d/", lotPrefix, good) }

// LotRecord returns where a lot is stored.
func LotRecord(k route.LotKey) games.Record[Lot] {
	return games.Record[Lot](LotPrefixOf(k.Good) + games.Ordered(k.Rate) + games.Ordered(k.ID))
}

// LotTimerName names the timer that sends a lot back to its seller.
func LotTimerName(k route.LotKey) string { return "lot/" + games.Ordered(k.ID) }

// A Lot is goods on offer. It never changes: it is bought or withdrawn, and what a bill leaves of it is a new lot.
type Lot struct {
	Key    route.LotKey
	Seller games.PlayerID
	Amount int
	Price  rules.Coins
	// Counted is what listing it on the day Listed took of a young account's limit.
	Counted rules.Coins `cbor:",omitempty"`
	Listed  rules.Day   `cbor:",omitempty"`
	Ends    time.Time   `cbor:",omitzero"`
}

// Goods returns what the lot holds.
func (l Lot) Goods() rules.Goods { return rules.Of(l.Key.Good, l.Amount) }

func (l Lot) text() games.Text {
	return display.Priced(display.GoodAmount(l.Key.Good, l.Amount), l.Price)
}

// Escrow holds the goods of a seller's lots.
func Escrow(p games.PlayerID) ledger.Account { return ledger.Vault("portal/market/" + p.String()) }

// lotCount returns how many lots each of the goods has. It reads shared counters, so it is for View.
func lotCount(r store.Reader, goods ...rules.Good) []int64 {
	keys := make([]string, len(goods))
	for i, good := range goods {
		keys[i] = LotPrefixOf(good)
	}
	return r.Count(keys...)
}

// sizeLot leads from the amount of a new lot to its price.
func sizeLot(a *state.Action, in route.AmountArgs) (games.Outcome, error) {
	return route.Offer.Show(in), canList(a.OwnBase(), a.Save(), in.Good, in.Amount)
}

func listAtTypedPrice(a *state.Action, in route.AmountArgs) (games.Outcome, error) {
	if err := canList(a.OwnBase(), a.Save(), in.Good, in.Amount); err != nil {
		return games.Outcome{}, err
	}
	price, err := typed.Amount(a.Text, 0, int(ledger.MaxAmount))
	if err != nil {
		return games.Outcome{}, err
	}
	return listLot(a, route.ListArgs{Good: in.Good, Amount: in.Amount, Price: rules.Coins(price)})
}

func canList(base *state.Base, s state.Save, good rules.Good, n int) error {
	switch {
	case !good.Tradable() || n < 1 || n > rules.MaxTrade:
		return rules.ErrNotNow
	case n > base.Stock[good]:
		return rules.Reason{Name: "held"}
	case len(s.Lots) >= rules.MaxLots:
		return rules.Reason{Name: "lots", N: rules.MaxLots}
	}
	return nil
}

func listLot(a *state.Action, in route.ListArgs) (outcome games.Outcome, err error) {
	base, good, n := a.OwnBase(), in.Good, in.Amount
	if err := canList(base, a.Save(), good, n); err != nil {
		return outcome, err
	}
	l := Lot{Seller: a.Player(), Amount: n, Price: in.Price, Ends: a.Now().Add(rules.LotDays * state.Day)}
	if lowest, highest := good.Band(n); l.Price < lowest || l.Price > highest {
		return outcome, games.Refuse(games.T("portal.market.band").N("lowest", int(lowest)).N("highest", int(highest)))
	}
	l.Key = route.LotKey{Good: good, Rate: int(l.Price * 1000 / good.Face(n)), ID: a.NewID()}
	before := base.Today.Passed
	if err := base.CountPassedOn(good.Face(n)); err != nil {
		return outcome, err
	}
	l.Counted, l.Listed = base.Today.Passed-before, base.Today.Day
	l.put(a)
	state.Emit(a, a.Player(), "listed", 1)
	return games.Outcome{Place: route.OwnLots.At(), Toast: games.T("portal.market.listed").With("lot", l.text())}, errors.Join(
		base.Store(a, games.Text{}),
		state.Transfer(a, base.Owner.Account(), Escrow(l.Seller), l.Goods(), games.T("portal.why.listed")))
}

func dropLot(s *state.Save, key route.LotKey) {
	s.Lots = slices.DeleteFunc(s.Lots, func(k route.LotKey) bool { return k == key })
}

// put and remove change the market and the seller's save, but move no goods.
func (l Lot) put(w games.World) {
	LotRecord(l.Key).Put(w, l)
	w.Add(LotPrefixOf(l.Key.Good), 1)
	w.Set(lotTimer.Timer(LotTimerName(l.Key), l.Key, l.Ends))
	state.UpdateSave(w, l.Seller, func(s *state.Save) { s.Lots = append(s.Lots, l.Key) })
}

func (l Lot) remove(w games.World) {
	LotRecord(l.Key).Delete(w)
	w.Add(LotPrefixOf(l.Key.Good), -1)
	w.Cancel(LotTimerName(l.Key))
	state.UpdateSave(w, l.Seller, func(s *state.Save) { dropLot(s, l.Key) })
}

// noteSale counts a sale of some of the lot to the player, with what it passes on above the trader's bid.
func (l Lot) noteSale(w games.World, amount int, price rules.Coins) {
	state.Emit(w, l.Seller, "sold", 1)
	overpaid := ledger.Amount(price - l.Key.Good.Bid(amount))
	ledger.NoteFlow(w, ledger.Flow{From: w.Player(), To: l.Seller, Value: overpaid})
	ledger.NoteFlow(w, ledger.Flow{From: l.Seller, To: w.Player(), Value: -overpaid})
}

func (l Lot) tellSold(w games.World) {
	w.Notify(l.Seller, games.Notice{
		Kind: games.GoodsNotice, Text: games.T("portal.market.sold").With("lot", l.text()).N("net", int(l.Price-rules.Fee(l.Price))),
		Label: games.T("portal.button.market"), Place: route.Market.At(route.PageArgs{}),
	})
}

// release takes a lot off the market, and hands its goods to a player.
func (l Lot) release(w games.World, to games.PlayerID, why games.Text) error {
	l.remove(w)
	return state.Transfer(w, Escrow(l.Seller), ledger.Of(to), l.Goods(), why)
}

// canBuy returns why a player cannot buy a lot, or counts it against a young account's limit.
func canBuy(base *state.Base, l Lot) error {
	if missing := int(l.Price) - base.Stock[rules.Coin]; missing > 0 {
		return rules.Reason{Name: "coins", N: missing}
	}
	// Overpaying would move coins between accounts, so what exceeds the trader's bid counts as passed on.
	return base.CountPassedOn(l.Price - l.Key.Good.Bid(l.Amount))
}

func buyLot(a *state.Action, in route.LotKey) (outcome games.Outcome, err error) {
	l, found := LotRecord(in).Get(a)
	if !found {
		return outcome, games.RefuseAt(route.Market.At(route.PageArgs{}), games.T("portal.market.gone"))
	}
	if !a.Denied(l.Seller, games.Trade).IsZero() { // it was listed before the sanction, and goes back
		gone := games.Outcome{Place: route.Market.At(route.PageArgs{}), Toast: games.T("portal.market.gone")}
		return gone, expireLot(a, in)
	}
	base := a.OwnBase()
	if l.Seller == a.Player() {
		return outcome, games.ErrOutdated
	} else if err := canBuy(base, l); err != nil {
		return outcome, err
	}
	why, fee := games.T("portal.why.market"), rules.Fee(l.Price)
	l.tellSold(a)
	l.noteSale(a, l.Amount, l.Price)
	done := games.Outcome{Place: route.Market.At(route.PageArgs{}), Toast: games.T("portal.market.bought").With("lot", l.text())}
	return done, errors.Join(
		base.Store(a, why),
		state.Transfer(a, base.Owner.Account(), ledger.Of(l.Seller), state.Coins(l.Price), why),
		state.Transfer(a, ledger.Of(l.Seller), state.Sink, state.Coins(fee), games.T("portal.why.fee")),
		l.release(a, a.Player(), why))
}

func withdrawLot(a *state.Action, in route.LotKey) (games.Outcome, error) {
	l, found := LotRecord(in).Get(a)
	if !found || l.Seller != a.Player() {
		return games.Outcome{}, games.RefuseAt(route.OwnLots.At(), games.T("portal.market.gone"))
	}
	if base := a.OwnBase(); l.Counted > 0 && l.Listed == base.Today.Day {
		base.Today.Passed -= l.Counted
		if err := base.Store(a, games.Text{}); err != nil {
			return games.Outcome{}, err
		}
	}
	return games.Outcome{Place: route.OwnLots.At(), Toast: games.T("portal.market.returned").With("lot", l.text())},
		l.release(a, l.Seller, games.T("portal.why.returned"))
}

func expireLot(w games.World, key route.LotKey) error {
	l, found := LotRecord(key).Get(w)
	if !found {
		return nil
	}
	w.Notify(l.Seller, games.Notice{
		Kind: games.GoodsNotice, Text: games.T("portal.market.returned").With("lot", l.text()),
		Label: games.T("portal.button.market"), Place: route.Market.At(route.PageArgs{}),
	})
	return l.release(w, l.Seller, games.T("portal.why.returned"))
}

// LotsBy returns a player's lots.
func LotsBy(r store.Reader, p games.PlayerID) (lots []Lot) {
	for _, key := range state.SaveOf(p).Value(r).Lots {
		lots = append(lots, LotRecord(key).Value(r))
	}
	return lots
}

// Forget withdraws a player's lots, and closes their escrow.
func Forget(w games.World, p games.PlayerID) error {
	for _, l := range LotsBy(w, p) {
		if err := l.release(w, p, games.T("portal.why.returned")); err != nil {
			return err
		}
	}
	return ledger.Close(w, Escrow(p))
}
