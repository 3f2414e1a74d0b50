package market

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

const (
	// marketRows of goods or lots fill three rows of buttons.
	marketRows = 6
	// shownLots is how many of a good's cheapest lots can be paged through.
	shownLots = 120
)

var offeredPercents = []int{rules.LowestPercent, 85, 100, 120}

func marketScreen(base *state.Base, in route.PageArgs) (screen games.Screen, err error) {
	screen.Picture = display.Stall
	if !state.Market.On(base.Reader) {
		screen.Say(games.T("portal.market.closed"))
		screen.Row(ui.Back(route.Stores.At(route.Own)), games.Go(games.T("portal.button.mine"), route.OwnLots.At()), ui.Menu())
		return screen, nil
	}
	goods := goodsBetween(rules.Pearl, rules.GoodCount-1)
	var buttons []games.Button
	for i, n := range lotCount(base.Reader, goods...) {
		if n > 0 {
			words := games.Join(" · ", display.GoodSign(goods[i]), games.Num(int(n)))
			buttons = append(buttons, games.Go(words, route.Lots.At(route.LotsArgs{Good: goods[i]})))
		}
	}
	note := games.T("portal.market.choose")
	if len(buttons) == 0 {
		note = games.T("portal.market.empty")
	}
	screen.Say(games.T("portal.market.title").N("lowest", rules.LowestPercent).
		N("highest", rules.HighestPercent).N("fee", rules.MarketFeePercent), note)
	display.ShowWallet(&screen, base)
	toMarket := route.Market.Pages(route.PageArgs{})
	ui.List{
		Prompt: games.T("portal.stores.pick"), Options: buttons, Columns: 2, Rows: marketRows / 2, Place: toMarket,
	}.AddTo(&screen, in.Page)
	screen.Row(ui.Back(route.Stores.At(route.Own)), games.Go(games.T("portal.button.mine"), route.OwnLots.At()), ui.Menu())
	return screen, nil
}

func (l Lot) line() games.Text {
	return games.T("portal.market.lot").With("lot", l.text()).N("percent", l.Key.Rate/10)
}

// deadline tells when the lot goes back to its seller.
func (l Lot) deadline() games.Text {
	return games.T("portal.market.ends").With("in", games.Countdown(l.Ends))
}

func lotsScreen(base *state.Base, in route.LotsArgs) (screen games.Screen, err error) {
	screen.Picture = display.Stall
	good := in.Good
	if !good.Tradable() {
		return screen, games.ErrOutdated
	}
	lots := games.Scan[Lot](base.Reader, store.Range{Prefix: LotPrefixOf(good), Limit: shownLots})
	if len(lots) == 0 {
		return marketScreen(base, route.PageArgs{})
	}
	page := ui.Paged(len(lots), marketRows, in.Page)
	screen.Say(games.T("portal.market.cheapest").With("good", display.Good(good)), games.Gap())
	display.ShowWallet(&screen, base)
	var buttons []games.Button
	for i, stored := range lots[page.From:page.To] {
		l, number := stored.Value, games.Num(page.From+i+1)
		screen.Say(games.Join(". ", number, games.Join(" · ", l.line(), games.Clip(games.Who(l.Seller), display.NameUnits))))
		buttons = append(buttons, games.Go(games.Join(" ", games.Sym("🛒"), number), route.Lot.At(l.Key)))
	}
	screen.Grid(3, buttons...)
	screen.Row(page.Turners(route.Lots.Pages(route.LotsArgs{Good: good}))...)
	screen.Row(ui.Back(route.Market.At(route.PageArgs{})), ui.Menu())
	return screen, nil
}

func lotScreen(base *state.Base, in route.LotKey) (screen games.Screen, err error) {
	screen.Picture = display.Stall
	l, found := LotRecord(in).Get(base.Reader)
	if !found {
		screen.Say(games.T("portal.market.gone"))
		screen.Row(ui.Back(route.Market.At(route.PageArgs{})), ui.Menu())
		return screen, nil
	}
	screen.Say(games.Bold(l.line()), display.GoodUse(l.Key.Good), games.T("portal.market.seller").With("who", games.Who(l.Seller)))
	display.ShowWallet(&screen, base)
	screen.Say(l.deadline())
	buy := route.BuyLot.Do(display.Priced(games.T("portal.button.purchase"), l.Price), l.Key).Primary()
	if l.Seller == base.Reader.Player() {
		screen.Row(route.WithdrawLot.Do(games.T("portal.button.withdraw"), l.Key))
	} else if err := canBuy(base, l); err != nil {
		screen.Row(buy.Off(state.ReasonText(err)))
		screen.Row(display.CoinSourceButtons(base)...)
	} else {
		screen.Row(buy)
	}
	screen.Row(ui.Back(route.Lots.At(route.LotsArgs{Good: l.Key.Good})), ui.Menu())
	return screen, nil
}

// offerScreen asks for the price of so much of a good.
func offerScreen(base *state.Base, in route.AmountArgs) (screen games.Screen, err error) {
	screen.Picture = display.Stall
	good, n := in.Good, in.Amount
	if canList(base, base.Save, good, n) != nil {
		return screen, games.ErrOutdated
	}
	lowest, highest := good.Band(n)
	band := games.T("portal.market.band").N("lowest", int(lowest)).N("highest", int(highest))
	screen.Say(games.T("portal.market.offer").With("goods", display.GoodAmount(good, n)).
		N("face", int(good.Face(n))).N("bid", int(good.Bid(n))).
		N("fee", rules.MarketFeePercent).N("days", rules.LotDays), band)
	var prices []games.Button
	var last rules.Coins
	for _, asked := range offeredPercents {
		price := min(highest, (good.Face(n)*rules.Coins(asked)+99)/100)
		if price == last {
			continue
		}
		last = price
		percent := int(price * 100 / good.Face(n)) // of a cheap lot, whole coins can be far from what was asked
		listArgs := route.ListArgs{Good: good, Amount: n, Price: price}
		prices = append(prices, route.ListLot.Do(display.Priced(display.Percent(percent), price), listArgs))
	}
	screen.Grid(2, prices...)
	screen.Row(route.ListTyped.Ask(games.T("portal.button.price"), route.AmountArgs{Good: good, Amount: n}))
	screen.Row(ui.Back(route.GoodAt(route.Own, good)), ui.Menu())
	return screen, nil
}

func ownLotsScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	screen.Picture = display.Stall
	screen.Say(games.T("portal.market.mine").N("n", len(base.Save.Lots)).N("most", rules.MaxLots), games.Gap())
	var buttons []games.Button
	for i, key := range base.Save.Lots {
		l := LotRecord(key).Value(base.Reader)
		screen.Say(games.Join(". ", games.Num(i+1), games.Join(" · ", l.line(), l.deadline())))
		buttons = append(buttons, route.WithdrawLot.Do(games.Join(" ", games.Sym("↩️"), games.Num(i+1)), key))
	}
	screen.Grid(4, buttons...)
	screen.Row(games.Go(games.T("portal.button.stores"), route.Stores.At(route.Own)))
	screen.Row(ui.Back(route.Market.At(route.PageArgs{})), ui.Menu())
	return screen, nil
}
