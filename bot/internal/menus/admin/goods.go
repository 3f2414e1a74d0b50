package admin

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ui"
)

const (
	goodsPage = 20
	// maxGrant keeps a slip of the finger from flooding the economy, in a good's smallest unit.
	maxGrant = 1_000_000_000
	// smallAmount is never questioned, so that a young world needs no confirmations.
	smallAmount = 100_000
)

func listGoods(d menu.World, goods ledger.Goods, signed bool) games.Text {
	kinds := menu.Kinds(d)
	var list []games.Text
	for _, good := range slices.Sorted(maps.Keys(goods)) {
		kind := ledger.Kind{Name: games.Sym(string(good))}
		if i := slices.IndexFunc(kinds, func(k ledger.Kind) bool { return k.Good == good }); i >= 0 {
			kind = kinds[i]
		}
		amount := games.Fixed(int(goods[good]), kind.Places)
		if signed && goods[good] > 0 {
			amount = games.Join("", games.Sym("+"), amount)
		}
		list = append(list, games.Join(": ", kind.Name, amount))
	}
	return games.Join(" · ", list...)
}

func holdings(d menu.World, p games.PlayerID) games.Text {
	if held := ledger.Balance(d, ledger.Of(p)); len(held) > 0 {
		return listGoods(d, held, false)
	}
	return games.T("admin.goods.none")
}

func goodsScreen(d menu.World, asked int) (s games.Screen) {
	kinds := menu.Kinds(d)
	page := ui.Paged(len(kinds), goodsPage, asked)
	s.Say(games.T("admin.goods.title"))
	for _, kind := range kinds[page.From:page.To] {
		s.Say(games.Join(" — ", games.Mono(games.Sym(string(kind.Good))), kind.Name))
	}
	s.Row(page.Turners(games.At("goods"))...)
	return s
}

// moveGoods returns the action that grants goods from the admins' mint, or takes them into their sink.
func moveGoods(grant bool) func(order) (result, error) {
	return func(o order) (result, error) {
		kind, amount, reason, err := readGoods(o)
		if err != nil {
			return result{}, err
		}
		held := ledger.Balance(o, ledger.Of(o.target))[kind.Good]
		from, to, inverse := ledger.Of(o.target), ledger.Sink(menu.AdminMenu), games.Verb("grant")
		told, done := games.T("admin.goods.lost"), games.T("admin.goods.taken")
		if grant {
			from, to, inverse = ledger.Mint(menu.AdminMenu), ledger.Of(o.target), "take"
			told, done = games.T("admin.goods.got"), games.T("admin.goods.granted")
		} else if o.undoing && held > 0 {
			amount = min(amount, held) // they may have spent the rest
		}
		if o.undoing {
			reason = games.T("staff.undo.reason")
		}
		if !grant && amount > held || grant && held > ledger.MaxAmount-amount {
			return result{}, games.Refuse(games.T("admin.goods.holds").With("goods", menu.AmountOf(kind, held)))
		}
		goods := menu.AmountOf(kind, amount)
		r := o.onCard(done.With("goods", goods).With("reason", reason))
		if doubt := doubtAmount(o, kind, amount); !doubt.IsZero() && !o.confirmed {
			return o.ask(games.Join("\n", doubt, games.Join(" · ", named(o.target), goods)), games.T("admin.button."+string(o.verb)))
		}
		r.undo = menu.Undo{Verb: inverse, Words: typedGoods(kind, amount)}
		o.Notify(o.target, games.Notice{Kind: games.GoodsNotice, Text: told.With("goods", goods).With("reason", reason)})
		why := games.T("admin.goods.reason").With("reason", reason)
		return r, ledger.Transfer(o, o.Now(), from, to, ledger.Goods{kind.Good: amount}, why)
	}
}

// typedGoods writes an amount as readGoods reads it.
func typedGoods(kind ledger.Kind, amount ledger.Amount) string {
	return strconv.FormatFloat(float64(amount)/math.Pow10(kind.Places), 'f', kind.Places, 64) + " " + string(kind.Good)
}

// doubtAmount returns a warning of an amount that is large beside all that is in play, or nothing.
func doubtAmount(w menu.World, kind ledger.Kind, amount ledger.Amount) games.Text {
	if float64(amount) <= smallAmount*math.Pow10(kind.Places) {
		return games.Text{}
	}
	minted, sunk := ledger.Totals(w)
	if inPlay := minted[kind.Good] - sunk[kind.Good]; amount > inPlay/4 {
		given := games.Fixed(int(amount), kind.Places)
		held := games.Fixed(int(inPlay), kind.Places)
		return games.T("staff.large").With("amount", given).With("held", held)
	}
	return games.Text{}
}
