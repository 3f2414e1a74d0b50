package rules

import (
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// Step moves the squad one cell, or lets it wait.
func (r *Raid) Step(d dungeon.Direction) error {
	if !r.Walking() || d < dungeon.Left || d > dungeon.Stay {
		return ErrNotNow
	}
	next, inside := r.At.Next(d)
	blocked, _ := r.step(d, false)
	switch {
	case !blocked:
		return nil
	case inside && r.Floor().Thing(next) == dungeon.Chest:
		return Reason{Name: "kept"}
	}
	return Reason{Name: "wall"}
}

// step makes one move, and reports whether a band has come into sight.
func (r *Raid) step(d dungeon.Direction, running bool) (blocked, spotted bool) {
	f, p := r.Floor(), r.party()
	next, _ := r.At.Next(d)
	e := f.Step(&p, d, running)
	if e.Blocked {
		return true, false
	}
	if e.Visit {
		r.Before = &next
		return false, false
	}
	r.At = p.At
	spotted = f.Look(p)
	r.meet(e.Met)
	if e.Scalded && r.Ending == 0 {
		r.scald()
	}
	r.tellOfBands(e)
	if r.Stepped != nil {
		r.Stepped()
	}
	if e.Fight && r.Ending == 0 {
		r.engage(e.Band, e.Opening, r.At == next)
	}
	return false, spotted
}

// meet deals with what the squad has stepped on.
func (r *Raid) meet(thing dungeon.Thing) {
	switch left := r.Floor().BandsLeft(); {
	case thing.Is(dungeon.HiddenTraps | 1<<dungeon.Spikes):
		r.spring(thing)
	case thing.Is(dungeon.Loot):
		r.take(r.At)
	case thing == dungeon.Plate && left > 0:
		r.tell(Rang, dungeon.PlateAlarm)
	case thing == dungeon.Stairs && left > 0:
		r.tell(Barred, left)
	case thing == dungeon.Stairs:
		r.descend()
	}
}

func (r *Raid) scald() {
	var sum tally
	r.suffer(r.Setting().FullHealth*VentPercent/100, len(r.Roster), &sum)
	r.tell(Scalded, sum.lost)
	r.tellAny(Drank, sum.drunk)
	r.tellAny(Fell, sum.fell)
	r.endIfFallen()
}

// tellOfBands tells what has stirred. A band that wakes or gives chase gives itself away.
func (r *Raid) tellOfBands(e dungeon.Event) {
	for band := range dungeon.BandCount {
		for what, bands := range [...]dungeon.Bands{e.Woken, e.Noticed, e.Trapped} {
			if bands.Has(band) {
				r.Floor().Foes[band].Spotted = true
				r.tell(Woke+Happening(what), int(band))
			}
		}
	}
	if e.Woken|e.Noticed|e.Trapped != 0 {
		r.stand(r.At)
	}
	if e.Alarmed {
		r.tell(Alarmed, 0)
	}
}

// hurry runs one cell, and reports whether nothing has happened that asks for a decision.
func (r *Raid) hurry(d dungeon.Direction) (calm bool) {
	news := len(r.News)
	_, spotted := r.step(d, true)
	return !spotted && r.Walking() && len(r.News) == news
}

// GoTo runs to a spot in sight, or up to the band on it, over cells that are known to be safe. It stops before any
// warning. Unlike a step, it wakes the sleepers that it passes.
func (r *Raid) GoTo(to dungeon.Spot) error {
	if !r.Walking() || !to.Valid() {
		return ErrNotNow
	}
	v := r.View()
	band, chase := v.FoeAt(to)
	route, found := v.WayTo(dungeon.SetOf(to))
	if !found {
		return Reason{Name: "unsafe"}
	}
	// A patrol can be followed round for ever, so the steps are counted. A sentry that turns can shut two ways by turns,
	// and each step raises the alarm, so a run never goes back on its track.
	track := dungeon.SetOf(r.At)
	for steps := route.Steps; found && steps > 0 && r.hurry(route.First) && r.At != to; steps-- {
		v = r.View()
		if chase {
			to = v.Foes[band].At
		}
		route, found = v.WayTo(dungeon.SetOf(to))
		track.Add(r.At)
		next, _ := r.At.Next(route.First)
		found = found && !v.Hunted() && !track.Has(next)
	}
	return nil
}

// outgrows reports whether the squad beats this level's bands with plain orders, at almost no cost.
func (r *Raid) outgrows() bool {
	s, luck := r.Setting(), r.Dice
	s.Perks = combat.Perks{}
	trial := combat.Fight{Band: dungeon.Duellists}
	trial.Start(r.Level(), s.Most, s.Most, 0, &luck)
	return r.Kind != Guided && !r.Standard() && trial.Toll(s)*100 < s.FullHealth*outgrownPercent
}

// NextBand returns the band that Sweep goes to, if one is left.
func (r *Raid) NextBand() (dungeon.Band, bool) {
	return r.Floor().Nearest(r.At, func(*dungeon.Foe) bool { return true })
}

// Sweep walks to the nearest band of an outgrown level, takes the safe loot on its side of the map and fells it.
// With no band left it takes the way out.
func (r *Raid) Sweep() error {
	if !r.Sweeping() {
		return ErrNotNow
	}
	f := r.Floor()
	band, found := r.NextBand()
	for s := range f.Where(dungeon.SafeLoot).All() {
		if nearest, _ := f.Nearest(s, func(*dungeon.Foe) bool { return true }); nearest == band {
			r.take(s)
		}
	}
	if !found {
		r.descend()
		return nil
	}
	r.engage(band, dungeon.FaceToFace, false)
	r.settle()
	return nil
}

// OpenChest pays the price of an outgrown level's trapped chest and opens it.
func (r *Raid) OpenChest(chest dungeon.Thing) error {
	if !r.Sweeping() || !chest.Is(dungeon.TrappedChests) {
		return ErrNotNow
	}
	for s := range r.Floor().Where(1 << chest).All() {
		r.Before = &s
	}
	return r.Decide(true)
}

// SweepLoss returns exactly the health that the next Sweep costs.
func (r *Raid) SweepLoss() int {
	trial := r.Copy()
	if trial.Sweep() != nil {
		return 0
	}
	return trial.Lost - r.Lost
}
