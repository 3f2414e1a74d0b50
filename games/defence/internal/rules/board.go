package rules

import (
	"math/bits"
	"slices"
)

// The limits of a board.
const (
	Size     = 7
	Cells    = Size * Size
	MinRoad  = 10
	MaxRoad  = 30
	MaxRoads = 2
	MinPads  = 6
	// MaxPads fills three rows of buttons, and MaxPosts one.
	MaxPads  = 15
	MaxPosts = 5
	maxRange = 3
)

// A Cell is a square of the board, counted row by row.
type Cell uint8

// X returns the cell's column.
func (c Cell) X() int { return int(c) % Size }

// Y returns the cell's row.
func (c Cell) Y() int { return int(c) / Size }

// A Way is a direction on the board.
type Way int

// The ways, in the order of wayLetters.
const (
	Up Way = iota
	Right
	Down
	Left
	Ways
)

const wayLetters = "URDL"

// Step returns the next cell in a direction, and whether it is on the board.
func (c Cell) Step(w Way) (Cell, bool) {
	x, y := c.X()+[Ways]int{0, 1, 0, -1}[w], c.Y()+[Ways]int{-1, 0, 1, 0}[w]
	return Cell(y*Size + x), x >= 0 && x < Size && y >= 0 && y < Size
}

// WayTo returns the direction of a neighbouring cell, or Ways if it is none.
func (c Cell) WayTo(next Cell) (w Way) {
	for ; w < Ways; w++ {
		if to, on := c.Step(w); on && to == next {
			break
		}
	}
	return w
}

// An Area is a set of cells.
type Area uint64

// Has reports whether the area holds a cell.
func (a Area) Has(c Cell) bool { return a>>c&1 != 0 }

// Count returns how many cells the area holds.
func (a Area) Count() int { return bits.OnesCount64(uint64(a)) }

func areaOf(cells []Cell) (a Area) {
	for _, c := range cells {
		a |= 1 << c
	}
	return a
}

var reaches = func() (table [maxRange + 1][Cells]Area) {
	for r := range table {
		for from := range Cell(Cells) {
			for to := range Cell(Cells) {
				if dx, dy := from.X()-to.X(), from.Y()-to.Y(); dx*dx+dy*dy <= r*r+1 {
					table[r][from] |= 1 << to
				}
			}
		}
	}
	return table
}()

// Reach returns the cells within a range. It is a circle, wide enough for range 1 to take in the corners.
func (c Cell) Reach(r int) Area { return reaches[r][c] }

// A Road runs from the gate to the base, both included.
type Road []Cell

// A Board is a map. Towers stand on its pads; troops and spells go to its posts, which lie on the roads.
type Board struct {
	Roads []Road
	Pads  []Cell
	Posts []Cell
}

// A Flaw is why a board cannot be played.
type Flaw string

func (f Flaw) Error() string { return "the map is flawed: " + string(f) }

// The flaws of a board or its code.
const (
	ShortRoad  Flaw = "short"
	LongRoad   Flaw = "long"
	BrokenRoad Flaw = "broken"
	LooseFork  Flaw = "fork"
	FewPads    Flaw = "few"
	ManyPads   Flaw = "many"
	PadOnRoad  Flaw = "paved"
	Oversized  Flaw = "oversized"
	Unreadable Flaw = "unreadable"
	Mistyped   Flaw = "mistyped"
)

// newBoard returns a board with its posts, or the Flaw that makes it unplayable.
func newBoard(roads []Road, pads []Cell) (*Board, error) {
	if len(roads) == 0 || len(roads) > MaxRoads {
		return nil, BrokenRoad
	}
	b := &Board{Roads: roads, Pads: slices.Compact(slices.Sorted(slices.Values(pads)))}
	for i, road := range roads {
		if i > 0 && (len(road) == 0 || road[0] != b.Gate() || road[len(road)-1] != b.Base() || slices.Equal(road, roads[0])) {
			return nil, LooseFork
		}
		if err := road.check(); err != nil {
			return nil, err
		}
	}
	useful := 0
	for _, pad := range b.Pads {
		if pad >= Cells || b.Paved().Has(pad) {
			return nil, PadOnRoad
		}
		if b.Cover(pad, Tiers[Archers1].Range) > 0 {
			useful++
		}
	}
	switch {
	case len(b.Pads) > MaxPads:
		return nil, ManyPads
	case useful < MinPads:
		return nil, FewPads
	}
	for _, third := range []int{1, 2} {
		for _, road := range roads {
			b.addPost(road[(len(road)-1)*third/3])
		}
	}
	b.addPost(roads[0][len(roads[0])-2])
	return b, nil
}

func (b *Board) addPost(c Cell) {
	if !slices.Contains(b.Posts, c) {
		b.Posts = append(b.Posts, c)
	}
}

func (r Road) check() error {
	switch {
	case len(r) < MinRoad:
		return ShortRoad
	case len(r) > MaxRoad:
		return LongRoad
	case r[0] >= Cells || areaOf(r).Count() != len(r):
		return BrokenRoad
	}
	for i, c := range r[1:] {
		if r[i].WayTo(c) == Ways {
			return BrokenRoad
		}
	}
	return nil
}

// Open returns the cells on which a unit can be hit: all but the base.
func (r Road) Open() Area { return areaOf(r[:len(r)-1]) }

// Deep returns the first cell of the last third, which every wave of an endless run must reach.
func (r Road) Deep() Cell { return r[deepStep(len(r)-1)] }

func deepStep(steps int) int { return (2*steps + 2) / 3 }

// Gate returns where the attack comes in.
func (b *Board) Gate() Cell { return b.Roads[0][0] }

// Base returns what the defender holds.
func (b *Board) Base() Cell { return b.Roads[0][len(b.Roads[0])-1] }

// Paved returns the cells of all roads.
func (b *Board) Paved() (a Area) {
	for _, road := range b.Roads {
		a |= areaOf(road)
	}
	return a
}

// Cover returns how many cells of road lie within a range.
func (b *Board) Cover(from Cell, r int) int {
	return (b.Paved() &^ (1 << b.Base()) & from.Reach(r)).Count()
}
