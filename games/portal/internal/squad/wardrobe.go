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

func parade(look rules.Look) games.Picture {
	return games.Picture{Alt: games.T("portal.looks.alt"), Paint: func([]string) *image.Paletted { return art.Parade(look) }}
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
	screen.Picture = parade(tried)
	wear := route.Wear.Do(games.T("portal.looks.wear"), in).Primary().OffIf(tried == w.Look, games.Text{})
	if pearls > 0 {
		short := pearls - base.Stock[rules.Pearl]
		wear = route.Wear.Do(games.T("portal.looks.buy").N("pearls", pearls), in).Primary().OffIf(short > 0, state.ReasonText(rules.Reason{Name: "pearls", N: short}))
	}
	screen.Row(wear.OffIf(!base.MayEditRosters(), games.T("portal.roster.officers")))
	try := func(label games.Text, kind economy.Finery, item int) games.Button {
		return games.Go(label, route.Wardrobe.At(route.WearArgs{Side: base.Side, Kind: kind, Item: item}))
	}
	for kind, items := range fineryIDs {
		kind, next := economy.Finery(kind), [...]int{w.Look.Clothes, w.Look.Banner}[kind]
		if kind == in.Kind {
			next = in.Item
		}
		next = (next + 1) % len(items)
		screen.Row(try(games.T("portal.looks.try").With("what", fineryName(kind, next)), kind, next))
	}
	screen.Row(try(fineryName(economy.Glory, w.Look.Glory+1), economy.Glory, 0))
	screen.Row(ui.Back(route.Home.At(base.Side)), ui.Menu())
	return screen, nil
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
