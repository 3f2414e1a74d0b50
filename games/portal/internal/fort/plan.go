package fort

import (
	"slices"

	"gatehouse/games/portal/internal/dungeon"
)

// A Trap is what is hidden on a post. Traps are stored, so their order stays.
type Trap uint8

// The traps.
const (
	NoTrap Trap = iota
	Darts
	Blades
	TrapCount
)

// A Gate is what stands in a gap of the walls. Gates are stored, so their order stays.
type Gate uint8

// The gates.
const (
	Gap Gate = iota
	Door
	Bricked
	GateCount
)

// A Guard is a band's orders.
type Guard struct {
	Post   Post              `cbor:"1,keyasint,omitempty"`
	Habit  dungeon.Habit     `cbor:"2,keyasint,omitempty"`
	Facing dungeon.Direction `cbor:"3,keyasint,omitempty"`
	// Other is where a sentry looks next, and Calls the band that a keeper calls.
	Other dungeon.Direction `cbor:"4,keyasint,omitempty"`
	Calls dungeon.Band      `cbor:"5,keyasint,omitempty"`
}

// A Plan is a fort as its builder has arranged it. Plans can be compared, and the zero Plan stands for none.
type Plan struct {
	Layout Layout         `cbor:",omitempty"`
	Ground dungeon.Region `cbor:",omitempty"`
	Guards [dungeon.BandCount]Guard
	Traps  [Posts]Trap
	Gates  [Gates]Gate
}

// IsZero reports whether there is no plan.
func (p Plan) IsZero() bool { return p == Plan{} }

// Bare returns the plan that a builder starts with: five sleepers, and every point still to spend.
func Bare() (p Plan) {
	for band, post := range [...]Post{3, 9, 10, 13, 15} {
		p.Guards[band] = Guard{Post: post, Habit: dungeon.Sleeper, Other: dungeon.Up, Calls: dungeon.Band(band+1) % dungeon.BandCount}
	}
	return p
}

// Points returns what the plan's pieces cost.
func (p Plan) Points() (points int) {
	points = GroundPrices[p.Ground]
	for _, g := range p.Guards {
		points += HabitPrices[g.Habit]
	}
	for _, trap := range p.Traps {
		points += TrapPrices[trap]
	}
	for _, gate := range p.Gates {
		points += GatePrices[gate]
	}
	return points
}

// BandOn returns the band on a post, if there is one.
func (p Plan) BandOn(post Post) (dungeon.Band, bool) {
	band := slices.IndexFunc(p.Guards[:], func(g Guard) bool { return g.Post == post })
	return dungeon.Band(band), band >= 0
}

// CanFace reports whether a band can be turned in a direction.
func (p Plan) CanFace(band dungeon.Band, d dungeon.Direction) bool {
	switch g := p.Guards[band]; g.Habit {
	case dungeon.Patrol:
		return p.Layout.leadsRound(g.Post, d)
	case dungeon.Sentry, dungeon.Keeper:
		return true
	default:
		return false
	}
}

var (
	grounds    = [dungeon.RegionCount]dungeon.Thing{dungeon.Water, dungeon.Vent, dungeon.Grass, dungeon.Plate}
	trapThings = [TrapCount]dungeon.Thing{dungeon.Ground, dungeon.HiddenDarts, dungeon.HiddenBlades}
	gateThings = [GateCount]dungeon.Thing{dungeon.Ground, dungeon.ShutDoor, dungeon.Wall}
)

// Floor returns the fort as a level of the dungeon, untouched and under fog.
func (p Plan) Floor() *dungeon.Floor {
	site := &sites[p.Layout]
	f := site.floor
	f.Region = p.Ground
	for s := range site.patches.All() {
		f.Put(s, grounds[p.Ground])
	}
	for post, trap := range p.Traps {
		f.Put(site.posts[post], trapThings[trap])
	}
	for i, gate := range p.Gates {
		f.Put(site.gates[i], gateThings[gate])
	}
	for band, g := range p.Guards {
		foe := dungeon.Foe{Habit: g.Habit, At: site.posts[g.Post]}
		if g.Habit == dungeon.Patrol {
			foe = p.Layout.patrolAt(g.Post)
		}
		foe.Facing, foe.Other, foe.Calls = g.Facing, g.Other, g.Calls
		f.Foes[band] = foe
	}
	return &f
}
