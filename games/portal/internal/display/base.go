package display

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Wallet words a base's coins and pearls, and its authority and passes if it has any.
func Wallet(base *state.Base) games.Text {
	parts := []games.Text{games.T("portal.wallet").N("coins", base.Stock[rules.Coin]).N("pearls", base.Stock[rules.Pearl])}
	if n := base.Stock[rules.Authority]; n > 0 {
		parts = append(parts, games.T("portal.authority").N("n", n))
	}
	if n := base.Stock[rules.Pass]; n > 0 {
		parts = append(parts, games.T("portal.passes").N("n", n))
	}
	return games.Join(" · ", parts...)
}

// Bill words what a bill takes, and what is bought, sold or still missing to pay it.
func Bill(base *state.Base, bill rules.Bill) games.Text {
	takes := games.T("portal.bill.takes").With("goods", Goods(bill.Need, BillKinds))
	switch {
	case bill.Short > 0 && base.Guild != nil:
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

// CoinSourceButtons lead to where coins are to be had, for a bill that cannot be paid.
func CoinSourceButtons(base *state.Base) []games.Button {
	if base.Guild != nil {
		return []games.Button{games.Go(games.T("portal.button.chest"), route.Stores.At(route.Hall))}
	}
	if base.Ruined() && !base.Today.Borrowed {
		return []games.Button{route.Borrow.Do(games.T("portal.button.borrow")).Primary(), games.Go(games.T("portal.button.den"), route.Den.At())}
	}
	return []games.Button{games.Go(games.T("portal.button.stores"), route.Stores.At(route.Own)), games.Go(games.T("portal.button.den"), route.Den.At())}
}

// Allowance words what a member may still take from the chest today. For the leader it is empty.
func Allowance(base *state.Base) games.Text {
	left, limited := base.Guild.Allowance(base.Reader, base.Save)
	if !limited {
		return games.Text{}
	}
	return games.T("portal.chest.allowance").N("take", int(left.Withdrawals)).N("spend", int(left.Spending))
}

// ShowWallet adds a base's coins, pearls, and authority and passes if it has any, as a row of fields.
func ShowWallet(screen *games.Screen, base *state.Base) {
	field := func(good rules.Good, name games.Text) games.Field {
		return games.Labelled(name, games.Num(base.Stock[good]))
	}
	fields := []games.Field{field(rules.Coin, games.T("portal.menu.field.coins")), field(rules.Pearl, games.T("portal.menu.field.pearls"))}
	if base.Stock[rules.Authority] > 0 {
		fields = append(fields, field(rules.Authority, games.T("portal.menu.field.authority")))
	}
	if base.Stock[rules.Pass] > 0 {
		fields = append(fields, field(rules.Pass, games.T("portal.menu.field.passes")))
	}
	width := 3 - len(fields)/4
	for row := range slices.Chunk(fields, width) {
		screen.FieldRow(row...)
	}
}
