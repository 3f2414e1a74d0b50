package duel

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/kit/ledger"
)

func refuseLocked(ware career.Ware) error {
	return games.Refuse(names.WareText("defence.refuse.locked", ware))
}

func buyWare(w games.World, index int) error {
	p := ProfileOf(w.Player()).Value(w)
	if index < 0 || index >= len(career.Wares) || p.Owns(index) {
		return games.ErrOutdated
	}
	ware := career.Wares[index]
	err := ledger.Transfer(w, w.Now(), ledger.Of(w.Player()), ledger.Sink("defence"),
		ledger.Goods{Doubloon: ledger.Amount(ware.Price)}, names.WareText("defence.reason.ware", ware))
	if short := new(ledger.Shortage); errors.As(err, &short) {
		return games.Refuse(games.T("defence.refuse.doubloons").N("missing", int(short.Missing)))
	}
	p.Bought = append(p.Bought, index)
	if ware.Look {
		p.Look = art.Look(ware.Index)
	} else {
		p.Setup.Map = ware.Index
	}
	ProfileOf(w.Player()).Put(w, p)
	return err
}

func wearLook(w games.World, look art.Look) error {
	if look < 0 || int(look) >= art.Looks {
		return games.ErrOutdated
	}
	if ware, locked := ProfileOf(w.Player()).Value(w).Lacks(true, int(look)); locked {
		return refuseLocked(ware)
	}
	ChangeProfile(w, w.Player(), func(p *Profile) { p.Look = look })
	return nil
}
