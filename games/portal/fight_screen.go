package portal

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/rules"
)

func fightPart(screen *games.Screen, r *rules.Raid, at slot) {
	f, weapon := r.Fight, rules.Knuckles
	if r.Surface() {
		weapon = rules.Pistol
	}
	screen.Say(games.T("portal.fight.band").With("band", bandText(f.Band)).N("n", r.Enemies()).With("weapon", goodText(weapon+rules.Good(f.Band))).
		With("gauge", ui.Gauge(f.Health, r.BandHealth(), 8)).N("round", f.Round).N("rounds", rules.MaxRounds),
		newsText(r.News), games.Gap())
	switch answer := rules.Answers[f.Band]; {
	case f.Intent == rules.Strike:
		screen.Say(games.T("portal.fight.strike"))
	case f.Intent == rules.Rest:
		screen.Say(games.T("portal.fight.rest"))
	case r.Roster.Muster().Rank < rules.Drills[answer].Rank:
		screen.Say(games.T("portal.fight.trick."+bandIDs[f.Band]),
			games.T("portal.fight.unlearnt").With("order", orderText(answer)).N("rank", rules.Drills[answer].Rank))
	default:
		screen.Say(games.T("portal.fight.trick." + bandIDs[f.Band]))
	}
	offerOrders(screen, r, at)
	screen.Picture.Paint = func([]string) *image.Paletted { return art.Fight(r) }
}

// offerOrders gives each order a row with both forecasts. If they are too many
// for that, the last ones share rows, and the enemy's loss moves into the text.
func offerOrders(screen *games.Screen, r *rules.Raid, at slot) {
	const rows = games.MaxRows - 1
	options := r.Options()
	loss, safe := r.Safe(options)
	crowded := len(options) > rows || safe && len(options) == rows
	forecast := func(label games.Text, loss int) games.Text {
		if label = games.Join(" −", label, games.Num(loss)); !crowded {
			label = games.Join("", label, games.Sym("❤️"))
		}
		return label
	}
	var orders []games.Button
	if safe {
		orders = append(orders, at.do(forecast(ui.Auto(), loss), settle).Primary())
	}
	var blows []games.Text
	for _, o := range options {
		// Rounding up keeps a blow that kills nobody yet from looking like none.
		blow := games.Join("", games.Num((o.Damage*100+r.Fight.Health-1)/r.Fight.Health), games.Sym("%"))
		label := forecast(orderText(o.Order), o.Loss)
		if crowded {
			blows = append(blows, games.Join(" ", orderText(o.Order), blow))
		} else {
			label = games.Join("", label, games.Sym(" "), blow, games.Sym("💥"))
		}
		orders = append(orders, at.do(label, order, int(o.Order)))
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
