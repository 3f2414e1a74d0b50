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
	s.Prize.Salt, s.Prize.Water = Supplies.Raise(w, more*saltPerFare), Supplies.Raise(w, more*waterPerFare)
	goods := ledger.Goods{salt: ledger.Amount(s.Prize.Salt), water: ledger.Amount(s.Prize.Water)}
	return ledger.Transfer(w, w.Now(), ledger.Mint("defence"), ledger.Of(s.Player), goods, games.T("defence.reason.best"))
}
