package display

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Wallet words a base's coins and pearls.
func Wallet(base *state.Base) games.Text {
	return games.T("portal.wallet").N("coins", base.Stock[rules.Coin]).N("pearls", base.Stock[rules.Pearl])
}

// CoinSourceButtons lead to where coins are to be had, for a bill that cannot be paid.
func CoinSourceButtons(base *state.Base) []games.Button {
	if base.Guild != nil {
		return []games.Button{games.Go(games.T("portal.button.chest"), route.Stores.At(route.Hall))}
	}
	if base.MayBorrow() {
		borrow := route.Borrow.Do(games.T("portal.button.borrow")).Primary()
		return []games.Button{borrow, games.Go(games.T("portal.button.den"), route.Den.At())}
	}
	stores := games.Go(games.T("portal.button.stores"), route.Stores.At(route.Own))
	return []games.Button{stores, games.Go(games.T("portal.button.den"), route.Den.At())}
}

// Allowance words what a member may still take from the chest today. For the leader it is empty.
func Allowance(base *state.Base) games.Text {
	left, limited := base.Guild.Allowance(base.Reader)
	if !limited {
		return games.Text{}
	}
	return games.T("portal.chest.allowance").N("take", int(left.Withdrawals)).N("spend", int(left.Spending))
}

// WalletFields returns a base's coins and pearls.
func WalletFields(base *state.Base) []games.Field {
	return []games.Field{
		games.Labelled(games.T("portal.menu.field.coins"), games.Num(base.Stock[rules.Coin])),
		games.Labelled(games.T("portal.menu.field.pearls"), games.Num(base.Stock[rules.Pearl])),
	}
}

// ShowWallet adds a base's coins and pearls, as a row of fields.
func ShowWallet(screen *games.Screen, base *state.Base) { screen.FieldRow(WalletFields(base)...) }
