package fort

import (
	"slices"

	"gatehouse/games/portal/internal/dungeon"
)

// A Part is what a change sets. Buttons carry parts, so their order stays.
type Part int

// The parts, with what a change's Piece and Value are for each.
const (
	PostPart   Part = iota // a band, and its post
	HabitPart              // a band, and its habit
	FacingPart             // a band, and a direction
	OtherPart              // a sentry, and where it looks next
	CallsPart              // a keeper, and the band that it calls
	TrapPart               // a post, and a Trap
	GatePart               // a gate from 0, and a Gate
	LayoutPart             // nothing, and a Layout
	GroundPart             // nothing, and a region
	PartCount
)

// Choices holds how many pieces each part has, and below which number its values lie.
var Choices = [PartCount]struct{ Pieces, Values int }{
	PostPart:   {bands, Posts},
	HabitPart:  {bands, int(dungeon.Keeper) + 1},
	FacingPart: {bands, len(dungeon.Arrows)},
	OtherPart:  {bands, len(dungeon.Arrows)},
	CallsPart:  {bands, bands},
	TrapPart:   {Posts, int(TrapCount)},
	GatePart:   {Gates, int(GateCount)},
	LayoutPart: {1, int(LayoutCount)},
	GroundPart: {1, int(dungeon.RegionCount)},
}

const bands = int(dungeon.BandCount)

// A Change is one tap in the editor.
type Change struct {
	Part         Part
	Piece, Value int
}

func (c Change) exists() bool {
	if c.Part < 0 || c.Part >= PartCount {
		return false
	}
	return c.Piece >= 0 && c.Piece < Choices[c.Part].Pieces && c.Value >= 0 && c.Value < Choices[c.Part].Values
}

// With returns the plan after a change, unless that makes no sense. The result may be over budget, or have another Flaw.
func (p Plan) With(c Change) (changed Plan, possible bool) {
	if !c.exists() {
		return p, false
	}
	band, d := dungeon.Band(c.Piece), dungeon.Direction(c.Value)
	possible = true
	switch c.Part {
	case PostPart:
		p.move(band, Post(c.Value))
	case HabitPart:
		p.Guards[band].Habit = dungeon.Habit(c.Value)
		possible = slices.Contains(Habits[:], dungeon.Habit(c.Value))
	case FacingPart:
		p.Guards[band].Facing, possible = d, p.CanFace(band, d)
	case OtherPart:
		p.Guards[band].Other = d
	case CallsPart:
		p.Guards[band].Calls, possible = dungeon.Band(c.Value), c.Value != c.Piece
	case TrapPart:
		_, taken := p.BandOn(Post(c.Piece))
		p.Traps[c.Piece], possible = Trap(c.Value), !taken
	case GatePart:
		p.Gates[c.Piece] = Gate(c.Value)
	case LayoutPart:
		p.Layout = Layout(c.Value)
	default:
		p.Ground = dungeon.Region(c.Value)
	}
	p.facePatrols()
	return p, possible
}

// move puts a band on a post. The band or the trap that was there takes its old one.
func (p *Plan) move(band dungeon.Band, to Post) {
	from := p.Guards[band].Post
	if other, taken := p.BandOn(to); taken {
		p.Guards[other].Post = from
	}
	p.Guards[band].Post = to
	p.Traps[from], p.Traps[to] = p.Traps[to], NoTrap
}

// facePatrols turns each patrol that would walk off its round.
func (p *Plan) facePatrols() {
	for band := range dungeon.BandCount {
		for _, d := range dungeon.Arrows {
			if g := &p.Guards[band]; g.Habit == dungeon.Patrol && !p.CanFace(band, g.Facing) {
				g.Facing = d
			}
		}
	}
}
