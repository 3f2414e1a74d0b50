package portal

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

const (
	// marketRows of goods or lots fill three rows of buttons.
	marketRows = 6
	// shownLots is how many of a good's cheapest lots can be paged through.
	shownLots = 120
)

var offeredPercents = []int{rules.LowestPercent, 85, 100, 120}

func marketScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	goods := goodsBetween(rules.Pearl, rules.GoodCount-1)
	var buttons []games.Button
	for i, n := range lotCount(h.r, goods...) {
		if n > 0 {
			buttons = append(buttons, games.Go(games.Join(" · ", goodText(goods[i]), games.Num(int(n))), games.At("lots", int(goods[i]))))
		}
	}
	note := games.T("portal.market.choose")
	if len(buttons) == 0 {
		note = games.T("portal.market.empty")
	}
	page := ui.Paged(len(buttons), marketRows, args.At(0))
	screen.Say(games.T("portal.market.title").N("lowest", rules.LowestPercent).N("highest", rules.HighestPercent).N("fee", rules.MarketFeePercent), h.wallet(), games.Gap(), note)
	screen.Grid(2, buttons[page.From:page.To]...)
	screen.Row(page.Turners(games.At("market"))...)
	screen.Row(ui.Back(ownSide.at("home")), games.Go(games.T("portal.button.mine"), games.At("mine")), ui.Menu())
	return screen, nil
}

func (l lot) line() games.Text {
	return games.T("portal.market.lot").With("lot", l.text()).N("percent", l.Key.Rate/10)
}

func lotsScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	good := rules.Good(args.At(0))
	if !good.Tradable() {
		return screen, games.ErrOutdated
	}
	lots := games.Scan[lot](h.r, store.Range{Prefix: lotsOf(good), Limit: shownLots})
	if len(lots) == 0 {
		return marketScreen(h, nil)
	}
	page := ui.Paged(len(lots), marketRows, args.At(1))
	screen.Say(games.T("portal.market.cheapest").With("good", goodText(good)), h.wallet(), games.Gap())
	var buttons []games.Button
	for i, stored := range lots[page.From:page.To] {
		l, number := stored.Value, games.Num(page.From+i+1)
		screen.Say(games.Join(". ", number, games.Join(" · ", l.line(), games.Clip(games.Who(l.Seller), nameUnits))))
		buttons = append(buttons, games.Go(games.Join(" ", games.Sym("🛒"), number), games.At("lot", l.Key.args()...)))
	}
	screen.Grid(3, buttons...)
	screen.Row(page.Turners(games.At("lots", int(good)))...)
	screen.Row(ui.Back(games.At("market")), ui.Menu())
	return screen, nil
}

func lotScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	l, found := lotAt(args).record().Get(h.r)
	if !found {
		screen.Say(games.T("portal.market.gone"))
		screen.Row(ui.Back(games.At("market")), ui.Menu())
		return screen, nil
	}
	screen.Say(games.Bold(l.line()), useText(l.Key.Good), games.T("portal.market.seller").With("who", games.Who(l.Seller)), games.Gap(), h.wallet())
	if l.Seller == h.r.Player() {
		screen.Row(games.Do(games.T("portal.button.withdraw"), withdrawal, l.Key.args()...))
	} else if err := h.afford(l); err != nil {
		screen.Say(reasonOf(err))
		screen.Row(h.remedies()...)
	} else {
		screen.Row(games.Do(priced(games.T("portal.button.purchase"), l.Price), purchase, l.Key.args()...).Primary())
	}
	screen.Row(ui.Back(games.At("lots", int(l.Key.Good))), ui.Menu())
	return screen, nil
}

// offerScreen asks for the price of so much of a good.
func offerScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	good, n := rules.Good(args.At(0)), args.At(1)
	if canList(h, h.save, good, n) != nil {
		return screen, games.ErrOutdated
	}
	lowest, highest := good.Band(n)
	screen.Say(games.T("portal.market.offer").With("goods", lineOf(good, n)).N("face", int(good.Face(n))).N("bid", int(good.Bid(n))).
		N("fee", rules.MarketFeePercent).N("days", rules.LotDays), games.T("portal.market.band").N("lowest", int(lowest)).N("highest", int(highest)))
	var prices []games.Button
	for _, percent := range offeredPercents {
		price := max(lowest, good.Face(n)*rules.Coins(percent)/100)
		prices = append(prices, games.Do(priced(games.Join("", games.Num(percent), games.Sym("%")), price), list, int(good), n, int(price)))
	}
	screen.Grid(2, prices...)
	screen.Row(games.Ask(games.T("portal.button.price"), listTyped, int(good), n))
	screen.Row(ui.Back(ownSide.at("good", int(good))), ui.Menu())
	return screen, nil
}

func ownLotsScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	screen.Say(games.T("portal.market.mine").N("n", len(h.save.Lots)).N("most", rules.MaxLots), games.Gap())
	var buttons []games.Button
	for i, key := range h.save.Lots {
		screen.Say(games.Join(". ", games.Num(i+1), key.record().Value(h.r).line()))
		buttons = append(buttons, games.Do(games.Join(" ", games.Sym("↩️"), games.Num(i+1)), withdrawal, key.args()...))
	}
	screen.Grid(4, buttons...)
	screen.Row(games.Go(games.T("portal.button.stores"), ownSide.at("stores")))
	screen.Row(ui.Back(games.At("market")), ui.Menu())
	return screen, nil
}
