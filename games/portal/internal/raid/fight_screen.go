package raid

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

func fightPart(screen *games.Screen, r *rules.Raid, at route.Slot) {
	f, weapon := r.Fight, rules.Knuckles
	if r.Surface() {
		weapon = rules.Pistol
	}
	name := games.T("portal.combat.band").With("band", display.Band(r.Region(), f.Band)).N("n", r.Enemies())
	if f.Chief > 0 {
		name = games.Join(" · ", display.Chief(r.Region()), name)
	}
	screen.Title = games.T("portal.combat.title").With("band", name).With("weapon", display.Good(weapon+rules.Good(f.Band))).N("round", f.Round)
	screen.Say(newsText(r), circumstances(r), intentText(f), games.T("portal.combat.then").With("intent", intentName(f, f.Next)), games.Gap())
	offerOrders(screen, r, at)
	if (r.Kind == rules.Guided || r.Kind == rules.Rush) && r.Bands < 2 {
		_, trick := f.Trick(f.Intent)
		if trick {
			screen.Say(games.T("portal.dungeon.lesson.trick"))
		} else {
			screen.Say(games.T("portal.dungeon.lesson.forecast"))
		}
	}
	screen.Picture = games.Picture{Alt: games.T("portal.dungeon.alt.fight").With("band", name), Paint: func([]string) *image.Paletted { return art.Fight(r) }}
}

// circumstances tells of the omen, of a corridor, and of a second band.
func circumstances(r *rules.Raid) games.Text {
	f := r.Fight
	var parts []games.Text
	if r.Omen.OfFights() && f.Round == 1 {
		parts = append(parts, display.OmenLine(r.Omen))
	} else if r.Omen.OfFights() {
		parts = append(parts, display.OmenName(r.Omen))
	}
	if f.Narrow && f.Intent != combat.Stunned {
		parts = append(parts, games.T("portal.combat.narrow"))
	}
	switch {
	case f.Helped():
		parts = append(parts, games.T("portal.combat.helped").With("band", display.Band(r.Region(), f.Helper-1)))
	case f.Helper > 0:
		parts = append(parts, games.T("portal.combat.helper").With("band", display.Band(r.Region(), f.Helper-1)).N("round", combat.HelperRound))
	}
	return games.Join("\n", parts...)
}

func intentText(f *combat.Fight) games.Text {
	switch trick, announced := f.Trick(f.Intent); {
	case announced:
		return games.T("portal.combat.now").With("trick", display.Trick(trick)).With("effect", display.Effect(trick.Effect)).With("answer", display.Answer(trick))
	case f.Intent == combat.Stunned:
		return games.T("portal.combat.stunned")
	case f.Intent == combat.Rest:
		return games.T("portal.fight.rest")
	}
	return games.T("portal.fight.strike")
}

func intentName(f *combat.Fight, intent combat.Intent) games.Text {
	switch trick, announced := f.Trick(intent); {
	case announced:
		return games.T("portal.combat.next.trick").With("trick", display.Trick(trick)).With("answer", display.Answer(trick))
	case intent == combat.Rest:
		return games.T("portal.combat.next.rest")
	}
	return games.T("portal.combat.next.strike")
}

// offerOrders gives each order a line with its whole forecast, and a button with its loss. Both keep their places.
func offerOrders(screen *games.Screen, r *rules.Raid, at route.Slot) {
	var buttons []games.Button
	for _, o := range r.Options() {
		name := display.Order(o.Order)
		label := withLoss(name, o.Loss)
		switch {
		case o.Rests > 0:
			label = games.Join(" ⏳", name, games.Num(o.Rests))
		case o.Unarmed:
			label = name
		default:
			screen.Say(forecast(r, o))
		}
		order := route.Order.Do(label, route.OrderArgs{Slot: at, Order: o.Order}).Repeatable()
		order.Stressed = o.Foiled
		buttons = append(buttons, order.OffIf(!o.Ready(), games.Text{}))
	}
	loss, safe := r.Safe()
	auto := route.Settle.Do(ui.Auto(), at).Off(games.Text{})
	if safe {
		auto = route.Settle.Do(withLoss(ui.Auto(), loss), at).EndsScene().Primary()
	}
	screen.Grid(2, append(buttons, auto)...)
}

func forecast(r *rules.Raid, o rules.Option) games.Text {
	// Rounding up keeps a blow that kills nobody yet from looking like none, and only the last blow shows 100.
	percent := min(99, (o.Damage*100+r.Fight.Health-1)/r.Fight.Health)
	line := games.T("portal.combat.forecast").With("order", display.Order(o.Order)).N("loss", o.Loss).N("percent", percent)
	note := display.OrderNote(o.Order)
	if o.Damage == r.Fight.Health {
		line, note = games.T("portal.combat.finishes").With("order", display.Order(o.Order)).N("loss", o.Loss), games.Text{}
	}
	var heal, foils games.Text
	if o.Heal > 0 {
		heal = games.T("portal.news.healed").N("n", o.Heal)
	}
	if o.Foiled {
		foils = games.Sym("✅")
	}
	return games.Join(" ", games.Join(" · ", line, heal, note), foils)
}
