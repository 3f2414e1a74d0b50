package party

import (
	"slices"
	"time"

	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// The numbers of deeds.
const (
	// LureRange is how far from a patrol a scout can ready a lure.
	LureRange = 3
	// LureBeats is how long the patrol then stands and looks away.
	LureBeats = 2
	// LevelLures keeps a large guild, whose members take turns, as strong as one of five.
	LevelLures = 1
	// CarryPercent more pearls come out of a deposit that a scout carries home.
	CarryPercent = 50
	// PursePearls is what a purse holds for each level and clone. A band has a purse for each of the scouts' Places.
	PursePearls = 1
)

// A Deed is what a scout does besides walking.
type Deed int

// The deeds. Buttons carry their numbers, so those stay.
const (
	// Disarm makes a trap harmless.
	Disarm Deed = 0
	// OfferLure lets the helm stop a patrol, when the helm chooses.
	OfferLure Deed = 1
	// Carry takes a deposit.
	Carry Deed = 3
	// Steal takes a purse from a band. Each scout can do so once for each band.
	Steal Deed = 5
)

// A Lure is on offer to the helm.
type Lure struct {
	Who  Member
	Band dungeon.Band
}

// DeedAt returns the deed that a scout can do where it stands. Of several it returns the one that may not wait.
func (p *Party) DeedAt(r *rules.Raid, s *Scout) (Deed, bool) {
	for _, deed := range []Deed{Steal, OfferLure, Carry, Disarm} {
		if _, found := p.Target(r, s, deed); found {
			return deed, true
		}
	}
	return 0, false
}

// Target returns the cell that a deed would be done to, if it can be done from where the scout stands.
func (p *Party) Target(r *rules.Raid, s *Scout, deed Deed) (dungeon.Spot, bool) {
	f, here := r.Floor(), dungeon.SetOf(s.At)
	var targets dungeon.Set
	switch {
	case deed == Disarm:
		targets = f.Where(dungeon.HiddenTraps | 1<<dungeon.Spikes)
	case deed == Carry:
		targets = f.Where(1 << dungeon.Deposit)
	case deed == Steal && s.At != r.At:
		targets = s.Purses(f)
	case deed == OfferLure:
		return p.lureTarget(r, s)
	}
	for spot := range targets.And(here.Or(here.Beside())).All() {
		return spot, true
	}
	return 0, false
}

// Purses returns where the bands in sight stand that the scout can still steal from.
func (s *Scout) Purses(f *dungeon.Floor) (bands dungeon.Set) {
	for band := range dungeon.BandCount {
		if foe := &f.Foes[band]; foe.Stands() && foe.Spotted && foe.Robbed < Places && !s.Robbed.Has(band) {
			bands.Add(foe.At)
		}
	}
	return bands
}

func (p *Party) lureTarget(r *rules.Raid, s *Scout) (dungeon.Spot, bool) {
	if p.Level.Lured == LevelLures || r.Outgrown {
		return 0, false
	}
	f := r.Floor()
	band, found := f.Nearest(s.At, func(foe *dungeon.Foe) bool {
		fought := r.Fight != nil && foe == &f.Foes[r.Fight.Band]
		return foe.Spotted && !fought && foe.Does(dungeon.Patrol) && foe.At.Distance(s.At) <= LureRange
	})
	return f.Foes[band].At, found
}

// Do does a deed.
func (p *Party) Do(r *rules.Raid, who Member, deed Deed, now time.Time) error {
	s, err := p.acting(who)
	if err != nil {
		return err
	}
	target, found := p.Target(r, s, deed)
	if !found {
		return refuse("deed")
	}
	work := p.work(who)
	s.Touched, work.Place = now, s.Place
	work.Deeds++
	switch band, _ := r.Floor().FoeAt(target); deed {
	case Disarm:
		r.Floor().Put(target, dungeon.Sprung)
		p.tell(Disarmed, who, 0)
	case OfferLure:
		p.Level.Lures = append(p.Level.Lures, Lure{who, band})
		p.Level.Lured++
		p.tell(Offered, who, int(band))
	case Carry:
		p.tell(Carried, who, r.CarryHome(target, CarryPercent))
	case Steal:
		s.Robbed |= 1 << band
		r.Floor().Foes[band].Robbed++
		p.Pearls += r.Yield(PursePearls)
		p.tell(Stole, who, r.Yield(PursePearls))
	}
	p.Follow(r, now)
	return nil
}

// UseLure draws a band off with the lure that is on offer for it. It takes no beat.
func (p *Party) UseLure(r *rules.Raid, band dungeon.Band) error {
	i := slices.IndexFunc(p.Level.Lures, func(l Lure) bool { return l.Band == band })
	if i < 0 || !r.Walking() {
		return rules.ErrNotNow
	}
	foe := &r.Floor().Foes[band]
	foe.Dazed = max(foe.Dazed, LureBeats)
	p.tell(Lured, p.Level.Lures[i].Who, int(band))
	p.Level.Lures = slices.Delete(p.Level.Lures, i, i+1)
	return nil
}
