package menu

import (
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
)

// Kinds returns the goods of all games, the first currency first.
func Kinds(d World) (kinds []ledger.Kind) {
	for _, game := range d.Hosted() {
		if issuer, issues := game.(ledger.Issuer); issues {
			kinds = append(kinds, issuer.Goods()...)
		}
	}
	return kinds
}

// AmountOf words an amount of a good.
func AmountOf(kind ledger.Kind, amount ledger.Amount) games.Text {
	return games.Join(": ", kind.Name, games.Fixed(int(amount), kind.Places))
}
