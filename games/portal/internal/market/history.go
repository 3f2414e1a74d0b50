package market

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const (
	historyEntries, historyRows = 100, 3
	// historyKinds is how many goods an entry names.
	historyKinds = 3
)

func historyScreen(base *state.Base, in route.HistoryArgs) (screen games.Screen, err error) {
	screen.Picture = picture(base)
	entries := slices.DeleteFunc(ledger.History(base.Reader, base.Owner.Account(), historyEntries), func(e ledger.Entry) bool {
		return state.FromLedger(e.Change) == rules.Goods{}
	})
	page := ui.Paged(len(entries), historyRows, in.Page)
	screen.Say(games.T("portal.stores.history"))
	for _, entry := range entries[page.From:page.To] {
		goods, lost := state.FromLedger(entry.Change).Change(rules.Goods{})
		sign := "➕"
		if lost != (rules.Goods{}) {
			goods, sign = lost, "➖"
		}
		screen.Say(games.Join(" · ", games.Date(games.DayOf(entry.At.In(base.Reader.Zone()))), games.Clip(entry.Reason, 60)),
			games.Join(" ", games.Sym(sign), display.Goods(goods, historyKinds)))
	}
	if len(entries) == 0 {
		screen.Say(games.T("portal.stores.blank"))
	}
	screen.Row(page.Turners(route.History.Pages(route.HistoryArgs{Side: base.Side}))...)
	screen.Row(ui.Back(route.Stores.At(base.Side)), ui.Menu())
	return screen, nil
}
