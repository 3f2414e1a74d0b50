package dungeon

// A Region is five levels with their own look and rule of the ground.
type Region int

// The regions, from the top. The last two are under the sky.
const (
	// Caves have water, which splashes and carries sound.
	Caves Region = iota
	// Forges have vents, which erupt on every third beat.
	Forges
	// Ruins have sentries who see as far as a wall, and grass to hide in.
	Ruins
	// Citadel has plates that ring the alarm.
	Citadel
	RegionCount
)

// RegionLevels is how many levels a region has. Its last has a chief.
const RegionLevels = 5

// RegionOf returns the region of a level.
func RegionOf(level int) Region { return Region((level - 1) / RegionLevels) }

// HasChief reports whether a level's sabre band has a chief.
func HasChief(level int) bool { return level%RegionLevels == 0 }

// A Thing is what a cell holds. Things are stored, so their order stays.
type Thing uint8

// The things. A dart trap costs an elixir and a blade trap a clone; those before chests are in plain sight.
const (
	Wall Thing = iota
	Ground
	Stairs
	HiddenDarts
	HiddenBlades
	Sprung
	Emptied
	Bones
	Chest
	DartChest
	BladeChest
	Deposit
	Find
)

// More things. The five numbers after Find are not in use.
const (
	// Secret is a cracked wall with a cache behind it.
	Secret Thing = iota + 18
	OpenDoor
	// ShutDoor stops sight and sound, and nobody's step.
	ShutDoor
	// Spikes are a dart trap in plain sight.
	Spikes
	// Snare is a trap that takes only bands.
	Snare
	Water
	Vent
	Grass
	Plate
	Encounter
	Shrine
	ThingCount
)

// Things is a set of things.
type Things uint32

// The kinds of thing.
const (
	// SafeLoot is taken by stepping on to it.
	SafeLoot Things = 1<<Chest | 1<<Deposit | 1<<Find
	// TrappedChests ask for their price first.
	TrappedChests Things = 1<<DartChest | 1<<BladeChest
	// Loot pays a squad once a day.
	Loot = SafeLoot | TrappedChests | 1<<Secret
	// Walls stop a step, sight and sound.
	Walls Things = 1<<Wall | 1<<Secret
	// HiddenTraps look like the ground.
	HiddenTraps Things = 1<<HiddenDarts | 1<<HiddenBlades

	visits = TrappedChests | 1<<Encounter | 1<<Shrine
	solid  = Walls | visits
	opaque = Walls | 1<<ShutDoor
	traps  = HiddenTraps | 1<<Spikes
)

// Is reports whether the thing is of a kind.
func (t Thing) Is(kind Things) bool { return kind>>t&1 != 0 }

// A Cell is a thing, and what the squad knows of it.
type Cell uint8

const (
	thingBits Cell = 0x1f
	seenBit   Cell = 0x20
	trodBit   Cell = 0x40
	// foundBit marks a hidden trap that an earlier squad has found.
	foundBit Cell = 0x80
)

// A Floor is one level's map. It has no pointers, so a copy can be played on.
type Floor struct {
	Cells [Spots]Cell
	Entry Spot
	// Killed counts the dead of each band.
	Killed [BandCount]int
	// Scouted shows the hidden traps.
	Scouted bool `cbor:",omitempty"`

	Foes   [BandCount]Foe
	Region Region `cbor:",omitempty"`
	Turn   Turn   `cbor:",omitempty"`
	// Beat counts the squad's steps and waits.
	Beat  int `cbor:",omitempty"`
	Alarm int `cbor:",omitempty"`
}

func (f *Floor) arrows() [4]Direction { return turnedArrows[f.Turn%8] }

// Thing returns what a cell holds, whether or not the squad knows it.
func (f *Floor) Thing(s Spot) Thing { return Thing(f.Cells[s] & thingBits) }

// Put changes what a cell holds.
func (f *Floor) Put(s Spot, t Thing) { f.Cells[s] = f.Cells[s]&^thingBits | Cell(t) }

// Where returns the spots that hold a kind of thing.
func (f *Floor) Where(kind Things) (set Set) {
	for s, cell := range f.Cells[:64] {
		set.low |= uint64(kind>>(cell&thingBits)&1) << s
	}
	for s, cell := range f.Cells[64:] {
		set.high |= uint64(kind>>(cell&thingBits)&1) << s
	}
	return set
}

func (f *Floor) marked(bit Cell) (set Set) {
	for s := Spots - 1; s >= 0; s-- {
		set = set.forward(1)
		set.low |= uint64(min(1, f.Cells[s]&bit))
	}
	return set
}

// Seen reports whether the fog has lifted from a spot.
func (f *Floor) Seen(s Spot) bool { return f.Cells[s]&seenBit != 0 }

// Trodden reports whether the squad has stood on a spot.
func (f *Floor) Trodden(s Spot) bool { return f.Cells[s]&trodBit != 0 }

// LiftFog shows every cell and band. Hidden traps stay hidden.
func (f *Floor) LiftFog() {
	for s := range f.Cells {
		f.Cells[s] |= seenBit
	}
	for band := range f.Foes {
		f.Foes[band].Spotted = f.Foes[band].Stands()
	}
}

// Scout lifts the fog, and shows the hidden traps.
func (f *Floor) Scout() {
	f.LiftFog()
	f.Scouted = true
}

// sights holds what is lit from each spot: by a torch, and under the sky.
var sights = func() (all [2][Spots]Set) {
	for sky, reach := range [...]int{torchReach, skyReach} {
		for from := range Spot(Spots) {
			all[sky][from] = where(func(s Spot) bool {
				dx, dy := s.X()-from.X(), s.Y()-from.Y()
				return dx*dx+dy*dy <= reach
			})
		}
	}
	return all
}()

// Lit returns what is seen from a spot.
func (f *Floor) Lit(from Spot) Set { return sights[f.Region/Ruins][from] }

// Look lifts the fog round a party, and reports whether a band was spotted. A band that
// watches a lit cell is spotted too, and stays in sight with all that it watches: no danger is hidden.
func (f *Floor) Look(p Party) (spotted bool) {
	lit := f.Lit(p.At)
	shown := lit
	for band := range BandCount {
		foe := &f.Foes[band]
		if !foe.Stands() {
			continue
		}
		reach := f.Watched(band, p.Perks).Or(SetOf(foe.At))
		if !foe.Spotted && !reach.And(lit).Empty() {
			foe.Spotted, spotted = true, true
		}
		if foe.Spotted {
			shown = shown.Or(reach).Or(foe.Loop())
		}
	}
	for s := range shown.All() {
		f.Cells[s] |= seenBit
	}
	return spotted
}

// Stand puts a party on a spot without a beat passing.
func (f *Floor) Stand(p *Party, at Spot) {
	p.At = at
	f.Cells[at] |= trodBit
	f.Look(*p)
}

// suspects returns the untrodden spots that the counts on the trodden ones leave in doubt, and
// those of them that must be traps. plain is the cells that look like bare ground.
func suspects(hidden, trodden, plain Set) (doubtful, certain Set) {
	warned := hidden.Beside().And(trodden)
	doubtful = warned.Beside().And(plain).Without(trodden).Without(trodden.Without(warned).Beside())
	for before := (Set{}); before != doubtful; {
		before = doubtful
		for s := range warned.All() {
			if around := SetOf(s).Beside(); around.And(doubtful) == around.And(hidden) {
				certain = certain.Or(around.And(hidden))
			}
		}
		for s := range warned.All() {
			if around := SetOf(s).Beside(); around.And(certain) == around.And(hidden) {
				doubtful = doubtful.Without(around.Without(certain))
			}
		}
	}
	return doubtful, certain
}
