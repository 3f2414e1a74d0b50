package portal

import (
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

var (
	mint = ledger.Mint(name)
	sink = ledger.Sink(name)
)

// goodIDs names the goods in the ledger and in the locale files. A treated weapon takes its twin's.
var goodIDs = map[rules.Good]string{
	rules.Coin: "coin", rules.Authority: "authority", rules.Pass: "pass", rules.Pearl: "pearl", rules.Salt: "salt",
	rules.Water: "water", rules.Portalin: "portalin", rules.Leather: "leather", rules.Iron: "iron", rules.Chrome: "chrome",
	rules.Nickel: "nickel", rules.Powder: "powder", rules.Elixir: "elixir", rules.Round: "round", rules.Vest: "vest",
	rules.Knuckles: "knuckles", rules.Knife: "knife", rules.Club: "club", rules.Axe: "axe", rules.Sabre: "sabre",
	rules.Pistol: "pistol", rules.Revolver: "revolver", rules.Shotgun: "shotgun", rules.Rifle: "rifle", rules.MachineGun: "machinegun",
	rules.Clothes: "clothes", rules.Pouch: "pouch", rules.Rig: "rig",
}

var ledgerGoods = func() (all [rules.GoodCount]ledger.Good) {
	for good := range rules.GoodCount {
		if all[good] = ledger.Good(goodIDs[good.Untreated()]); good != good.Untreated() {
			all[good] = "treated-" + all[good]
		}
	}
	return all
}()

func (game) Goods() (kinds []ledger.Kind) {
	for good := range rules.GoodCount {
		kinds = append(kinds, ledger.Kind{Good: ledgerGoods[good], Name: goodText(good), Places: good.Places()})
	}
	return kinds
}

// fromLedger returns this game's part of an account's goods.
func fromLedger(held ledger.Goods) (goods rules.Goods) {
	for good := range goods {
		goods[good] = int(held[ledgerGoods[good]])
	}
	return goods
}

func balance(r store.Reader, a ledger.Account) rules.Goods { return fromLedger(ledger.Balance(r, a)) }

// transfer moves goods, if there are any. What an account has no room for goes
// to the sink, so that a purse filled by an admin cannot stall a raid's end or a payout.
func transfer(w games.World, from, to ledger.Account, goods rules.Goods, why games.Text) error {
	if goods == (rules.Goods{}) {
		return nil
	}
	var held, spilt rules.Goods
	if to != sink {
		held = balance(w, to)
	}
	fits := ledger.Goods{}
	for good, n := range goods.All() {
		if spilt[good] = max(0, n+held[good]-int(ledger.MaxAmount)); spilt[good] < n {
			fits[ledgerGoods[good]] = ledger.Amount(n - spilt[good])
		}
	}
	if len(fits) > 0 {
		if err := ledger.Transfer(w, w.Now(), from, to, fits, why); err != nil {
			return err
		}
	}
	return transfer(w, from, sink, spilt, why)
}

func coins(n rules.Coins) rules.Goods { return rules.Of(rules.Coin, int(n)) }

func goodText(good rules.Good) games.Text {
	text := games.T("portal.good." + goodIDs[good.Untreated()])
	if good != good.Untreated() {
		return games.Join("", games.Sym("✨"), text)
	}
	return text
}

func amountText(good rules.Good, n int) games.Text { return games.Fixed(n, good.Places()) }

func coinsText(n rules.Coins) games.Text { return games.T("portal.coins").N("n", int(n)) }

func lineOf(good rules.Good, n int) games.Text {
	if good == rules.Coin {
		return coinsText(rules.Coins(n))
	}
	return games.T("portal.amount").With("good", goodText(good)).With("n", amountText(good, n))
}

// goodsText lists goods on one line, of which at most so many kinds are named.
func goodsText(goods rules.Goods, most int) games.Text {
	var lines []games.Text
	for good, n := range goods.All() {
		lines = append(lines, lineOf(good, n))
	}
	if len(lines) > most {
		lines = append(lines[:most], games.Sym("…"))
	}
	if len(lines) == 0 {
		return games.T("portal.nothing")
	}
	return games.Join(", ", lines...)
}

// billKinds is the most kinds of good that a line of a bill names. It keeps the longest bill inside a caption.
const billKinds = 10

func (h *holder) billText(bill rules.Bill) games.Text {
	takes := games.T("portal.bill.takes").With("goods", goodsText(bill.Need, billKinds))
	switch {
	case bill.Short > 0 && h.guild != nil:
		return games.Join("\n", takes, games.T("portal.bill.chest").N("n", int(bill.Short)))
	case bill.Short > 0:
		return games.Join("\n", takes, games.T("portal.bill.short").N("n", int(bill.Short)))
	}
	var trades []games.Text
	if price := bill.Bought.Worth(); price > 0 {
		trades = append(trades, games.T("portal.bill.bought").N("price", int(price)))
	}
	if bill.PearlsSold > 0 {
		trades = append(trades, games.T("portal.bill.sold").N("n", bill.PearlsSold))
	}
	return games.Join("\n", takes, games.Join(" ", trades...))
}

// priced adds a price to a label, unless there is none.
func priced(label games.Text, price rules.Coins) games.Text {
	if price == 0 {
		return label
	}
	return games.Join(" · ", label, coinsText(price))
}

func (h *holder) wallet() games.Text {
	parts := []games.Text{games.T("portal.wallet").N("coins", h.Stock[rules.Coin]).N("pearls", h.Stock[rules.Pearl])}
	if n := h.Stock[rules.Authority]; n > 0 {
		parts = append(parts, games.T("portal.authority").N("n", n))
	}
	if n := h.Stock[rules.Pass]; n > 0 {
		parts = append(parts, games.T("portal.passes").N("n", n))
	}
	return games.Join(" · ", parts...)
}

var (
	sizeIDs     = [rules.SizeCount]string{"small", "medium", "large", "great"}
	tierIDs     = [...]string{"none", "estate", "village", "town", "megapolis"}
	buildingIDs = [rules.BuildingCount]string{"farm", "mine", "saltworks", "laboratory", "forge", "gunshop", "sewing"}
	bandIDs     = [rules.BandCount]string{"brawlers", "cutthroats", "ogres", "berserkers", "duellists"}
	orderIDs    = [rules.OrderCount]string{"charge", "guard", "volley", "dodge", "feint", "hamstring", "rally", "onslaught", "smoke"}
)

func sizeText(size rules.Size) games.Text { return games.T("portal.size." + sizeIDs[size]) }

func tierText(tier rules.Tier) games.Text { return games.T("portal.tier." + tierIDs[tier]) }

func buildingText(b rules.Building) games.Text { return games.T("portal.building." + buildingIDs[b]) }

func bandText(band rules.Band) games.Text { return games.T("portal.band." + bandIDs[band]) }

func orderText(o rules.Order) games.Text { return games.T("portal.order." + orderIDs[o]) }
