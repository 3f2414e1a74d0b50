package market

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Repair makes the lots, their sellers' saves and the escrows agree. The goods of a lot without a copy go back to its seller.
func Repair(w games.World, r games.Repair) (faults error) {
	offered, counts := map[games.PlayerID][]Lot{}, [rules.GoodCount]int64{}
	for _, l := range games.All[Lot](w, lotPrefix+"**") {
		offered[l.Value.Seller] = append(offered[l.Value.Seller], l.Value)
		r.Need(string(state.SaveOf(l.Value.Seller)))
	}
	for _, stored := range games.All[state.Save](w, state.Saves) {
		p, s := games.PlayerOf(string(stored.Key)), stored.Value
		for _, key := range s.Lots {
			if !stored.Key.IsLost(r) {
				r.Need(string(LotRecord(key)))
			}
		}
		left := state.Balance(w, Escrow(p))
		var kept []route.LotKey
		for _, l := range offered[p] {
			if left[l.Key.Good] < l.Amount {
				LotRecord(l.Key).Delete(w)
				continue
			}
			left[l.Key.Good] -= l.Amount
			kept = append(kept, l.Key)
			counts[l.Key.Good]++
		}
		if len(kept) != len(s.Lots) || slices.ContainsFunc(kept, func(k route.LotKey) bool { return !slices.Contains(s.Lots, k) }) {
			state.UpdateSave(w, p, func(s *state.Save) { s.Lots = kept })
		}
		if left != (rules.Goods{}) {
			r.Say("The goods of a lost lot go back to player %s.", p)
			faults = errors.Join(faults, state.Transfer(w, Escrow(p), ledger.Of(p), left, games.T("portal.why.returned")))
		}
	}
	for good, count := range counts {
		games.SetCounter(w, LotPrefixOf(rules.Good(good)), count)
	}
	return faults
}
