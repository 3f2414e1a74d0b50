package admin

import (
	"errors"
	"maps"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ui"
)

const (
	goodsPage = 20
	// maxGrant keeps a slip of the finger from flooding the economy, in a good's smallest unit.
	maxGrant = 1_000_000_000
)

func kindsOf(d menu.World) (kinds []ledger.Kind) {
	for _, game := range d.Hosted() {
		if issuer, issues := game.(ledger.Issuer); issues {
			kinds = append(kinds, issuer.Goods()...)
		}
	}
	return kinds
}

func amountOf(kind ledger.Kind, amount ledger.Amount) games.Text {
	return games.Join(": ", kind.Name, games.Fixed(int(amount), kind.Places))
}

func listGoods(d menu.World, goods ledger.Goods, signed bool) games.Text {
	kinds := kindsOf(d)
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
	kinds := kindsOf(d)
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
		from, to := ledger.Of(o.target), ledger.Sink(menu.AdminMenu)
		told, done := games.T("admin.goods.lost"), games.T("admin.goods.taken")
		if grant {
			from, to = ledger.Mint(menu.AdminMenu), ledger.Of(o.target)
			told, done = games.T("admin.goods.got"), games.T("admin.goods.granted")
		}
		held := ledger.Balance(o, ledger.Of(o.target))[kind.Good]
		err = ledger.Transfer(o, o.Now(), from, to, ledger.Goods{kind.Good: amount}, games.T("admin.goods.reason").With("reason", reason))
		var short *ledger.Shortage
		if errors.As(err, &short) || grant && held > ledger.MaxAmount-amount {
			return result{}, games.Refuse(games.T("admin.goods.holds").With("goods", amountOf(kind, held)))
		}
		goods := amountOf(kind, amount)
		o.Notify(o.target, games.Notice{Kind: games.GoodsNotice, Text: told.With("goods", goods).With("reason", reason)})
		return o.onCard(done.With("goods", goods).With("reason", reason)), err
	}
}
