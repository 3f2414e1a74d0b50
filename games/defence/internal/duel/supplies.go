package duel

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/quota"
)

// Portal squads' goods, which the day's best result brings by the fare of one clone.
const (
	salt  ledger.Good = "salt"
	water ledger.Good = "water"
	// SaltPlaces is how many decimal places salt is counted in.
	SaltPlaces = 2

	saltPerFare, waterPerFare = 5, 1
)

// Supplies raises the salt and water.
var Supplies = games.Boost{Name: "brine", Label: games.T("defence.boost"), Theme: games.Spoils}

// supply pays a side for as much as its result is better than the player's best of the day. level is the opponent's.
func (m *Match) supply(w games.World, side rules.Side, level int) error {
	if !m.counts() {
		return nil
	}
	fares := career.Fares(side == m.Winner && !m.Friendly(), level)
	if m.Mode == route.EndlessMode {
		fares = career.EndlessFares(m.State.Survived())
	}
	s, best := m.Seats[side], quota.Daily("defence/fares", games.DayOf(w.Now()))
	more := fares - best.Used(w, s.Player)
	if more <= 0 {
		return nil
	}
	best.Set(w, s.Player, fares)
	held, goods := ledger.Balance(w, ledger.Of(s.Player)), ledger.Goods{}
	for good, perFare := range map[ledger.Good]int{salt: saltPerFare, water: waterPerFare} {
		// A full purse must not keep a match from ending.
		if amount := min(ledger.Amount(Supplies.Raise(w, more*perFare)), ledger.MaxAmount-held[good]); amount > 0 {
			goods[good] = amount
		}
	}
	if len(goods) == 0 {
		return nil
	}
	s.Prize.Salt, s.Prize.Water = int(goods[salt]), int(goods[water])
	return ledger.Transfer(w, w.Now(), ledger.Mint("defence"), ledger.Of(s.Player), goods, games.T("defence.reason.best"))
}
