package holding

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// picture shows a base's buildings and portals.
func picture(base *state.Base) games.Picture { return pictureAt(base, base.Tier) }

// pictureAt shows them as they would stand in a holding of a tier.
func pictureAt(base *state.Base, tier rules.Tier) games.Picture {
	buildings, portals := base.Buildings, base.Portals
	return games.Picture{Alt: games.T("portal.holding.alt").With("tier", display.Tier(tier)), Paint: func([]string) *image.Paletted {
		return art.Holding(tier, buildings, portals)
	}}
}

// SquadsLine tells where each of a base's squads is. Of several squads' crystals only the text form tells.
func SquadsLine(base *state.Base) games.Text {
	var squads []games.Text
	for size := range rules.SizeCount {
		if !base.Portals[size] {
			continue
		}
		squad, line := base.Squads[size], games.T("portal.home.squad")
		if squad.Away {
			line = games.T("portal.home.away")
		} else if squad.Exploring() {
			line = games.T("portal.expedition.status")
		}
		crystals := games.T("portal.home.crystals").N("n", squad.Crystals)
		if base.Largest() > rules.Small {
			crystals = games.Unpictured(crystals)
		}
		squads = append(squads, games.Join(", ", line.With("size", display.Size(size)).N("level", squad.Progress.Level()), crystals))
	}
	return games.Join(" · ", squads...)
}

// SquadButtons lead to each squad, or to its raid if it is out.
func SquadButtons(base *state.Base) (buttons []games.Button) {
	for size := range rules.SizeCount {
		if !base.Portals[size] {
			continue
		}
		label := display.Size(size)
		switch only := base.Largest() == rules.Small; {
		case only && base.Squads[size].Away:
			label = games.T("portal.button.resume")
		case only && base.Squads[size].Exploring():
			label = games.T("portal.expedition.button")
		case only:
			label = games.T("portal.button.raid")
		case base.Largest() < rules.Great:
			label = games.Join(" ", games.Sym("🌀"), label)
		}
		button := games.Go(label, route.SquadAt(base.Side, size))
		button.Stressed = base.Squads[size].Away || base.CanDepart(economy.Trip{Size: size}) == nil && !base.MayBorrow()
		buttons = append(buttons, button)
	}
	return buttons
}

func nextSize(base *state.Base) rules.Size {
	if !base.Portals[rules.Small] {
		return rules.Small
	}
	return base.Largest() + 1
}

// NextGoal names a hall's next step towards a larger squad.
func NextGoal(base *state.Base) games.Text {
	next := nextSize(base)
	switch {
	case next == rules.SizeCount:
		return games.Text{}
	case base.Leads(next):
		return games.T("portal.home.build").With("size", display.Size(next)).N("clones", rules.Portals[next].Most)
	}
	return games.T("portal.home.grow").With("size", display.Size(next)).With("tier", display.Tier(rules.Portals[next].Tier))
}

// collectButton takes what waits on the plots. A base whose plots make nothing has none.
func collectButton(base *state.Base) games.Button {
	switch {
	case base.Daily() == rules.Goods{}:
		return games.Button{}
	case base.Ripe() == rules.Goods{}:
		return route.Collect.Do(games.T("portal.button.unripe"), base.Side).Repeatable().Off(games.Text{})
	}
	return route.Collect.Do(games.T("portal.button.collect"), base.Side).Repeatable()
}

// errandButtons lead to a player's Rush and lent raid, or take their last job again.
func errandButtons(base *state.Base) (buttons []games.Button) {
	if rush := raid.Rushes.ResumeButton(base.Reader); !rush.Label.IsZero() {
		rush.Label = games.T("portal.rush.resume")
		buttons = append(buttons, rush)
	}
	lent := route.Slot{Size: route.Borrowed}
	_, out := raid.Find(base.Reader, lent)
	switch job := base.Save.Habit - 1; {
	case out:
		buttons = append(buttons, games.Go(games.T("portal.button.resume"), route.Raid.At(lent)).Primary())
	case base.MayBorrow():
		buttons = append(buttons, route.Borrow.Do(games.T("portal.button.borrow")).Primary())
	case job >= 0:
		takeJob := route.TakeJob.Do(jobText(job), route.JobArgs{Job: job, StayHome: true}).OffIf(base.Save.Job != nil, games.Text{})
		buttons = append(buttons, takeJob)
	}
	return buttons
}

// untried reports whether a player has the Tower's gift, and has not yet sent their squad out.
func untried(base *state.Base) bool {
	return !base.Save.Cleared && base.Portals[rules.Small] && base.Squads[rules.Small].Looted.Day == 0
}

// sectionButtons lead to the parts of a player's base. Each appears when it can first be used.
func sectionButtons(base *state.Base) (buttons []games.Button) {
	raided, landed, cleared := !untried(base), base.Tier > rules.Landless, base.Save.Cleared
	for _, section := range []struct {
		shown bool
		label games.Text
		place games.Place
	}{
		{raided || landed, games.T("portal.button.holding"), route.Holding.At(route.Own)},
		{raided || !landed, games.T("portal.button.den"), route.Den.At()},
		{raided, games.T("portal.button.stores"), route.Stores.At(route.Own)},
		{cleared || base.Save.Guild != 0, games.T("portal.button.guild"), route.Guild.At()},
		{cleared, games.T("portal.fort.button.short"), route.OwnFort.At()},
	} {
		if section.shown {
			buttons = append(buttons, games.Go(section.label, section.place))
		}
	}
	return buttons
}

func homeScreen(base *state.Base, _ route.Side) (screen games.Screen, err error) {
	switch {
	case base.Guild != nil:
		return args.Redirect(route.Holding.At(route.Hall))
	case base.Save.Stage != state.Settled:
		return raid.WelcomeScreen(base), nil
	}
	screen.Title, screen.Picture = display.Tier(base.Tier), picture(base)
	if n := base.Stock[rules.Authority]; n > 0 {
		screen.Title = games.Join(" · ", screen.Title, games.T("portal.home.authority").N("n", n))
	}
	screen.Say(SquadsLine(base))
	display.ShowWallet(&screen, base)
	collect, exits := collectButton(base), []games.Button{ui.Help(), ui.Menu()}
	if untried(base) {
		screen.Say(games.T("portal.home.first"))
		if collect.Greyed {
			collect = games.Button{}
		}
	} else {
		closes := state.Series(base.Largest()).Open(base.Reader).Closes
		screen.Say(games.T("portal.menu.closes").With("in", games.Countdown(closes)), landmarkNews(base))
		exits = slices.Insert(exits, 0, ui.Top())
	}
	screen.Say(jobUnderWay(base.Save.Job), harvestLine(base))
	screen.Row(SquadButtons(base)...)
	screen.Row(append([]games.Button{collect}, errandButtons(base)...)...)
	sections := sectionButtons(base)
	screen.Row(sections[:min(2, len(sections))]...)
	screen.Row(sections[min(2, len(sections)):]...)
	screen.Row(exits...)
	return screen, nil
}

func collectGoods(a *state.Action, in route.Side) (games.Outcome, error) {
	base, err := a.BaseOn(in, economy.Member)
	if err != nil {
		return games.Outcome{}, err
	}
	ripe := base.Collect()
	if ripe == (rules.Goods{}) {
		return games.Outcome{}, games.RefuseAt(route.Home.At(base.Side), games.T("portal.refuse.unripe"))
	}
	state.Emit(a, a.Player(), "collect", 1)
	collected := games.T("portal.home.collected").With("goods", display.Goods(ripe, 8))
	return games.Outcome{Place: route.Home.At(base.Side), Toast: collected},
		base.Store(a, games.T("portal.why.collect"))
}

// harvestLine tells of a boost to the plots, if the base has any that make goods.
func harvestLine(base *state.Base) games.Text {
	if base.Daily() == (rules.Goods{}) {
		return games.Text{}
	}
	return state.HarvestBoost.Line(base.Reader)
}
