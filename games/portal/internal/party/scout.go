package party

import (
	"slices"
	"time"

	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// A Status is what a scout is at.
type Status int

// The statuses. They are stored, so their order stays.
const (
	Walking Status = iota
	_
	// Seen is out until the squad beats a band.
	Seen
	// Resting has given up its place, or lost it. It can come back with the steps that it had left.
	Resting
)

// A Scout is one member's on one level. Steps counts those used.
type Scout struct {
	Who     Member       `cbor:"1,keyasint"`
	Place   int          `cbor:"2,keyasint,omitempty"`
	At      dungeon.Spot `cbor:"3,keyasint,omitempty"`
	Status  Status       `cbor:"4,keyasint,omitempty"`
	Steps   int          `cbor:"5,keyasint,omitempty"`
	Touched time.Time    `cbor:"7,keyasint"`
	// Robbed holds the bands that it has stolen from.
	Robbed dungeon.Bands `cbor:"8,keyasint,omitempty"`
}

// OnMap reports whether the scout has a place.
func (s *Scout) OnMap() bool { return s != nil && s.Status == Walking }

func (s *Scout) idle(now time.Time) bool { return now.Sub(s.Touched) >= Idle }

// Scout returns a member's scout on this level, or nil.
func (p *Party) Scout(who Member) *Scout {
	if i := slices.IndexFunc(p.Level.Scouts, func(s Scout) bool { return s.Who == who }); i >= 0 {
		return &p.Level.Scouts[i]
	}
	return nil
}

// OnMap returns the scouts who have a place.
func (p *Party) OnMap() (scouts []*Scout) {
	for i := range p.Level.Scouts {
		if s := &p.Level.Scouts[i]; s.OnMap() {
			scouts = append(scouts, s)
		}
	}
	return scouts
}

// freePlace returns a place that nobody has: the wanted one if it can.
func (p *Party) freePlace(wanted int) (int, bool) {
	for n := range Places {
		place := (wanted + n) % Places
		if !slices.ContainsFunc(p.OnMap(), func(s *Scout) bool { return s.Place == place }) {
			return place, true
		}
	}
	return 0, false
}

// idlest returns the scout that has been idle longest, if one is idle.
func (p *Party) idlest(now time.Time) (idlest *Scout) {
	for _, s := range p.OnMap() {
		if s.idle(now) && (idlest == nil || s.Touched.Before(idlest.Touched)) {
			idlest = s
		}
	}
	return idlest
}

// Join puts a member's scout on the squad's cell, in a free place or an idle scout's. One that is on the map stays where it is.
func (p *Party) Join(r *rules.Raid, who Member, now time.Time) error {
	s := p.Scout(who)
	switch {
	case s.OnMap():
		s.Touched = now
		return nil
	case s != nil && s.Status == Seen:
		return refuse("seen")
	case s == nil && len(p.Level.Scouts) == mostCrew:
		return refuseN("places", Places)
	}
	place, free := p.freePlace(0)
	if !free {
		idlest := p.idlest(now)
		if idlest == nil {
			return refuseN("places", Places)
		}
		place, idlest.Status = idlest.Place, Resting
	}
	if s == nil {
		p.Level.Scouts = append(p.Level.Scouts, Scout{Who: who})
		s = p.Scout(who)
	}
	s.Place, s.At, s.Status, s.Touched = place, r.At, Walking, now
	p.tell(Joined, who, 0)
	return nil
}

// Rest takes a member's scout off the map, and reports whether it was on it.
func (p *Party) Rest(who Member) bool {
	s := p.Scout(who)
	if !s.OnMap() {
		return false
	}
	s.Status = Resting
	return true
}

// onGuard reports whether a band would see a scout. One that hunts or fights has eyes only for the squad.
func onGuard(r *rules.Raid, band dungeon.Band) bool {
	foe := &r.Floor().Foes[band]
	return foe.Stands() && !foe.Hunting && !r.Outgrown && (r.Fight == nil || r.Fight.Band != band)
}

// watcher returns the band that sees a scout on a spot, if any does. None is seen amid the squad.
func watcher(r *rules.Raid, at dungeon.Spot) (dungeon.Band, bool) {
	for band := range dungeon.BandCount {
		if at != r.At && onGuard(r, band) && (r.Floor().Foes[band].At == at || r.Floor().Watched(band, r.Perks()).Has(at)) {
			return band, true
		}
	}
	return 0, false
}

// Exposed returns the cells that a band on guard watches now, or may watch after some moves of the squad.
func Exposed(r *rules.Raid) (exposed dungeon.Set) {
	f := *r.Floor()
	for band := range dungeon.BandCount {
		if !onGuard(r, band) {
			continue
		}
		foe := &f.Foes[band]
		foe.Dazed = 0
		exposed = exposed.Or(f.Watched(band, r.Perks())).Or(foe.Loop()).Or(foe.Loop().Beside())
		if foe.Habit == dungeon.Sentry {
			foe.Facing = foe.Other
			exposed = exposed.Or(f.Watched(band, r.Perks()))
		}
	}
	return exposed
}

// Outlook tells what a scout's step leads to: dungeon.Clear, Blocked or Exposed. Only walls and bands stop a scout.
func (s *Scout) Outlook(r *rules.Raid, d dungeon.Direction) dungeon.Outlook {
	next, inside := s.At.Next(d)
	if !inside || d == dungeon.Stay || r.Floor().Thing(next).Is(dungeon.Walls) || r.Floor().Occupied().Has(next) {
		return dungeon.Blocked
	}
	if _, seen := watcher(r, next); seen {
		return dungeon.Exposed
	}
	return dungeon.Clear
}

// Traps returns the hidden traps in the scout's light, which it sees and the helm does not.
func (s *Scout) Traps(r *rules.Raid) dungeon.Set {
	return r.Floor().Where(dungeon.HiddenTraps).And(r.Floor().Lit(s.At))
}

// acting returns the member's scout, if it is on the map.
func (p *Party) acting(who Member) (*Scout, error) {
	switch s := p.Scout(who); {
	case s.OnMap():
		return s, nil
	case s != nil && s.Status == Seen:
		return nil, refuse("seen")
	}
	return nil, refuse("resting")
}

// StepsLeft returns how many steps a scout has until the squad beats another band.
func (p *Party) StepsLeft(s *Scout) int { return max(0, FirstSteps+WinSteps*p.Level.Beaten-s.Steps) }

// Step moves a scout one cell, and lifts the fog round it. No beat passes, and it springs nothing.
func (p *Party) Step(r *rules.Raid, who Member, d dungeon.Direction, now time.Time) error {
	s, err := p.acting(who)
	switch {
	case err != nil:
		return err
	case p.StepsLeft(s) == 0:
		return refuseN("steps", WinSteps)
	case s.Outlook(r, d) == dungeon.Blocked:
		return refuse("blocked")
	}
	s.At, _ = s.At.Next(d)
	s.Touched = now
	s.Steps++
	work := p.work(who)
	work.Steps++
	work.Place = s.Place
	if _, seen := watcher(r, s.At); !seen {
		p.pressPlate(s)
	}
	r.Floor().Look(dungeon.Party{At: s.At, Perks: r.Perks()})
	p.Follow(r, now)
	return nil
}

// followScouts sends off the scouts that are seen.
func (p *Party) followScouts(r *rules.Raid) {
	for _, s := range p.OnMap() {
		if band, seen := watcher(r, s.At); seen {
			s.Status = Seen
			p.tell(WasSeen, s.Who, int(band))
		}
	}
}

// FreePlaces returns how many more members could scout now.
func (p *Party) FreePlaces(now time.Time) int {
	return Places - len(slices.DeleteFunc(p.OnMap(), func(s *Scout) bool { return s.idle(now) }))
}
