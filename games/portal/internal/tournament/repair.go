package tournament

import (
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// RaidMarks selects the marks of all raids under way.
const RaidMarks games.Pattern = "portal/afield/**"

// idIn reads the tournament that ends a key.
func idIn(key string) (id ID, found bool) {
	parts := strings.Split(key, "/")
	season, _ := strconv.Atoi(parts[len(parts)-1])
	id = ID{rules.Size(slices.Index(state.SizeIDs[:], parts[len(parts)-2])), economy.Season(season)}
	return id, id.Size.Valid() && season > 0
}

// RepairRounds keeps a closed tournament closed, and a paid prize paid.
func RepairRounds(w games.World, r games.Repair) error {
	var closed [rules.SizeCount]economy.Season
	for _, res := range games.All[Result](w, resultPrefix+"**") {
		id := res.Value.Contest
		closed[id.Size] = max(closed[id.Size], id.Season)
	}
	losses := r.Losses(resultPrefix + "**")
	for _, loss := range losses {
		if id, found := idIn(loss.Key); found {
			closed[id.Size] = max(closed[id.Size], id.Season)
		}
	}
	for size, season := range closed {
		state.Series(rules.Size(size)).Repair(w, r, season)
	}
	for _, loss := range losses {
		if id, found := idIn(loss.Key); found {
			if err := id.repairResult(w, r); err != nil {
				return err
			}
		}
	}
	return nil
}

// repairResult works out from the fund how far the payout has come.
func (id ID) repairResult(w games.World, r games.Repair) error {
	res, left := id.ResultRecord().Value(w), id.FundTotal(w)
	res.Contest, res.Paid = id, len(res.Winners)
	owed := rules.Coins(0)
	for res.Paid > 0 && owed+res.Winners[res.Paid-1].Prize <= left && left > 0 {
		res.Paid--
		owed += res.Winners[res.Paid].Prize
	}
	res.Counted = true
	id.ResultRecord().Put(w, res)
	if left == owed {
		return nil
	}
	r.Say("Who of tournament %s is still to be paid is not known, so its %d coins go to the open one.", id, left-owed)
	return id.rollOver(w, left-owed)
}

// RepairEntries says again who shares the prize of a squad whose entry is lost.
func RepairEntries(w games.World, r games.Repair) {
	for _, pattern := range state.Owned(entryPrefix + "*/*") {
		for _, loss := range r.Losses(pattern) {
			id, found := idIn(loss.Key)
			if !found {
				continue
			}
			o := state.OwnerOf(loss.Key)
			base := o.Base().Value(w)
			if !loss.Copied {
				id.Enter(w, o, base.Roster(id.Size))
			}
			// Only a squad that was disqualified has crystals and no place.
			entry, squad := id.entryOf(o).Value(w), base.Squads[id.Size]
			if _, ranked := id.Table().Result(w, o); !ranked && squad.Season == id.Season && squad.Crystals > 0 {
				entry.Barred = true
				id.entryOf(o).Put(w, entry)
			}
		}
	}
}
