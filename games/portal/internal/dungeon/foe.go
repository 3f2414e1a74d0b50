package dungeon

// A Band is one of a level's five, in the order of their weapons from knuckles to sabres.
type Band int

// The bands.
const (
	Brawlers Band = iota
	Cutthroats
	Ogres
	Berserkers
	Duellists
	BandCount
)

// A Habit is how a band behaves on the map; 0 once it is beaten.
type Habit int

// The habits. They are stored, so their order stays.
const (
	// Sentry watches a line, and swaps it for another every SentryBeats.
	Sentry Habit = iota + 1
	// Patrol walks round a room. It can be ambushed from the side too.
	Patrol
	// Sleeper watches nothing, and hunts once a noise has woken it.
	Sleeper
	// Hunter looks all four ways, and follows the squad once it has seen it.
	Hunter
	// Keeper holds the level's chest, and calls another band to its fight.
	Keeper
)

// A Foe is a band on the map.
type Foe struct {
	Habit  Habit     `cbor:"1,keyasint,omitempty"`
	At     Spot      `cbor:"2,keyasint,omitempty"`
	Facing Direction `cbor:"3,keyasint,omitempty"`
	// Other is where a sentry looks next.
	Other Direction `cbor:"4,keyasint,omitempty"`
	// From and To are opposite corners of a patrol's loop.
	From Spot `cbor:"5,keyasint,omitempty"`
	To   Spot `cbor:"6,keyasint,omitempty"`
	// Calls is the band that a keeper calls.
	Calls   Band `cbor:"7,keyasint,omitempty"`
	Hunting bool `cbor:"8,keyasint,omitempty"`
	// Dazed is for how many beats it stands still and watches nothing.
	Dazed int `cbor:"9,keyasint,omitempty"`
	// Hurt is the percent of health that it has lost before its fight.
	Hurt    int  `cbor:"10,keyasint,omitempty"`
	Spotted bool `cbor:"11,keyasint,omitempty"`
	// Robbed counts the purses that a guild's scouts have stolen from it.
	Robbed int `cbor:"12,keyasint,omitempty"`
}

// Stands reports whether the band is still on the level.
func (foe *Foe) Stands() bool { return foe.Habit != 0 }

// Asleep reports whether the band sleeps.
func (foe *Foe) Asleep() bool { return foe.Habit == Sleeper && !foe.Hunting }

// Does reports whether the band is at its habit: neither hunting nor dazed.
func (foe *Foe) Does(h Habit) bool { return foe.Habit == h && !foe.Hunting && foe.Dazed == 0 }

// Wound takes a percent of the band's health. It kills nobody: crystals are won in fights.
func (foe *Foe) Wound(percent int) { foe.Hurt = min(mostHurt, foe.Hurt+percent) }

// Lull puts the band to sleep where it stands.
func (foe *Foe) Lull() { foe.Habit, foe.Hunting, foe.Dazed = Sleeper, false, 0 }

// Loop returns the cells that a patrol walks.
func (foe *Foe) Loop() (loop Set) {
	if foe.Habit != Patrol || foe.Hunting {
		return loop
	}
	a, b := foe.From, foe.To
	for x := min(a.X(), b.X()); x <= max(a.X(), b.X()); x++ {
		loop = loop.Or(SetOf(SpotAt(x, a.Y()), SpotAt(x, b.Y())))
	}
	for y := min(a.Y(), b.Y()); y <= max(a.Y(), b.Y()); y++ {
		loop = loop.Or(SetOf(SpotAt(a.X(), y), SpotAt(b.X(), y)))
	}
	return loop
}

// faceAlongLoop turns a patrol that has come to a corner.
func (foe *Foe) faceAlongLoop() {
	loop := foe.Loop()
	for _, d := range [...]Direction{foe.Facing, Left, Up, Down, Right} {
		if next, inside := foe.At.Next(d); inside && loop.Has(next) && d != foe.Facing.Opposite() {
			foe.Facing = d
			return
		}
	}
}

// Surprised reports whether a blow struck in a direction ambushes the band.
func (foe *Foe) Surprised(blow Direction, perks Perks) bool {
	switch {
	case foe.Asleep() || foe.Dazed > 0:
		return true
	case foe.Hunting || foe.Habit == Hunter:
		return false
	case blow == foe.Facing.Opposite():
		return perks.HeadOn
	case blow == foe.Facing:
		return !perks.Sidelong && !perks.HeadOn
	}
	return perks.Flanker || perks.Sidelong || foe.Habit == Patrol && !perks.HeadOn
}

// FoeAt returns the band on a spot, if there is one.
func (f *Floor) FoeAt(s Spot) (Band, bool) {
	for band := range BandCount {
		if foe := &f.Foes[band]; foe.At == s && foe.Stands() {
			return band, true
		}
	}
	return 0, false
}

// Occupied returns the spots on which bands stand.
func (f *Floor) Occupied() (set Set) {
	for band := range BandCount {
		if f.Foes[band].Stands() {
			set.Add(f.Foes[band].At)
		}
	}
	return set
}

// BandsLeft returns how many bands still stand on the level.
func (f *Floor) BandsLeft() int { return f.Occupied().Len() }

// Locked reports whether a keeper holds the level's chest.
func (f *Floor) Locked() bool {
	for band := range BandCount {
		if f.Foes[band].Habit == Keeper {
			return true
		}
	}
	return false
}

// Nearest returns the nearest band that fits, as the crow flies.
func (f *Floor) Nearest(to Spot, fits func(*Foe) bool) (nearest Band, found bool) {
	for band := range BandCount {
		if foe := &f.Foes[band]; foe.Stands() && fits(foe) && (!found || foe.At.Distance(to) < f.Foes[nearest].At.Distance(to)) {
			nearest, found = band, true
		}
	}
	return nearest, found
}

// line returns the cells that are seen from a spot in a direction. Grass hides all but the first.
func (f *Floor) line(from Spot, d Direction, length int) (line Set) {
	for i := range length {
		next, inside := from.Next(d)
		if !inside || f.Thing(next).Is(opaque) {
			break
		}
		if i == 0 || f.Thing(next) != Grass {
			line.Add(next)
		}
		from = next
	}
	return line
}

// Watched returns the cells on which a band notices a squad that ends its move there.
func (f *Floor) Watched(band Band, perks Perks) (watched Set) {
	foe, less := &f.Foes[band], 0
	if perks.Cloaked {
		less = 1
	}
	switch {
	case !foe.Stands() || foe.Asleep() || foe.Dazed > 0:
		return watched
	case foe.Hunting:
		for s := range SetOf(foe.At).Beside().All() {
			if !f.Thing(s).Is(solid) {
				watched.Add(s)
			}
		}
		return watched
	case foe.Habit == Hunter:
		for _, d := range Arrows {
			watched = watched.Or(f.line(foe.At, d, hunterRange-less))
		}
		return watched
	case foe.Habit == Patrol:
		// It sees the next cell of its loop even in a doorway.
		next, _ := foe.At.Next(foe.Facing)
		return f.line(foe.At, foe.Facing, patrolRange-less).Or(SetOf(next))
	case f.Region == Ruins:
		return f.line(foe.At, foe.Facing, Side/(1+2*less))
	case foe.Habit == Keeper:
		return f.line(foe.At, foe.Facing, keeperRange-less)
	}
	return f.line(foe.At, foe.Facing, sentryRange-less)
}

// TurnsIn returns after how many more moves the sentries turn.
func (f *Floor) TurnsIn() int { return SentryBeats - f.Beat%SentryBeats }

// EruptsIn returns on which of the next moves the vents erupt: 1 is this one.
func (f *Floor) EruptsIn() int { return VentBeats - f.Beat%VentBeats }

// Heading returns where a band steps next, if the squad is then on a spot.
func (f *Floor) Heading(band Band, squad Spot) Direction {
	switch foe := &f.Foes[band]; {
	case foe.Does(Patrol):
		return foe.Facing
	case foe.Hunting && foe.Dazed == 0:
		if route, found := f.Route(foe.At, SetOf(squad), f.Where(^solid).Without(f.Occupied())); found {
			return route.First
		}
	}
	return Stay
}

// Heard returns the spots that a noise reaches in so many steps. It crosses water at once.
func (f *Floor) Heard(from Spot, steps int) Set {
	open, water := f.Where(^opaque), f.Where(1<<Water)
	heard := SetOf(from)
	for range steps {
		heard = heard.Or(heard.Beside().And(open))
		heard = heard.Or(heard.And(water).flood(water))
	}
	return heard
}

// moveBands gives each band its beat.
func (f *Floor) moveBands(p Party, e *Event) {
	for band := range BandCount {
		foe := &f.Foes[band]
		switch {
		case !foe.Stands():
		case foe.Dazed > 0:
			foe.Dazed--
		case foe.Does(Sentry) && f.TurnsIn() == 1:
			foe.Facing, foe.Other = foe.Other, foe.Facing
		default:
			f.moveBand(band, p, e)
		}
	}
}

func (f *Floor) moveBand(band Band, p Party, e *Event) {
	foe, d := &f.Foes[band], f.Heading(band, p.At)
	next, _ := foe.At.Next(d)
	if _, taken := f.FoeAt(next); d == Stay || taken || next == p.At {
		return
	}
	foe.At, foe.Facing = next, d
	foe.faceAlongLoop()
	thing := f.Thing(next)
	switch {
	case thing == ShutDoor:
		f.Put(next, OpenDoor)
		return
	case thing.Is(traps | 1<<Snare):
		f.spring(next, p.Perks)
	case thing != Vent || f.EruptsIn() > 1:
		return
	}
	foe.Wound(TrapPercent)
	if p.Jaws {
		foe.Wound(TrapPercent)
	}
	foe.Dazed = trapBeats
	e.Trapped.add(band)
}
