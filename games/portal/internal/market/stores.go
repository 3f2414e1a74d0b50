package market

import (
	"cmp"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const (
	// A button trades a bundle of a good that is cheaper than cheapBelow, and else one.
	bundle                 = 100
	cheapBelow rules.Coins = 50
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

func picture(base *state.Base) games.Picture {
	if base.Guild != nil {
		return display.Gate(base)
	}
	return display.Stall
}

func storesScreen(base *state.Base, _ route.Side) (screen games.Screen, err error) {
	screen.Picture = picture(base)
	title := games.T("portal.stores.title")
	if base.Guild != nil {
		title = games.Join("\n", games.T("portal.chest.title"), display.Allowance(base))
	}
	held := base.Stock
	held[rules.Coin], held[rules.Authority], held[rules.Pass], held[rules.Pearl] = 0, 0, 0, 0
	screen.Say(title)
	if held != (rules.Goods{}) {
		screen.Say(games.Unpictured(games.T("portal.stores.held").With("goods", display.Goods(held, 20))))
		screen.Picture = display.GoodsTable(held, "held", display.LineKinds).Under(screen.Picture)
	}
	display.ShowWallet(&screen, base)
	var buttons []games.Button
	for i, s := range shelves {
		buttons = append(buttons, games.Go(s.text(), route.Shelf.At(route.ShelfArgs{Side: base.Side, Shelf: i})))
	}
	if base.Guild != nil {
		button := games.Go(display.Good(rules.Pearl), route.GoodAt(route.Hall, rules.Pearl))
		screen.Row(games.Go(display.Good(rules.Coin), route.GoodAt(route.Hall, rules.Coin)), button)
	}
	screen.Grid(2, buttons...)
	var market games.Button
	if base.Guild == nil && base.Save.Cleared && (state.Market.On(base.Reader) || len(base.Save.Lots) > 0) {
		market = games.Go(games.T("portal.button.market"), route.Market.At(route.PageArgs{}))
	}
	screen.Row(market, games.Go(games.T("portal.button.history"), route.History.At(route.HistoryArgs{Side: base.Side})))
	screen.Row(ui.Back(display.HomePlace(base.Side)), ui.Menu())
	return screen, nil
}

func shelfScreen(base *state.Base, in route.ShelfArgs) (screen games.Screen, err error) {
	screen.Picture = picture(base)
	if in.Shelf < 0 || in.Shelf >= len(shelves) {
		return screen, games.ErrOutdated
	}
	s := shelves[in.Shelf]
	screen.Say(games.Bold(s.text()), games.T("portal.shelf.about."+s.id), games.T("portal.stores.choose"))
	screen.Say(games.Unpictured(games.T("portal.stores.legend")))
	table := display.NewTable("good", "held", "price")
	var buttons []games.Button
	for _, good := range s.goods {
		held, price := base.Stock[good], good.Face(good.Unit())
		table.Add(display.Good(good.Untreated()), display.Measure(good, held), games.Num(int(price)))
		screen.Say(games.Unpictured(display.Priced(display.GoodAmount(good, held), price)))
		buttons = append(buttons, games.Go(display.Good(good.Untreated()), route.GoodAt(base.Side, good)))
	}
	screen.Picture = table.Under(screen.Picture)
	ui.Pick(&screen, games.T("portal.stores.pick"), 3, buttons...)
	screen.Row(ui.Back(route.Stores.At(base.Side)), ui.Menu())
	return screen, nil
}

func goodScreen(base *state.Base, in route.StoredGoodArgs) (screen games.Screen, err error) {
	screen.Picture = picture(base)
	good := in.Good
	if base.Guild != nil && (good.Tradable() || good == rules.Coin) {
		return chestGoodScreen(base, good), nil
	} else if !good.Tradable() {
		return screen, games.ErrOutdated
	}
	unit, held, onSale := good.Unit(), base.Stock[good], base.OnSale(good)
	terms := games.T("portal.stores.trader")
	if slices.Contains(economy.Basics, good) {
		terms = games.T("portal.stores.rationed").N("left", onSale)
	} else if onSale == 0 {
		terms = games.T("portal.stores.unsold")
	}
	have := games.T("portal.stores.have").With("good", display.Good(good)).With("n", display.Measure(good, held))
	screen.Say(have, display.GoodUse(good), terms.N("price", int(good.Face(unit))).N("bid", int(good.Bid(unit))))
	display.ShowWallet(&screen, base)
	usual := unit
	if good.Face(unit) < cheapBelow {
		usual *= bundle
	}
	var short games.Text
	if n := int(good.Face(usual)) - base.Stock[rules.Coin]; n > 0 && onSale > 0 {
		short = games.T("portal.stores.short").N("n", n)
	}
	sold, lots := cmp.Or(min(usual, held), usual), int(lotCount(base.Reader, good)[0])
	priced := display.Priced(games.T("portal.button.buy").With("n", display.Measure(good, usual)), good.Face(usual))
	buy := route.Buy.Do(priced, route.AmountArgs{Good: good, Amount: usual})
	label := display.Priced(games.T("portal.button.sell").With("n", display.Measure(good, sold)), good.Bid(sold))
	sell := route.Sell.Do(label, route.AmountArgs{Good: good, Amount: sold})
	screen.Row(buy.OffIf(onSale == 0 || !short.IsZero(), short))
	screen.Row(sell.OffIf(held == 0, games.Text{}))
	cannotBuy := onSale == 0 || base.Stock[rules.Coin] < int(good.Face(1))
	screen.Row(route.BuyTyped.Ask(games.T("portal.button.buysome"), route.GoodArgs{Good: good}).OffIf(cannotBuy, games.Text{}),
		route.SellTyped.Ask(games.T("portal.button.sellsome"), route.GoodArgs{Good: good}).OffIf(held == 0, games.Text{}))
	if state.Market.On(base.Reader) {
		screen.Row(route.OfferTyped.Ask(games.T("portal.button.offer"), route.GoodArgs{Good: good}).OffIf(held == 0, games.Text{}),
			games.Go(games.T("portal.button.lots").N("n", lots), route.Lots.At(route.LotsArgs{Good: good})).OffIf(lots == 0, games.Text{}))
	}
	screen.Row(ui.Back(route.Shelf.At(route.ShelfArgs{Side: route.Own, Shelf: shelfOf(good)})), ui.Menu())
	return screen, nil
}

func buyGood(a *state.Action, in route.AmountArgs) (outcome games.Outcome, err error) {
	good, n := in.Good, in.Amount
	if !in.Valid() {
		return outcome, games.ErrOutdated
	}
	base := a.OwnBase()
	base.Agree(state.Coins(good.Face(n)))
	if err := base.Buy(good, n); err != nil {
		return outcome, err
	}
	toast := games.T("portal.stores.bought").N("price", int(good.Face(n))).With("goods", display.GoodAmount(good, n))
	return games.Outcome{Place: route.GoodAt(route.Own, good), Toast: toast}, base.Store(a, games.T("portal.why.trader"))
}

func sellGood(a *state.Action, in route.AmountArgs) (outcome games.Outcome, err error) {
	good, n := in.Good, in.Amount
	if !in.Valid() {
		return outcome, games.ErrOutdated
	}
	base := a.OwnBase()
	base.Agree(rules.Of(good, n))
	if err := base.Sell(good, n); err != nil {
		return outcome, err
	}
	state.Emit(a, a.Player(), "sold", 1)
	toast := games.T("portal.stores.sold").N("price", int(good.Bid(n))).With("goods", display.GoodAmount(good, n))
	return games.Outcome{Place: route.GoodAt(route.Own, good), Toast: toast}, base.Store(a, games.T("portal.why.trader"))
}

func chestGoodScreen(base *state.Base, good rules.Good) (screen games.Screen) {
	screen.Picture = picture(base)
	held := state.Balance(base.Reader, state.Owner(base.Reader.Player()).Account())[good]
	screen.Say(games.T("portal.chest.good").With("good", display.Good(good)).
		With("chest", display.Measure(good, base.Stock[good])).With("own", display.Measure(good, held)), display.Allowance(base))
	var gifts []games.Button
	before := 0
	for _, step := range []int{10, 100, 1_000} {
		// The first step that the player cannot pay in full gives all that they have.
		n, spare := step*good.Unit(), held > before
		before = n
		if spare {
			n = min(n, held)
		}
		words := games.Join("", games.Sym("📥 +"), display.Amount(good, n))
		gifts = append(gifts, route.Give.Do(words, route.AmountArgs{Good: good, Amount: n}).OffIf(!spare, games.Text{}))
	}
	screen.Row(gifts...)
	left, limited := base.Guild.Allowance(base.Reader)
	cannotTake := base.Stock[good] == 0 || limited && left.Withdrawals < good.Face(1)
	var wait games.Text
	if base.Guild.OnProbation(base.Reader) {
		wait = state.ReasonText(rules.Reason{Name: "probation", N: state.ProbationDays})
	}
	screen.Row(route.GiveTyped.Ask(games.T("portal.button.give"), route.GoodArgs{Good: good}).OffIf(held == 0, games.Text{}),
		route.TakeTyped.Ask(games.T("portal.button.take"), route.GoodArgs{Good: good}).OffIf(cannotTake, wait))
	screen.Row(ui.Back(route.Stores.At(route.Hall)), ui.Menu())
	return screen
}
