package events

import (
	"errors"
	"math"
	"slices"
	"time"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

// The keys of the records that a repair reads together.
const (
	AllEvents     games.Pattern = "event/*"
	AllEntrants   games.Pattern = "entrant/*/*"
	AllMembers    games.Pattern = "community/member/*/*"
	AllBelongings games.Pattern = "player/*/belonging"
)

// RepairEvent brings an event's old copy up to date. Its timer tells whether it is still open, and its escrow what the pot is.
func (s World) RepairEvent(r games.Repair, e *Event, copied bool) error {
	ends, open := s.Due(e.timer(tick, s.Now()).Name)
	if s.Joined(e.Host).IsZero() {
		e.Host, e.Weekly = games.Nobody, false
	}
	if copied && !e.Phase.Open() {
		EventOf(e.ID).Put(s, *e)
		return nil
	}
	e.Pot, e.Entrants = 0, len(s.entrants(e))
	for good, amount := range ledger.Balance(s, e.Escrow()) {
		e.Good, e.Pot = good, amount
	}
	if copied && open {
		return s.resumeEvent(e, ends)
	}
	if !copied {
		e.Kind, e.Title, e.Host = RaceKind, games.T("event.lost"), s.payerOf(e)
	}
	e.Phase, e.Why, e.Cup, e.Siege = CalledOff, games.T("event.why.lost"), nil, nil
	if !open && e.Pot == 0 {
		e.Why = games.T("event.why.forgotten")
		EventOf(e.ID).Put(s, *e)
		return nil
	}
	r.Say("Event %d has no copy, and is called off. Its pot of %d goes back.", e.ID, e.Pot)
	err := s.callOff(e, e.Why)
	s.Save(e)
	return err
}

func (s World) resumeEvent(e *Event, ends time.Time) (faults error) {
	e.Ends = ends
	e.Watched, _ = s.Due(e.timer(look, ends).Name) // the copy's would count all the time since as an outage
	if e.Siege != nil {
		e.Siege.Wounds = 0
		for _, row := range e.Standings().Top(s, store.MaxRange) {
			e.Siege.Wounds = min(e.Siege.Wounds+row.Score, e.Siege.Health)
		}
	}
	if e.Cup != nil {
		for _, p := range slices.Concat(e.Cup.CheckedIn, e.Cup.Seeds) {
			if !s.Entered(e, p) {
				faults = errors.Join(faults, s.dropFromCup(e, p))
			}
		}
	}
	s.Save(e)
	return faults
}

// payerOf returns who has put up a pot: the one of the event's players whose account lost it at the moment that its escrow
// got it.
func (s World) payerOf(e *Event) games.PlayerID {
	staked := ledger.History(s, e.Escrow(), 1)
	var listing []games.PlayerID
	for _, own := range games.All[community.Belonging](s, AllBelongings) {
		p := games.PlayerOf(string(own.Key))
		if len(staked) == 0 || !slices.Contains(own.Value.Events, e.ID) {
			continue
		}
		paid := func(entry ledger.Entry) bool { return entry.At.Equal(staked[0].At) && entry.Change[e.Good] == -e.Pot }
		if slices.ContainsFunc(ledger.History(s, ledger.Of(p), math.MaxInt), paid) {
			return p
		}
		if _, entered := e.Entry(p).Get(s); !entered {
			listing = append(listing, p)
		}
	}
	// Besides its entrants, only its host lists an event.
	if len(listing) == 1 {
		return listing[0]
	}
	return games.Nobody
}
