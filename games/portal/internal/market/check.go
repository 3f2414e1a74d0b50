package market

import (
	"maps"
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// CheckLots checks that each lot is counted, and is in its seller's save.
func CheckLots(a *state.Audit) {
	counts := map[rules.Good]int64{}
	state.Each(a, lotPrefix, func(l Lot) {
		counts[l.Key.Good]++
		a.Want(slices.Contains(state.SaveOf(l.Seller).Value(a).Lots, l.Key), "a lot of player %s is not in their save", l.Seller)
	})
	for _, good := range slices.Sorted(maps.Keys(counts)) {
		a.Want(lotCount(a, good)[0] == counts[good], "the count of lots of %s is wrong", state.LedgerGoods[good])
	}
}

// CheckSeller checks that a player's escrow holds exactly their lots.
func CheckSeller(a *state.Audit, p games.PlayerID) {
	s := state.SaveOf(p).Value(a)
	var listed rules.Goods
	for _, key := range s.Lots {
		l, found := LotRecord(key).Get(a)
		a.Want(found, "player %s has a lot that is not on the market", p)
		listed.Add(l.Goods(), 1)
	}
	a.Want(state.Balance(a, Escrow(p)) == listed, "the escrow of player %s does not match their lots", p)
}
