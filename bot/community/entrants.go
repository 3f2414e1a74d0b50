package community

import (
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

// An entrant is a player in an event.
type entrant struct {
	Player games.PlayerID
	// Removed keeps a player out whom the host has put out.
	Removed bool `cbor:",omitempty"`
	// Over tells that their one attempt has ended.
	Over bool `cbor:",omitempty"`
	// SignedUp is when they last asked to be in a cup.
	SignedUp time.Time `cbor:",omitzero"`
}

func (e *event) entrantPrefix() string { return "entrant/" + games.Ordered(e.ID) + "/" }

func (e *event) entrant(p games.PlayerID) games.Record[entrant] {
	return games.Record[entrant](e.entrantPrefix() + games.Ordered(p))
}

func (s world) entered(e *event, p games.PlayerID) bool {
	own, found := e.entrant(p).Get(s)
	return found && !own.Removed
}

func (s world) entrants(e *event) (players []games.PlayerID) {
	store.Walk(s, e.entrantPrefix(), func(entry store.Entry) bool {
		if own, _ := games.Record[entrant](entry.Key).Decode(s, entry.Value); !own.Removed {
			players = append(players, own.Player)
		}
		return true
	})
	return players
}

// mayEnter refuses a player for whom an event is not held.
func (s world) mayEnter(e *event, p games.PlayerID) error {
	switch _, here := s.here(); {
	case e.entrant(p).Value(s).Removed:
		return games.Refuse(games.T("event.refusal.removed"))
	case e.Community != 0 && !s.isMember(p, s.roots(e.Community)...):
		if here == e.Community {
			return games.Refuse(games.T("event.refusal.outsider"))
		}
		return games.Refuse(games.T("event.refusal.stranger"))
	case !s.belongs(e, p):
		return games.Refuse(games.T("event.refusal.guild"))
	case e.Entrants >= kinds[e.Kind].most:
		return games.Refuse(games.T("event.refusal.full").N("most", kinds[e.Kind].most))
	}
	return nil
}

// enter makes the player an entrant.
func (s world) enter(e *event) error {
	if err := s.mayEnter(e, s.Player()); err != nil {
		return err
	}
	if len(s.noteEvent(s.Player(), e)) >= enteredEvents {
		return games.Refuse(games.T("event.refusal.entered").N("most", enteredEvents))
	}
	e.entrant(s.Player()).Put(s, entrant{Player: s.Player()})
	e.Entrants++
	return nil
}

// withdraw takes a player out of an event. In a cup, their opponent goes on.
func (s world) withdraw(e *event, p games.PlayerID) error {
	if s.entered(e, p) {
		e.Entrants--
	}
	e.entrant(p).Delete(s)
	e.standings().Remove(s, p)
	if e.Cup == nil || !e.Phase.open() {
		return nil
	}
	return s.dropFromCup(e, p)
}
