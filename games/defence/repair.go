package defence

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
)

const (
	profiles games.Pattern = "player/*/defence"
	seats    games.Pattern = "player/*/defence/seat/*"
	matches  games.Pattern = duel.MatchPrefix + "*"
)

// Repair makes the matches, the players' lists and the queue agree.
func (game) Repair(w games.World, r games.Repair) error {
	seated := map[route.MatchID][]games.PlayerID{}
	for _, seat := range games.All[route.MatchID](w, seats) {
		seated[seat.Value] = append(seated[seat.Value], games.PlayerOf(string(seat.Key)))
		r.Need(string(duel.RecordOf(seat.Value)))
	}
	index, open := games.Index[route.MatchID]{}, map[games.PlayerID][]route.MatchID{}
	for _, stored := range games.All[duel.Match](w, matches) {
		m := &stored.Value
		if stored.Key.IsLost(r) && !resume(w, r, m, seated[m.ID]) {
			stored.Key.Delete(w)
			continue
		}
		for _, side := range m.People() {
			p := m.Seats[side].Player
			index[duel.SeatOf(p, m.ID)] = m.ID
			if !m.Ended() {
				open[p] = append(open[p], m.ID)
				if m.Stage != duel.Gathering {
					r.Need(string(duel.ProfileOf(p)))
				}
			}
		}
	}
	index.Store(w, seats)
	for _, loss := range r.Losses(profiles) {
		id := games.PlayerOf(loss.Key)
		duel.ChangeProfile(w, id, func(p *duel.Profile) { p.Open, p.Search = open[id], nil })
	}
	queue := games.Index[duel.Ticket]{}
	for _, stored := range games.All[duel.Profile](w, profiles) {
		p, id := stored.Value, games.PlayerOf(string(stored.Key))
		listed := len(p.Open)
		p.Open = slices.DeleteFunc(p.Open, func(m route.MatchID) bool { return !slices.Contains(open[id], m) })
		if len(p.Open) < listed {
			r.Say("A match of player %s is given up, and counts for nobody.", id)
			stored.Key.Put(w, p)
		}
		if p.Search != nil {
			queue[p.Search.Record()] = *p.Search
		}
	}
	queue.Store(w, duel.QueuePrefix+"**")
	return nil
}

// resume reports whether an old copy can stand for a match, and has its turn begin again.
// It cannot if the match has other players now, or has ended and paid them since.
func resume(w games.World, r games.Repair, m *duel.Match, seated []games.PlayerID) bool {
	if len(seated) != len(m.People()) {
		return false
	}
	for _, p := range seated {
		open := slices.Contains(duel.ProfileOf(p).Value(w).Open, m.ID) && !duel.ProfileOf(p).IsLost(r)
		if _, plays := m.SideOf(p); !plays || open == m.Ended() {
			return false
		}
	}
	if m.Stage == duel.Playing {
		m.StandIn = false
		m.BeginTurn(w)
	} else if !m.Ended() {
		m.WakeIn(w, route.Expire, duel.Paces[m.Pace].Ready)
	}
	return true
}
