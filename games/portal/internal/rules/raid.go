package rules

import (
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// A Kind is why a squad is out.
type Kind int

// The kinds of raid. Only the first counts in a tournament.
const (
	Ranked Kind = iota
	Foraging
	Guided
	Lent
	// Rush is an attempt at a contest, which nothing is taken home from.
	Rush
	// Storm is an attack on a fort. It ends with the fort's last band.
	Storm
)

// An Ending is how a raid came to its end; 0 while it lasts.
type Ending int

// The endings.
const (
	Withdrew Ending = iota + 1
	Defeated
	// Finished is the end of a lap, of the cleared levels for a forager, or of the guided level.
	Finished
	// Recalled is an end that the squad did not choose, such as the tournament's.
	Recalled
)

// An Atlas makes a tournament's maps. Squads with the same Seed get the same ones, each in its own Turn.
type Atlas struct {
	Seed dice.Dice
	// Turn picks one of the eight ways to mirror and turn a square.
	Turn uint8
	// Traps, if set, hides the traps elsewhere.
	Traps dice.Dice `cbor:",omitempty"`
	// Generate, if set, stands in for dungeon.Generate: a simulation keeps the levels that it has built.
	Generate func(dice.Dice, dungeon.Options) *dungeon.Floor `cbor:"-" json:"-"`
}

// Floor returns a level's map, untouched.
func (a Atlas) Floor(lap, level int) *dungeon.Floor {
	generate, seed := a.Generate, a.Seed+dice.Dice(lap*Levels+level)
	if generate == nil {
		generate = dungeon.Generate
	}
	return generate(dice.Dice(seed.Next()), dungeon.Options{Level: level, Turn: dungeon.Turn(a.Turn), Traps: a.Traps})
}

// A Raid is a squad beyond the portal. It holds all that its moves need.
type Raid struct {
	Kind   Kind `cbor:",omitempty"`
	Size   Size `cbor:",omitempty"`
	Roster Roster
	Atlas  Atlas
	Dice   dice.Dice
	// Fares is how many single fares the transfer cost.
	Fares int `cbor:",omitempty"`
	// Depleted is the percent of its pearls that the dungeon keeps back from a late transfer of the day.
	Depleted int  `cbor:",omitempty"`
	Look     Look `cbor:",omitzero"`
	Omen     Omen `cbor:",omitempty"`
	Progress Progress
	Looted   Looted
	At       dungeon.Spot
	// Outgrown tells that the level is no match for the squad, which fells a band a tap.
	Outgrown bool          `cbor:",omitempty"`
	Fight    *combat.Fight `cbor:",omitempty"`
	Rests    combat.Rests  `cbor:",omitzero"`
	// Before is the trapped chest, encounter or shrine that the squad stands before.
	Before *dungeon.Spot `cbor:"Snare,omitempty"`

	Crystals int    `cbor:",omitempty"`
	Pearls   int    `cbor:",omitempty"`
	Iron     int    `cbor:",omitempty"`
	Finds    []Good `cbor:",omitempty"`
	Bands    int    `cbor:",omitempty"`
	Ambushes int    `cbor:",omitempty"`
	// Lost is all the health that fights and vents have cost.
	Lost int `cbor:",omitempty"`
	// Cleared counts the levels finished in this raid.
	Cleared int    `cbor:",omitempty"`
	News    []News `cbor:",omitempty"`
	Ending  Ending `cbor:",omitempty"`

	// Stepped, if set, is called after each cell of a walk or a run. A replay takes its frames there.
	Stepped func() `cbor:"-" json:"-"`
}

// Copy returns a raid that can be played on without changing this one.
func (r *Raid) Copy() *Raid {
	c := *r
	c.Roster, c.Finds, c.News = slices.Clone(r.Roster), slices.Clip(r.Finds), nil
	if r.Floor() != nil {
		c.Progress.Floor = new(*r.Floor())
	}
	if r.Fight != nil {
		c.Fight = new(*r.Fight)
	}
	return &c
}

// Borrowed reports whether the clones are the Tower's.
func (r *Raid) Borrowed() bool { return r.Kind == Guided || r.Kind == Lent || r.Standard() }

// Standard reports whether the squad is the one that everybody is lent alike. It learns nothing, and outgrows no level.
func (r *Raid) Standard() bool { return r.Kind == Rush || r.Kind == Storm }

// Scores reports whether kills give crystals. They do not where nobody would take them.
func (r *Raid) Scores() bool { return r.Kind == Ranked || r.Kind == Rush }

// Level returns the level that the squad is on.
func (r *Raid) Level() int { return r.Progress.Level() }

// Region returns the region that the squad is in.
func (r *Raid) Region() dungeon.Region { return dungeon.RegionOf(r.Level()) }

// Floor returns the level's map, with all that the squad does not know. Screens read View.
func (r *Raid) Floor() *dungeon.Floor { return r.Progress.Floor }

// View returns what the squad knows of its level.
func (r *Raid) View() *dungeon.View { return r.Floor().View(r.party()) }

func (r *Raid) party() dungeon.Party {
	p := dungeon.Party{At: r.At, Perks: r.Progress.Relics.mapPerks()}
	r.Omen.onMap(&p.Perks)
	if r.Outgrown {
		p.Perks = dungeon.Perks{Unheard: true, Hushed: true}
	}
	return p
}

// Surface reports whether the squad is in the gold leagues.
func (r *Raid) Surface() bool { return r.Level() >= FirstGoldLevel }

// Picking reports whether the squad is to pick a relic before it goes on.
func (r *Raid) Picking() bool { return r.Ending == 0 && r.Fight == nil && len(r.Progress.Offer) > 0 }

func (r *Raid) free() bool { return r.Ending == 0 && r.Fight == nil && r.Before == nil && !r.Picking() }

// Walking reports whether the squad is free to move cell by cell.
func (r *Raid) Walking() bool { return r.free() && !r.Outgrown }

// Sweeping reports whether the squad is free to move on an outgrown level.
func (r *Raid) Sweeping() bool { return r.free() && r.Outgrown }

// Haul returns the goods that the squad carries.
func (r *Raid) Haul() Goods {
	haul := Goods{Pearl: r.Pearls, Iron: r.Iron}
	for _, good := range r.Finds {
		haul[good]++
	}
	return haul
}

// Begin comes before each move: it drops the last one's news, and notes the day.
func (r *Raid) Begin(day Day) {
	r.News = r.News[:0]
	if r.Looted.Day != day {
		r.Looted = Looted{Day: day}
	}
}

// Enter puts a squad that has just come through the portal at the entry of its level.
func (r *Raid) Enter(day Day) {
	r.Begin(day)
	r.arrive()
}

// arrive puts the squad at the entry of its level, whose loot is gone if it has paid today.
// On a level that it had left, the alarm has died down and those who hunted it have gone to sleep.
func (r *Raid) arrive() {
	fresh := r.Floor() == nil
	if fresh {
		r.Progress.Floor = r.Atlas.Floor(r.Progress.Lap, r.Level())
	}
	f := r.Floor()
	r.Outgrown, r.Rests, f.Alarm = r.outgrows(), combat.Rests{}, 0
	for s := range f.Where(dungeon.Loot).All() {
		if thing := f.Thing(s); r.Looted.Levels[r.Progress.Passed]&lootBit(thing) != 0 {
			f.Put(s, remains(thing))
		}
	}
	for s := range f.Where(1<<dungeon.Encounter | 1<<dungeon.Shrine).All() {
		if r.Outgrown || r.Kind == Foraging {
			f.Put(s, dungeon.Ground)
		}
	}
	for band := range f.Foes {
		if f.Foes[band].Hunting {
			f.Foes[band].Lull()
		}
	}
	at := f.Entry
	vacant := f.Where(1 << dungeon.Ground).Without(f.Occupied())
	if route, found := f.Route(at, vacant, f.Where(^dungeon.Walls)); found && f.Occupied().Has(at) {
		at = route.To
	}
	r.stand(at)
	r.tell(Arrived, r.Level())
	if r.Outgrown || r.Kind == Guided {
		f.LiftFog()
	}
	if fresh {
		r.greetLevel()
	}
	r.offerRelics()
}

func (r *Raid) stand(at dungeon.Spot) {
	p := r.party()
	r.Floor().Stand(&p, at)
	r.At = at
}

func (r *Raid) descend() {
	p := &r.Progress
	r.Cleared++
	foraged, rushed := r.Kind == Foraging && r.Level() == p.Deepest, r.Kind == Rush && r.Level() == RushTo
	last := r.Kind == Guided || r.Level() == Levels || foraged || rushed
	p.Passed, p.Floor = p.Passed+1, nil
	p.Deepest = max(p.Deepest, p.Passed)
	if r.Kind != Foraging {
		p.Owed = min(p.Owed+1, max(1, MostRelics-len(p.Relics)))
	}
	if p.Passed == Levels {
		*p = Progress{Lap: p.Lap + 1, Deepest: p.Deepest}
	}
	if last {
		r.Ending = Finished
	} else {
		r.arrive()
	}
}

// Leave takes the squad home with all that it has. It cannot be done in a fight.
func (r *Raid) Leave() error {
	if r.Ending != 0 || r.Fight != nil {
		return ErrNotNow
	}
	r.Ending = Withdrew
	return nil
}

// Lend returns a raid with three of the Tower's clones: the guided first one, or a ruined player's bare one.
func Lend(kind Kind, maps Atlas, luck dice.Dice, day Day) *Raid {
	raid := &Raid{Kind: kind, Atlas: maps, Dice: luck}
	for number := range Portals[Small].Most {
		clone := Clone{}
		if kind == Guided {
			clone = Cadet()
		}
		clone.Number = number + 1
		raid.Roster = append(raid.Roster, clone)
	}
	if kind == Guided {
		raid.Progress.Floor = dungeon.Lesson()
	}
	raid.Enter(day)
	return raid
}
