package dungeon

// Perks are the rules of the map that a relic or an omen can change.
type Perks struct {
	// Quiet runs and wades without noise.
	Quiet bool
	// Patient waits without raising the alarm, and Threaded retraces its steps without.
	Patient, Threaded bool
	// Cloaked is seen from a cell less far.
	Cloaked bool
	// Flanker ambushes from the side too.
	Flanker bool
	// Rearms turns each sprung trap into a snare, and Jaws doubles what a trap costs a band.
	Rearms, Jaws bool
	// Unheard fights wake and call nobody.
	Unheard bool
	// Wary meets a band that catches it face to face.
	Wary bool
	// Hushed lowers the alarm with each fight.
	Hushed bool
	// Sidelong ambushes a band that is on its guard from the side, and not from behind.
	Sidelong bool
	// HeadOn ambushes it from the front, and from nowhere else without Flanker.
	HeadOn bool
}

// A Party is who walks a floor.
type Party struct {
	At Spot
	Perks
}

// An Opening is how a squad and a band have met.
type Opening int

// The openings. They are stored, so their order stays.
const (
	FaceToFace Opening = iota
	Ambush
	Caught
)

// Bands is a set of bands.
type Bands uint8

func (b *Bands) add(band Band) { *b |= 1 << band }

// Has reports whether a band is in the set.
func (b Bands) Has(band Band) bool { return b>>band&1 != 0 }

// An Event is what one move has brought.
type Event struct {
	// Blocked tells that nothing happened, for a wall or a keeper's chest.
	Blocked bool
	// Met is what the party has stepped on, or has stopped before if Visit is set.
	Met   Thing
	Visit bool
	// Fight tells that a fight with Band starts.
	Fight   bool
	Band    Band
	Opening Opening
	// Scalded is by a vent.
	Scalded bool
	// Noticed holds the hunters who saw the party, Woken the sleepers who heard it, and Trapped those who stepped on a trap.
	Noticed, Woken, Trapped Bands
	// Alarmed tells that the alarm has just filled.
	Alarmed bool
}

// Step moves a party one cell or lets it wait, and then the bands. The party is caught
// if it ends on a cell that was watched before it moved. It does not lift the fog: see Look.
func (f *Floor) Step(p *Party, d Direction, running bool) Event {
	e, beat := f.moveParty(p, d, running)
	if beat && !e.Fight {
		f.moveBands(*p, &e)
	}
	if beat {
		f.Beat++
	}
	return e
}

// moveParty is the party's half of a Step, and reports whether that took a beat.
func (f *Floor) moveParty(p *Party, d Direction, running bool) (e Event, beat bool) {
	next, inside := p.At.Next(d)
	if !inside {
		return Event{Blocked: true}, false
	}
	if band, hostile := f.FoeAt(next); hostile {
		e = Event{Fight: true, Band: band}
		if f.Foes[band].Surprised(d, p.Perks) {
			e.Opening = Ambush
		}
		return e, false
	}
	if d != Stay {
		e.Met = f.Thing(next)
		e.Blocked = e.Met == Wall || e.Met == Chest && f.Locked()
		e.Visit = e.Met.Is(visits)
	}
	if e.Blocked || e.Visit {
		return e, false
	}
	f.notice(*p, next, &e)
	if d == Stay && !p.Patient || d != Stay && f.Trodden(next) && !p.Threaded {
		f.Raise(1, &e)
	}
	if d != Stay {
		f.enter(p, next, running, &e)
	}
	e.Scalded = f.Thing(next) == Vent && f.EruptsIn() == 1
	return e, true
}

// notice has the bands that watch a spot catch the party there, or start their hunt.
func (f *Floor) notice(p Party, at Spot, e *Event) {
	for band := range BandCount {
		foe := &f.Foes[band]
		switch {
		case foe.At.X() != at.X() && foe.At.Y() != at.Y(), !f.Watched(band, p.Perks).Has(at):
		case foe.Does(Hunter):
			foe.Hunting = true
			e.Noticed.add(band)
		case !e.Fight:
			e.Fight, e.Band, e.Opening = true, band, Caught
		}
	}
	if p.Wary {
		e.Opening = FaceToFace
	}
}

// enter moves the party. A door shuts behind it.
func (f *Floor) enter(p *Party, next Spot, running bool, e *Event) {
	if f.Thing(p.At) == OpenDoor {
		f.Put(p.At, ShutDoor)
	}
	p.At = next
	f.Cells[next] |= trodBit
	switch thing := f.Thing(next); {
	case thing == ShutDoor:
		f.Put(next, OpenDoor)
	case thing == Plate:
		f.Raise(PlateAlarm, e)
	case thing.Is(traps):
		f.spring(next, p.Perks)
		f.Raise(TrapAlarm, e)
		f.wake(next, earshot, e)
	case thing == Water && !p.Quiet:
		f.wake(next, earshot, e)
	}
	if running && !p.Quiet {
		f.wake(next, runEarshot, e)
	}
}

func (f *Floor) spring(trap Spot, perks Perks) {
	f.Put(trap, Sprung)
	if perks.Rearms {
		f.Put(trap, Snare)
	}
}

func (f *Floor) wake(noise Spot, steps int, e *Event) {
	for band := range BandCount {
		foe := &f.Foes[band]
		mayHear := f.Region == Caves || foe.At.Distance(noise) <= steps
		if foe.Asleep() && mayHear && f.Heard(noise, steps).Has(foe.At) {
			foe.Hunting = true
			e.Woken.add(band)
		}
	}
}

// Raise changes the alarm. When it fills, all bands hunt, and it stays full.
func (f *Floor) Raise(by int, e *Event) {
	if f.Alarm == FullAlarm || f.BandsLeft() == 0 {
		return
	}
	f.Alarm = max(0, min(FullAlarm, f.Alarm+by))
	if f.Alarm < FullAlarm {
		return
	}
	e.Alarmed = true
	for band := range BandCount {
		f.Foes[band].Hunting = f.Foes[band].Stands()
	}
}

// Narrow reports whether a spot is in a corridor or a doorway.
func (f *Floor) Narrow(s Spot) bool {
	walled := func(d Direction) bool {
		next, inside := s.Next(d)
		return !inside || f.Thing(next).Is(Walls)
	}
	return walled(Left) && walled(Right) || walled(Up) && walled(Down)
}

// Helper returns the band that comes to a fight: the one that a keeper calls, or the nearest
// in earshot if the party was caught or the alarm is full.
func (f *Floor) Helper(p Party, band Band, opening Opening) (Band, bool) {
	switch foe := &f.Foes[band]; {
	case p.Unheard:
		return 0, false
	case foe.Habit == Keeper && f.Foes[foe.Calls].Stands():
		return foe.Calls, true
	case opening != Caught && f.Alarm < FullAlarm:
		return 0, false
	}
	heard := f.Heard(p.At, earshot)
	return f.Nearest(p.At, func(other *Foe) bool { return other != &f.Foes[band] && heard.Has(other.At) })
}

// Defeat takes a beaten band off the map, and lets the noise of its fight be heard.
// A party that attacked moves into the band's place.
func (f *Floor) Defeat(p *Party, band Band, advance bool) (e Event) {
	at := f.Foes[band].At
	f.Foes[band] = Foe{}
	if f.Thing(at) == Ground {
		f.Put(at, Bones)
	}
	if advance && !f.Thing(at).Is(Loot|1<<Stairs) {
		if f.Thing(p.At) == OpenDoor {
			f.Put(p.At, ShutDoor)
		}
		p.At = at
		f.Cells[at] |= trodBit
	}
	if p.Hushed {
		f.Raise(-FightAlarm, &e)
	} else {
		f.Raise(FightAlarm, &e)
	}
	if !p.Unheard {
		f.wake(p.At, earshot, &e)
	}
	return e
}

// PebbleTarget returns the band that a pebble would draw off: the nearest that is in sight and on its guard.
func (f *Floor) PebbleTarget(from Spot) (Band, bool) {
	return f.Nearest(from, func(foe *Foe) bool {
		return foe.Spotted && !foe.Asleep() && foe.Dazed == 0 && foe.At.Distance(from) <= pebbleRange
	})
}
