package screens

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/kit/ui"
)

func shopScreen(r games.Reader, p duel.Profile, donateURL string) (screen games.Screen) {
	screen.Say(games.T("defence.shop.title"), careerLine(r, p))
	var offers, looks []games.Button
	locked := map[bool][]games.Text{}
	for i, ware := range career.Wares {
		if !p.Owns(i) {
			locked[ware.Look] = append(locked[ware.Look], names.WareText("defence.shop.offer", ware))
			offer := route.Buy.Do(names.WareText("defence.button.buy", ware), i)
			offers = append(offers, offer.OffIf(ware.Price > duel.Doubloons(r), games.T("defence.greyed.doubloons")))
		}
	}
	if maps := locked[false]; maps != nil {
		screen.Say(games.T("defence.shop.maps").With("list", games.Join(", ", maps...)))
	}
	if seas := locked[true]; seas != nil {
		screen.Say(games.T("defence.shop.looks").With("list", games.Join(", ", seas...)))
	}
	for look, name := range names.Looks {
		if _, lacked := p.Lacks(true, look); !lacked {
			label := ui.Ticked(games.T("defence.look."+name), art.Look(look) == p.Look)
			looks = append(looks, route.Wear.Do(label, art.Look(look)).Repeatable())
		}
	}
	screen.Grid(2, offers...)
	if len(looks) > 1 {
		screen.Say(games.T("defence.shop.wear"))
		screen.Row(looks...)
	}
	if donateURL != "" {
		screen.Say(games.T("defence.shop.donate"))
	}
	screen.Row(lobbyButton(), games.Link(games.T("defence.button.donate"), donateURL), ui.Menu())
	return screen
}
