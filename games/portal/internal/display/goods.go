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
		return games.T("portal.treated").With("good", text)
	}
	return text
}

// Amount words an amount that is counted in the good's smallest unit.
func Amount(good rules.Good, n int) games.Text { return games.Fixed(n, good.Places()) }

// Measure words an amount, with the unit of a good that is weighed.
func Measure(good rules.Good, n int) games.Text {
	if good.Places() > 0 {
		return games.T("portal.weight").With("n", Amount(good, n))
	}
	return games.Num(n)
}

// Coins words an amount of money.
func Coins(n rules.Coins) games.Text { return games.T("portal.coins").N("n", int(n)) }

// GoodAmount words a good with its amount.
func GoodAmount(good rules.Good, n int) games.Text {
	if good == rules.Coin {
		return Coins(rules.Coins(n))
	}
	if good.Places() > 0 {
		return games.Join(" ", Good(good), Measure(good, n))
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

// GoodsTable returns a table of goods with their amounts, under a column's id.
// Past the first most kinds it says that there are more.
func GoodsTable(goods rules.Goods, column string, most int) *Table {
	table := NewTable("good", column)
	for good, n := range goods.All() {
		if most--; most < 0 {
			table.Add(games.T("portal.column.more"), games.Text{})
			break
		}
		table.Add(Good(good), Measure(good, n))
	}
	return table
}

// Percent words a percent.
func Percent(n int) games.Text { return games.Join("", games.Num(n), games.Sym("%")) }

// GoodSign is Good for a narrow button, with a sparkle for "treated".
func GoodSign(good rules.Good) games.Text {
	if good != good.Untreated() {
		return games.Join("", games.Sym("✨"), Good(good.Untreated()))
	}
	return Good(good)
}
