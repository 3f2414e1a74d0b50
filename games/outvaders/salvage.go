package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/quota"
)

// The day's best score brings a load of salvage for each loadPoints, up to maxLoads.
const loadPoints, maxLoads = 100, 18

// metals holds goods of Portal squads, each with the loads that bring one of it.
var metals = [...]struct {
	good  ledger.Good
	loads int
}{{"iron", 1}, {"chrome", 6}, {"nickel", 6}}

var salvageBoost = games.Boost{Name: "salvage", Label: games.T("outvaders.salvage.boost"), Theme: games.Spoils}

// Boosts implements games.Boosted.
func (game) Boosts() []games.Boost { return []games.Boost{salvageBoost} }

// A haul is the salvage that a player was paid on their last day with any.
type haul struct {
	Day  games.Day
	Paid ledger.Goods
}

const haulName = saveName + "/salvage"

func haulOf(p games.PlayerID) games.Record[haul] { return games.Record[haul](p.Key(haulName)) }

// paidToday returns r.Player()'s salvage of today, which is never nil.
func paidToday(r games.Reader) ledger.Goods {
	if last := haulOf(r.Player()).Value(r); last.Day == games.DayOf(r.Now()) && last.Paid != nil {
		return last.Paid
	}
	return ledger.Goods{}
}

// paySalvage pays for the loads by which a score passes the player's best of the day.
func paySalvage(w games.World, score int) error {
	p, day := w.Player(), games.DayOf(w.Now())
	counted := quota.Daily(haulName, day)
	before, loads := counted.Used(w, p), min(score/loadPoints, maxLoads)
	if loads <= before {
		return nil
	}
	counted.Set(w, p, loads)
	due, paid, held := ledger.Goods{}, paidToday(w), ledger.Balance(w, ledger.Of(p))
	for _, m := range metals {
		more := ledger.Amount(salvageBoost.Raise(w, loads/m.loads) - salvageBoost.Raise(w, before/m.loads))
		if more = min(more, ledger.MaxAmount-held[m.good]); more > 0 { // a full purse must not keep a run from ending
			due[m.good], paid[m.good] = more, paid[m.good]+more
		}
	}
	if len(due) == 0 {
		return nil
	}
	haulOf(p).Put(w, haul{day, paid})
	return ledger.Transfer(w, w.Now(), ledger.Mint(saveName), ledger.Of(p), due, games.T("outvaders.reason.salvage"))
}

// salvageLine says what today's runs have brought, or else what would bring any.
func salvageLine(r games.Reader) games.Text {
	paid := paidToday(r)
	var parts []games.Text
	for _, m := range metals {
		if paid[m.good] > 0 {
			parts = append(parts, games.T("outvaders.salvage."+string(m.good)).N("n", int(paid[m.good])))
		}
	}
	line := games.T("outvaders.salvage.none").N("points", loadPoints)
	if len(parts) > 0 {
		line = games.T("outvaders.salvage.paid").With("goods", games.Join(", ", parts...))
	}
	return games.Join(" ", line, salvageBoost.Line(r))
}
