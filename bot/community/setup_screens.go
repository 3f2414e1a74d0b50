package community

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ui"
)

func (s scene) kindsScreen(audience audience) (screen games.Screen) {
	screen.Title = games.T("event.setup.title")
	screen.Say(games.T("event.setup.for." + audienceNames[min(max(audience, 0), forEveryone)]))
	var buttons []games.Button
	var told []kind
	for i, o := range s.hosts.offerings() {
		if !slices.Contains(told, o.kind) {
			told = append(told, o.kind)
			screen.Say(o.kind.text("pitch"))
		}
		buttons = append(buttons, games.Go(o.title, games.At("setup", plan{audience: audience, offer: i}.args()...)).OffIf(!s.playable(o.game), games.T("event.setup.barred")))
	}
	// The last row is shared with Back, so that five kinds have a row each.
	perRow := (len(buttons) + games.MaxRows - 1) / games.MaxRows
	screen.Grid(max(perRow, 1), buttons...)
	if last := len(screen.Rows) - 1; last == games.MaxRows-1 {
		screen.Rows[last] = append([]games.Button{ui.Back(games.At(""))}, screen.Rows[last]...)
	} else {
		screen.Row(ui.Back(games.At("")))
	}
	return screen
}

func (s scene) setupScreen(p plan) (screen games.Screen, _ error) {
	o, valid := s.offered(p)
	if !valid {
		return screen, games.ErrOutdated
	}
	choice := func(label games.Text, chosen bool, to plan) games.Button {
		return games.Go(ui.Ticked(label, chosen), games.At("setup", to.args()...))
	}
	screen.Title = o.title
	screen.Say(o.about, o.kind.text("length").With("span", games.Span(lengths[o.kind][p.length])))
	start := games.T("event.button.start")
	var spans, amounts []games.Button
	for _, length := range slices.Sorted(slices.Values(lengths[o.kind])) {
		to := p
		to.length = slices.Index(lengths[o.kind], length)
		spans = append(spans, choice(games.Span(length), to == p, to))
	}
	if _, _, banked := hostOf[ledger.Bank](s.hosts); banked {
		for i, pot := range pots {
			to := p
			to.pot = i
			label := s.money(pot)
			if pot == 0 {
				label = games.T("event.setup.nopot")
			}
			amounts = append(amounts, choice(label, to == p, to))
		}
	}
	if pot := pots[p.pot]; pot > 0 {
		screen.Say(games.T("event.setup.pot").With("amount", s.money(pot)), o.kind.text("split"))
		start = games.Join(" · ", start, s.money(pot))
	}
	toggled := p
	toggled.weekly = 1 - min(max(p.weekly, 0), 1)
	if p.weekly != 0 {
		screen.Say(games.T("event.setup.weekly"))
	}
	screen.Row(games.Do(start, startEvent, p.args()...).Primary())
	if len(spans) > 1 {
		screen.Row(spans...)
	}
	screen.Row(amounts...)
	screen.Row(ui.Back(games.At("new", int(p.audience))), choice(games.T("event.button.weekly"), p.weekly != 0, toggled))
	return screen, nil
}
