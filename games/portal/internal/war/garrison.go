package war

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
)

// The garrison is always the second side. Its tier's pilot storms each of the guild's forts once, under fog as anybody does.
const garrisonSide = 1

// nextTarget returns the fort that the garrison storms next, if it has one left.
func (w *War) nextTarget() (int, bool) {
	done := len(slices.DeleteFunc(slices.Clone(w.Entries), func(e Entry) bool { return e.Side != garrisonSide }))
	return done, w.Sides[garrisonSide].Tower() && done < w.Forts
}

// callGarrison sets the timer of the garrison's next storm. They are spread evenly, and all come before the last day.
func (w *War) callGarrison(world games.World) {
	if target, left := w.nextTarget(); left {
		days := w.Closes.Add(-state.Day).Sub(w.Opens)
		at := w.Opens.Add(days * time.Duration(2*target+1) / time.Duration(2*w.Forts))
		timer := garrisonTimer.Timer(timerName(garrisonTimer, w.ID), w.ID, at)
		timer.Think = true
		world.Set(timer)
	}
}

func (w *War) garrisonTape(r games.Reader, target int) *storm.Tape {
	luck := dice.Dice(r.Salt() ^ uint64(w.ID)<<4 + uint64(target))
	return &storm.Tape{Began: r.Now(), Plan: w.Sides[1-garrisonSide].Forts[target].Plan, Dice: dice.Dice(luck.Next())}
}

// garrisonMoves plays the garrison's storm of a fort, and returns the kind and the argument of each move.
func (w *War) garrisonMoves(r games.Reader, target int) (moves games.Args) {
	tape := w.garrisonTape(r, target)
	for raid := tape.Start(); raid.Ending == 0; {
		move := garrisons[w.Sides[garrisonSide].Tier].pilot.Next(raid)
		if _, err := tape.Play(raid, move.Command(route.StormSlot)); err != nil {
			break // it keeps the bands that it has beaten
		}
		moves = append(moves, int(move.Kind), move.Arg)
	}
	return moves
}

// enterGarrison records the garrison's storm of a fort.
func (w *War) enterGarrison(world games.World, target int, moves games.Args) {
	tape := w.garrisonTape(world, target)
	raid := tape.Start()
	for move := range slices.Chunk(moves, 2) {
		if _, err := tape.Play(raid, sim.Move{Kind: sim.MoveKind(move.At(0)), Arg: move.At(1)}.Command(route.StormSlot)); err != nil {
			break
		}
	}
	w.Entries = append(w.Entries, Entry{Side: garrisonSide, Fort: target, Counts: true})
	w.record(world, len(w.Entries)-1, tape, raid)
}

// finishGarrison makes the storms that downtime has kept the garrison from.
func (w *War) finishGarrison(world games.World) {
	for target, left := w.nextTarget(); left; target, left = w.nextTarget() {
		w.enterGarrison(world, target, w.garrisonMoves(world, target))
	}
}

// Thinks reports whether a timer is the garrison's, for Think and WakeGarrison.
func Thinks(t games.Timer) bool { return t.Verb == garrisonTimer.Verb() }

// Think plays the garrison's next storm, outside the store's writer.
func Think(r games.Reader, t games.Timer) games.Args {
	w := Record(args.Decode[route.WarID](t.Args)).Value(r)
	if target, left := w.nextTarget(); left && w.Open() {
		return w.garrisonMoves(r, target)
	}
	return nil
}

// WakeGarrison enters the storm that Think has played.
func WakeGarrison(world games.World, t games.Timer) {
	w := Record(args.Decode[route.WarID](t.Args)).Value(world)
	if target, left := w.nextTarget(); left && w.Open() {
		w.enterGarrison(world, target, t.Thought)
		w.callGarrison(world)
		w.store(world)
	}
}
