package sim

import (
	"slices"

	"gatehouse/games/portal/internal/rules"
)

// A Move is one tap of a raid.
type Move struct {
	Kind MoveKind
	// Arg is the direction, spot or order, or 1 to pay for a chest.
	Arg int
}

// A MoveKind is a kind of button.
type MoveKind int

// The kinds of move.
const (
	Step MoveKind = iota
	Run
	GoTo
	Decide
	Command
	Settle
)

// play makes the move.
func (m Move) play(r *rules.Raid) error {
	switch m.Kind {
	case Step:
		return r.Step(rules.Direction(m.Arg))
	case Run:
		return r.Run(rules.Direction(m.Arg))
	case GoTo:
		return r.GoTo(rules.Spot(m.Arg))
	case Decide:
		return r.Decide(m.Arg == 1)
	case Command:
		return r.Command(rules.Order(m.Arg))
	}
	return r.Settle()
}

// A Pilot plays a raid from what its screens show.
type Pilot struct {
	// Rash always charges, where others read the announcement and the forecast.
	Rash bool
}

// Next returns the pilot's next move in a raid that has not ended.
func (p Pilot) Next(r *rules.Raid) Move {
	switch {
	case r.Snare != nil:
		return Move{Decide, 1}
	case r.Fight == nil:
		return walk(r)
	case p.Rash:
		return Move{Command, int(rules.Charge)}
	}
	options := r.Options()
	if _, safe := r.Safe(options); safe {
		return Move{Kind: Settle}
	}
	return Move{Command, int(rules.Best(options).Order)}
}

// affords reports whether a chest's trap takes an elixir, or a clone that a large squad can spare.
func affords(r *rules.Raid, chest rules.Thing) bool {
	m := r.Roster.Muster()
	return chest == rules.DartChest && m.Elixirs > 0 || m.Standing >= 10 && m.Standing*10 > len(r.Roster)*8
}

// walk goes to whatever has been found, else towards the fog, and leaves once there is no more to see.
func walk(r *rules.Raid) Move {
	targets := r.Targets()
	for _, t := range targets {
		if t.Thing != rules.Ground && t.Thing != rules.Stairs && (!t.Thing.Snared() || affords(r, t.Thing)) {
			return Move{GoTo, int(t.Spot)}
		}
	}
	routes := r.Routes()
	edge, foggy := r.Fog(&routes)
	if i := slices.IndexFunc(targets, func(t rules.Target) bool { return t.Thing == rules.Stairs }); i >= 0 && (!foggy || routes.Steps(edge) > 4) {
		return Move{GoTo, int(targets[i].Spot)}
	}
	switch {
	case foggy && slices.ContainsFunc(targets, func(t rules.Target) bool { return t.Spot == edge }):
		return Move{GoTo, int(edge)}
	case foggy:
		return Move{Run, int(routes.First(edge))}
	}
	return gamble(r, &routes)
}

// gamble is for when suspects close every way on: it tries the spot in reach that no warning has come from yet, and then the nearest suspect.
func gamble(r *rules.Raid, routes *rules.Routes) Move {
	f := r.Floor()
	best, cost := Move{}, rules.Spots*3
	for s := range rules.Spot(rules.Spots) {
		if !routes.Reaches(s) || f.Shown(s).Snared() {
			continue
		}
		for d := range rules.DirectionCount {
			next, inside := s.Next(d)
			if !inside || !f.Suspect(next) {
				continue
			}
			move, steps := Move{Step, int(routes.First(s))}, routes.Steps(s)
			if s == r.At {
				move.Arg = int(d)
			}
			if f.Trodden(s) {
				steps += rules.Spots * min(2, 1+certain(f, s))
			}
			if steps < cost {
				best, cost = move, steps
			}
		}
	}
	return best
}

// certain returns 1 if all the suspects beside a spot must be traps.
func certain(f *rules.Floor, s rules.Spot) int {
	suspects := 0
	for d := range rules.DirectionCount {
		if next, inside := s.Next(d); inside && f.Suspect(next) {
			suspects++
		}
	}
	if suspects == f.Warning(s) {
		return 1
	}
	return 0
}
