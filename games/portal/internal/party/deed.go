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
	// SlamBeats is how long a held door dazes the first band to come through.
	SlamBeats = 2
	// CarryPercent more pearls come out of a deposit that a scout carries home.
	CarryPercent = 50
	// MarkAlarm is how far the alarm falls when the squad reaches a mark.
	MarkAlarm = 2
)

const (
	doors = 1<<dungeon.OpenDoor | 1<<dungeon.ShutDoor
	traps = dungeon.HiddenTraps | 1<<dungeon.Spikes
)

// ErrNoDeeds refuses a scout who has done all the deeds of a level.
var ErrNoDeeds = refuseN("deeds", LevelDeeds)

// A Deed is what a scout does besides walking.
type Deed int

// The deeds. Buttons carry them, so their order stays.
const (
	// Disarm makes a trap harmless.
	Disarm Deed = iota
	// OfferLure lets the helm stop a patrol, when the helm chooses.
	OfferLure
	// Hold holds a plate of the vault, or keeps a door shut.
	Hold
	Carry
	Mark
	DeedCount
)

// A Lure is on offer to the helm.
type Lure struct {
	Who  Member
	Band dungeon.Band
}

// target returns the cell that a deed would be done to, if it can be done from where the scout stands.
func (p *Party) target(r *rules.Raid, s *Scout, deed Deed) (dungeon.Spot, error) {
	f, here := r.Floor(), dungeon.SetOf(s.At)
	within := func(kind dungeon.Things, lack string) (dungeon.Spot, error) {
		for spot := range f.Where(kind).And(here.Or(here.Beside())).All() {
			return spot, nil
		}
		return 0, refuse(lack)
	}
	switch deed {
	case Disarm:
		return within(traps, "trap")
	case Carry:
		return within(1<<dungeon.Deposit, "deposit")
	case OfferLure:
		return p.lureTarget(r, s)
	case Hold:
		if p.held(s.At) || !f.Thing(s.At).Is(doors) && !p.Level.Vault.Needs(s.At) {
			return 0, refuse("hold")
		}
		return s.At, nil
	case Mark:
		if s.At == r.At || r.Outgrown || slices.Contains(p.Level.Marks, s.At) || f.Thing(s.At).Is(traps|dungeon.TrappedChests|1<<dungeon.Encounter|1<<dungeon.Shrine|1<<dungeon.Stairs) {
			return 0, refuse("mark")
		}
		return s.At, nil
	}
	return 0, rules.ErrNotNow
}

func (p *Party) lureTarget(r *rules.Raid, s *Scout) (dungeon.Spot, error) {
	if p.Level.Lured == LevelLures {
		return 0, refuse("lured")
	}
	f := r.Floor()
	band, found := f.Nearest(s.At, func(foe *dungeon.Foe) bool {
		fought := r.Fight != nil && foe == &f.Foes[r.Fight.Band]
		return foe.Spotted && !fought && foe.Does(dungeon.Patrol) && foe.At.Distance(s.At) <= LureRange
	})
	if !found || r.Outgrown {
		return 0, refuseN("lure", LureRange)
	}
	return f.Foes[band].At, nil
}

func (p *Party) held(at dungeon.Spot) bool {
	return slices.ContainsFunc(p.OnMap(), func(s *Scout) bool { return s.Status == Holding && s.At == at })
}

// Check returns why a member cannot do a deed now, or else the cell that it would be done to.
func (p *Party) Check(r *rules.Raid, who Member, deed Deed) (dungeon.Spot, error) {
	s, err := p.acting(who)
	if err != nil {
		return 0, err
	}
	if s.Deeds == LevelDeeds {
		return 0, ErrNoDeeds
	}
	return p.target(r, s, deed)
}

// Do does a deed.
func (p *Party) Do(r *rules.Raid, who Member, deed Deed, now time.Time) error {
	target, err := p.Check(r, who, deed)
	if err != nil {
		return err
	}
	s, work := p.Scout(who), p.work(who)
	s.Touched, work.Place = now, s.Place
	s.Deeds++
	work.Deeds++
	switch deed {
	case Disarm:
		r.Floor().Put(target, dungeon.Sprung)
		p.tell(Disarmed, who, 0)
	case OfferLure:
		band, _ := r.Floor().FoeAt(target)
		p.Level.Lures = append(p.Level.Lures, Lure{who, band})
		p.Level.Lured++
		p.tell(Offered, who, int(band))
	case Hold:
		p.hold(s)
	case Carry:
		p.tell(Carried, who, r.CarryHome(target, CarryPercent))
	case Mark:
		p.Level.Marks = append(p.Level.Marks, target)
		p.tell(Marked, who, 0)
	}
	p.Follow(r, now)
	return nil
}

func (p *Party) hold(s *Scout) {
	s.Status = Holding
	switch {
	case !p.Level.Vault.Needs(s.At):
		p.tell(HeldDoor, s.Who, 0)
	case p.VaultOpen():
		p.tell(Opened, s.Who, 0)
	default:
		p.tell(HeldPlate, s.Who, 0)
	}
}

// holdDoor shuts a held door again, or slams it on a band that has come through, which ends the hold.
func (p *Party) holdDoor(r *rules.Raid, s *Scout) {
	f := r.Floor()
	switch band, came := f.FoeAt(s.At); {
	case came:
		f.Foes[band].Dazed = max(f.Foes[band].Dazed, SlamBeats)
		s.Status = Walking
		p.tell(Slammed, s.Who, int(band))
	case s.At != r.At:
		f.Put(s.At, dungeon.ShutDoor)
	}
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

// reachMark uses up the mark that the squad stands on.
func (p *Party) reachMark(r *rules.Raid) {
	i := slices.Index(p.Level.Marks, r.At)
	if i < 0 {
		return
	}
	p.Level.Marks = slices.Delete(p.Level.Marks, i, i+1)
	f := r.Floor()
	before := f.Alarm
	f.Raise(-MarkAlarm, new(dungeon.Event))
	if f.Alarm < before {
		p.tell(Sheltered, 0, before-f.Alarm)
	}
}
