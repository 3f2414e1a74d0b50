package raid

import (
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

// Repair makes the owners' bases, raids and tournament marks agree.
func Repair(w games.World, r games.Repair, owners []state.Owner) {
	marks := games.Index[state.Owner]{}
	for _, o := range owners {
		repairBase(w, r, o)
		base, based := o.Base().Get(w)
		for size := range rules.SizeCount {
			if e, out := repairSquad(w, r, o, &base, size); out {
				marks[e.tournament().RaidMark(o)] = o
			}
		}
		if based {
			o.Base().Mend(w, base)
		}
		// Nothing tells whether a lent squad's copy has been paid since, and it costs nothing to borrow another.
		if lent := Record(o, route.Borrowed); lent.IsLost(r) && state.SaveOf(games.PlayerID(o)).Value(w).Stage != state.Arriving {
			lent.Delete(w)
		}
	}
	marks.Store(w, tournament.RaidMarks)
}

// repairBase takes from an old copy what may have been collected or used up since. Without a copy, the owner starts anew.
func repairBase(w games.World, r games.Repair, o state.Owner) {
	for size := range rules.SizeCount {
		if _, out := Record(o, size).Get(w); out {
			r.Need(string(o.Base()))
		}
	}
	loss, lost := r.Lost(string(o.Base()))
	if !lost {
		return
	}
	base := o.Base().Value(w)
	base.Open(state.Today(w), w.Now())
	_, hall := o.Guild()
	switch {
	case !loss.Copied && hall:
		base = economy.NewHall()
		r.Say("The hall %q has no copy, and starts anew. Its chest stays.", o.Key(""))
	case !base.Portals[rules.Small] && state.SaveOf(games.PlayerID(o)).Value(w).Stage == state.Settled:
		base.Endow(false, 0) // its goods are not booked, so only the estate and the clones come
		r.Say("The base of player %s has no copy, and starts anew. Their goods stay.", games.PlayerID(o))
	case ledger.MovedSince(w, o.Account(), loss.Taken):
		base.Exhaust()
	}
	for size := range rules.SizeCount {
		squad, id := &base.Squads[size], tournament.Current(w, size)
		squad.Away = false
		if row, ranked := id.Table().Result(w, o); ranked {
			squad.Join(id.Season)
			squad.Crystals = row.Score
		}
	}
	o.Base().Put(w, base)
}

// repairSquad returns a squad's raid, if it is still under way.
func repairSquad(w games.World, r games.Repair, o state.Owner, base *economy.Base, size rules.Size) (Ongoing, bool) {
	squad, key := &base.Squads[size], Record(o, size)
	if squad.Away {
		r.Need(string(key))
	}
	e, out := key.Get(w)
	// The copy may be of an earlier raid, whose haul has been paid.
	if key.IsLost(r) && (!out || squad.Raid != e.ID) || out && !base.Portals[size] {
		r.Say("The %s raid of %q is given up, and its squad is home.", state.SizeIDs[size], o.Key(""))
		key.Delete(w)
		out = false
	}
	if out && o.Base().IsLost(r) {
		squad.Join(e.Season)
		squad.Locked, squad.Raid = true, e.ID
	}
	squad.Away = out
	return e, out
}

// DropOutsiders takes those who have left a guild, or deleted their accounts, out of old copies of its raids.
func DropOutsiders(w games.World, r games.Repair, g *state.Guild) {
	for size := range rules.SizeCount {
		key := Record(g.ID.Owner(), size)
		e, out := key.Get(w)
		if !out || !key.IsLost(r) {
			continue
		}
		for _, p := range append(e.crew(), e.Helm) {
			if p != games.Nobody && g.Find(p) == nil {
				LeaveGuildRaids(g.ID, w, p)
				ForgetInGuildRaids(g.ID, w, p)
			}
		}
	}
}

func (e *Ongoing) crew() (players []games.PlayerID) {
	if e.Party != nil {
		for _, work := range e.Party.Crew {
			players = append(players, games.PlayerID(work.Who))
		}
	}
	return players
}
