package events

import (
	"slices"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ui"
)

// kindsScreen says in a line what each kind is. A kind that only one game offers has a short button, and those share a row.
func (s World) kindsScreen(audience audience) (screen games.Screen) {
	screen.Title = games.T("event.setup.title")
	screen.Say(games.T("event.setup.for."+audienceNames[min(max(audience, 0), ForEveryone)]), games.Gap())
	offerings := Offerings(s.Games)
	var long, short []games.Button
	for _, k := range []Kind{RaceKind, CupKind, RushKind, SiegeKind} {
		var buttons []games.Button
		for i, o := range offerings {
			if o.Kind == k {
				setup := setupPlace.At(Plan{Audience: audience, Offer: i})
				buttons = append(buttons, games.Go(o.title, setup).OffIf(!s.Playable(o.game), games.T("event.setup.barred")))
			}
		}
		if len(buttons) > 0 {
			screen.Say(k.Text("pitch"))
		}
		if len(buttons) == 1 && k != RaceKind {
			buttons[0].Label = k.Text("name")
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
func choice(label games.Text, from, to Plan) games.Button {
	return games.Go(ui.Ticked(label, to == from), setupPlace.At(to))
}

// potChoices returns the pots, or nothing for a player who cannot put up the smallest.
func (s World) potChoices(p Plan) (buttons []games.Button) {
	bank, _, banked := community.FirstGame[ledger.Bank](s.Games)
	if !banked {
		return nil
	}
	held := ledger.Balance(s, ledger.Of(s.Player()))[bank.Goods()[0].Good]
	if p.Tower {
		held = s.towerLeft(p.Audience == ForEveryone)
	}
	if held < Pots[1] && p.Pot == 0 {
		return nil
	}
	for i, pot := range Pots {
		to := p
		to.Pot = i
		tooDear := games.T("event.setup.held").With("amount", s.money(held))
		buttons = append(buttons, choice(s.money(pot), p, to).OffIf(pot > held, tooDear))
	}
	return buttons
}

func (s World) setupScreen(p Plan) (screen games.Screen, _ error) {
	o, valid := s.offered(p)
	if !valid {
		return screen, games.ErrOutdated
	}
	screen.Title = o.title
	screen.Say(o.about, o.Kind.Text("length").With("span", games.Span(lengths[o.Kind][p.Length])))
	start := games.T("event.button.start")
	var spans []games.Button
	for _, length := range slices.Sorted(slices.Values(lengths[o.Kind])) {
		to := p
		to.Length = slices.Index(lengths[o.Kind], length)
		spans = append(spans, choice(games.Span(length), p, to))
	}
	amounts := s.potChoices(p)
	DraftOf(s.Player()).Value(s).addDraft(&screen)
	if pot := Pots[p.Pot]; pot > 0 && p.Tower {
		screen.Say(games.T("event.occasion.pot").With("amount", s.money(pot)), o.Kind.Text("split"))
	} else if pot > 0 {
		screen.Say(games.T("event.setup.pot").With("amount", s.money(pot)), o.Kind.Text("split"))
		start = games.Join(" · ", start, s.money(pot))
	} else if len(amounts) > 0 {
		screen.Say(games.T("event.setup.nopot"))
	}
	toggled := p
	toggled.Weekly = !p.Weekly
	weekly := games.Join(" ", games.Sym("⬜"), games.T("event.button.weekly"))
	if p.Weekly {
		weekly = ui.Ticked(games.T("event.button.weekly"), true)
		screen.Say(games.T("event.setup.weekly"))
	}
	screen.Row(StartEvent.Do(start, p).Primary())
	if len(spans) > 1 {
		screen.Row(spans...)
	}
	screen.Row(amounts...)
	var tower games.Button
	if other := p; s.Admin() || s.HostsForAll() && p.Audience == ForEveryone {
		other.Tower = !p.Tower
		tower = games.Go(ui.Ticked(games.T("event.occasion.button.tower"), p.Tower), setupPlace.At(other))
	}
	screen.Row(games.Go(weekly, setupPlace.At(toggled)), tower)
	screen.Row(ui.Back(kindsPlace.At(p.Audience)), games.Go(games.T("event.occasion.button.open"), occasionPlace.At(p)))
	return screen, nil
}
