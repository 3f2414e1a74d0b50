package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
)

// An Upgrade is a reward for a room.
type Upgrade uint8

// The upgrades. They are stored, so their order stays. Only Repair can be had twice.
const (
	Edge Upgrade = iota + 1
	Weight
	Coil
	Plating
	Repair
	Leech
	Magnet
	Riposte
	Wings
	Surge
	Powder
	Rubber
	Piston
	Bumper
)

// Upgrades is a set of upgrades.
type Upgrades uint32

// Has reports whether an upgrade is in the set.
func (s Upgrades) Has(u Upgrade) bool { return s&(1<<u) != 0 }

func (s Upgrades) give(u Upgrade, amount int) int {
	if s.Has(u) {
		return amount
	}
	return 0
}

// A Phase is what a run waits for.
type Phase uint8

// The phases. They are stored, so their order stays.
const (
	Fighting Phase = iota
	Choosing
	Won
	Lost
	Abandoned
)

// Seeds decide a whole run: Rooms its robots, and Dice all the rest.
type Seeds struct {
	Rooms dice.Dice `cbor:"1,keyasint"`
	Dice  dice.Dice `cbor:"2,keyasint"`
}

// A Run is five rooms and a boss.
type Run struct {
	Seeds Seeds `cbor:"1,keyasint"`
	Phase Phase `cbor:"2,keyasint,omitempty"`
	// Room counts from 0. The boss is in room Rooms.
	Room  int       `cbor:"3,keyasint,omitempty"`
	Fight Fight     `cbor:"4,keyasint"`
	Offer []Upgrade `cbor:"5,keyasint,omitempty"`
	Beats int       `cbor:"6,keyasint,omitempty"`
	// BlastKills counts the robots killed by blasts, and Done holds the combos that landed.
	BlastKills int       `cbor:"7,keyasint,omitempty"`
	Done       Checklist `cbor:"8,keyasint,omitempty"`
}

// NewRun returns a run in its first room.
func NewRun(seeds Seeds) *Run {
	r := &Run{Seeds: seeds, Fight: Fight{Fighter: Fighter{Health: StartHealth}, Dice: seeds.Dice}}
	r.enter()
	return r
}

// Under gives a run that has not begun an omen.
func (r *Run) Under(omen Omen) *Run {
	r.Fight.Omen = omen
	return r
}

// Over reports whether the run has ended.
func (r *Run) Over() bool { return r.Phase >= Won }

// Robots returns the robots of a room, in the order in which they come.
func (r *Run) Robots(room int) []Kind {
	d, plan := r.layout(room), plans[room]
	pool := slices.Clone(plan.pool)
	dice.Shuffle(&d, pool)
	robots := slices.Concat(plan.always, pool[:plan.more])
	if room > 0 {
		dice.Shuffle(&d, robots)
	}
	if room == Rooms {
		return slices.Insert(robots, 0, dice.Pick(&d, []Kind{Foreman, Dynamo}))
	}
	return robots
}

func (r *Run) layout(room int) dice.Dice {
	d := r.Seeds.Rooms + dice.Dice(room)
	return dice.Dice(d.Next())
}

// A formation is the fighter's cell and then the robots'. The first robot is always within one blow.
type formation [6]Cell

// The first room sets up the game's best trick: a keg with a queue behind it.
var (
	opening    = formation{1, 2, 6, 7}
	formations = []formation{{4, 6, 1, 8, 0, 7}, {3, 5, 7, 0, 8, 1}, {2, 4, 6, 8, 0, 7}, {5, 7, 2, 0, 8, 1}}
)

func (r *Run) enter() {
	f, d, cells := &r.Fight, r.layout(r.Room), opening
	if r.Room > 0 {
		cells = dice.Pick(&d, formations)
	}
	was := f.Fighter
	f.Fighter = Fighter{At: cells[0], Facing: Right, Health: was.Health, Sparks: was.Sparks, Upgrades: was.Upgrades}
	f.Lane, f.Last, f.Waiting, f.Crowd = Lane{}, Beat{}, r.Robots(r.Room), plans[r.Room].crowd
	for _, at := range cells[1:][:f.Crowd] {
		f.enter(at)
	}
	r.Phase, r.Offer = Fighting, nil
}

// Play makes one move of the fight.
func (r *Run) Play(in Input) error {
	f := &r.Fight
	if r.Phase != Fighting {
		return ErrNotNow
	}
	if err := f.Play(in); err != nil || in == Turn {
		return err
	}
	r.Beats++
	r.Done.Tick(&f.Last)
	for _, kills := range f.Last.BlastKills {
		r.BlastKills += int(kills)
	}
	switch {
	case f.Lost():
		r.Phase = Lost
	case !f.Cleared():
	case r.Room == Rooms:
		r.Phase = Won
	default:
		f.Fighter.heal(RoomHeal)
		r.Phase, r.Offer = Choosing, r.offer()
	}
	return nil
}

// offer draws the upgrades. Repair is among them exactly when none of it would be wasted.
func (r *Run) offer() []Upgrade {
	p := &r.Fight.Fighter
	var open []Upgrade
	for u := Edge; u <= Bumper; u++ {
		if u != Repair && !p.Upgrades.Has(u) {
			open = append(open, u)
		}
	}
	dice.Shuffle(&r.Fight.Dice, open)
	if p.MaxHealth()-p.Health >= RepairHealth {
		open[Choices-1] = Repair
	}
	return open[:Choices]
}

// Choose takes one of the upgrades on offer, and enters the next room.
func (r *Run) Choose(choice int) error {
	if r.Phase != Choosing || choice < 0 || choice >= len(r.Offer) {
		return ErrNotNow
	}
	p, upgrade := &r.Fight.Fighter, r.Offer[choice]
	if upgrade == Repair {
		p.heal(RepairHealth)
	} else {
		p.Upgrades |= 1 << upgrade
	}
	if upgrade == Plating {
		p.heal(PlatingHealth)
	}
	r.Room++
	r.enter()
	return nil
}

// Abandon ends the run with the score that it has.
func (r *Run) Abandon() { r.Phase = Abandoned }
