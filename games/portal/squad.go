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
	if h.guild != nil {
		screen.Say(h.owner.text(h.r))
	}
	m := roster.Muster()
	screen.Say(games.T("portal.squad.title").With("size", sizeText(size)).N("level", squad.Progress.Level()).N("crystals", squad.Crystals),
		games.T("portal.squad.state").N("clones", len(roster)).N("most", rules.Portals[size].Most).N("rank", m.Rank).
			N("health", m.Health).N("max", m.MaxHealth).N("elixirs", m.Elixirs), h.wallet(), games.Gap())
	if err := h.ready(trip); err != nil {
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
	// A newcomer's passes pay the day's first fare, and the bill says so in fewer words.
	if squad.Transfers > 0 || need[rules.Pass] < h.Fares(trip.Size) {
		screen.Say(games.T("portal.squad.fare").N("times", squad.Transfers+1).N("fare", int(rules.Fare.Worth())*(squad.Transfers+1)))
	}
	screen.Say(h.billText(full))
	if h.Robber(trip.Size) && slices.ContainsFunc(h.Roster(trip.Size), func(c rules.Clone) bool { return c.Authority < rules.MemberAuthority }) {
		screen.Say(games.T("portal.squad.vouch").N("n", rules.MemberAuthority))
	}
	if h.Vacancies(trip.Size) > 0 {
		screen.Say(games.T("portal.squad.outnumbered").N("n", rules.Portals[trip.Size].Most))
	}
	if !squad.Locked {
		screen.Say(games.T("portal.squad.locks"))
	}
	why := h.obstacle(full, member)
	if screen.Say(why); full.Short == 0 && why.IsZero() {
		screen.Row(at.do(priced(games.T("portal.button.prepare"), full.Cost), depart, trip.Forage, 0, full.Seal()).Primary())
	}
	trip.Lean = true
	_, need = h.Prepare(trip)
	if lean := h.Quote(need); lean.Short > 0 {
		screen.Row(append(h.coverButton(trip, full.Short), h.remedies()...)...)
	} else if lean.Cost < full.Cost && h.obstacle(lean, member).IsZero() {
		screen.Row(at.do(priced(games.T("portal.button.lean"), lean.Cost), depart, trip.Forage, 1, lean.Seal()))
	}
}

// coverButton lets a member put into the chest what a trip lacks, in coins or else in pearls, if they can.
func (h *holder) coverButton(trip rules.Trip, short rules.Coins) []games.Button {
	if h.guild == nil {
		return nil
	}
	own, good, n := read(h.r, owner(h.r.Player())), rules.Coin, int(short)
	if each := rules.Pearl.Bid(1); own.Stock[good] < n {
		good, n = rules.Pearl, int((short+each-1)/each)
	}
	if n > min(own.Stock[good], rules.MaxTrade) || own.passOn(good.Face(n)) != nil {
		return nil
	}
	return []games.Button{games.Do(games.T("portal.button.cover").With("goods", lineOf(good, n)), cover, int(good), n, int(trip.Size), trip.Forage).Primary()}
}

// ready returns why the player cannot send a squad out, whatever it costs.
// A member cannot keep a hall's week to themselves, by fixing its roster before others have a clone on it.
func (h *holder) ready(trip rules.Trip) error {
	if err := h.Ready(trip); err != nil || h.forms() || h.Vacancies(trip.Size) == 0 {
		return err
	}
	if slices.ContainsFunc(h.Roster(trip.Size), func(c rules.Clone) bool { return games.PlayerID(c.Sponsor) != h.r.Player() }) {
		return nil
	}
	return rules.Reason{Name: "gaps"}
}

// forms reports whether the player may change the base's rosters.
func (h *holder) forms() bool { return h.guild == nil || h.rank() >= officer }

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
	var post, clothes, sponsor games.Text
	if c.Sponsor != 0 {
		sponsor = games.Clip(games.Who(games.PlayerID(c.Sponsor)), nameUnits)
	}
	if c.Post > 0 && !c.Serves(size) {
		post = sizeText(rules.Size(c.Post - 1))
	}
	if c.Clothes > 0 {
		clothes = games.Join(" ", games.Sym("🧥"), games.Num(c.Clothes))
	}
	gear := games.Join(" · ", armText(c.Melee), armText(c.Gun), clothes, games.Join(" ", games.Sym("🧪"), games.Num(c.Elixirs)), post, sponsor)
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
	} else if !h.forms() {
		note = games.T("portal.roster.officers")
	}
	screen.Say(games.T("portal.roster.title").With("size", sizeText(size)).N("clones", len(h.Roster(size))).N("fewest", portal.Fewest).N("most", portal.Most), note, games.Gap())
	var toggles, adding []games.Button
	for _, c := range clones[page.From:page.To] {
		if screen.Say(cloneText(c, size)); !locked && h.forms() {
			toggles = append(toggles, at.do(ui.Ticked(games.Num(c.Number), c.Serves(size)), toggle, c.Number, page.Number))
		}
	}
	if n := len(h.Available(size)); n > 0 && h.forms() {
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
	size, err := h.squadSize(games.Args{a.Args.At(1)})
	switch {
	case err != nil:
		return outcome, err
	case a.Verb == fill:
		h.Fill(size)
	default:
		if err := h.Toggle(size, a.Args.At(2)); err != nil {
			return outcome, err
		}
	}
	return games.Outcome{Place: h.side.at("roster", int(size), a.Args.At(3))}, h.store(a, games.Text{})
}
