package chats

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

// Repair makes the records agree. An event without a copy is called off, and its pot goes back.
func (m chats) Repair(w menu.World, r games.Repair) (faults error) {
	s := m.in(w)
	for _, id := range ledger.Vaults(s, "event/") {
		r.Need(string(events.EventOf(games.ContestID(id))))
	}
	for _, loss := range r.Losses(events.AllEntrants) {
		id, p := idsIn[games.ContestID](loss.Key)
		e := events.EventOf(id).Value(s)
		e.ID = id
		if _, scored := e.Standings().Result(s, p); !loss.Copied {
			e.Entry(p).Put(s, events.Entrant{Player: p, Over: scored && e.Siege == nil})
		}
	}
	for _, loss := range r.Losses(events.AllEvents) {
		e := events.EventOf(games.ParseOrdered[games.ContestID](strings.TrimPrefix(loss.Key, "event/"))).Value(s)
		e.ID = games.ParseOrdered[games.ContestID](strings.TrimPrefix(loss.Key, "event/"))
		faults = errors.Join(faults, events.In(s.World).RepairEvent(r, &e, loss.Copied))
	}
	for _, stored := range games.All[events.Event](s, events.AllEvents) {
		// An escrow that was lost with its history has gone into the difference that the ledger booked.
		if e := stored.Value; e.Phase.Open() && e.Pot > ledger.Balance(s, e.Escrow())[e.Good] {
			short := ledger.Goods{e.Good: e.Pot - ledger.Balance(s, e.Escrow())[e.Good]}
			r.Say("The pot of event %d is filled up with %v from the account ledger/repair.", e.ID, short)
			faults = errors.Join(faults, ledger.Transfer(s, s.Now(), ledger.Repairs, e.Escrow(), short, games.Text{}))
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

// repairMembers rebuilds a membership from the player's list, and that list from the memberships and the events.
func (s world) repairMembers(r games.Repair) {
	for _, loss := range r.Losses(events.AllMembers) {
		if id, p := idsIn[games.ChatID](loss.Key); !loss.Copied {
			// Nothing tells whether they chose to hide, so they do until they choose again.
			community.MemberOf(id, p).Put(s, community.Member{Player: p, Seen: games.DayOf(s.Now()), Hidden: true})
		}
	}
	for _, loss := range r.Losses(events.AllBelongings) {
		p := games.PlayerOf(loss.Key)
		s.ChangeBelonging(p, func(b *community.Belonging) {
			b.Roots, b.Events, b.Past = nil, nil, nil
			events.AllMembers.Walk(s, func(entry store.Entry) {
				if id, theirs := idsIn[games.ChatID](entry.Key); theirs == p {
					b.Roots = append(b.Roots, id)
				}
			})
			for _, e := range games.All[events.Event](s, events.AllEvents) {
				if _, entered := e.Value.Entry(p).Get(s); entered || e.Value.Host == p {
					b.Events = append(b.Events, e.Value.ID)
				}
			}
		})
	}
}

// repairLinks takes a lost root's link from its partner.
func (s world) repairLinks(r games.Repair) {
	for _, loss := range r.Losses(community.RootPrefix + "*") {
		id := games.ParseOrdered[games.ChatID](strings.TrimPrefix(loss.Key, community.RootPrefix))
		own := community.RootOf(id).Value(s)
		own.Partner, own.Second = 0, false
		for _, other := range games.All[community.Root](s, community.RootPrefix+"*") {
			if other.Value.Partner == id {
				partner := games.ParseOrdered[games.ChatID](strings.TrimPrefix(string(other.Key), community.RootPrefix))
				own.Partner, own.Second = partner, !other.Value.Second
			}
		}
		if s.Joined(own.Holder).IsZero() {
			own.Holder = games.Nobody
		}
		community.RootOf(id).Put(s, own)
	}
}

// repairLists rebuilds the lost lists of events from the events themselves.
func (s world) repairLists(r games.Repair) {
	for _, loss := range r.Losses("community/shared/*") {
		key := games.Record[community.Shared](loss.Key)
		c := key.Value(s)
		c.Events = nil
		maps.DeleteFunc(c.Records, func(_ string, record community.Best) bool { return s.Joined(record.Player).IsZero() })
		key.Put(s, c)
	}
	for _, stored := range games.All[events.Event](s, events.AllEvents) {
		e := &stored.Value
		if e.Code != 0 {
			events.CodeOf(e.Code).Mend(s, e.ID)
		}
		if !e.Phase.Open() {
			continue
		}
		if c := community.SharedOf(e.Community).Value(s); community.SharedOf(e.Community).IsLost(r) {
			c.Events = append(c.Events, e.ID)
			community.SharedOf(e.Community).Put(s, c)
		}
		listed := map[games.Record[[]games.ContestID]]bool{events.ServerEvents: e.Everyone, events.TeamEventsOf(e.Team): e.Team != 0}
		for list, lists := range listed {
			if ids := list.Value(s); lists && list.IsLost(r) && !slices.Contains(ids, e.ID) {
				list.Put(s, append(ids, e.ID))
			}
		}
	}
}
