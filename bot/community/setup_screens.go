package community

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ui"
)

// kindsScreen says in a line what each kind is. A kind that only one game offers has a short button, and those share a row.
func (s world) kindsScreen(audience audience) (screen games.Screen) {
	screen.Title = games.T("event.setup.title")
	screen.Say(games.T("event.setup.for."+audienceNames[min(max(audience, 0), forEveryone)]), games.Gap())
	offerings := s.hosted.offerings()
	var long, short []games.Button
	for _, k := range []kind{raceKind, cupKind, rushKind, siegeKind} {
		var buttons []games.Button
		for i, o := range offerings {
			if o.kind == k {
				setup := games.At("setup", plan{audience: audience, offer: i}.args()...)
				buttons = append(buttons, games.Go(o.title, setup).OffIf(!s.playable(o.game), games.T("event.setup.barred")))
			}
		}
		if len(buttons) > 0 {
			screen.Say(k.text("pitch"))
		}
		if len(buttons) == 1 && k != raceKind {
			buttons[0].Label = k.text("name")
			short = append(short, buttons[0])
		} else {
			long = append(long, buttons...)
		}
	}
	const longRows = games.MaxRows - 2
	screen.Grid(max(1, (len(long)+longRows-1)/longRows), long...)
	screen.Row(short...)
	screen.Row(ui.Back(games.At("")))
	return screen
}

// choice returns the button that changes one thing of a plan.
func choice(label games.Text, from, to plan) games.Button {
	return games.Go(ui.Ticked(label, to == from), games.At("setup", to.args()...))
}

// potChoices returns the pots, or nothing for a player who cannot put up the smallest.
func (s world) potChoices(p plan) (buttons []games.Button) {
	bank, _, banked := firstGame[ledger.Bank](s.hosted)
	if !banked {
		return nil
	}
	held := ledger.Balance(s, ledger.Of(s.Player()))[bank.Goods()[0].Good]
	if held < pots[1] && p.pot == 0 {
		return nil
	}
	for i, pot := range pots {
		to := p
		to.pot = i
		buttons = append(buttons, choice(s.money(pot), p, to).OffIf(pot > held, games.T("event.setup.held").With("amount", s.money(held))))
	}
	return buttons
}

func (s world) setupScreen(p plan) (screen games.Screen, _ error) {
	o, valid := s.offered(p)
	if !valid {
		return screen, games.ErrOutdated
	}
	screen.Title = o.title
	screen.Say(o.about, o.kind.text("length").With("span", games.Span(lengths[o.kind][p.length])))
	start := games.T("event.button.start")
	var spans []games.Button
	for _, length := range slices.Sorted(slices.Values(lengths[o.kind])) {
		to := p
		to.length = slices.Index(lengths[o.kind], length)
		spans = append(spans, choice(games.Span(length), p, to))
	}
	amounts := s.potChoices(p)
	if pot := pots[p.pot]; pot > 0 {
		screen.Say(games.T("event.setup.pot").With("amount", s.money(pot)), o.kind.text("split"))
		start = games.Join(" · ", start, s.money(pot))
	} else if len(amounts) > 0 {
		screen.Say(games.T("event.setup.nopot"))
	}
	toggled := p
	toggled.weekly = boolToInt(p.weekly == 0)
	weekly := games.Join(" ", games.Sym("⬜"), games.T("event.button.weekly"))
	if p.weekly != 0 {
		weekly = ui.Ticked(games.T("event.button.weekly"), true)
		screen.Say(games.T("event.setup.weekly"))
	}
	screen.Row(games.Do(start, startEvent, p.args()...).Primary())
	if len(spans) > 1 {
		screen.Row(spans...)
	}
	screen.Row(amounts...)
	screen.Row(ui.Back(games.At("new", int(p.audience))), games.Go(weekly, games.At("setup", toggled.args()...)))
	return screen, nil
}
