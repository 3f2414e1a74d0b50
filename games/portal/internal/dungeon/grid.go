// Package dungeon is one level of Portal squads as a board: its cells, the bands that
// live on it, and what a step does. It knows no clones or goods, and rolls dice only to build a level.
package dungeon

import (
	"iter"
	"math/bits"
)

// A level is Side by Side cells.
const (
	Side  = 9
	Spots = Side * Side
)

// A Spot is a cell's index, row by row.
type Spot int

// SpotAt returns the spot in a column and a row.
func SpotAt(x, y int) Spot { return Spot(y*Side + x) }

// X returns the spot's column.
func (s Spot) X() int { return int(s) % Side }

// Y returns the spot's row.
func (s Spot) Y() int { return int(s) / Side }

// Valid reports whether the spot is on the map.
func (s Spot) Valid() bool { return s >= 0 && s < Spots }

// Distance returns the steps to another spot, if there were no walls.
func (s Spot) Distance(to Spot) int {
	dx, dy := s.X()-to.X(), s.Y()-to.Y()
	return max(dx, -dx) + max(dy, -dy)
}

// A Direction is one of the four arrows, or Stay.
type Direction int

// The directions, in the order of their buttons.
const (
	Left Direction = iota
	Up
	Down
	Right
	// Stay is waiting for a beat.
	Stay
)

// Arrows lists the directions that move.
var Arrows = [...]Direction{Left, Up, Down, Right}

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return Right - d }

// Next returns the spot beside this one, unless that is off the map.
func (s Spot) Next(d Direction) (Spot, bool) {
	switch d {
	case Left:
		return s - 1, s.X() > 0
	case Up:
		return s - Side, s >= Side
	case Down:
		return s + Side, s < Spots-Side
	case Right:
		return s + 1, s.X() < Side-1
	}
	return s, d == Stay
}

// A Turn is one of the eight ways to mirror and turn a square.
type Turn uint8

func (t Turn) spot(s Spot) Spot {
	x, y := s.X(), s.Y()
	if t&1 != 0 {
		x = Side - 1 - x
	}
	if t&2 != 0 {
		y = Side - 1 - y
	}
	if t&4 != 0 {
		x, y = y, x
	}
	return SpotAt(x, y)
}

// turnedArrows holds what each Turn makes of the Arrows. Ties between ways are broken
// in this order, so that a turned level plays exactly as the plain one.
var turnedArrows = func() (all [8][4]Direction) {
	const middle Spot = Spots / 2
	for t := range Turn(len(all)) {
		for _, plain := range Arrows {
			beside, _ := middle.Next(plain)
			for _, d := range Arrows {
				if next, _ := middle.Next(d); next == t.spot(beside) {
					all[t][plain] = d
				}
			}
		}
	}
	return all
}()

// A Set is some spots.
type Set struct{ low, high uint64 }

// SetOf returns the set of some spots.
func SetOf(spots ...Spot) (set Set) {
	for _, s := range spots {
		set.Add(s)
	}
	return set
}

func where(fits func(Spot) bool) (set Set) {
	for s := range Spot(Spots) {
		if fits(s) {
			set.Add(s)
		}
	}
	return set
}

// Add puts a spot into the set.
func (a *Set) Add(s Spot) {
	if s < 64 {
		a.low |= 1 << s
	} else {
		a.high |= 1 << (s - 64)
	}
}

// Has reports whether a spot is in the set.
func (a Set) Has(s Spot) bool {
	if s < 64 {
		return a.low>>s&1 != 0
	}
	return a.high>>(s-64)&1 != 0
}

// Or returns the spots of either set.
func (a Set) Or(b Set) Set { return Set{a.low | b.low, a.high | b.high} }

// And returns the spots of both sets.
func (a Set) And(b Set) Set { return Set{a.low & b.low, a.high & b.high} }

// Without returns the spots that are not in b.
func (a Set) Without(b Set) Set { return Set{a.low &^ b.low, a.high &^ b.high} }

// Empty reports whether the set has no spot.
func (a Set) Empty() bool { return a == Set{} }

// Len returns how many spots the set has.
func (a Set) Len() int { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// All yields the spots in order.
func (a Set) All() iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for half, rest := range [...]uint64{a.low, a.high} {
			for ; rest != 0; rest &= rest - 1 {
				if !yield(Spot(half*64 + bits.TrailingZeros64(rest))) {
					return
				}
			}
		}
	}
}

var (
	everywhere  = where(func(Spot) bool { return true })
	firstColumn = where(func(s Spot) bool { return s.X() == 0 })
	lastColumn  = where(func(s Spot) bool { return s.X() == Side-1 })
)

func (a Set) forward(n uint) Set { return Set{a.low << n, a.high<<n | a.low>>(64-n)} }

func (a Set) back(n uint) Set { return Set{a.low>>n | a.high<<(64-n), a.high >> n} }

// Beside returns the spots that share a side with one of the set's.
func (a Set) Beside() Set {
	sideways := a.Without(lastColumn).forward(1).Or(a.Without(firstColumn).back(1))
	return sideways.Or(a.forward(Side)).Or(a.back(Side)).And(everywhere)
}

// flood returns the set with all that it reaches over the open spots.
func (a Set) flood(open Set) Set {
	for {
		grown := a.Or(a.Beside().And(open))
		if grown == a {
			return a
		}
		a = grown
	}
}

// A Route is the shortest way to the nearest of some spots.
type Route struct {
	First Direction
	To    Spot
	Steps int
}

// Route returns the way from a spot to the nearest other of the targets, over the open spots.
func (f *Floor) Route(from Spot, targets, open Set) (best Route, found bool) {
	targets = targets.Without(SetOf(from))
	for _, d := range f.arrows() {
		next, inside := from.Next(d)
		if !inside || !open.Or(targets).Has(next) {
			continue
		}
		edge, reached := SetOf(next), SetOf(from, next)
		for steps := 1; !edge.Empty() && (!found || steps < best.Steps); steps++ {
			for to := range edge.And(targets).All() {
				best, found = Route{d, to, steps}, true
			}
			edge = edge.And(open).Beside().Without(reached)
			reached = reached.Or(edge)
		}
	}
	return best, found
}
