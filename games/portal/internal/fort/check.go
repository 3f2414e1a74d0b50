package fort

import "gatehouse/games/portal/internal/dungeon"

// A Fault is a reason for which a fort cannot open.
type Fault int

// The faults, with what a flaw's Piece is for each.
const (
	Sound       Fault = iota
	OverBudget        // the points too many
	TooAlike          // a band of the habit that too many have
	WatchesGate       // the band that watches the entry
	WallsOff          // the gate that cuts a part of the fort off
	TrapBlocks        // the post of a trap that cannot be worked out, or walked round
	Unreachable       // the band that cannot be attacked without being caught
)

// A Flaw is a fault with the piece that causes it. The zero Flaw is none.
type Flaw struct {
	Fault Fault
	Piece int
}

// Flaw returns the first reason for which the fort cannot open. It runs the dungeon's solver, so it belongs in a View.
func (p Plan) Flaw() Flaw {
	if over := p.Points() - Budget; over > 0 {
		return Flaw{OverBudget, over}
	}
	f := p.Floor()
	var alike [len(HabitPrices)]int
	for band, g := range p.Guards {
		if alike[g.Habit]++; g.Habit != dungeon.Sleeper && alike[g.Habit] > MostAlike {
			return Flaw{TooAlike, band}
		}
		if f.Watched(dungeon.Band(band), dungeon.Perks{}).Has(f.Entry) {
			return Flaw{WatchesGate, band}
		}
	}
	if !f.Fair() {
		return p.unfairPiece()
	}
	unreached := f.Unreached()
	for band := range dungeon.BandCount {
		if unreached.Has(band) {
			return Flaw{Unreachable, int(p.hardest(unreached, band))}
		}
	}
	return Flaw{}
}

// unfairPiece puts the walls and then the traps into an empty fort one by one, and returns the first that makes it unfair.
func (p Plan) unfairPiece() (flaw Flaw) {
	trial := p
	trial.Traps, trial.Gates = [Posts]Trap{}, [Gates]Gate{}
	for i, gate := range p.Gates {
		if trial.Gates[i] = gate; gate == Bricked && !trial.Floor().Fair() {
			return Flaw{WallsOff, i}
		}
	}
	for post, trap := range p.Traps {
		if trial.Traps[post] = trap; trap != NoTrap && !trial.Floor().Fair() {
			return Flaw{TrapBlocks, post}
		}
	}
	return flaw // the last trial is the plan itself, so this is never reached
}

// hardest returns which of the unreached bands bars the way: the first without whose watch the solver gets through.
func (p Plan) hardest(unreached dungeon.Bands, first dungeon.Band) dungeon.Band {
	if unreached == 1<<first {
		return first
	}
	for band := first; band < dungeon.BandCount; band++ {
		if f := p.Floor(); unreached.Has(band) && p.Guards[band].Habit != dungeon.Sleeper {
			if f.Foes[band].Lull(); f.Unreached() == 0 {
				return band
			}
		}
	}
	return first
}
