package portal

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/rules"
)

const (
	historyEntries, historyRows = 100, 5
	// historyKinds is how many goods an entry names.
	historyKinds = 4
	// A button trades a bundle of a good that is cheaper than trifle, and else one.
	bundle             = 100
	trifle rules.Coins = 50
)

// A shelf is a group of goods that fits one screen.
type shelf struct {
	id    string
	goods []rules.Good
}

func goodsBetween(first, last rules.Good) (goods []rules.Good) {
	for good := first; good <= last; good++ {
		goods = append(goods, good)
	}
	return goods
}

var shelves = []shelf{
	{"raw", goodsBetween(rules.Pearl, rules.Powder)},
	{"gear", append(goodsBetween(rules.Elixir, rules.Vest), rules.Clothes, rules.Pouch, rules.Rig)},
	{"treated", goodsBetween(rules.Treated(rules.Knuckles), rules.Treated(rules.MachineGun))},
	{"plain", goodsBetween(rules.Knuckles, rules.MachineGun)},
}

func (s shelf) text() games.Text { return games.T("portal.shelf." + s.id) }

func shelfOf(good rules.Good) int {
	return max(0, slices.IndexFunc(shelves, func(s shelf) bool { return slices.Contains(s.goods, good) }))
}

// useText says what a good is for.
func useText(good rules.Good) games.Text {
	weapon, armed := good.Weapon()
	switch {
	case armed && good == good.Untreated():
		return games.T("portal.use.plain").N("damage", weapon.Damage).N("durability", weapon.Durability)
	case armed:
		return games.T("portal.use.treated").N("damage", weapon.Damage).N("durability", weapon.Durability)
	}
	return games.T("portal.use."+goodIDs[good]).N("heals", rules.ElixirPercent).N("stops", rules.ClothesPercent).
		N("rounds", rules.PouchRounds).N("transfers", rules.PouchTransfers).N("elixirs", rules.RigElixirs).N("uses", rules.RigUses)
}

func storesScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	title := games.T("portal.stores.title")
	if h.guild != nil {
		title = games.Join("\n", games.T("portal.chest.title"), h.allowanceText())
	}
	held := h.Stock
	held[rules.Coin], held[rules.Authority], held[rules.Pass], held[rules.Pearl] = 0, 0, 0, 0
	screen.Say(title, games.Gap(), h.wallet(), games.T("portal.stores.held").With("goods", goodsText(held, 20)))
	var buttons []games.Button
	for i, s := range shelves {
		buttons = append(buttons, games.Go(s.text(), h.side.at("shelf", i)))
	}
	if h.guild != nil {
		screen.Row(games.Go(goodText(rules.Coin), hallSide.at("good", int(rules.Coin))), games.Go(goodText(rules.Pearl), hallSide.at("good", int(rules.Pearl))))
	}
	screen.Grid(2, buttons...)
	screen.Row(games.Go(games.T("portal.button.history"), h.side.at("history")))
	screen.Row(ui.Back(h.side.at("home")), ui.Menu())
	return screen, nil
}

func shelfScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	if args.At(0) < 0 || args.At(0) >= len(shelves) {
		return screen, games.ErrOutdated
	}
	s := shelves[args.At(0)]
	screen.Say(games.Bold(s.text()), games.T("portal.stores.legend"), games.Gap())
	var buttons []games.Button
	for _, good := range s.goods {
		screen.Say(priced(lineOf(good, h.Stock[good]), good.Face(good.Unit())))
		buttons = append(buttons, games.Go(goodText(good.Untreated()), h.side.at("good", int(good))))
	}
	screen.Grid(3, buttons...)
	screen.Row(ui.Back(h.side.at("stores")), ui.Menu())
	return screen, nil
}

func goodScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	good := rules.Good(args.At(0))
	if h.guild != nil && (good.Tradable() || good == rules.Coin) {
		return chestGoodScreen(h, good), nil
	} else if !good.Tradable() {
		return screen, games.ErrOutdated
	}
	unit, held, onSale := good.Unit(), h.Stock[good], h.OnSale(good)
	terms := games.T("portal.stores.trader")
	if slices.Contains(rules.Basics, good) {
		terms = games.T("portal.stores.rationed").N("left", onSale)
	} else if onSale == 0 {
		terms = games.T("portal.stores.unsold")
	}
	screen.Say(games.Bold(lineOf(good, held)), useText(good), games.Gap(), h.wallet(), terms.N("price", int(good.Face(unit))).N("bid", int(good.Bid(unit))))
	usual := unit
	if good.Face(unit) < trifle {
		usual *= bundle
	}
	var selling, typing, market []games.Button
	if onSale > 0 {
		screen.Row(games.Do(priced(games.T("portal.button.buy").With("n", amountText(good, usual)), good.Face(usual)), buy, int(good), usual))
		typing = append(typing, games.Ask(games.T("portal.button.buysome"), buyTyped, int(good)))
	}
	if held > 0 {
		n := min(usual, held)
		selling = append(selling, games.Do(priced(games.T("portal.button.sell").With("n", amountText(good, n)), good.Bid(n)), sell, int(good), n))
		typing = append(typing, games.Ask(games.T("portal.button.sellsome"), sellTyped, int(good)))
		market = append(market, games.Ask(games.T("portal.button.offer"), offer, int(good)))
	}
	if n := lotCount(h.r, good)[0]; n > 0 {
		market = append(market, games.Go(games.T("portal.button.lots").N("n", int(n)), games.At("lots", int(good))))
	}
	screen.Row(selling...)
	screen.Row(typing...)
	screen.Row(market...)
	screen.Row(ui.Back(ownSide.at("shelf", shelfOf(good))), ui.Menu())
	return screen, nil
}

// amount returns the good of the first argument, and the amount that was typed or else is the second.
func (a *action) amount(asked bool) (rules.Good, int, error) {
	good, n := rules.Good(a.Args.At(0)), a.Args.At(1)
	if !good.Tradable() && good != rules.Coin || !asked && (n < 1 || n > rules.MaxTrade) {
		return 0, 0, games.ErrOutdated
	}
	if asked {
		n, err := typed.Amount(a.Text, good.Places(), rules.MaxTrade)
		return good, n, err
	}
	return good, n, nil
}

func trade(a *action) (outcome games.Outcome, err error) {
	good, n, err := a.amount(a.Verb == buyTyped || a.Verb == sellTyped)
	if err != nil {
		return outcome, err
	}
	h := a.own()
	if a.Verb == buy || a.Verb == buyTyped {
		err, outcome.Toast = h.Buy(good, n), games.T("portal.stores.bought").N("price", int(good.Face(n)))
	} else {
		err, outcome.Toast = h.Sell(good, n), games.T("portal.stores.sold").N("price", int(good.Bid(n)))
		emit(a, a.Player(), "sold", 1)
	}
	if err != nil {
		return outcome, err
	}
	outcome.Place, outcome.Toast = ownSide.at("good", int(good)), outcome.Toast.With("goods", lineOf(good, n))
	return outcome, h.store(a, games.T("portal.why.trader"))
}

func historyScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	entries := slices.DeleteFunc(ledger.History(h.r, h.owner.account(), historyEntries), func(e ledger.Entry) bool {
		return fromLedger(e.Change) == rules.Goods{}
	})
	page := ui.Paged(len(entries), historyRows, args.At(0))
	screen.Say(games.T("portal.stores.history"))
	for _, entry := range entries[page.From:page.To] {
		goods, lost := fromLedger(entry.Change).Change(rules.Goods{})
		sign := "➕"
		if lost != (rules.Goods{}) {
			goods, sign = lost, "➖"
		}
		screen.Say(games.Gap(), games.Join(" · ", games.Date(games.DayOf(entry.At.In(h.r.Now().Location()))), games.Clip(entry.Reason, 60)),
			games.Join(" ", games.Sym(sign), goodsText(goods, historyKinds)))
	}
	if len(entries) == 0 {
		screen.Say(games.T("portal.stores.blank"))
	}
	screen.Row(page.Turners(h.side.at("history"))...)
	screen.Row(ui.Back(h.side.at("stores")), ui.Menu())
	return screen, nil
}
