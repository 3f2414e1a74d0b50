package events

import (
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

// An Entrant is a player in an event.
type Entrant struct {
	Player games.PlayerID
	// Removed keeps a player out whom the host has put out.
	Removed bool `cbor:",omitempty"`
	// Over tells that their one attempt has ended.
	Over bool `cbor:",omitempty"`
	// SignedUp is when they last asked to be in a cup.
	SignedUp time.Time `cbor:",omitzero"`
}

func (e *Event) entrantPrefix() string { return "entrant/" + games.Ordered(e.ID) + "/" }

// Entry returns the record of a player's part in the event.
func (e *Event) Entry(p games.PlayerID) games.Record[Entrant] {
	return games.Record[Entrant](e.entrantPrefix() + games.Ordered(p))
}

// Entered reports whether a player has entered an event, and was not removed.
func (s World) Entered(e *Event, p games.PlayerID) bool {
	own, found := e.Entry(p).Get(s)
	return found && !own.Removed
}

func (s World) entrants(e *Event) (players []games.PlayerID) {
	store.Walk(s, e.entrantPrefix(), func(entry store.Entry) bool {
		if own, _ := games.Record[Entrant](entry.Key).Decode(s, entry.Value); !own.Removed {
			players = append(players, own.Player)
		}
		return true
	})
	return players
}

// mayEnter refuses a player for whom an event is not held.
func (s World) mayEnter(e *Event, p games.PlayerID) error {
	switch _, here := s.Here(); {
	case e.Entry(p).Value(s).Removed:
		return games.Refuse(games.T("event.refusal.removed"))
	case !s.Denied(p, games.Ranking).IsZero():
		return games.Refuse(s.Denied(p, games.Ranking))
	case e.Pot > 0 && !e.Tower && !s.Denied(p, games.Trade).IsZero():
		return games.Refuse(s.Denied(p, games.Trade))
	case e.Community != 0 && !s.IsMember(p, s.Roots(e.Community)...):
		if here == e.Community {
			return games.Refuse(games.T("event.refusal.outsider"))
		}
		return games.Refuse(games.T("event.refusal.stranger"))
	case !s.Belongs(e, p):
		return games.Refuse(games.T("event.refusal.guild"))
	case e.Entrants >= Kinds[e.Kind].most:
		return games.Refuse(games.T("event.refusal.full").N("most", Kinds[e.Kind].most))
	}
	return nil
}

// enter makes the player an entrant.
func (s World) enter(e *Event) error {
	if err := s.mayEnter(e, s.Player()); err != nil {
		return err
	}
	if len(s.NoteEvent(s.Player(), e)) >= enteredEvents {
		return games.Refuse(games.T("event.refusal.entered").N("most", enteredEvents))
	}
	e.Entry(s.Player()).Put(s, Entrant{Player: s.Player()})
	e.Entrants++
	s.Emit(games.Event{Name: EnteredEvent, Player: s.Player(), Amount: 1})
	return nil
}

// Withdraw takes a player out of an event. In a cup, their opponent goes on.
func (s World) Withdraw(e *Event, p games.PlayerID) error {
	if s.Entered(e, p) {
		e.Entrants--
	}
	e.Entry(p).Delete(s)
	e.Standings().Remove(s, p)
	if e.Cup == nil || !e.Phase.Open() {
		return nil
	}
	return s.dropFromCup(e, p)
}
