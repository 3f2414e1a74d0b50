package holding

import (
	"errors"
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

func portalsPicture(base *state.Base) games.Picture {
	built := base.Portals
	return games.Picture{Paint: func([]string) *image.Paletted { return art.Portals(built) }}
}

func portalsScreen(base *state.Base, _ route.Side) (screen games.Screen, err error) {
	screen.Say(games.T("portal.portals.title"))
	var buttons []games.Button
	for size := range rules.SizeCount {
		p := rules.Portals[size]
		line := games.T("portal.portals.line").With("size", display.Size(size)).N("most", p.Most)
		needs := games.T("portal.portals.needs").With("tier", display.Tier(p.Tier)).N("authority", p.Authority)
		if base.Portals[size] {
			needs = games.Text{}
		}
		screen.Say(games.Join(" ", ui.Ticked(line, base.Portals[size]), needs))
		work := economy.Work{Task: economy.OpenPortal, Subject: int(size)}
		button := workButton(base, games.Join(" ", games.Sym("🔨"), display.Size(size)), work)
		button.Stressed = base.Leads(size)
		if base.Portals[size] {
			button = games.Go(games.Join(" ", games.Sym("🌀"), display.Size(size)), route.SquadAt(base.Side, size))
		}
		buttons = append(buttons, button)
	}
	screen.Picture = portalsPicture(base)
	screen.Grid(2, buttons...)
	screen.Row(ui.Back(route.Holding.At(base.Side)), ui.Menu())
	return screen, nil
}

// holdingScreen shows a player's holding or a guild's hall, and all that can be built there.
func holdingScreen(base *state.Base, _ route.Side) (screen games.Screen, err error) {
	screen.Title, screen.Picture = display.Tier(base.Tier), picture(base)
	display.ShowWallet(&screen, base)
	if base.Guild != nil {
		screen.Title = games.Join(" · ", base.Owner.Text(base.Reader), screen.Title)
	}
	if base.Tier == rules.Landless {
		screen.Say(games.T("portal.holding.none"))
	} else {
		showPlots(&screen, base)
	}
	portals := games.Go(games.T("portal.button.portals"), route.Portals.At(base.Side))
	portals.Stressed = nextSize(base).Valid() && base.Leads(nextSize(base))
	screen.Row(expandButton(base))
	if base.Guild == nil {
		landmarks := games.Go(games.T("portal.landmark.button"), route.Landmarks.At())
		landmarks.Stressed = landmarkWaits(base)
		screen.Row(portals, landmarks)
	} else {
		portals.Label = games.T("portal.hall.button.portals") // the row is full
		screen.Row(collectButton(base), portals, games.Go(games.T("portal.hall.button.glory"), route.Glory.At()))
	}
	screen.Row(ui.Back(display.HomePlace(base.Side)), ui.Menu())
	return screen, nil
}

// showPlots tells what stands on a holding's plots and what they make, and leads to its workshops.
func showPlots(screen *games.Screen, base *state.Base) {
	var built []games.Text
	var shops []games.Button
	for b := range rules.BuildingCount {
		switch n := base.Buildings[b]; {
		case n > 0 && b.Workshop():
			shops = append(shops, games.Go(display.Building(b), route.Shop.At(route.ShopArgs{Side: base.Side, Shop: b})))
		case n > 0:
			built = append(built, games.T("portal.amount").With("good", display.Building(b)).N("n", n))
		}
	}
	screen.Say(games.Join(", ", built...))
	screen.Say(games.T("portal.holding.plots").N("free", base.FreePlots()).N("plots", economy.Holdings[base.Tier].Plots))
	if daily := base.Daily(); daily != (rules.Goods{}) {
		screen.Say(games.Unpictured(games.T("portal.holding.daily").With("goods", display.Goods(daily, display.LineKinds))))
		screen.Say(games.T("portal.holding.wait").N("hours", base.KeepsHours()), harvestLine(base))
		screen.Picture = display.GoodsTable(daily, "daily", display.LineKinds).Under(screen.Picture)
	}
	build := games.Go(games.T("portal.button.build"), route.Plots.At(route.PlotsArgs{Side: base.Side, Task: economy.Build}))
	raze := games.Go(games.T("portal.button.raze"), route.Plots.At(route.PlotsArgs{Side: base.Side, Task: economy.Raze}))
	if base.FreeBuilding {
		screen.Say(games.T("portal.holding.free"))
		build = build.Primary()
	}
	screen.Row(shops...)
	screen.Row(build.OffIf(base.FreePlots() == 0, games.Text{}), raze.OffIf(len(built)+len(shops) == 0, games.Text{}))
}

// expandButton leads to the bill of the next tier, if there is one.
func expandButton(base *state.Base) games.Button {
	if base.Tier == rules.Megapolis {
		return games.Button{}
	}
	next := economy.Work{Task: economy.Expand, Subject: int(base.Tier + 1)}
	button := workButton(base, games.T("portal.button.expand").With("tier", display.Tier(base.Tier+1)), next)
	need, obstacle := base.Needs(next)
	button.Stressed = obstacle == nil && base.Quote(need).Short == 0 && !base.FreeBuilding && !landmarkWaits(base)
	return button
}

// products names what a building makes, without amounts.
func products(base *state.Base, b rules.Building) games.Text {
	if b.Workshop() {
		return purpose(base, b)
	}
	var names []games.Text
	for good := range economy.Plans[b].Daily.All() {
		names = append(names, display.Good(good))
	}
	return games.Join(", ", names...)
}

// purpose says what a building is for.
func purpose(base *state.Base, b rules.Building) games.Text {
	if b.Workshop() {
		return games.T("portal.shop."+display.BuildingIDs[b]).N("limit", int(economy.Plans[b].Limit))
	}
	daily := economy.Plans[b].Daily.Percent(100 * max(1, economy.Holdings[base.Tier].Yield))
	return games.T("portal.holding.yield").With("goods", display.Goods(daily, display.LineKinds))
}

// plotsScreen offers the buildings to build, or to raze.
func plotsScreen(base *state.Base, in route.PlotsArgs) (screen games.Screen, err error) {
	task, title := economy.Build, games.T("portal.holding.build").N("free", base.FreePlots())
	if in.Task == economy.Raze {
		task, title = economy.Raze, games.T("portal.holding.raze")
	}
	screen.Say(title)
	var buttons []games.Button
	var shown []rules.Building
	var later []games.Text
	for b := range rules.BuildingCount {
		w, from := economy.Work{Task: task, Subject: int(b)}, economy.Plans[b].From
		switch _, err := base.Needs(w); {
		case errors.Is(err, rules.ErrNotNow):
		case base.Tier < from:
			later = append(later, games.T("portal.holding.later").With("building", display.Building(b)).With("tier", display.Tier(from)))
		default:
			if task == economy.Build {
				screen.Say(games.Join(": ", games.Bold(display.Building(b)), products(base, b)))
			}
			buttons, shown = append(buttons, workButton(base, display.Building(b), w)), append(shown, b)
		}
	}
	screen.Say(later...)
	screen.Picture = display.Street(shown...)
	ui.Pick(&screen, games.T("portal.holding.pick"), 2, buttons...)
	screen.Row(ui.Back(route.Holding.At(base.Side)), ui.Menu())
	return screen, nil
}

func shopScreen(base *state.Base, in route.ShopArgs) (screen games.Screen, err error) {
	shop := in.Shop
	if !shop.Valid() || !shop.Workshop() || base.Buildings[shop] == 0 {
		return screen, games.ErrOutdated
	}
	screen.Title, screen.Picture = display.Building(shop), display.Street(shop)
	screen.Say(purpose(base, shop), games.T("portal.shop.pick"))
	display.ShowWallet(&screen, base)
	if plan := economy.Plans[shop]; plan.Limit > 0 {
		screen.FieldRow(games.Labelled(games.T("portal.shop.left"), display.Gauge(int(base.LimitLeft(shop)), int(plan.Limit))))
		screen.FieldRow(games.Labelled(games.T("portal.shop.batches"), display.Gauge(base.Batches[shop], economy.BatchesPerMending)))
	}
	var buttons []games.Button
	var dearest rules.Recipe // that of the product of which the stores hold most, by value
	held := func(r rules.Recipe) rules.Coins {
		return r.Makes.Face(min(base.Stock[r.Makes], r.Count*economy.MaxBatch))
	}
	for i, recipe := range rules.Recipes {
		if recipe.Shop == shop {
			if held(recipe) > held(dearest) {
				dearest = recipe
			}
			makes, takes := display.GoodAmount(recipe.Makes, recipe.Count), display.Goods(recipe.Takes, display.LineKinds)
			screen.Say(games.Unpictured(games.Join(" ← ", games.Bold(makes), takes)))
			craft := economy.Work{Task: economy.Craft, Subject: i, Count: 1}
			buttons = append(buttons, workButton(base, display.Good(recipe.Makes.Untreated()), craft))
		}
	}
	if base.Blunt(shop) {
		screen.Row(workButton(base, games.T("portal.button.mend"), economy.Work{Task: economy.Mend, Subject: int(shop)}).Primary())
	} else {
		market.OfferToList(&screen, base, dearest.Makes, dearest.Count*economy.MaxBatch)
	}
	screen.Grid(2, buttons...)
	screen.Row(ui.Back(route.Holding.At(base.Side)), ui.Menu())
	return screen, nil
}
