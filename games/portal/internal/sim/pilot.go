package sim

import (
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// A Pilot plays a raid from what its screens show. None sees through fog.
type Pilot int

// The pilots.
const (
	// Labels reads only the buttons: it goes to what is offered, obeys every warning and takes the best forecast.
	Labels Pilot = iota
	// Careful also reads the map, and walks round to where a band can be ambushed.
	Careful
	// Planner also looks several steps and rounds ahead.
	Planner
)

// Next returns the pilot's next move in a raid that has not ended.
func (p Pilot) Next(r *rules.Raid) Move {
	_, meeting := r.Encounter()
	switch {
	case r.Fight != nil:
		return p.fight(r)
	case r.Picking():
		return pick(r, r.Progress.Offer[0])
	case meeting:
		return answer(r)
	case r.Before != nil && affords(r, r.Floor().Thing(*r.Before)):
		return Move{Kind: Decide, Arg: 1}
	case r.Before != nil:
		return Move{Kind: Decide}
	case r.Outgrown:
		return sweep(r)
	}
	w := walker{r: r, View: r.View()}
	for d := range w.outlooks {
		w.outlooks[d] = w.Outlook(dungeon.Direction(d))
	}
	if luck := r.Dice + dice.Dice(w.Beat); w.Beat > patience && luck.Chance(30) {
		return w.wander()
	}
	for _, try := range habitsOf[p] {
		if move, found := try(&w); found {
			return move
		}
	}
	return w.wander()
}

// patience is the beats after which a pilot that is getting nowhere tries steps at random.
const patience = 120

// habitsOf holds what each pilot tries on the map, in order.
var habitsOf = [...][]func(*walker) (Move, bool){
	Labels:  {(*walker).ambush, (*walker).attack, (*walker).loot, (*walker).approach, (*walker).explore, (*walker).provoke},
	Careful: {(*walker).sneak, (*walker).standFast, (*walker).distract, (*walker).stalk, (*walker).attack, (*walker).quietLoot, (*walker).explore, (*walker).approach, (*walker).provoke},
	Planner: {(*walker).plan, (*walker).ambush, (*walker).standFast, (*walker).distract, (*walker).attack, (*walker).quietLoot, (*walker).explore, (*walker).approach, (*walker).provoke},
}

// pick takes a relic, in place of the oldest if need be.
func pick(r *rules.Raid, relic rules.Relic) Move {
	move := Move{Kind: Pick, Arg: int(relic)}
	if held := r.Progress.Relics; len(held) == rules.MostRelics {
		move.More = int(held[0])
	}
	return move
}

// answer takes the last choice that is open and costs no pearls, which is the special one if there is any.
func answer(r *rules.Raid) Move {
	i, _ := r.Encounter()
	move := Move{Kind: Decide}
	for n, choice := range rules.Encounters[i].Choices {
		if first := choice.Outcomes[0]; r.CanChoose(choice) && (first.Change != rules.Pearls || first.N > 0) {
			move = Move{Kind: Answer, Arg: n}
		}
	}
	return move
}

// affords reports whether a chest's trap takes at most an elixir, or a clone that a large squad can spare.
func affords(r *rules.Raid, chest dungeon.Thing) bool {
	m := r.Roster.Muster()
	return r.TollOf(chest) != rules.CloneToll || m.Standing >= 10 && m.Standing*10 > len(r.Roster)*9
}

func sweep(r *rules.Raid) Move {
	for _, chest := range []dungeon.Thing{dungeon.DartChest, dungeon.BladeChest} {
		if !r.Floor().Where(1<<chest).Empty() && affords(r, chest) {
			return Move{Kind: OpenChest, Arg: int(chest)}
		}
	}
	return Move{Kind: Sweep}
}

func (p Pilot) fight(r *rules.Raid) Move {
	if p == Planner {
		return Move{Kind: Command, Arg: int(planOrder(r))}
	}
	if _, safe := r.Safe(); safe {
		return Move{Kind: Settle}
	}
	return Move{Kind: Command, Arg: int(rules.Best(r.Options()).Order)}
}

// planOrder looks three rounds ahead, taking the unannounced one for a strike. It minds the skills that will still rest afterwards.
func planOrder(r *rules.Raid) combat.Order {
	const depth, restPercent = 3, 5
	s, orders := r.Setting(), r.Orders()
	restCost := r.Fight.PlainStrike(r.Fight.FullHealth(s), s) * restPercent * min(1, r.Floor().BandsLeft()-1)
	var search func(f *combat.Fight, rests *combat.Rests, depth int) (combat.Order, int)
	search = func(f *combat.Fight, rests *combat.Rests, depth int) (best combat.Order, least int) {
		if f.Over() || depth == 0 {
			for _, o := range orders {
				least += int(rests[o]) * restCost / 100
			}
			return best, least + f.Toll(s)
		}
		for _, o := range orders {
			if rests[o] > 0 || o == combat.Volley && s.Guns == 0 {
				continue
			}
			after, resting := *f, *rests
			result := after.Resolve(o, s, &resting)
			_, cost := search(&after, &resting, depth-1)
			cost += result.Loss - result.Heal
			if o == combat.Charge || cost < least {
				best, least = o, cost
			}
		}
		return best, least
	}
	best, _ := search(r.Fight, &r.Rests, depth)
	return best
}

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
