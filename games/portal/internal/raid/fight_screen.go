package raid

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

func fightPart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	f, weapon := r.Fight, rules.Knuckles
	if r.Surface() {
		weapon = rules.Pistol
	}
	screen.Say(games.T("portal.fight.band").With("band", display.Band(f.Band)).N("n", r.Enemies()).With("weapon", display.Good(weapon+rules.Good(f.Band))).
		With("gauge", ui.Gauge(f.Health, r.BandHealth(), 8)).N("round", f.Round).N("rounds", rules.MaxRounds),
		newsText(r.News), games.Gap())
	switch answer := rules.Answers[f.Band]; {
	case f.Intent == rules.Strike:
		screen.Say(games.T("portal.fight.strike"))
	case f.Intent == rules.Rest:
		screen.Say(games.T("portal.fight.rest"))
	case r.Roster.Muster().Rank < rules.Drills[answer].Rank:
		screen.Say(games.T("portal.fight.trick."+display.BandIDs[f.Band]),
			games.T("portal.fight.unlearnt").With("order", display.Order(answer)).N("rank", rules.Drills[answer].Rank))
	default:
		screen.Say(games.T("portal.fight.trick." + display.BandIDs[f.Band]))
	}
	offerOrders(screen, r, at)
	screen.Picture.Paint = func([]string) *image.Paletted { return art.Fight(r) }
}

// offerOrders gives each order a row with both forecasts. If they are too many
// for that, the last ones share rows, and the enemy's loss moves into the text.
func offerOrders(screen *games.Screen, r *rules.Raid, at route.Slot) {
	const rows = games.MaxRows - 1
	options := r.Options()
	loss, safe := r.Safe(options)
	crowded := len(options) > rows || safe && len(options) == rows
	forecast := func(label games.Text, loss int) games.Text {
		label = games.Join(" −", label, games.Num(loss))
		if !crowded {
			label = games.Join("", label, games.Sym("❤️"))
		}
		return label
	}
	var orders []games.Button
	if safe {
		orders = append(orders, route.Settle.Do(forecast(ui.Auto(), loss), at).Primary())
	}
	var blows []games.Text
	for _, o := range options {
		// Rounding up keeps a blow that kills nobody yet from looking like none.
		blow := games.Join("", games.Num((o.Damage*100+r.Fight.Health-1)/r.Fight.Health), games.Sym("%"))
		label := forecast(display.Order(o.Order), o.Loss)
		if crowded {
			blows = append(blows, games.Join(" ", display.Order(o.Order), blow))
		} else {
			label = games.Join("", label, games.Sym(" "), blow, games.Sym("💥"))
		}
		orders = append(orders, route.Order.Do(label, route.OrderArgs{Slot: at, Order: o.Order}))
	}
	if crowded {
		screen.Say(games.T("portal.fight.blows").With("blows", games.Join(" · ", blows...)))
	} else if r.Bands < 2 {
		screen.Say(games.T("portal.fight.legend"))
	}
	alone := min(len(orders), 2*rows-len(orders))
	screen.Grid(1, orders[:alone]...)
	screen.Grid(2, orders[alone:]...)
}
