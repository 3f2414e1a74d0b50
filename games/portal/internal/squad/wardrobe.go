package squad

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

var fineryIDs = [economy.Glory][]string{
	economy.Outfit: {"blue", "moss", "ember", "violet", "silver", "gold"},
	economy.Flag:   {"bare", "pennant", "wave", "skull", "whirl", "crown"},
}

func fineryName(kind economy.Finery, item int) games.Text {
	if kind == economy.Glory {
		return games.T("portal.looks.glory").N("n", item)
	}
	return games.T("portal.looks.item." + fineryIDs[kind][item])
}

// wardrobeScreen tries one finery on the squad, and offers to wear or buy it.
func wardrobeScreen(base *state.Base, in route.WearArgs) (screen games.Screen, err error) {
	w := base.Wardrobe
	if in.Kind == economy.Glory {
		in.Item = w.Look.Glory + 1
	}
	pearls, exists := w.Price(in.Kind, in.Item)
	if !exists {
		return screen, games.ErrOutdated
	}
	screen.Title = games.Join(" · ", games.T("portal.looks.title"), fineryName(in.Kind, in.Item))
	screen.Say(games.T("portal.looks.about"))
	display.ShowWallet(&screen, base)
	if n := state.Dressed(base.Reader, base.Owner, w.Look).Livery; n > 0 {
		screen.Say(games.T("portal.looks.covered").With("livery", display.Livery(rules.Liveries[n-1].ID)))
	}
	tried := economy.Restyled(w.Look, in.Kind, in.Item)
	wear := route.Wear.Do(games.T("portal.looks.wear"), in).Primary().OffIf(tried == w.Look, games.Text{})
	if pearls > 0 {
		short := pearls - base.Stock[rules.Pearl]
		buy := games.T("portal.looks.buy").N("pearls", pearls)
		wear = route.Wear.Do(buy, in).Primary().OffIf(short > 0, state.ReasonText(rules.Reason{Name: "pearls", N: short}))
	}
	screen.Row(wear.OffIf(!base.MayEditRosters(), games.T("portal.roster.officers")))
	showChoices(&screen, base, in, tried)
	screen.Row(ui.Back(display.HomePlace(base.Side)), ui.Menu())
	return screen, nil
}

// showChoices offers all the fineries of the kind that is tried on, in the picture and as buttons, and leads to the other kinds.
func showChoices(screen *games.Screen, base *state.Base, in route.WearArgs, tried rules.Look) {
	try := func(label games.Text, kind economy.Finery, item int) games.Button {
		return games.Go(label, route.Wardrobe.At(route.WearArgs{Side: base.Side, Kind: kind, Item: item}))
	}
	var choices []rules.Look
	var items []games.Button
	for item := 0; in.Kind != economy.Glory && item < len(fineryIDs[in.Kind]); item++ {
		choices = append(choices, economy.Restyled(tried, in.Kind, item))
		items = append(items, try(fineryName(in.Kind, item), in.Kind, item).OffIf(item == in.Item, games.Text{}))
	}
	screen.Picture = games.Picture{Alt: games.T("portal.looks.alt"), Paint: func([]string) *image.Paletted {
		return art.Rack(tried, choices)
	}}
	screen.Grid(3, items...)
	worn := base.Wardrobe.Look
	screen.Row(
		try(games.T("portal.looks.tab.outfits"), economy.Outfit, worn.Clothes).OffIf(in.Kind == economy.Outfit, games.Text{}),
		try(games.T("portal.looks.tab.banners"), economy.Flag, worn.Banner).OffIf(in.Kind == economy.Flag, games.Text{}),
		try(games.T("portal.looks.tab.standard"), economy.Glory, 0).OffIf(in.Kind == economy.Glory, games.Text{}),
	)
}

// looksButton leads to the wardrobe, once its owner has cleared a level.
func looksButton(base *state.Base) games.Button {
	if !base.Save.Cleared {
		return games.Button{}
	}
	worn := route.WearArgs{Side: base.Side, Item: base.Wardrobe.Look.Clothes}
	return games.Go(games.T("portal.looks.title"), route.Wardrobe.At(worn))
}

func wear(a *state.Action, in route.WearArgs) (outcome games.Outcome, err error) {
	base, err := a.BaseOn(in.Side, economy.Officer)
	if err != nil {
		return outcome, err
	}
	pearls, _ := base.Wardrobe.Price(in.Kind, in.Item)
	base.Agree(rules.Of(rules.Pearl, pearls))
	if err := base.Wear(in.Kind, in.Item); err != nil {
		return outcome, err
	}
	if base.Guild != nil {
		if err := a.UseAllowance(base.Guild, economy.Allowance{Spending: rules.Pearl.Face(pearls)}); err != nil {
			return outcome, err
		}
	}
	return route.Wardrobe.Show(in), base.Store(a, base.LogReason(a, games.T("portal.looks.why")))
}
