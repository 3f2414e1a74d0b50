package defence

import (
	"slices"

	"gatehouse/games"
)

var _ games.Repairer = game{}

const (
	profiles games.Pattern = "player/*/defence"
	seats    games.Pattern = "player/*/defence/seat/*"
	matches  games.Pattern = matchPrefix + "*"
)

// Repair makes the matches, the players' lists and the queue agree.
func (game) Repair(w games.World, r games.Repair) error {
	seated := map[matchID][]games.PlayerID{}
	for _, seat := range games.All[matchID](w, seats) {
		seated[seat.Value] = append(seated[seat.Value], games.PlayerOf(string(seat.Key)))
		r.Need(string(seat.Value.record()))
	}
	index, open := games.Index[matchID]{}, map[games.PlayerID][]matchID{}
	for _, stored := range games.All[match](w, matches) {
		m := &stored.Value
		if stored.Key.IsLost(r) && !m.resume(w, r, seated[m.ID]) {
			stored.Key.Delete(w)
			continue
		}
		for _, side := range m.people() {
			p := m.Seats[side].Player
			index[m.ID.indexRecord(p)] = m.ID
			if !m.ended() {
				open[p] = append(open[p], m.ID)
				if m.Stage != gathering {
					r.Need(string(profileOf(p)))
				}
			}
		}
	}
	index.Store(w, seats)
	for _, loss := range r.Losses(profiles) {
		id := games.PlayerOf(loss.Key)
		changeProfile(w, id, func(p *profile) { p.Open, p.Search = open[id], nil })
	}
	queue := games.Index[ticket]{}
	for _, stored := range games.All[profile](w, profiles) {
		p, id := stored.Value, games.PlayerOf(string(stored.Key))
		listed := len(p.Open)
		if p.Open = slices.DeleteFunc(p.Open, func(m matchID) bool { return !slices.Contains(open[id], m) }); len(p.Open) < listed {
			r.Say("A match of player %s is given up, and counts for nobody.", id)
			stored.Key.Put(w, p)
		}
		if p.Search != nil {
			queue[p.Search.record()] = *p.Search
		}
	}
	queue.Store(w, queuePrefix+"**")
	return nil
}

// resume reports whether an old copy can stand for a match, and has its turn begin again.
// It cannot if the match has other players now, or has ended and paid them since.
func (m *match) resume(w games.World, r games.Repair, seated []games.PlayerID) bool {
	if len(seated) != len(m.people()) {
		return false
	}
	for _, p := range seated {
		open := slices.Contains(profileOf(p).Value(w).Open, m.ID) && !profileOf(p).IsLost(r)
		if _, plays := m.sideOf(p); !plays || open == m.ended() {
			return false
		}
	}
	if m.Stage == playing {
		m.StandIn = false
		m.beginTurn(w)
	} else if !m.ended() {
		m.wakeIn(w, expire, paces[m.Pace].ready)
	}
	return true
}
