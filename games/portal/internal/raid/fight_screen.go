package raid

import (
	"image"
	"slices"

	"gatehouse/games"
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
	name := display.Band(r.Region(), f.Band)
	if f.Chief > 0 {
		name = display.Chief(r.Region())
	}
	details := games.T("portal.combat.details").N("n", r.Enemies()).N("round", f.Round).
		With("weapon", display.Good(weapon+rules.Good(f.Band)))
	screen.Title = games.Join(" ", games.T("portal.combat.title").With("band", name), games.Unpictured(details))
	options := r.Options()
	screen.Say(newsText(r), circumstances(r), intentText(f, options), nextText(f, options), fightLesson(r, options))
	screen.Say(games.Unpictured(forecastText(f, options)))
	screen.Grid(2, append(orderButtons(at, options), autoButton(r, at))...)
	screen.Picture = fightPicture(r, name, options)
}

// fightPicture shows the two sides, and the forecast of each order that is ready.
func fightPicture(r *rules.Raid, band games.Text, options []rules.Option) games.Picture {
	labels := []games.Text{games.T("portal.column.you"), games.T("portal.column.enemy"), games.T("portal.column.next")}
	var rows []art.ForecastRow
	for _, o := range options {
		if o.Ready() {
			labels = append(labels, display.Order(o.Order), nextRound(r.Fight, o))
			rows = append(rows, art.ForecastRow{Loss: o.Loss, Heal: o.Heal, Percent: damagePercent(r.Fight, o), Foils: o.Foiled})
		}
	}
	alt := games.Join("\n", games.T("portal.dungeon.alt.fight").With("band", band), forecastText(r.Fight, options))
	return raidPicture(r, alt, func(g art.Gauges, words []string) *image.Paletted {
		forecast := art.Forecast{You: words[0], Enemy: words[1], Next: words[2], Rows: slices.Clone(rows)}
		for i := range forecast.Rows {
			forecast.Rows[i].Order, forecast.Rows[i].Next = words[3+2*i], words[4+2*i]
		}
		return art.Fight(r, g, forecast)
	}, labels...)
}

// fightLesson explains the buttons in the first fights of a player who may be new to them.
func fightLesson(r *rules.Raid, options []rules.Option) games.Text {
	foilable := slices.ContainsFunc(options, func(o rules.Option) bool { return o.Foiled && o.Ready() })
	switch {
	case r.Teaching() && foilable:
		return games.T("portal.dungeon.lesson.trick")
	case r.Teaching(), r.Standard() && r.Bands == 0 && r.Fight.Round == 1:
		return games.T("portal.dungeon.lesson.forecast")
	}
	return games.Text{}
}

// circumstances tells of a second band, and as a fight opens of a corridor. The raid's first also recalls the omen.
func circumstances(r *rules.Raid) games.Text {
	f := r.Fight
	var parts []games.Text
	if r.Omen.OfFights() && r.Bands == 0 && f.Round == 1 {
		parts = append(parts, display.OmenLine(r.Omen))
	}
	if f.Narrow && f.Round == 1 && f.Intent != combat.Stunned {
		parts = append(parts, games.T("portal.combat.narrow"))
	}
	switch {
	case f.Helped():
		parts = append(parts, games.T("portal.combat.helped").With("band", display.Band(r.Region(), f.Helper-1)))
	case f.Helper > 0:
		helper := games.T("portal.combat.helper").With("band", display.Band(r.Region(), f.Helper-1)).N("round", combat.HelperRound)
		parts = append(parts, helper)
	}
	return games.Join("\n", parts...)
}

// answerTo returns the squad's order that foils a trick: one that is ready, if there is any.
func answerTo(trick combat.Trick, options []rules.Option) (answer rules.Option, known bool) {
	for _, o := range options {
		if trick.FoiledBy(o.Order) && (!known || o.Rests < answer.Rests) {
			answer, known = o, true
		}
	}
	return answer, known
}

// intentText tells what the band does in this round. It names only orders that the squad has.
func intentText(f *combat.Fight, options []rules.Option) games.Text {
	trick, announced := f.Trick(f.Intent)
	switch {
	case f.Intent == combat.Stunned:
		return games.T("portal.combat.stunned")
	case f.Intent == combat.Rest:
		return games.T("portal.fight.rest")
	case !announced:
		return games.T("portal.fight.strike")
	}
	advice := games.T("portal.combat.unanswered")
	if answer, known := answerTo(trick, options); known && answer.Ready() {
		advice = games.T("portal.combat.answered").With("answer", display.Order(answer.Order))
	} else if known {
		advice = games.T("portal.combat.resting").With("answer", display.Order(answer.Order))
	}
	now := games.T("portal.combat.now").With("trick", display.Trick(trick)).With("effect", display.Effect(trick.Effect))
	return games.Join(" ", now, advice)
}

// nextText tells what the band does in the next round, and which of the squad's orders to keep for that.
func nextText(f *combat.Fight, options []rules.Option) games.Text {
	next := intentName(f, f.Next)
	if trick, announced := f.Trick(f.Next); announced {
		next = display.Trick(trick)
		if answer, known := answerTo(trick, options); known {
			next = games.T("portal.combat.next.trick").With("trick", next).With("answer", display.Order(answer.Order))
		}
	}
	return games.T("portal.combat.then").With("intent", next)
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

// orderButtons returns a button for each order, with the health that it costs. One that cannot be given keeps its place.
func orderButtons(at route.Slot, options []rules.Option) (buttons []games.Button) {
	for _, o := range options {
		label := display.Order(o.Order)
		switch {
		case o.Rests > 0:
			label = games.T("portal.combat.rests").With("order", label).N("n", o.Rests)
		case o.Unarmed:
			label = games.T("portal.combat.unarmed").With("order", label)
		default:
			label = withLoss(label, o.Loss)
		}
		order := route.Order.Do(label, route.OrderArgs{Slot: at, Order: o.Order}).Repeatable()
		order.Stressed = o.Foiled
		buttons = append(buttons, order.OffIf(!o.Ready(), games.Text{}))
	}
	return buttons
}

// damagePercent returns the part of the band's health that an order takes. It is rounded up, so that
// a light blow does not look like none, and only the last blow shows 100.
func damagePercent(f *combat.Fight, o rules.Option) int {
	if o.Damage == f.Health {
		return 100
	}
	return min(99, (o.Damage*100+f.Health-1)/f.Health)
}

// nextRound words what an order does to the next round, if there would be one.
func nextRound(f *combat.Fight, o rules.Option) games.Text {
	if o.Damage == f.Health {
		return games.T("portal.combat.note.wins")
	}
	return display.OrderNote(o.Order)
}

// forecastText is the text form of what the picture's forecast adds to the buttons.
func forecastText(f *combat.Fight, options []rules.Option) games.Text {
	var parts []games.Text
	for _, o := range options {
		if !o.Ready() {
			continue
		}
		var heal, next games.Text
		if o.Heal > 0 {
			heal = games.T("portal.news.healed").N("n", o.Heal)
		}
		if note := display.OrderNote(o.Order); !note.IsZero() && o.Damage < f.Health {
			next = games.T("portal.combat.note.next").With("note", note)
		}
		damage := games.Join(" ", display.Order(o.Order), display.Percent(damagePercent(f, o)))
		parts = append(parts, games.Join(", ", damage, heal, next))
	}
	return games.T("portal.combat.forecast").With("orders", games.Join(" · ", parts...))
}

// autoButton settles a safe fight, and is greyed in any other. The fights that teach have none.
func autoButton(r *rules.Raid, at route.Slot) games.Button {
	if r.Teaching() {
		return games.Button{}
	}
	if loss, safe := r.Safe(); safe {
		return route.Settle.Do(withLoss(games.T("portal.combat.auto"), loss), at).EndsScene().Primary()
	}
	return route.Settle.Do(games.T("portal.combat.risky"), at).Off(games.Text{})
}
