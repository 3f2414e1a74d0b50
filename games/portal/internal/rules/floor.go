package rules

import (
	"iter"
	"slices"

	"gatehouse/games/kit/dice"
)

// A Spot is a cell's index, row by row.
type Spot int

// Spots is how many cells a level has.
const Spots = Side * Side

// X returns the spot's column.
func (s Spot) X() int { return int(s) % Side }

// Y returns the spot's row.
func (s Spot) Y() int { return int(s) / Side }

// A Direction is one of the four arrows.
type Direction int

// The directions, in the order of their buttons.
const (
	Left Direction = iota
	Up
	Down
	Right
	DirectionCount
)

// Next returns the spot beside this one, unless that is off the map.
func (s Spot) Next(d Direction) (Spot, bool) {
	switch d {
	case Left:
		return s - 1, s.X() > 0
	case Up:
		return s - Side, s.Y() > 0
	case Down:
		return s + Side, s.Y() < Side-1
	}
	return s + 1, s.X() < Side-1
}

func (s Spot) neighbours() iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for d := range DirectionCount {
			if next, inside := s.Next(d); inside && !yield(next) {
				return
			}
		}
	}
}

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
	firstBand
)

// Band returns the band that the thing is, if it is one.
func (t Thing) Band() (Band, bool) { return Band(t) - Band(firstBand), t >= firstBand }

// loot reports whether the thing can be taken.
func (t Thing) loot() bool { return t >= Chest && t <= Find }

// hidden reports whether the thing is a trap that looks like the ground.
func (t Thing) hidden() bool { return t == HiddenDarts || t == HiddenBlades }

// Snared reports whether the thing is a chest behind a trap.
func (t Thing) Snared() bool { return t == DartChest || t == BladeChest }

// bars reports whether the squad cannot simply walk on to the thing.
func (t Thing) bars() bool { return t == Wall || t >= firstBand || t.Snared() }

// A Cell is a thing, and what the squad knows of it.
type Cell uint8

const (
	thingBits Cell = 0x1f
	seenBit   Cell = 0x20
	trodBit   Cell = 0x40
)

// A Floor is one level's map.
type Floor struct {
	Cells [Spots]Cell
	Entry Spot
	// Killed counts the dead of each band.
	Killed [BandCount]int
	// Scouted shows the hidden traps.
	Scouted bool `cbor:",omitempty"`
}

func (f *Floor) thing(s Spot) Thing { return Thing(f.Cells[s] & thingBits) }

func (f *Floor) put(s Spot, t Thing) { f.Cells[s] = f.Cells[s]&^thingBits | Cell(t) }

// Seen reports whether the fog has lifted from a spot.
func (f *Floor) Seen(s Spot) bool { return f.Cells[s]&seenBit != 0 }

// Trodden reports whether the squad has stood on a spot.
func (f *Floor) Trodden(s Spot) bool { return f.Cells[s]&trodBit != 0 }

// Shown returns what the squad takes a spot to hold: fog is a wall, and a hidden trap is ground.
func (f *Floor) Shown(s Spot) Thing {
	switch thing := f.thing(s); {
	case !f.Seen(s):
		return Wall
	case thing.hidden() && !f.Scouted:
		return Ground
	default:
		return thing
	}
}

// Warning returns how many hidden traps lie on the four sides of a spot that the squad has stood on.
func (f *Floor) Warning(s Spot) (traps int) {
	if !f.Trodden(s) {
		return 0
	}
	for next := range s.neighbours() {
		if f.thing(next).hidden() {
			traps++
		}
	}
	return traps
}

// Suspect reports whether the warnings so far point at a spot, and none clears it.
func (f *Floor) Suspect(s Spot) (suspect bool) {
	if f.Scouted {
		return f.thing(s).hidden()
	}
	if f.Trodden(s) || f.Shown(s) != Ground {
		return false
	}
	for next := range s.neighbours() {
		if f.Trodden(next) {
			suspect = f.Warning(next) > 0
			if !suspect {
				break
			}
		}
	}
	return suspect
}

// BandsLeft returns how many bands still stand on the level.
func (f *Floor) BandsLeft() (left int) {
	for s := range Spot(Spots) {
		if f.thing(s) >= firstBand {
			left++
		}
	}
	return left
}

// An Atlas makes a tournament's maps. Squads with the same Seed get the same ones, each in its own Turn.
type Atlas struct {
	Seed dice.Dice
	// Turn picks one of the eight ways to mirror and turn a square.
	Turn uint8
}

// Floor returns a level's map, untouched.
func (a Atlas) Floor(lap, level int) *Floor {
	seed := a.Seed + dice.Dice(lap*Levels+level)
	luck := dice.Dice(seed.Next())
	plain := &Floor{Entry: Spot(luck.Below(Side/2+1) * 2)}
	plain.dig(&luck)
	plain.furnish(&luck)
	turned := &Floor{Entry: a.turn(plain.Entry)}
	for s, cell := range plain.Cells {
		turned.Cells[a.turn(Spot(s))] = cell
	}
	return turned
}

func (a Atlas) turn(s Spot) Spot {
	x, y := s.X(), s.Y()
	if a.Turn&1 != 0 {
		x = Side - 1 - x
	}
	if a.Turn&2 != 0 {
		y = Side - 1 - y
	}
	if a.Turn&4 != 0 {
		x, y = y, x
	}
	return Spot(y*Side + x)
}

// dig joins the cells of even rows and columns into a maze, and then breaks through some walls to make loops.
func (f *Floor) dig(luck *dice.Dice) {
	var visit func(Spot)
	visit = func(room Spot) {
		f.put(room, Ground)
		ways := [...]Direction{Left, Up, Down, Right}
		dice.Shuffle(luck, ways[:])
		for _, way := range ways {
			if door, inside := room.Next(way); inside {
				if beyond, _ := door.Next(way); f.thing(beyond) == Wall {
					f.put(door, Ground)
					visit(beyond)
				}
			}
		}
	}
	visit(f.Entry)
	doors := f.shuffled(luck, func(s Spot) bool { return f.thing(s) == Wall && (s.X()+s.Y())%2 == 1 })
	for _, door := range doors[:loops] {
		f.put(door, Ground)
	}
}

func (f *Floor) shuffled(luck *dice.Dice, fits func(Spot) bool) []Spot {
	spots := make([]Spot, 0, Spots)
	for s := range Spot(Spots) {
		if fits(s) {
			spots = append(spots, s)
		}
	}
	dice.Shuffle(luck, spots)
	return spots
}

// furnish places the traps first, each where the rest of the level can be walked without it.
func (f *Floor) furnish(luck *dice.Dice) {
	free := f.shuffled(luck, func(s Spot) bool {
		dx, dy := s.X()-f.Entry.X(), s.Y()-f.Entry.Y()
		return f.thing(s) == Ground && dx*dx+dy*dy > 2
	})
	traps := []Thing{DartChest, BladeChest}
	for range hiddenTraps {
		traps = append(traps, dice.Pick(luck, []Thing{HiddenDarts, HiddenDarts, HiddenBlades}))
	}
	for _, trap := range traps {
		// Some spot always fits: the far end of any corridor does.
		for i, s := range free {
			f.put(s, trap)
			if f.whole() {
				free = slices.Delete(free, i, i+1)
				break
			}
			f.put(s, Ground)
		}
	}
	things := []Thing{Stairs, Chest, Deposit, Find}
	for band := range BandCount {
		things = append(things, firstBand+Thing(band))
	}
	for i, thing := range things {
		f.put(free[i], thing)
	}
}

// whole reports whether every cell can be reached without crossing a trap.
func (f *Floor) whole() bool {
	reach := flood(f.Entry, func(s Spot) bool { return f.thing(s) != Wall }, func(s Spot) bool { return f.thing(s) == Ground })
	for s := range Spot(Spots) {
		if f.thing(s) != Wall && !reach.Reaches(s) {
			return false
		}
	}
	return true
}

// Routes holds the shortest ways from one spot.
type Routes struct {
	// steps is each spot's distance plus one, and 0 if it is out of reach.
	steps [Spots]uint8
	first [Spots]uint8
}

// Reaches reports whether there is a way to a spot.
func (r *Routes) Reaches(s Spot) bool { return r.steps[s] > 0 }

// Steps returns how far a spot in reach is.
func (r *Routes) Steps(s Spot) int { return int(r.steps[s]) - 1 }

// First returns the direction in which the way to a spot starts.
func (r *Routes) First(s Spot) Direction { return Direction(r.first[s]) }

// flood finds the ways to all spots that can be entered, over those that can be crossed.
func flood(from Spot, enters, crosses func(Spot) bool) (r Routes) {
	queue := append(make([]Spot, 0, Spots), from)
	r.steps[from] = 1
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		for d := range DirectionCount {
			next, inside := at.Next(d)
			if !inside || r.Reaches(next) || !enters(next) {
				continue
			}
			r.steps[next], r.first[next] = r.steps[at]+1, r.first[at]
			if at == from {
				r.first[next] = uint8(d)
			}
			if crosses(next) {
				queue = append(queue, next)
			}
		}
	}
	return r
}
