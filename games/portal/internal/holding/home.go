package holding

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Picture shows a base's buildings and portals.
func Picture(base *state.Base) games.Picture {
	tier, buildings, portals := base.Tier, base.Buildings, base.Portals
	return games.Picture{Alt: games.T("portal.holding.alt").With("tier", display.Tier(tier)), Paint: func([]string) *image.Paletted { return art.Holding(tier, buildings, portals) }}
}

// SquadLine words a squad's size, level and crystals.
func SquadLine(base *state.Base, size rules.Size) games.Text {
	squad := base.Squads[size]
	line := games.T("portal.home.squad")
	if squad.Away {
		line = games.T("portal.home.away")
	}
	return line.With("size", display.Size(size)).N("clones", len(base.Roster(size))).N("level", squad.Progress.Level()).N("crystals", squad.Crystals)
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
		case only:
			label = games.T("portal.button.raid")
		case base.Largest() < rules.Great:
			label = games.Join(" ", games.Sym("🌀"), label)
		}
		button := games.Go(label, route.Squad.At(route.SquadArgs{Slot: route.Slot{Side: base.Side, Size: size}}))
		button.Stressed = base.Squads[size].Away || base.CanDepart(rules.Trip{Size: size}) == nil
		buttons = append(buttons, button)
	}
	return buttons
}

// NextGoal names the next step towards a larger squad.
func NextGoal(base *state.Base) games.Text {
	next := base.Largest() + 1
	if !base.Portals[rules.Small] {
		next = rules.Small
	}
	switch {
	case next == rules.SizeCount:
		return games.Text{}
	case base.Leads(next):
		return games.T("portal.home.build").With("size", display.Size(next)).N("clones", rules.Portals[next].Most)
	case base.Guild != nil:
		return games.T("portal.home.grow").With("size", display.Size(next)).With("tier", display.Tier(rules.Portals[next].Tier))
	}
	return games.T("portal.home.lead").With("size", display.Size(next)).With("tier", display.Tier(rules.Portals[next].Tier)).N("authority", rules.Portals[next].Authority)
}

// choreButtons returns the buttons of what waits at home.
func choreButtons(base *state.Base) (buttons []games.Button) {
	if base.Daily() != (rules.Goods{}) {
		collect := route.Collect.Do(games.T("portal.button.collect"), base.Side).Repeatable()
		buttons = append(buttons, collect.OffIf(base.Ripe() == rules.Goods{}, games.Text{}))
	}
	if base.Guild != nil {
		return buttons
	}
	lent := route.Slot{Size: route.Borrowed}
	if rush := raid.Rushes.ResumeButton(base.Reader); !rush.Label.IsZero() {
		rush.Label = games.T("portal.rush.resume")
		buttons = append(buttons, rush)
	}
	if _, out := raid.Find(base.Reader, lent); out {
		buttons = append(buttons, games.Go(games.T("portal.button.resume"), route.Raid.At(lent)))
	} else if base.Ruined() && !base.Today.Borrowed {
		buttons = append(buttons, route.Borrow.Do(games.T("portal.button.borrow")))
	} else if kind := base.Save.Habit - 1; kind >= 0 {
		buttons = append(buttons, route.TakeJob.Do(jobText(kind), route.JobArgs{Job: kind, StayHome: true}).OffIf(base.Save.Job != nil, games.Text{}))
	}
	return buttons
}

func homeScreen(base *state.Base, _ route.Side) (screen games.Screen, err error) {
	if base.Guild == nil && base.Save.Stage != state.Settled {
		return raid.WelcomeScreen(base), nil
	}
	title := display.Tier(base.Tier)
	if base.Guild != nil {
		title = games.Join(" · ", base.Owner.Text(base.Reader), title)
	}
	screen.Title = title
	display.ShowWallet(&screen, base)
	for size := range rules.SizeCount {
		if base.Portals[size] {
			screen.Say(SquadLine(base, size))
		}
	}
	screen.Say(games.T("portal.menu.closes").With("in", games.Countdown(state.Series(base.Largest()).Open(base.Reader).Closes)), display.OmenName(state.Omen(base.Reader)), NextGoal(base))
	if base.Guild == nil {
		screen.Say(jobUnderWay(base.Save.Job))
	}
	screen.Picture = Picture(base)
	screen.Row(SquadButtons(base)...)
	screen.Row(choreButtons(base)...)
	holding, portals := games.Go(games.T("portal.button.holding"), route.Holding.At(base.Side)), games.Go(games.T("portal.button.portals"), route.Portals.At(base.Side))
	if base.Guild != nil {
		screen.Row(holding, portals)
		screen.Row(games.Go(games.T("portal.button.barracks"), route.Barracks.At()), games.Go(games.T("portal.button.chest"), route.Stores.At(route.Hall)))
		screen.Row(ui.Back(route.Guild.At()), ui.Top(), ui.Menu())
		return screen, nil
	}
	screen.Row(holding, portals, games.Go(games.T("portal.button.den"), route.Den.At()))
	screen.Row(games.Go(games.T("portal.button.stores"), route.Stores.At(route.Own)), games.Go(games.T("portal.button.market"), route.Market.At(route.PageArgs{})),
		games.Go(games.T("portal.button.guild"), route.Guild.At()))
	screen.Row(ui.Top(), ui.Help(), ui.Menu())
	return screen, nil
}

func collectGoods(a *state.Action, in route.Side) (games.Outcome, error) {
	base, err := a.BaseOn(in, rules.Member)
	if err != nil {
		return games.Outcome{}, err
	}
	ripe := base.Collect()
	if ripe == (rules.Goods{}) {
		return games.Outcome{}, games.RefuseAt(route.Home.At(base.Side), games.T("portal.refuse.unripe"))
	}
	state.Emit(a, a.Player(), "collect", 1)
	return games.Outcome{Place: route.Home.At(base.Side), Toast: games.T("portal.home.collected").With("goods", display.Goods(ripe, 8))},
		base.Store(a, games.T("portal.why.collect"))
}
