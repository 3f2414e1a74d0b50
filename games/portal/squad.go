package portal

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/rules"
)

const clonesPerPage = 5

// squadSize reads the size of a portal that is built from the first argument.
func (h *holder) squadSize(args games.Args) (rules.Size, error) {
	if size := rules.Size(args.At(0)); size.Valid() && h.Portals[size] {
		return size, nil
	}
	return 0, games.ErrOutdated
}

// squadScreen shows the bill of the next raid. It takes the size, and the level to forage on if any.
func squadScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	size, err := h.squadSize(args)
	if err != nil {
		return screen, err
	}
	at, squad := slot{h.side, size}, h.Squads[size]
	if squad.Away {
		return raidScreen(h.r, at.at("raid").Args)
	}
	trip, roster := rules.Trip{Size: size}, h.Roster(size)
	if level := args.At(1); level > 0 && level <= squad.Progress.Deepest && !squad.Foraged {
		trip.Forage = level
	}
	m := roster.Muster()
	screen.Say(games.T("portal.squad.title").With("size", sizeText(size)).N("level", squad.Progress.Level()).N("crystals", squad.Crystals),
		games.T("portal.squad.state").N("clones", len(roster)).N("most", rules.Portals[size].Most).N("rank", m.Rank).
			N("health", m.Health).N("max", m.MaxHealth).N("elixirs", m.Elixirs), h.wallet(), games.Gap())
	if err := h.Ready(trip); err != nil {
		screen.Say(reasonOf(err))
	} else {
		h.offerTrip(&screen, trip)
	}
	buttons := []games.Button{games.Go(games.T("portal.button.roster"), at.at("roster"))}
	if squad.Progress.Deepest > 0 && !squad.Foraged && trip.Forage == 0 {
		buttons = append(buttons, games.Go(games.T("portal.button.forage"), at.at("forage")))
	}
	screen.Row(buttons...)
	screen.Row(ui.Back(h.side.at("home")), games.Go(ui.Top().Label, games.At("top", int(size)+1)), ui.Menu())
	return screen, nil
}

// offerTrip shows the bill of a full preparation, and offers a lean one where that is cheaper.
func (h *holder) offerTrip(screen *games.Screen, trip rules.Trip) {
	at, squad := slot{h.side, trip.Size}, h.Squads[trip.Size]
	_, need := h.Prepare(trip)
	full := h.Quote(need)
	if trip.Forage > 0 {
		screen.Say(games.T("portal.squad.forage").N("from", trip.Forage).N("to", squad.Progress.Deepest))
	}
	screen.Say(games.T("portal.squad.fare").N("times", squad.Transfers+1).N("fare", int(rules.Fare.Worth())*(squad.Transfers+1)), billText(full))
	if h.Robber(trip.Size) && slices.ContainsFunc(h.Roster(trip.Size), func(c rules.Clone) bool { return c.Authority < rules.MemberAuthority }) {
		screen.Say(games.T("portal.squad.vouch").N("n", rules.MemberAuthority))
	}
	if h.Vacancies(trip.Size) > 0 {
		screen.Say(games.T("portal.squad.outnumbered").N("n", rules.Portals[trip.Size].Most))
	}
	if !squad.Locked {
		screen.Say(games.T("portal.squad.locks"))
	}
	if full.Short == 0 {
		screen.Row(at.do(priced(games.T("portal.button.prepare"), full.Cost), depart, trip.Forage, 0, full.Seal()).Primary())
	}
	trip.Lean = true
	_, need = h.Prepare(trip)
	if lean := h.Quote(need); lean.Short > 0 {
		screen.Row(h.remedies()...)
	} else if lean.Cost < full.Cost {
		screen.Row(at.do(priced(games.T("portal.button.lean"), lean.Cost), depart, trip.Forage, 1, lean.Seal()))
	}
}

func forageScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	size, err := h.squadSize(args)
	if err != nil {
		return screen, err
	}
	at, deepest := slot{h.side, size}, h.Squads[size].Progress.Deepest
	screen.Say(games.T("portal.squad.where").N("deepest", deepest))
	var levels []games.Button
	for level := 1; level <= deepest; level++ {
		levels = append(levels, games.Go(games.Num(level), at.at("squad", level)))
	}
	screen.Grid(games.MaxColumns, levels...)
	screen.Row(ui.Back(at.at("squad")), ui.Menu())
	return screen, nil
}

func armText(arm rules.Arm) games.Text {
	if arm.Left == 0 {
		return games.Text{}
	}
	return games.Join(" ", goodText(arm.Kind.Untreated()), games.Num(arm.Left))
}

func cloneText(c rules.Clone, size rules.Size) games.Text {
	title := games.T("portal.roster.clone").N("number", c.Number).N("rank", c.Rank()).N("accuracy", c.Accuracy).N("initiative", c.Initiative).N("health", c.Health())
	var post, clothes games.Text
	if c.Post > 0 && !c.Serves(size) {
		post = sizeText(rules.Size(c.Post - 1))
	}
	if c.Clothes > 0 {
		clothes = games.Join(" ", games.Sym("🧥"), games.Num(c.Clothes))
	}
	gear := games.Join(" · ", armText(c.Melee), armText(c.Gun), clothes, games.Join(" ", games.Sym("🧪"), games.Num(c.Elixirs)), post)
	return games.Join("\n", ui.Ticked(title, c.Serves(size)), gear)
}

// rosterScreen lists a squad's clones, and until it is locked also those who could join.
func rosterScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	size, err := h.squadSize(args)
	if err != nil {
		return screen, err
	}
	at, portal, locked := slot{h.side, size}, rules.Portals[size], h.Squads[size].Locked
	clones := slices.DeleteFunc(slices.Clone(h.Clones), func(c rules.Clone) bool { return !c.Serves(size) && (locked || h.Bound(c)) })
	page := ui.Paged(len(clones), clonesPerPage, args.At(1))
	note := games.T("portal.roster.open")
	if locked {
		note = games.T("portal.refuse.locked")
	}
	screen.Say(games.T("portal.roster.title").With("size", sizeText(size)).N("clones", len(h.Roster(size))).N("fewest", portal.Fewest).N("most", portal.Most), note, games.Gap())
	var toggles, adding []games.Button
	for _, c := range clones[page.From:page.To] {
		if screen.Say(cloneText(c, size)); !locked {
			toggles = append(toggles, at.do(ui.Ticked(games.Num(c.Number), c.Serves(size)), toggle, c.Number, page.Number))
		}
	}
	if n := len(h.Available(size)); n > 0 {
		adding = append(adding, at.do(games.T("portal.button.fill").N("n", n), fill).Primary())
	}
	if h.guild != nil {
		adding = append(adding, games.Go(games.T("portal.button.barracks"), games.At("barracks")))
	} else {
		adding = append(adding, h.workButton(games.T("portal.button.grow"), rules.Work{Task: rules.Grow, Subject: int(size), Count: max(1, h.Vacancies(size))}))
	}
	screen.Row(toggles...)
	screen.Row(adding...)
	screen.Row(page.Turners(at.at("roster"))...)
	screen.Row(ui.Back(at.at("squad")), ui.Menu())
	return screen, nil
}

func formSquad(a *action) (outcome games.Outcome, err error) {
	h, err := a.sided(officer)
	if err != nil {
		return outcome, err
	}
	size := rules.Size(a.Args.At(1))
	switch {
	case !size.Valid():
		return outcome, games.ErrOutdated
	case a.Verb == fill:
		h.Fill(size)
	default:
		if err := h.Toggle(size, a.Args.At(2)); err != nil {
			return outcome, err
		}
	}
	return games.Outcome{Place: h.side.at("roster", int(size), a.Args.At(3))}, h.store(a, games.Text{})
}
