package community

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

var _ games.Repairer = events{}

const (
	allEvents     games.Pattern = "event/*"
	allEntrants   games.Pattern = "entrant/*/*"
	allMembers    games.Pattern = "community/member/*/*"
	allBelongings games.Pattern = "player/*/belonging"
)

// Repair implements games.Repairer. An event without a copy is called off, and its pot goes back.
func (m events) Repair(w games.World, r games.Repair) (faults error) {
	s := m.in(w)
	for _, id := range ledger.Vaults(s, "event/") {
		r.Need(string(eventOf(games.ContestID(id))))
	}
	for _, loss := range r.Losses(allEntrants) {
		id, p := idsIn[games.ContestID](loss.Key)
		e := eventOf(id).Value(s)
		e.ID = id
		if _, scored := e.standings().Result(s, p); !loss.Copied {
			e.entrant(p).Put(s, entrant{Player: p, Over: scored && e.Siege == nil})
		}
	}
	for _, loss := range r.Losses(allEvents) {
		e := eventOf(games.ParseOrdered[games.ContestID](strings.TrimPrefix(loss.Key, "event/"))).Value(s)
		e.ID = games.ParseOrdered[games.ContestID](strings.TrimPrefix(loss.Key, "event/"))
		faults = errors.Join(faults, s.repairEvent(r, &e, loss.Copied))
	}
	for _, stored := range games.All[event](s, allEvents) {
		// An escrow that was lost with its history has gone into the difference that the ledger booked.
		if e := stored.Value; e.Phase.open() && e.Pot > ledger.Balance(s, e.escrow())[e.Good] {
			short := ledger.Goods{e.Good: e.Pot - ledger.Balance(s, e.escrow())[e.Good]}
			r.Say("The pot of event %d is filled up with %v from the account ledger/repair.", e.ID, short)
			faults = errors.Join(faults, ledger.Transfer(s, s.Now(), ledger.Repairs, e.escrow(), short, games.Text{}))
		}
	}
	s.repairMembers(r)
	s.repairLinks(r)
	s.repairLists(r)
	return faults
}

// idsIn returns the two ids that end a key, of which the last is a player's.
func idsIn[ID ~int | ~int64](key string) (ID, games.PlayerID) {
	parts := strings.Split(key, "/")
	return games.ParseOrdered[ID](parts[len(parts)-2]), games.ParseOrdered[games.PlayerID](parts[len(parts)-1])
}

// repairEvent brings an event's old copy up to date. Its timer tells whether it is still open, and its escrow what the pot is.
func (s world) repairEvent(r games.Repair, e *event, copied bool) error {
	ends, open := s.Due(e.timer(tick, s.Now()).Name)
	if s.Joined(e.Host).IsZero() {
		e.Host, e.Weekly = games.Nobody, false
	}
	if copied && !e.Phase.open() {
		eventOf(e.ID).Put(s, *e)
		return nil
	}
	e.Pot, e.Entrants = 0, len(s.entrants(e))
	for good, amount := range ledger.Balance(s, e.escrow()) {
		e.Good, e.Pot = good, amount
	}
	if copied && open {
		return s.resumeEvent(e, ends)
	}
	if !copied {
		e.Kind, e.Title, e.Host = raceKind, games.T("event.lost"), s.payerOf(e)
	}
	e.Phase, e.Why, e.Cup, e.Siege = calledOff, games.T("event.why.lost"), nil, nil
	if !open && e.Pot == 0 {
		e.Why = games.T("event.why.forgotten")
		eventOf(e.ID).Put(s, *e)
		return nil
	}
	r.Say("Event %d has no copy, and is called off. Its pot of %d goes back.", e.ID, e.Pot)
	err := s.callOff(e, e.Why)
	s.save(e)
	return err
}

func (s world) resumeEvent(e *event, ends time.Time) (faults error) {
	e.Ends = ends
	e.Watched, _ = s.Due(e.timer(look, ends).Name) // the copy's would count all the time since as an outage
	if e.Siege != nil {
		e.Siege.Wounds = 0
		for _, row := range e.standings().Top(s, store.MaxRange) {
			e.Siege.Wounds = min(e.Siege.Wounds+row.Score, e.Siege.Health)
		}
	}
	if e.Cup != nil {
		for _, p := range slices.Concat(e.Cup.CheckedIn, e.Cup.Seeds) {
			if !s.entered(e, p) {
				faults = errors.Join(faults, s.dropFromCup(e, p))
			}
		}
	}
	s.save(e)
	return faults
}

// payerOf returns who has put up a pot: the one of the event's players whose account lost it at the moment that its escrow got it.
func (s world) payerOf(e *event) games.PlayerID {
	staked := ledger.History(s, e.escrow(), 1)
	var listing []games.PlayerID
	for _, own := range games.All[belonging](s, allBelongings) {
		p := games.PlayerOf(string(own.Key))
		if len(staked) == 0 || !slices.Contains(own.Value.Events, e.ID) {
			continue
		}
		paid := func(entry ledger.Entry) bool { return entry.At.Equal(staked[0].At) && entry.Change[e.Good] == -e.Pot }
		if slices.ContainsFunc(ledger.History(s, ledger.Of(p), math.MaxInt), paid) {
			return p
		}
		if _, entered := e.entrant(p).Get(s); !entered {
			listing = append(listing, p)
		}
	}
	// Besides its entrants, only its host lists an event.
	if len(listing) == 1 {
		return listing[0]
	}
	return games.Nobody
}

// repairMembers rebuilds a membership from the player's list, and that list from the memberships and the events.
func (s world) repairMembers(r games.Repair) {
	for _, loss := range r.Losses(allMembers) {
		if id, p := idsIn[games.ChatID](loss.Key); !loss.Copied {
			// Nothing tells whether they chose to hide, so they do until they choose again.
			memberOf(id, p).Put(s, member{Player: p, Seen: games.DayOf(s.Now()), Hidden: true})
		}
	}
	for _, loss := range r.Losses(allBelongings) {
		p := games.PlayerOf(loss.Key)
		s.changeBelonging(p, func(b *belonging) {
			b.Roots, b.Events = nil, nil
			allMembers.Walk(s, func(entry store.Entry) {
				if id, theirs := idsIn[games.ChatID](entry.Key); theirs == p {
					b.Roots = append(b.Roots, id)
				}
			})
			for _, e := range games.All[event](s, allEvents) {
				if _, entered := e.Value.entrant(p).Get(s); entered || e.Value.Host == p {
					b.Events = append(b.Events, e.Value.ID)
				}
			}
		})
	}
}

// repairLinks takes a lost root's link from its partner.
func (s world) repairLinks(r games.Repair) {
	for _, loss := range r.Losses(rootPrefix + "*") {
		id := games.ParseOrdered[games.ChatID](strings.TrimPrefix(loss.Key, rootPrefix))
		own := rootOf(id).Value(s)
		own.Partner, own.Second = 0, false
		for _, other := range games.All[root](s, rootPrefix+"*") {
			if other.Value.Partner == id {
				own.Partner, own.Second = games.ParseOrdered[games.ChatID](strings.TrimPrefix(string(other.Key), rootPrefix)), !other.Value.Second
			}
		}
		if s.Joined(own.Holder).IsZero() {
			own.Holder = games.Nobody
		}
		rootOf(id).Put(s, own)
	}
}

// repairLists rebuilds the lost lists of events from the events themselves.
func (s world) repairLists(r games.Repair) {
	for _, loss := range r.Losses("community/shared/*") {
		key := games.Record[community](loss.Key)
		c := key.Value(s)
		c.Events = nil
		maps.DeleteFunc(c.Records, func(_ string, record best) bool { return s.Joined(record.Player).IsZero() })
		key.Put(s, c)
	}
	for _, stored := range games.All[event](s, allEvents) {
		e := &stored.Value
		if e.Code != 0 {
			codeOf(e.Code).Mend(s, e.ID)
		}
		if !e.Phase.open() {
			continue
		}
		if c := communityOf(e.Community).Value(s); communityOf(e.Community).IsLost(r) {
			c.Events = append(c.Events, e.ID)
			communityOf(e.Community).Put(s, c)
		}
		for list, lists := range map[games.Record[[]games.ContestID]]bool{serverEvents: e.Everyone, teamEventsOf(e.Team): e.Team != 0} {
			if ids := list.Value(s); lists && list.IsLost(r) && !slices.Contains(ids, e.ID) {
				list.Put(s, append(ids, e.ID))
			}
		}
	}
}
