package rules

import (
	"iter"
	"math/bits"
)

// A Cell is a place on the lane, from 0 on the left.
type Cell int8

// A Side is a direction along the lane.
type Side int8

// The sides.
const (
	Left  Side = -1
	Right Side = 1
)

// onLane reports whether the cell is within the walls.
func (c Cell) onLane() bool { return c >= 0 && c < LaneCells }

// Next returns the neighbour on a side.
func (c Cell) Next(side Side) Cell { return c + Cell(side) }

// Distance returns how many cells away another is.
func (c Cell) Distance(to Cell) int { return int(max(c-to, to-c)) }

// Towards returns the side on which another cell lies.
func (c Cell) Towards(to Cell) Side {
	if to < c {
		return Left
	}
	return Right
}

// Cells is a set of cells.
type Cells uint16

func only(c Cell) Cells { return 1 << c }

// span returns the cells from one to another, cut off at the walls.
func span(from, to Cell) Cells {
	from, to = max(from, 0), min(to, LaneCells-1)
	if from > to {
		return 0
	}
	return only(to+1) - only(from)
}

// Has reports whether a cell is in the set.
func (s Cells) Has(c Cell) bool { return s&only(c) != 0 }

// Count returns the size of the set.
func (s Cells) Count() int { return bits.OnesCount16(uint16(s)) }

// Ends returns the first and last cell of a set that is not empty.
func (s Cells) Ends() (first, last Cell) {
	return Cell(bits.TrailingZeros16(uint16(s))), Cell(bits.Len16(uint16(s)) - 1)
}

// All yields the cells from left to right.
func (s Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if first, _ := rest.Ends(); !yield(first) {
				return
			}
		}
	}
}

// A Lane holds the robots, each on its cell.
type Lane [LaneCells]Robot

// Robots returns the cells of the active robots, and those of the bombs.
func (l *Lane) Robots() (active, bombs Cells) {
	for at := range Cell(LaneCells) {
		if l[at].Bomb() {
			bombs |= only(at)
		} else if l[at].Kind != 0 {
			active |= only(at)
		}
	}
	return active, bombs
}

// First returns the nearest robot on one side of a cell.
func (l *Lane) First(from Cell, side Side) (at Cell, found bool) {
	for at = from.Next(side); at.onLane(); at = at.Next(side) {
		if l[at].Kind != 0 {
			return at, true
		}
	}
	return 0, false
}

// Due returns in how many beats something first lands on a cell, or 0, and whether a blast covers it.
func (l *Lane) Due(on Cell) (beats int, blast bool) {
	for at := range Cell(LaneCells) {
		if r := &l[at]; r.Threat(at).Has(on) {
			if in := r.Beats(); beats == 0 || in < beats {
				beats = in
			}
			blast = blast || r.Bomb()
		}
	}
	return beats, blast
}
