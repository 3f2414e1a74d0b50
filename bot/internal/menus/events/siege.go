package events

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/dice"
)

const (
	// The foe has healthEach for each member seen in the last activeDays, give or take toughness per cent,
	// and for leastHeads at least.
	healthEach, toughness  = 105, 14
	activeDays, leastHeads = 14, 3
	// The foe has siegePhases, in each of which one game wounds it weakFactor times as much.
	siegePhases, weakFactor = 4, 2
)

// A siege is the foe of such an event.
type siege struct {
	// Each is the health that a member adds.
	Each, Health, Wounds int
}

func (s World) newSiege(e *Event) *siege {
	luck := dice.Dice(e.Seed)
	foe, heads := &siege{Each: healthEach * luck.Between(100-toughness, 100+toughness) / 100}, 0
	if e.Community != 0 {
		idle := func(m community.Member) bool { return m.Seen < games.DayOf(s.Now())-activeDays }
		heads = len(slices.DeleteFunc(s.Members(e.Community), idle))
	}
	foe.Health = foe.Each * max(heads, leastHeads)
	return foe
}

func (foe *siege) phase() int { return min(foe.Wounds*siegePhases/foe.Health, siegePhases-1) }

// Weakness returns the game that wounds the foe most in its present phase.
func (s World) Weakness(e *Event) community.Game {
	wounding := slices.DeleteFunc(slices.Clone(s.Games), func(h community.Game) bool { return len(h.Blows) == 0 })
	h, _ := menu.Pick(wounding, (int(e.Seed>>40)+e.Siege.phase())%max(len(wounding), 1))
	return h
}

// joinSiege leads to the game that the foe is weak to. Among friends and in a guild, each who joins makes the foe stronger.
func (s World) joinSiege(e *Event) (games.Outcome, error) {
	if !s.Entered(e, s.Player()) {
		if err := s.enter(e); err != nil {
			return games.Outcome{}, err
		}
		if e.Community == 0 {
			e.Siege.Health = max(e.Siege.Health, e.Siege.Each*e.Entrants)
		}
	}
	return games.Outcome{Place: games.Place{Game: s.Weakness(e).Name}, Toast: games.T("event.siege.joined")}, nil
}

// HearSparks wounds the foe of each siege that a player is in. A community's members are in without joining.
func (s World) HearSparks(h community.Game, p games.PlayerID, wound int) error {
	ids := community.BelongingOf(p).Value(s).Events
	for _, id := range s.CommunitiesOf(p, false) {
		ids = append(ids, community.SharedOf(id).Value(s).Events...)
	}
	slices.Sort(ids)
	for _, e := range s.OpenEvents(slices.Compact(ids)) {
		if e.Siege == nil || !e.inPlay() || !s.besieges(e, p) {
			continue
		}
		dealt := wound
		if s.Weakness(e).Name == h.Name {
			dealt *= weakFactor
		}
		if err := s.wound(e, p, dealt); err != nil {
			return err
		}
	}
	return nil
}

func (s World) besieges(e *Event, p games.PlayerID) bool {
	if s.Entered(e, p) {
		return s.counts(e, p)
	}
	return e.Community != 0 && s.Ranks(p) && s.mayEnter(e, p) == nil
}

// liftSiege ends a siege whose foe stands. One in which nobody fought counts against a weekly repeat.
func (s World) liftSiege(e *Event) error {
	e.Missed++
	if e.Siege.Wounds > 0 {
		e.Missed = 0
	}
	return s.callOff(e, games.T("event.why.stands"))
}

func (s World) wound(e *Event, p games.PlayerID, wound int) error {
	wound = min(wound, e.Siege.Health-e.Siege.Wounds)
	if wound <= 0 {
		return nil
	}
	if !s.Entered(e, p) {
		s.NoteEvent(p, e)
		e.Entry(p).Put(s, Entrant{Player: p})
		e.Entrants++
	}
	s.AskAbout(p)
	dealt, _ := e.Standings().Result(s, p)
	e.Standings().Set(s, community.Row{Member: p, Score: dealt.Score + wound, At: s.Now()})
	e.Siege.Wounds += wound
	if e.Siege.Wounds == e.Siege.Health {
		if err := s.conclude(e); err != nil {
			return err
		}
	}
	s.Save(e)
	return nil
}
