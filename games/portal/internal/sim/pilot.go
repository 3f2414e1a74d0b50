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
	// Hasty reads only the buttons' names, and heeds no forecast or warning. It is for measuring first raids.
	Hasty
)

// Next returns the pilot's next move in a raid that has not ended.
func (p Pilot) Next(r *rules.Raid) Move {
	_, meeting := r.Encounter()
	switch {
	case p == Hasty:
		return hastyMove(r)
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
	Labels: {(*walker).ambush, (*walker).attack, (*walker).loot, (*walker).approach, (*walker).explore, (*walker).provoke},
	Careful: {
		(*walker).sneak, (*walker).standFast, (*walker).distract, (*walker).stalk, (*walker).attack,
		(*walker).quietLoot, (*walker).explore, (*walker).approach, (*walker).provoke,
	},
	Planner: {
		(*walker).plan, (*walker).ambush, (*walker).standFast, (*walker).distract, (*walker).attack,
		(*walker).quietLoot, (*walker).explore, (*walker).approach, (*walker).provoke,
	},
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

// planOrder looks three rounds ahead, taking the unannounced one for a strike.
// It minds the skills that will still rest afterwards.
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
