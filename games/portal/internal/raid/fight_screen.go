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
	name := games.T("portal.combat.band").With("band", display.Band(r.Region(), f.Band)).N("n", r.Enemies())
	arms := display.Good(weapon + rules.Good(f.Band))
	if f.Chief > 0 {
		name, arms = display.Chief(r.Region()), games.Unpictured(arms)
	}
	screen.Title = games.Join(" · ", name, arms, games.T("portal.combat.round").N("round", f.Round))
	options := r.Options()
	screen.Say(newsText(r), circumstances(r), intentText(f, options), orderNotes(r, options), fightLesson(r))
	screen.Grid(2, orderButtons(r, at, options)...)
	screen.Picture = games.Picture{Alt: games.T("portal.dungeon.alt.fight").With("band", name), Paint: func([]string) *image.Paletted { return art.Fight(r) }}
}

// fightLesson explains the buttons in the first fights of a player who may be new to them.
func fightLesson(r *rules.Raid) games.Text {
	_, trick := r.Fight.Trick(r.Fight.Intent)
	switch {
	case r.Kind == rules.Guided && r.Bands < 2 && trick:
		return games.T("portal.dungeon.lesson.trick")
	case r.Kind == rules.Guided && r.Bands < 2, r.Kind == rules.Rush && r.Bands == 0 && r.Fight.Round == 1:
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
		parts = append(parts, games.T("portal.combat.helper").With("band", display.Band(r.Region(), f.Helper-1)).N("round", combat.HelperRound))
	}
	return games.Join("\n", parts...)
}

// intentText tells what the band does in this round and the next. The answer to a trick is named by an order that is ready, if there is one.
func intentText(f *combat.Fight, options []rules.Option) games.Text {
	then := games.T("portal.combat.then").With("intent", intentName(f, f.Next))
	if f.Intent == combat.Strike && f.Next == combat.Strike {
		then = games.T("portal.combat.again")
	}
	trick, announced := f.Trick(f.Intent)
	switch {
	case f.Intent == combat.Stunned:
		return games.Join(" ", games.T("portal.combat.stunned"), then)
	case f.Intent == combat.Rest:
		return games.Join(" ", games.T("portal.fight.rest"), then)
	case !announced:
		return games.Join(" ", games.T("portal.fight.strike"), then)
	}
	answer := games.T("portal.combat.unanswered").With("answer", display.Answer(trick))
	if i := slices.IndexFunc(options, func(o rules.Option) bool { return o.Foiled && o.Ready() }); i >= 0 {
		answer = games.T("portal.combat.answered").With("answer", display.Order(options[i].Order))
	}
	return games.Join(" ", games.T("portal.combat.now").With("trick", display.Trick(trick)).With("effect", display.Effect(trick.Effect)), answer, then)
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

// orderButtons returns a button for each order, with its forecast. One that cannot be given keeps its place.
func orderButtons(r *rules.Raid, at route.Slot, options []rules.Option) (buttons []games.Button) {
	for _, o := range options {
		label := display.Order(o.Order)
		switch {
		case o.Rests > 0:
			label = games.Join(" ⏳", label, games.Num(o.Rests))
		case o.Unarmed:
			label = games.T("portal.combat.unarmed").With("order", label)
		case longLosses(r):
			label = withLoss(label, o.Loss)
		default:
			label = games.Join(" ", label, games.Join("", lossText(o.Loss), damageText(r.Fight, o)))
		}
		order := route.Order.Do(label, route.OrderArgs{Slot: at, Order: o.Order}).Repeatable()
		order.Stressed = o.Foiled
		buttons = append(buttons, order.OffIf(!o.Ready(), games.Text{}))
	}
	return buttons
}

// longLosses reports whether a squad's losses leave no room on a button for its damage, which the text then tells.
func longLosses(r *rules.Raid) bool { return r.Size >= rules.Large }

// damageText words the percent of the band's health that an order takes.
func damageText(f *combat.Fight, o rules.Option) games.Text {
	// Rounding up keeps a blow that kills nobody yet from looking like none, and only the last blow shows 100.
	percent := min(99, (o.Damage*100+f.Health-1)/f.Health)
	if o.Damage == f.Health {
		percent = 100
	}
	return games.Join("", games.Sym("💥"), games.Num(percent), games.Sym("%"))
}

// orderNotes tells what the ready orders do besides what their buttons say.
func orderNotes(r *rules.Raid, options []rules.Option) games.Text {
	var notes []games.Text
	for _, o := range options {
		var damage, heal, note games.Text
		if longLosses(r) {
			damage = damageText(r.Fight, o)
		}
		if o.Heal > 0 {
			heal = games.T("portal.news.healed").N("n", o.Heal)
		}
		if o.Damage < r.Fight.Health {
			note = display.OrderNote(o.Order)
		}
		if o.Ready() && (longLosses(r) || o.Heal > 0 || !note.IsZero()) {
			notes = append(notes, games.Join(": ", games.Join(" ", display.Order(o.Order), damage), games.Join(", ", heal, note)))
		}
	}
	return games.Join(" · ", notes...)
}

// autoButton settles a safe fight, and is greyed in any other.
func autoButton(r *rules.Raid, at route.Slot) games.Button {
	if loss, safe := r.Safe(); safe {
		return route.Settle.Do(withLoss(games.T("portal.combat.auto"), loss), at).EndsScene().Primary()
	}
	return route.Settle.Do(games.T("portal.combat.risky"), at).Off(games.Text{})
}
