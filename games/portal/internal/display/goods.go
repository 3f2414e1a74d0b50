package display

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Good returns a good's name.
func Good(good rules.Good) games.Text {
	text := games.T("portal.good." + state.GoodIDs[good.Untreated()])
	if good != good.Untreated() {
		return games.Join("", games.Sym("✨"), text)
	}
	return text
}

// Amount words an amount that is counted in the good's smallest unit.
func Amount(good rules.Good, n int) games.Text { return games.Fixed(n, good.Places()) }

// Coins words an amount of money.
func Coins(n rules.Coins) games.Text { return games.T("portal.coins").N("n", int(n)) }

// GoodAmount words a good with its amount.
func GoodAmount(good rules.Good, n int) games.Text {
	if good == rules.Coin {
		return Coins(rules.Coins(n))
	}
	return games.T("portal.amount").With("good", Good(good)).With("n", Amount(good, n))
}

// Goods lists goods on one line. Past the first most kinds it ends in an ellipsis.
func Goods(goods rules.Goods, most int) games.Text {
	var lines []games.Text
	for good, n := range goods.All() {
		lines = append(lines, GoodAmount(good, n))
	}
	if len(lines) > most {
		lines = append(lines[:most], games.Sym("…"))
	}
	if len(lines) == 0 {
		return games.T("portal.nothing")
	}
	return games.Join(", ", lines...)
}

// LineKinds is the most kinds of good that a line names, unless it is a bill's. It keeps the line inside a caption.
const LineKinds = 10

// GoodUse says what a good is for.
func GoodUse(good rules.Good) games.Text {
	weapon, armed := good.Weapon()
	switch {
	case armed && good == good.Untreated():
		return games.T("portal.use.plain").N("damage", weapon.Damage).N("durability", weapon.Durability)
	case armed:
		return games.T("portal.use.treated").N("damage", weapon.Damage).N("durability", weapon.Durability)
	}
	return games.T("portal.use."+state.GoodIDs[good]).N("heals", rules.ElixirPercent).N("stops", rules.ClothesPercent).
		N("rounds", rules.PouchRounds).N("transfers", rules.PouchTransfers).N("elixirs", rules.RigElixirs).N("uses", rules.RigUses)
}

// Priced adds a price to a label, unless there is none.
func Priced(label games.Text, price rules.Coins) games.Text {
	if price == 0 {
		return label
	}
	return games.Join(" · ", label, Coins(price))
}

// Gauge words a part of a whole, as a bar with both numbers.
func Gauge(part, whole int) games.Text { return ui.Meter(part, whole, 6) }
