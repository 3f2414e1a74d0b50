package defence

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ui"
)

func wareName(ware career.Ware) games.Text {
	if ware.Look {
		return games.T("defence.look." + ware.Name)
	}
	return mapName(ware.Index)
}

func wareText(id string, ware career.Ware) games.Text {
	return games.T(id).With("ware", wareName(ware)).With("rank", rankName(ware.Rank)).N("price", ware.Price)
}

func refuseLocked(ware career.Ware) error {
	return games.Refuse(wareText("defence.refuse.locked", ware))
}

func buyWare(w games.World, index int) error {
	p := profileOf(w.Player()).Value(w)
	if index < 0 || index >= len(career.Wares) || p.owns(index) {
		return games.ErrOutdated
	}
	ware := career.Wares[index]
	err := ledger.Transfer(w, w.Now(), ledger.Of(w.Player()), ledger.Sink("defence"),
		ledger.Goods{doubloon: ledger.Amount(ware.Price)}, wareText("defence.reason.ware", ware))
	if short := new(ledger.Shortage); errors.As(err, &short) {
		return games.Refuse(games.T("defence.refuse.doubloons").N("missing", int(short.Missing)))
	}
	p.Bought = append(p.Bought, index)
	if ware.Look {
		p.Look = art.Look(ware.Index)
	} else {
		p.Setup.Map = ware.Index
	}
	profileOf(w.Player()).Put(w, p)
	return err
}

func wearLook(w games.World, look art.Look) error {
	if look < 0 || int(look) >= art.Looks {
		return games.ErrOutdated
	}
	if ware, locked := profileOf(w.Player()).Value(w).lacks(true, int(look)); locked {
		return refuseLocked(ware)
	}
	changeProfile(w, w.Player(), func(p *profile) { p.Look = look })
	return nil
}

func shopScreen(r games.Reader, p profile, donateURL string) (screen games.Screen) {
	screen.Say(games.T("defence.shop.title"))
	screen.Say(careerLine(r, p))
	var offers, looks []games.Button
	for i, ware := range career.Wares {
		kind := games.T("defence.shop.map")
		if ware.Look {
			kind = games.T("defence.shop.look")
		}
		if p.owns(i) {
			screen.Say(wareText("defence.shop.owned", ware).With("kind", kind))
		} else {
			screen.Say(wareText("defence.shop.offer", ware).With("kind", kind))
			offers = append(offers, games.Do(wareText("defence.button.buy", ware), buy, i).OffIf(ware.Price > doubloons(r), games.T("defence.greyed.doubloons")))
		}
	}
	for look, name := range lookNames {
		if _, locked := p.lacks(true, look); !locked {
			looks = append(looks, games.Do(ui.Ticked(games.T("defence.look."+name), art.Look(look) == p.Look), wear, look).Repeatable())
		}
	}
	screen.Grid(2, offers...)
	if len(looks) > 1 {
		screen.Row(looks...)
	}
	if donateURL != "" {
		screen.Say(games.T("defence.shop.donate"))
	}
	screen.Row(lobbyButton(), games.Link(games.T("defence.button.donate"), donateURL), ui.Menu())
	return screen
}
