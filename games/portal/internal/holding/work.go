package holding

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/till"
)

func workPlace(base *state.Base, w economy.Work) games.Place {
	return route.Work.At(route.WorkArgs{Side: base.Side, Work: w})
}

func workButton(base *state.Base, label games.Text, w economy.Work) games.Button {
	return games.Go(label, workPlace(base, w))
}

// A workSheet is the wording of a work's screen.
type workSheet struct {
	title, about, verb games.Text
	// after is where the work was chosen, and where it leads back to.
	after games.Place
	// most is the largest count that is worth offering.
	most    int
	picture games.Picture
}

// describeWork needs a work for which Needs did not return ErrNotNow.
func describeWork(base *state.Base, w economy.Work) workSheet {
	s := workSheet{
		after: route.Holding.At(base.Side), verb: games.T("portal.button.build"), picture: display.Street(rules.Building(w.Subject)),
	}
	switch building := rules.Building(w.Subject); w.Task {
	case economy.Expand:
		next := economy.Holdings[w.Subject]
		s.title, s.picture = display.Tier(rules.Tier(w.Subject)), pictureAt(base, rules.Tier(w.Subject))
		s.about = games.T("portal.work.expand").N("plots", next.Plots).N("yield", next.Yield).
			With("size", display.Size(rules.Size(w.Subject-1)))
		if base.Tier == rules.Landless {
			s.about = games.T("portal.work.estate").N("plots", next.Plots)
		}
	case economy.OpenPortal:
		p := rules.Portals[w.Subject]
		s.picture = portalsPicture(base)
		s.title, s.after = games.T("portal.work.portal").With("size", display.Size(rules.Size(w.Subject))), route.Portals.At(base.Side)
		s.about = games.T("portal.work.squad").N("fewest", p.Fewest).N("most", p.Most)
	case economy.Build:
		s.title, s.about = display.Building(building), purpose(base, building)
	case economy.Raise:
		s.title, s.about = landmarkName(w.Subject), landmarkUse(w.Subject)
		s.after, s.picture = route.Landmarks.At(), valley(w.Subject+1)
	case economy.Raze:
		s.title, s.about, s.verb = display.Building(building), games.T("portal.work.raze"), games.T("portal.button.raze")
	case economy.Mend:
		shopArgs := route.ShopArgs{Side: base.Side, Shop: building}
		s.title, s.verb, s.after = display.Building(building), games.T("portal.button.mend"), route.Shop.At(shopArgs)
	case economy.Craft:
		recipe := rules.Recipes[w.Subject]
		s.title = display.GoodAmount(recipe.Makes, recipe.Count*w.Count)
		s.about, s.verb = display.GoodUse(recipe.Makes), games.T("portal.button.craft")
		s.after, s.most, s.picture = route.Shop.At(route.ShopArgs{
			Side: base.Side, Shop: recipe.Shop,
		}), base.Capacity(recipe), display.Street(recipe.Shop)
	case economy.Grow:
		at := route.Slot{Side: base.Side, Size: rules.Size(w.Subject)}
		s.title = games.T("portal.work.clones").N("n", w.Count)
		s.about, s.verb = games.T("portal.work.grow"), games.T("portal.button.grow")
		s.after = route.Roster.At(route.SlotPageArgs{Slot: at})
		s.most, s.picture = max(1, base.Vacancies(at.Size)), display.Rank(base, w.Count)
	}
	return s
}

// collectFirst collects before a work that changes the plots, so that its bill buys nothing that was waiting there.
func collectFirst(base *state.Base, w economy.Work) (collected rules.Goods) {
	if w.Task == economy.Expand || w.Task == economy.Build || w.Task == economy.Raze || w.Task == economy.Raise {
		return base.Collect()
	}
	return collected
}

// workScreen shows a work's bill, and asks.
func workScreen(base *state.Base, in route.WorkArgs) (screen games.Screen, err error) {
	w := in.Work
	market.Browse(base)
	collected := collectFirst(base, w)
	need, obstacle := base.Needs(w)
	if errors.Is(obstacle, rules.ErrNotNow) {
		return screen, games.ErrOutdated
	}
	s, bill := describeWork(base, w), base.Quote(need)
	why := state.ReasonText(obstacle)
	if why.IsZero() {
		why = base.PaymentRefusal(bill, economy.Officer)
	}
	screen.Title, screen.Picture = s.title, s.picture
	screen.Say(s.about)
	if collected != (rules.Goods{}) {
		screen.Say(games.T("portal.menu.collects").With("goods", display.Goods(collected, display.LineKinds)))
	}
	seal := till.Show(&screen, base, bill)
	if need == (rules.Goods{}) && w.Task == economy.Build {
		screen.Say(games.T("portal.holding.free"))
	}
	screen.Say(why)
	display.ShowWallet(&screen, base)
	button := route.DoWork.Do(display.Priced(s.verb, bill.Cost), route.DoWorkArgs{Side: base.Side, Work: w, Seal: seal})
	button.Destroys, button.Stressed = w.Task == economy.Raze, w.Task != economy.Raze
	screen.Row(button.OffIf(!why.IsZero() || bill.Short > 0, games.Text{}))
	if why.IsZero() && bill.Short > 0 {
		screen.Row(display.CoinSourceButtons(base)...)
	}
	var counts []games.Button
	for _, n := range slices.Compact([]int{1, min(5, s.most), min(10, s.most), s.most}) {
		if s.most > 0 && n != w.Count {
			work := economy.Work{Task: w.Task, Subject: w.Subject, Count: n}
			counts = append(counts, workButton(base, games.Join("", games.Sym("×"), games.Num(n)), work))
		}
	}
	screen.Row(counts...)
	screen.Row(ui.Back(s.after), ui.Menu())
	return screen, nil
}

func doWork(a *state.Action, in route.DoWorkArgs) (outcome games.Outcome, err error) {
	base, err := a.BaseOn(in.Side, economy.Officer)
	if err != nil {
		return outcome, err
	}
	w := in.Work
	market.Shop(a, base)
	if collectFirst(base, w) != (rules.Goods{}) {
		if err := base.Store(a, games.T("portal.why.collect")); err != nil {
			return outcome, err
		}
	}
	need, err := base.Needs(w)
	if err != nil {
		return outcome, err
	}
	if err := till.Confirm(a, base, need, in.Seal, workPlace(base, w)); err != nil {
		return outcome, err
	}
	s := describeWork(base, w)
	if err := base.Do(w); err != nil {
		return outcome, err
	}
	done := games.T("portal.work.done")
	switch w.Task {
	case economy.Raze:
		done = games.T("portal.menu.razed")
	case economy.Expand:
		if base.Guild == nil {
			state.Emit(a, a.Player(), "holding", int(base.Tier))
		} else {
			base.Guild.Celebrate(a, games.T("portal.hall.milestone.tier").With("tier", display.Tier(base.Tier)))
			base.Guild.Store(a)
		}
	case economy.Raise:
		state.Emit(a, a.Player(), "landmark", base.Landmarks)
	case economy.OpenPortal:
		if base.Guild == nil {
			state.Emit(a, a.Player(), "portal", w.Subject)
		}
		s.after = route.Roster.At(route.SlotPageArgs{Slot: route.Slot{Side: base.Side, Size: rules.Size(w.Subject)}})
	case economy.Craft:
		state.Emit(a, a.Player(), "crafted", w.Count)
	}
	return games.Outcome{Place: s.after, Toast: done.With("what", s.title)}, base.Store(a, base.LogReason(a, s.title))
}
