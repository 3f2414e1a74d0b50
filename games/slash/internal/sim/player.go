package sim

import (
	"cmp"
	"slices"

	"gatehouse/games/kit/dice"
	"gatehouse/games/slash/internal/rules"
)

// A Player picks the next input of a fight.
type Player func(*rules.Fight) rules.Input

// atRandom taps any button that is not refused.
func atRandom(d dice.Dice) Player {
	return func(f *rules.Fight) rules.Input {
		for {
			if in := rules.Input(d.Between(int(rules.Light), int(rules.CastStorm))); f.Allows(in) == nil {
				return in
			}
		}
	}
}

// repeating taps one button, and Light whenever that one is refused. Before a bomb that is stuck it jumps.
func repeating(in rules.Input) Player {
	return func(f *rules.Fight) rules.Input {
		for _, next := range [...]rules.Input{in, rules.Light} {
			if f.Allows(next) == nil {
				return next
			}
		}
		return rules.Jump
	}
}

// kept is how many lines of play a thinking player follows from one beat to the next.
const kept = 8

// A line is a way that the next beats could go.
type line struct {
	fight rules.Fight
	first rules.Input
	// worth adds up the value after each beat, so that sooner is better.
	worth int
}

// LookingAhead returns a player who tries every move for so many beats, following
// the most promising lines. It sees what the screen shows: its dice are its own.
func LookingAhead(beats int, guess dice.Dice) Player {
	var lines, next []line
	var order []int
	return func(f *rules.Fight) rules.Input {
		lines = append(lines[:0], line{fight: *f})
		lines[0].fight.Dice = dice.Dice(guess.Next())
		for range beats {
			next, order = next[:0], order[:0]
			for i := range lines {
				next = branch(next, &lines[i])
			}
			for i := range next {
				order = append(order, i)
			}
			slices.SortFunc(order, func(a, b int) int { return cmp.Or(next[b].worth-next[a].worth, a-b) })
			lines = lines[:0]
			for _, i := range order[:min(kept, len(order))] {
				lines = append(lines, next[i])
			}
		}
		return lines[0].first
	}
}

// branch appends each way in which a line can go on for one beat.
func branch(lines []line, from *line) []line {
	f := &from.fight
	if f.Lost() || f.Cleared() {
		lines = append(lines, *from)
		lines[len(lines)-1].worth += value(f)
		return lines
	}
	try := func(from *line, in rules.Input) {
		if from.fight.Allows(in) != nil {
			return
		}
		lines = append(lines, *from)
		l := &lines[len(lines)-1]
		_ = l.fight.Play(in) // it is allowed
		l.first, l.worth = cmp.Or(l.first, in), l.worth+value(&l.fight)
	}
	for in := rules.Light; in <= rules.CastStorm; in++ {
		if in != rules.Turn {
			try(from, in)
		}
	}
	// Having just turned, it keeps to that plan.
	if _, behind := f.Lane.First(f.Fighter.At, -f.Fighter.Facing); behind && f.Last.Input != rules.Turn {
		turned := *from
		_ = turned.fight.Play(rules.Turn) // always allowed
		turned.first = cmp.Or(turned.first, rules.Turn)
		for _, in := range [...]rules.Input{
			rules.Light, rules.Heavy, rules.LightStinger, rules.HeavyStinger, rules.Parry, rules.CastBolt,
		} {
			try(&turned, in)
		}
	}
	return lines
}

// value weighs a position as a player out for a good score would: health first, then robots, then style.
func value(f *rules.Fight) int {
	if f.Lost() {
		return -1_000_000
	}
	p := &f.Fighter
	v := 25*p.Health + 3*p.Sparks + f.Style.Score/2
	const standing = 50 // what any robot is worth beyond its health
	for _, kind := range f.Waiting {
		v -= standing + 10*kind.Stats().Health
	}
	active, bombs := f.Lane.Robots()
	for at := range active.All() {
		r := &f.Lane[at]
		stats := r.Kind.Stats()
		v -= standing + 10*r.Health*(stats.Capacity-r.Overload)/stats.Capacity + at.Distance(p.At)
	}
	return v - 10*bombs.Count()
}

// upgradePriority lists the upgrades from the most wanted down.
var upgradePriority = []rules.Upgrade{
	rules.Repair, rules.Leech, rules.Plating, rules.Weight, rules.Edge, rules.Coil, rules.Surge, rules.Magnet,
	rules.Wings, rules.Piston, rules.Riposte, rules.Bumper, rules.Powder, rules.Rubber,
}

// Favourite returns the place in an offer of the upgrade that a simulated player takes.
func Favourite(offer []rules.Upgrade) int {
	return slices.Index(offer, slices.MinFunc(offer, func(a, b rules.Upgrade) int {
		return slices.Index(upgradePriority, a) - slices.Index(upgradePriority, b)
	}))
}
