package sim

import (
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// A walker is a pilot's look at the map.
type walker struct {
	r *rules.Raid
	*dungeon.View
	outlooks [dungeon.Stay + 1]dungeon.Outlook
}

func (w *walker) step(d dungeon.Direction) Move { return Move{Step, int(d), int(w.outlooks[d])} }

func (w *walker) arrow(wanted dungeon.Outlook) (Move, bool) {
	for d, outlook := range w.outlooks {
		if outlook == wanted {
			return w.step(dungeon.Direction(d)), true
		}
	}
	return Move{}, false
}

func (w *walker) ambush() (Move, bool) { return w.arrow(dungeon.Ambushes) }

func (w *walker) attack() (Move, bool) { return w.arrow(dungeon.Attacks) }

// provoke lets a hunter see the squad, since nothing else brings it out.
func (w *walker) provoke() (Move, bool) { return w.arrow(dungeon.Noticed) }

// sneak takes an ambush that the map already announces: one within a sentry's count.
func (w *walker) sneak() (Move, bool) { return w.search(dungeon.SentryBeats+1, ambushes) }

func ambushes(_ *dungeon.Floor, e dungeon.Event) bool { return e.Opening == dungeon.Ambush }

func (w *walker) search(depth int, wanted func(*dungeon.Floor, dungeon.Event) bool) (Move, bool) {
	if _, near := w.Nearest(w.Party.At, func(foe *dungeon.Foe) bool { return foe.At.Distance(w.Party.At) <= depth }); !near {
		return Move{}, false
	}
	avoid := w.Suspects.Or(w.Where(1 << dungeon.Plate))
	if w.Locked() {
		avoid = avoid.Or(w.Where(1 << dungeon.Chest))
	}
	moves := w.Search(w.Party, depth, avoid, wanted)
	if moves == nil {
		return Move{}, false
	}
	return w.step(moves[0]), true
}

// goTo taps a go-to button. The guided raid has fewer, so there it walks.
func (w *walker) goTo(goal dungeon.Goal) (Move, bool) {
	way, found := w.Way(goal)
	if w.r.Kind == rules.Guided && goal != dungeon.ToLoot && w.Left > 0 {
		return w.step(way.First), found
	}
	return Move{Kind: GoTo, Arg: int(way.To)}, found
}

func (w *walker) approach() (Move, bool) { return w.goTo(dungeon.ToBand) }

func (w *walker) explore() (Move, bool) { return w.goTo(dungeon.ToFog) }

func (w *walker) loot() (Move, bool) {
	move, found := w.goTo(dungeon.ToLoot)
	thing := w.Thing(dungeon.Spot(move.Arg))
	return move, found && !w.Hunted() && thing != dungeon.Shrine && (!thing.Is(dungeon.TrappedChests) || affords(w.r, thing))
}

// quietLoot leaves the loot until the bands are down, when neither running nor the alarm matters.
func (w *walker) quietLoot() (Move, bool) {
	if w.Left > 0 {
		return Move{}, false
	}
	if move, found := w.loot(); found {
		return move, true
	}
	if way, found := w.WayTo(w.Where(1 << dungeon.Secret)); found && way.Steps <= 2 {
		return w.step(way.First), true
	}
	return Move{}, false
}

// standFast lets a hunter come, from a corridor if one is at hand, and strikes first.
func (w *walker) standFast() (Move, bool) {
	band, hunted := w.Nearest(w.Party.At, func(foe *dungeon.Foe) bool { return foe.Hunting && foe.Dazed == 0 })
	if !hunted || w.Foes[band].At.Distance(w.Party.At) > 3 {
		return Move{}, false
	}
	if move, found := w.distract(); found {
		return move, true
	}
	if move, found := w.attack(); found {
		return move, true
	}
	for _, d := range dungeon.Arrows {
		if next, _ := w.Party.At.Next(d); w.outlooks[d] == dungeon.Clear && w.Narrow(next) && !w.Narrow(w.Party.At) {
			return w.step(d), true
		}
	}
	return w.step(dungeon.Stay), w.outlooks[dungeon.Stay] <= dungeon.Noisy && w.Heading(band, w.Party.At) != dungeon.Stay
}

// distract throws a pebble at a band that cannot be got behind.
func (w *walker) distract() (Move, bool) {
	band, found := w.PebbleTarget(w.Party.At)
	if foe := &w.Foes[band]; !found || foe.At.Distance(w.Party.At) > 3 || !foe.Hunting && foe.Habit != dungeon.Hunter {
		return Move{}, false
	}
	for pocket, tool := range w.r.Progress.Tools {
		if tool == rules.Pebble {
			return Move{Use, pocket, int(tool)}, true
		}
	}
	return Move{}, false
}

// calls reports whether a band is a keeper whose help is in sight.
func calls(f *dungeon.Floor, band dungeon.Band) bool {
	return f.Foes[band].Habit == dungeon.Keeper && f.Foes[f.Foes[band].Calls].Stands()
}

// stalk walks to the nearest cell from which a band can be ambushed, now or when it has turned or come round, and waits there.
func (w *walker) stalk() (Move, bool) {
	var now, soon, passing dungeon.Set
	for band := range dungeon.BandCount {
		switch foe := &w.Foes[band]; {
		case foe.Does(dungeon.Patrol):
			soon = soon.Or(foe.Loop().Beside().Without(foe.Loop()))
			passing = passing.Or(w.Floor.Watched(band, w.Party.Perks))
		case foe.Does(dungeon.Sentry):
			if back, inside := foe.At.Next(foe.Other.Opposite()); inside {
				soon.Add(back)
			}
			if foe.Other != foe.Facing {
				passing = passing.Or(w.Floor.Watched(band, w.Party.Perks))
			}
			fallthrough
		default:
			now = now.Or(w.AmbushSpots(band))
		}
	}
	if soon.Has(w.Party.At) && w.outlooks[dungeon.Stay] == dungeon.Clear {
		return w.step(dungeon.Stay), true
	}
	// The way may cross a line that will have moved on, and then it waits before it.
	way, found := w.Route(w.Party.At, now.Or(soon).And(w.Safe), w.Paths().Or(passing))
	if found && w.outlooks[way.First].Warns() {
		way.First = dungeon.Stay
	}
	return w.step(way.First), found && w.outlooks[way.First] == dungeon.Clear
}

// plan plays what is known ahead, for the nearest ambush that brings no second band and wakes nobody, else for any.
func (w *walker) plan() (Move, bool) {
	const depth = 12
	cleanly := func(f *dungeon.Floor, e dungeon.Event) bool {
		heard := f.Heard(f.Foes[e.Band].At, 4)
		_, wakes := f.Nearest(0, func(foe *dungeon.Foe) bool { return foe != &f.Foes[e.Band] && foe.Asleep() && heard.Has(foe.At) })
		return ambushes(f, e) && !calls(f, e.Band) && (!wakes || f.Foes[e.Band].Asleep())
	}
	if move, found := w.search(depth, cleanly); found {
		return move, true
	}
	return w.search(depth, ambushes)
}

// wander is for when nothing is offered: it waits or takes the mildest warning, and in the end any step.
func (w *walker) wander() Move {
	moves := []dungeon.Direction{dungeon.Left, dungeon.Up, dungeon.Down, dungeon.Right, dungeon.Stay}
	luck := w.r.Dice + dice.Dice(w.Beat)
	dice.Shuffle(&luck, moves)
	best := dungeon.Stay
	for _, d := range moves {
		outlook := w.outlooks[d]
		if outlook != dungeon.Blocked && outlook != dungeon.Visits && (outlook < w.outlooks[best] || w.Beat > patience) {
			best = d
		}
	}
	return w.step(best)
}
