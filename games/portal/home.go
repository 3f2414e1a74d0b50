package portal

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/rules"
)

func homeLabel(s side) games.Text {
	if s == hallSide {
		return games.T("portal.button.hall")
	}
	return games.T("portal.button.home")
}

func (h *holder) picture() games.Picture {
	tier, buildings, portals := h.Tier, h.Buildings, h.Portals
	return games.Picture{Paint: func([]string) *image.Paletted { return art.Holding(tier, buildings, portals) }}
}

func (h *holder) squadLine(size rules.Size) games.Text {
	squad := h.Squads[size]
	line := games.T("portal.home.squad")
	if squad.Away {
		line = games.T("portal.home.away")
	}
	return line.With("size", sizeText(size)).N("clones", len(h.Roster(size))).N("level", squad.Progress.Level()).N("crystals", squad.Crystals)
}

// squadButtons lead to each squad, or to its raid if it is out.
func (h *holder) squadButtons() (buttons []games.Button) {
	for size := range rules.SizeCount {
		if !h.Portals[size] {
			continue
		}
		label := sizeText(size)
		switch only := h.Largest() == rules.Small; {
		case only && h.Squads[size].Away:
			label = games.T("portal.button.resume")
		case only:
			label = games.T("portal.button.raid")
		case h.Largest() < rules.Great:
			label = games.Join(" ", games.Sym("🌀"), label)
		}
		button := games.Go(label, h.side.at("squad", int(size)))
		button.Stressed = h.Squads[size].Away || h.ready(rules.Trip{Size: size}) == nil
		buttons = append(buttons, button)
	}
	return buttons
}

// goal names the next step towards a larger squad.
func (h *holder) goal() games.Text {
	next := h.Largest() + 1
	if !h.Portals[rules.Small] {
		next = rules.Small
	}
	switch {
	case next == rules.SizeCount:
		return games.Text{}
	case h.Leads(next):
		return games.T("portal.home.build").With("size", sizeText(next)).N("clones", rules.Portals[next].Most)
	case h.guild != nil:
		return games.T("portal.home.grow").With("size", sizeText(next)).With("tier", tierText(rules.Portals[next].Tier))
	}
	return games.T("portal.home.lead").With("size", sizeText(next)).With("tier", tierText(rules.Portals[next].Tier)).N("authority", rules.Portals[next].Authority)
}

// chores returns the buttons of what waits at home.
func (h *holder) chores() (buttons []games.Button) {
	if ripe := h.Ripe(); ripe != (rules.Goods{}) {
		buttons = append(buttons, h.side.do(games.T("portal.button.collect"), collect))
	}
	if h.guild != nil {
		return buttons
	}
	lent := slot{Size: borrowed}
	if _, out := lent.find(h.r); out {
		buttons = append(buttons, games.Go(games.T("portal.button.resume"), lent.at("raid")))
	} else if h.Ruined() && !h.Today.Borrowed {
		buttons = append(buttons, games.Do(games.T("portal.button.borrow"), borrow))
	} else if kind := h.save.Habit - 1; kind >= 0 && h.save.Job == nil {
		buttons = append(buttons, games.Do(jobText(kind), takeJob, kind, 1))
	}
	return buttons
}

// remedies lead to where coins are to be had, for a bill that cannot be paid.
func (h *holder) remedies() []games.Button {
	if h.guild != nil {
		return []games.Button{games.Go(games.T("portal.button.chest"), hallSide.at("stores"))}
	}
	return []games.Button{games.Go(games.T("portal.button.stores"), ownSide.at("stores")), games.Go(games.T("portal.button.den"), games.At("den"))}
}

func homeScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	if h.guild == nil && h.save.Stage != settled {
		return newcomerScreen(h), nil
	}
	title := tierText(h.Tier)
	if h.guild != nil {
		title = games.Join(" · ", h.owner.text(h.r), title)
	}
	screen.Say(games.Bold(title), h.wallet(), games.Gap())
	for size := range rules.SizeCount {
		if h.Portals[size] {
			screen.Say(h.squadLine(size))
		}
	}
	screen.Say(games.T("portal.home.closes").With("left", current(h.r, h.Largest()).left(h.r)), h.goal())
	screen.Picture = h.picture()
	screen.Row(h.squadButtons()...)
	screen.Row(h.chores()...)
	holding, portals := games.Go(games.T("portal.button.holding"), h.side.at("holding")), games.Go(games.T("portal.button.portals"), h.side.at("portals"))
	if h.guild != nil {
		screen.Row(holding, portals)
		screen.Row(games.Go(games.T("portal.button.barracks"), games.At("barracks")), games.Go(games.T("portal.button.chest"), hallSide.at("stores")))
		screen.Row(ui.Back(games.At("guild")), ui.Top(), ui.Menu())
		return screen, nil
	}
	screen.Row(holding, portals, games.Go(games.T("portal.button.den"), games.At("den")))
	screen.Row(games.Go(games.T("portal.button.stores"), ownSide.at("stores")), games.Go(games.T("portal.button.market"), games.At("market")),
		games.Go(games.T("portal.button.guild"), games.At("guild")))
	screen.Row(ui.Top(), ui.Help(), ui.Menu())
	return screen, nil
}

func collectGoods(a *action) (games.Outcome, error) {
	h, err := a.sided(member)
	if err != nil {
		return games.Outcome{}, err
	}
	ripe := h.Collect()
	if ripe == (rules.Goods{}) {
		return games.Outcome{}, games.RefuseAt(h.side.at("home"), games.T("portal.refuse.unripe"))
	}
	emit(a, a.Player(), "collect", 1)
	return games.Outcome{Place: h.side.at("home"), Toast: games.T("portal.home.collected").With("goods", goodsText(ripe, 8))},
		h.store(a, games.T("portal.why.collect"))
}

func (game) Status(r games.Reader) (lines []games.Text) {
	s := saveOf(r.Player()).Value(r)
	if e, out := s.Last.find(r); out && e.Helm == r.Player() {
		lines = append(lines, games.T("portal.status.raid").N("level", e.Raid.Level()))
	}
	switch s.Stage {
	case choosing:
		return append(lines, games.T("portal.status.gift"))
	case arriving:
		return lines
	}
	h := open(r, owner(r.Player()))
	if t := current(r, h.Largest()); t.Closes.Sub(r.Now()) <= day {
		lines = append(lines, games.T("portal.status.closing").With("left", t.left(r)))
	}
	if worth := h.Ripe().Worth(); worth > 0 && len(lines) < 2 {
		lines = append(lines, games.T("portal.status.ripe").N("worth", int(worth)))
	}
	return lines
}
