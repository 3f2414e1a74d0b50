package dungeon

// A View is all that a party knows of its floor. Screens and pilots read nothing else.
type View struct {
	// Floor has walls for fog, ground for hidden traps, and only the bands that were spotted.
	Floor
	Party Party
	// Left counts all the bands that stand.
	Left int
	Fog  Set
	// Watched is where a move ends in being caught, Scanned in being seen by a hunter, and Hazards in harm.
	Watched, Scanned, Hazards Set
	// Suspects may hold a hidden trap. One that must is shown as a trap.
	Suspects Set
	// Counts holds, for each trodden spot, the hidden traps on its four sides.
	Counts [Spots]uint8
	// Safe is the cells that a party can end its move on without any of that.
	Safe Set
	// loud is the water in which a step would wake a band in sight.
	loud Set
	// barred is the cells that no party can enter, such as a wall or a chest whose keeper stands.
	barred Set
	// locked tells that the chest's keeper stands, seen or not.
	locked bool
}

// View returns what a party knows.
func (f *Floor) View(p Party) *View {
	v := &View{Floor: *f, Party: p, Left: f.BandsLeft(), Fog: everywhere.Without(f.marked(seenBit)), locked: f.Locked()}
	hidden := f.Where(HiddenTraps)
	if !f.Scouted {
		v.hideTraps(hidden)
	}
	for s := range v.Fog.All() {
		v.Put(s, Wall)
	}
	for band := range BandCount {
		switch foe := &v.Foes[band]; {
		case !foe.Spotted:
			*foe = Foe{}
		case foe.Does(Hunter):
			v.Scanned = v.Scanned.Or(f.Watched(band, p.Perks))
		default:
			v.Watched = v.Watched.Or(f.Watched(band, p.Perks))
		}
	}
	harmful, barred := traps, solid
	if f.EruptsIn() == 1 {
		harmful |= 1 << Vent
	}
	if v.locked {
		barred |= 1 << Chest
	}
	v.Hazards, v.loud, v.barred = v.Where(harmful), v.loudWater(), v.Where(barred)
	v.Safe = v.Where(^barred).Without(v.Watched.Or(v.Scanned).Or(v.Hazards).Or(v.Suspects).Or(v.Occupied()))
	return v
}

func (v *View) loudWater() (loud Set) {
	var sleepers Set
	for band := range BandCount {
		if v.Foes[band].Asleep() {
			sleepers.Add(v.Foes[band].At)
		}
	}
	if sleepers.Empty() || v.Party.Quiet {
		return loud
	}
	for s := range v.Where(1 << Water).All() {
		if !v.Heard(s, earshot).And(sleepers).Empty() {
			loud.Add(s)
		}
	}
	return loud
}

func (v *View) hideTraps(hidden Set) {
	trodden := v.marked(trodBit)
	doubtful, certain := suspects(hidden, trodden, v.Where(1<<Ground|HiddenTraps))
	certain = certain.Or(hidden.And(v.marked(foundBit)))
	v.Suspects = doubtful.Without(certain)
	for s := range hidden.Beside().And(trodden).All() {
		v.Counts[s] = uint8(SetOf(s).Beside().And(hidden).Len())
	}
	for s := range hidden.All() {
		v.Put(s, Ground)
		if certain.Has(s) {
			v.Put(s, HiddenDarts) // which kind it is stays unknown
		}
	}
}

// Locked reports whether a keeper holds the level's chest.
func (v *View) Locked() bool { return v.locked }

// An Outlook is what a move is known to lead to.
type Outlook int

// The outlooks. Those from Noisy on are warnings. Buttons carry them, so their order stays.
const (
	Clear Outlook = iota
	Blocked
	// Visits stops before a trapped chest, an encounter or a shrine.
	Visits
	Descends
	Ambushes
	Attacks
	// Noisy wakes a sleeper, rings a plate or fills the alarm.
	Noisy
	Noticed
	Risky
	Harmful
	Exposed
)

// Warns reports whether the move would end badly, or might.
func (o Outlook) Warns() bool { return o >= Noisy }

// Outlook tells what a step would lead to, by making it on a copy of what is known.
func (v *View) Outlook(d Direction) Outlook {
	trial, party := v.Floor, v.Party
	next, _ := party.At.Next(d)
	e, _ := trial.moveParty(&party, d, false)
	switch {
	case e.Blocked || e.Met == Chest && v.locked:
		return Blocked
	case e.Visit:
		return Visits
	case e.Fight && party.At != next && e.Opening == Ambush:
		return Ambushes
	case e.Fight && party.At != next:
		return Attacks
	case v.Watched.Has(next):
		return Exposed
	case v.Hazards.Has(next):
		return Harmful
	case v.Suspects.Has(next):
		return Risky
	case v.Scanned.Has(next):
		return Noticed
	case e.Met == Stairs && v.Left == 0:
		return Descends
	case v.Left > 0 && (e.Woken != 0 || e.Alarmed || e.Met == Plate):
		return Noisy
	}
	return Clear
}

// AmbushSpots returns the cells from which a band can be ambushed as it stands now.
func (v *View) AmbushSpots(band Band) (spots Set) {
	foe := &v.Foes[band]
	for _, blow := range Arrows {
		from, inside := foe.At.Next(blow.Opposite())
		if !foe.Stands() || !inside || v.Thing(from).Is(solid) {
			continue
		}
		if wakes := foe.Asleep() && v.loud.Has(from); !wakes && foe.Surprised(blow, v.Party.Perks) {
			spots.Add(from)
		}
	}
	return spots
}

// Hunted reports whether a band in sight is on the party's trail.
func (v *View) Hunted() bool {
	_, found := v.Nearest(v.Party.At, func(foe *Foe) bool { return foe.Hunting })
	return found
}

// Paths returns the cells that a go-to may lead over. It stops before a vent that is about to erupt.
func (v *View) Paths() Set {
	paths := v.Safe.Or(v.Where(1 << Vent).Without(v.Watched.Or(v.Scanned).Or(v.Occupied()))).Without(v.loud)
	if v.Left == 0 {
		return paths.Without(v.Where(1 << Stairs))
	}
	return paths.Without(v.Where(1 << Plate))
}

// WayTo returns the safe way to the nearest of some spots, unless its first step has a warning or starts a fight.
func (v *View) WayTo(targets Set) (Route, bool) {
	route, found := v.Route(v.Party.At, targets, v.Paths())
	if !found && !v.loud.Empty() {
		// With no dry way round, it leads as far as the water.
		route, found = v.Route(v.Party.At, targets, v.Paths().Or(v.loud.And(v.Safe)))
	}
	if bands := targets.And(v.Occupied()); !found && !bands.Empty() {
		// A band that watches every way to it, or stands beyond a plate, is approached as far as is safe.
		open := v.Paths().Or(v.loud).Or(v.Watched).Or(v.Scanned).Or(v.Where(1 << Plate))
		route, found = v.Route(v.Party.At, bands, open.Without(v.barred))
	}
	if !found {
		return route, false
	}
	outlook := v.Outlook(route.First)
	return route, outlook == Clear || outlook == Visits || outlook == Descends
}

// A Goal is a kind of thing that has a go-to button.
type Goal int

// The goals, in the order of their buttons.
const (
	ToFog Goal = iota
	ToLoot
	// ToBand leads up to the nearest band, or to the way out once none is left.
	ToBand
	GoalCount
)

// Way returns the way to the nearest thing of a kind.
func (v *View) Way(goal Goal) (Route, bool) {
	var choices []Set
	switch {
	case goal == ToFog:
		untrodden := v.Paths().Without(v.marked(trodBit))
		choices = []Set{v.Fog.Beside().And(v.Paths()), v.Fog.Beside().And(v.loud)}
		if _, out := v.Route(v.Party.At, v.Where(1<<Stairs), v.Paths()); v.Left > 0 || !out {
			// A new count may clear a suspect that bars the way.
			choices = append(choices, v.Suspects.Beside().And(untrodden))
		}
		if v.Left > 0 && v.Occupied().Empty() {
			// The last bands may be beyond a plate.
			choices = append(choices, v.Where(1<<Plate).Without(v.marked(trodBit)))
		}
	case goal == ToLoot:
		choices = []Set{
			v.Where(SafeLoot).And(v.Safe).Or(v.Where(1 << Encounter)), v.Where(1 << DartChest),
			v.Where(1 << BladeChest), v.Where(1 << Shrine),
		}
	case v.Left == 0:
		choices = []Set{v.Where(1 << Stairs)}
	default:
		choices = []Set{v.Occupied()}
	}
	for _, targets := range choices {
		if route, found := v.WayTo(targets); found {
			return route, true
		}
	}
	return Route{}, false
}
