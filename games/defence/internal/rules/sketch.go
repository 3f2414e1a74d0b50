package rules

import (
	"cmp"
	"slices"
)

// A Tool is what the editor's arrows do.
type Tool int

// The tools.
const (
	GateTool Tool = iota // moves the gate, until a road leaves it
	RoadTool
	ForkTool // draws the second road, from the gate
	PadTool
	Tools
)

// Blocked is the Flaw of an arrow that leads off the board or across the road itself.
const Blocked Flaw = "blocked"

// scatteredPads is how many pads Scatter puts down.
const scatteredPads = 10

// A Sketch is a board being drawn. Its zero value is an empty sea with the gate in a corner.
type Sketch struct {
	Gate Cell
	// Steps holds each road after the gate. The first one ends at the base.
	Steps  [MaxRoads]Road
	Pads   []Cell
	Tool   Tool
	Cursor Cell
}

// SketchOf opens a board for editing.
func SketchOf(b *Board) Sketch {
	s := Sketch{Gate: b.Gate(), Pads: slices.Clone(b.Pads), Tool: PadTool, Cursor: b.Pads[0]}
	for i, road := range b.Roads {
		s.Steps[i] = slices.Clone(road[1:])
	}
	return s
}

func (s *Sketch) road(i int) Road { return slices.Concat(Road{s.Gate}, s.Steps[i]) }

// Draft returns the board as far as it is drawn, for showing it.
func (s *Sketch) Draft() *Board {
	b := &Board{Roads: []Road{s.road(0)}, Pads: slices.Sorted(slices.Values(s.Pads))}
	if len(s.Steps[1]) > 0 {
		b.Roads = append(b.Roads, s.road(1))
	}
	return b
}

// Board returns the finished board, or its Flaw.
func (s *Sketch) Board() (*Board, error) { return newBoard(s.Draft().Roads, s.Pads) }

// Tip returns the cell at which the tool stands.
func (s *Sketch) Tip() Cell {
	switch s.Tool {
	case GateTool:
		return s.Gate
	case PadTool:
		return s.Cursor
	}
	road := s.road(int(s.Tool - RoadTool))
	return road[len(road)-1]
}

// Take picks up a tool.
func (s *Sketch) Take(tool Tool) error {
	if !within(tool, Tools) || tool == GateTool && len(s.Steps[0])+len(s.Steps[1]) > 0 {
		return Blocked
	}
	s.Cursor, s.Tool = s.Tip(), tool
	return nil
}

// Arrow moves the tool by a cell. A road grows, or shrinks if the arrow points back along it.
func (s *Sketch) Arrow(w Way) error {
	if !within(w, Ways) {
		return Blocked
	}
	next, on := s.Tip().Step(w)
	switch {
	case !on:
		return Blocked
	case s.Tool == PadTool:
		s.Cursor = next
		return nil
	case s.Tool == GateTool:
		s.Gate = next
	default:
		i := int(s.Tool - RoadTool)
		switch road := s.road(i); {
		case len(road) > 1 && road[len(road)-2] == next:
			s.Steps[i] = road[1 : len(road)-1]
		case slices.Contains(road, next):
			return Blocked
		case len(road) == MaxRoad:
			return LongRoad
		default:
			s.Steps[i] = append(road[1:], next)
		}
	}
	s.Pads = slices.DeleteFunc(s.Pads, func(c Cell) bool { return c == next })
	return nil
}

// Toggle puts a pad under the cursor, or takes it away.
func (s *Sketch) Toggle() error {
	switch at := slices.Index(s.Pads, s.Cursor); {
	case at >= 0:
		s.Pads = slices.Delete(s.Pads, at, at+1)
	case s.Draft().Paved().Has(s.Cursor):
		return PadOnRoad
	case len(s.Pads) == MaxPads:
		return ManyPads
	default:
		s.Pads = append(s.Pads, s.Cursor)
	}
	return nil
}

// Scatter adds pads along the road, apart from each other where there is room.
func (s *Sketch) Scatter() {
	draft, r := s.Draft(), Tiers[Archers1].Range
	var free []Cell
	for cell := range Cell(Cells) {
		if !draft.Paved().Has(cell) && draft.Cover(cell, r) > 0 {
			free = append(free, cell)
		}
	}
	slices.SortStableFunc(free, func(a, b Cell) int { return cmp.Compare(draft.Cover(b, r), draft.Cover(a, r)) })
	for _, apart := range []bool{true, false} {
		for _, cell := range free {
			if pads := areaOf(s.Pads); len(s.Pads) < scatteredPads && !pads.Has(cell) && (!apart || pads&cell.Reach(0) == 0) {
				s.Pads = append(s.Pads, cell)
			}
		}
	}
}
