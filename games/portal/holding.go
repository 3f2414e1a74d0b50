package portal

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/rules"
)

func (h *holder) workPlace(w rules.Work) games.Place {
	return h.side.at("work", int(w.Task), w.Subject, w.Count)
}

func (h *holder) workButton(label games.Text, w rules.Work) games.Button {
	return games.Go(label, h.workPlace(w))
}

func portalsScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	screen.Say(games.T("portal.portals.title"))
	var buttons []games.Button
	for size := range rules.SizeCount {
		p := rules.Portals[size]
		line := games.T("portal.portals.line").With("size", sizeText(size)).N("fewest", p.Fewest).N("most", p.Most).N("percent", p.FundPercent).
			With("tier", tierText(p.Tier)).N("authority", p.Authority)
		if screen.Say(games.Gap(), ui.Ticked(line, h.Portals[size])); !h.Portals[size] {
			buttons = append(buttons, h.workButton(games.Join(" ", games.Sym("🔨"), sizeText(size)), rules.Work{Task: rules.OpenPortal, Subject: int(size)}))
		}
	}
	screen.Picture = h.picture()
	screen.Grid(2, buttons...)
	screen.Row(ui.Back(h.side.at("home")), ui.Menu())
	return screen, nil
}

func holdingScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	screen.Say(games.Bold(tierText(h.Tier)), h.wallet())
	var built []games.Text
	var shops, plots []games.Button
	for b := range rules.BuildingCount {
		if n := h.Buildings[b]; n > 0 && b.Workshop() {
			built, shops = append(built, buildingText(b)), append(shops, games.Go(buildingText(b), h.side.at("shop", int(b))))
		} else if n > 0 {
			built = append(built, games.T("portal.amount").With("good", buildingText(b)).N("n", n))
		}
	}
	if h.Tier == rules.Landless {
		screen.Say(games.T("portal.holding.none"))
	} else {
		screen.Say(games.Gap(), games.Join(", ", built...),
			games.T("portal.holding.plots").N("free", h.FreePlots()).N("plots", rules.Holdings[h.Tier].Plots),
			games.T("portal.holding.daily").With("goods", goodsText(h.Daily(), billKinds)).N("hours", rules.AccrualHours))
		plots = append(plots, games.Go(games.T("portal.button.build"), h.side.at("plots", int(rules.Build))))
	}
	if len(built) > 0 {
		plots = append(plots, games.Go(games.T("portal.button.raze"), h.side.at("plots", int(rules.Raze))))
	}
	screen.Picture = h.picture()
	screen.Row(shops...)
	screen.Row(plots...)
	if h.Tier < rules.Megapolis {
		next := rules.Work{Task: rules.Expand, Subject: int(h.Tier + 1)}
		button := h.workButton(games.T("portal.button.expand").With("tier", tierText(h.Tier+1)), next)
		need, obstacle := h.Needs(next)
		button.Stressed = obstacle == nil && h.Quote(need).Short == 0
		screen.Row(button)
	}
	screen.Row(ui.Back(h.side.at("home")), ui.Menu())
	return screen, nil
}

// purpose says what a building is for.
func (h *holder) purpose(b rules.Building) games.Text {
	if b.Workshop() {
		return games.T("portal.shop."+buildingIDs[b]).N("limit", int(rules.Plans[b].Limit)).With("tier", tierText(rules.Plans[b].From))
	}
	return games.T("portal.holding.yield").With("goods", goodsText(rules.Plans[b].Daily.Percent(100*max(1, rules.Holdings[h.Tier].Yield)), billKinds))
}

// plotsScreen offers the buildings to build, or to raze.
func plotsScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	task, title := rules.Build, games.T("portal.holding.build").N("free", h.FreePlots())
	if rules.Task(args.At(0)) == rules.Raze {
		task, title = rules.Raze, games.T("portal.holding.raze")
	}
	screen.Say(title, games.Gap())
	var buttons []games.Button
	for b := range rules.BuildingCount {
		w := rules.Work{Task: task, Subject: int(b)}
		if _, err := h.Needs(w); !errors.Is(err, rules.ErrNotNow) {
			screen.Say(games.Join(": ", games.Bold(buildingText(b)), h.purpose(b)))
			buttons = append(buttons, h.workButton(buildingText(b), w))
		}
	}
	screen.Grid(2, buttons...)
	screen.Row(ui.Back(h.side.at("holding")), ui.Menu())
	return screen, nil
}

func shopScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	shop := rules.Building(args.At(0))
	if !shop.Valid() || !shop.Workshop() || h.Buildings[shop] == 0 {
		return screen, games.ErrOutdated
	}
	screen.Say(games.Bold(buildingText(shop)), h.wallet())
	if plan := rules.Plans[shop]; plan.Limit > 0 {
		screen.Say(games.T("portal.shop.state").N("left", int(h.LimitLeft(shop))).N("limit", int(plan.Limit)).
			N("batches", h.Batches[shop]).N("most", rules.BatchesPerMending))
	}
	screen.Say(games.Gap())
	var buttons []games.Button
	for i, recipe := range rules.Recipes {
		if recipe.Shop == shop {
			screen.Say(games.Join(" ← ", games.Bold(lineOf(recipe.Makes, recipe.Count)), goodsText(recipe.Takes, billKinds)))
			buttons = append(buttons, h.workButton(goodText(recipe.Makes), rules.Work{Task: rules.Craft, Subject: i, Count: 1}))
		}
	}
	if h.Blunt(shop) {
		screen.Row(h.workButton(games.T("portal.button.mend"), rules.Work{Task: rules.Mend, Subject: int(shop)}).Primary())
	}
	screen.Grid(2, buttons...)
	screen.Row(ui.Back(h.side.at("holding")), ui.Menu())
	return screen, nil
}

// A sheet is how a work is presented.
type sheet struct {
	title, about, verb games.Text
	// after is where the work was chosen, and where it leads back to.
	after games.Place
	// most is the largest count that is worth offering.
	most int
}

// sheet describes a work that Needs has not found senseless.
func (h *holder) sheet(w rules.Work) sheet {
	s := sheet{after: h.side.at("holding"), verb: games.T("portal.button.build")}
	switch building := rules.Building(w.Subject); w.Task {
	case rules.Expand:
		next := rules.Holdings[w.Subject]
		s.title = tierText(rules.Tier(w.Subject))
		s.about = games.T("portal.work.expand").N("plots", next.Plots).N("yield", next.Yield).With("size", sizeText(rules.Size(w.Subject-1)))
	case rules.OpenPortal:
		p := rules.Portals[w.Subject]
		s.title, s.after = games.T("portal.work.portal").With("size", sizeText(rules.Size(w.Subject))), h.side.at("portals")
		s.about = games.T("portal.work.squad").N("fewest", p.Fewest).N("most", p.Most)
	case rules.Build:
		s.title, s.about = buildingText(building), h.purpose(building)
	case rules.Raze:
		s.title, s.about, s.verb = buildingText(building), games.T("portal.work.raze"), games.T("portal.button.raze")
	case rules.Mend:
		s.title, s.verb, s.after = buildingText(building), games.T("portal.button.mend"), h.side.at("shop", w.Subject)
	case rules.Craft:
		recipe := rules.Recipes[w.Subject]
		s = sheet{lineOf(recipe.Makes, recipe.Count*w.Count), useText(recipe.Makes), games.T("portal.button.craft"), h.side.at("shop", int(recipe.Shop)), h.Capacity(recipe)}
	case rules.Grow:
		s = sheet{
			games.T("portal.work.clones").N("n", w.Count), games.T("portal.work.grow"), games.T("portal.button.grow"),
			h.side.at("roster", w.Subject), max(1, h.Vacancies(rules.Size(w.Subject))),
		}
	}
	return s
}

func workOf(args games.Args) rules.Work {
	return rules.Work{Task: rules.Task(args.At(0)), Subject: args.At(1), Count: args.At(2)}
}

// workScreen shows a work's bill, and asks.
func workScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	w := workOf(args)
	need, obstacle := h.Needs(w)
	if errors.Is(obstacle, rules.ErrNotNow) {
		return screen, games.ErrOutdated
	}
	s, bill := h.sheet(w), h.Quote(need)
	why := reasonOf(obstacle)
	if why.IsZero() {
		why = h.obstacle(bill, officer)
	}
	screen.Say(games.Bold(s.title), s.about, games.Gap(), h.wallet(), h.billText(bill), why)
	if why.IsZero() && bill.Short == 0 {
		screen.Row(h.side.do(priced(s.verb, bill.Cost), work, int(w.Task), w.Subject, w.Count, bill.Seal()).Primary())
	} else if why.IsZero() {
		screen.Row(h.remedies()...)
	}
	var counts []games.Button
	for _, n := range slices.Compact([]int{1, min(5, s.most), min(10, s.most), s.most}) {
		if s.most > 0 && n != w.Count {
			counts = append(counts, h.workButton(games.Join("", games.Sym("×"), games.Num(n)), rules.Work{Task: w.Task, Subject: w.Subject, Count: n}))
		}
	}
	screen.Row(counts...)
	screen.Row(ui.Back(s.after), ui.Menu())
	return screen, nil
}

func doWork(a *action) (outcome games.Outcome, err error) {
	h, err := a.sided(officer)
	if err != nil {
		return outcome, err
	}
	w := workOf(a.Args[min(1, len(a.Args)):])
	need, err := h.Needs(w)
	if err != nil {
		return outcome, err
	}
	if err := a.agreed(h, need, a.Args.At(4), h.workPlace(w)); err != nil {
		return outcome, err
	}
	s := h.sheet(w)
	if err := h.Do(w); err != nil {
		return outcome, err
	}
	switch w.Task {
	case rules.Expand:
		if h.guild == nil {
			emit(a, a.Player(), "holding", int(h.Tier))
		}
	case rules.OpenPortal:
		s.after = h.side.at("roster", w.Subject)
	case rules.Craft:
		emit(a, a.Player(), "crafted", w.Count)
	}
	return games.Outcome{Place: s.after, Toast: games.T("portal.work.done").With("what", s.title)}, h.store(a, h.by(a, s.title))
}
