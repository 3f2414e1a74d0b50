package sim

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// A Move is one tap of a raid.
type Move struct {
	Kind MoveKind
	// Arg and More are its button's arguments after the slot.
	Arg, More int
}

// A MoveKind is a kind of button.
type MoveKind int

// The kinds of move.
const (
	Step MoveKind = iota
	GoTo
	Use
	Decide
	Command
	Settle
	Sweep
	OpenChest
	Answer
	Pick
)

// Play makes the move.
func (m Move) Play(r *rules.Raid) error {
	switch m.Kind {
	case Step:
		return r.Step(dungeon.Direction(m.Arg))
	case GoTo:
		return r.GoTo(dungeon.Spot(m.Arg))
	case Use:
		return r.Use(m.Arg, rules.Tool(m.More))
	case Decide:
		return r.Decide(m.Arg == 1)
	case Command:
		return r.Command(combat.Order(m.Arg))
	case Sweep:
		return r.Sweep()
	case OpenChest:
		return r.OpenChest(dungeon.Thing(m.Arg))
	case Answer:
		return r.Choose(m.Arg)
	case Pick:
		return r.Pick(rules.Relic(m.Arg), rules.Relic(m.More))
	}
	return r.Settle()
}

var moveVerbs = map[MoveKind]games.Verb{
	Step: route.Step.Verb(), GoTo: route.GoTo.Verb(), Use: route.Use.Verb(), Decide: route.Decide.Verb(),
	Command: route.Order.Verb(), Settle: route.Settle.Verb(), Sweep: route.Sweep.Verb(), OpenChest: route.OpenChest.Verb(),
	Answer: route.Answer.Verb(), Pick: route.PickRelic.Verb(),
}

// Command returns what the move's button sends for the raid in a slot.
func (m Move) Command(at route.Slot) games.Command {
	return games.Command{Verb: moveVerbs[m.Kind], Args: games.Args{int(at.Side), int(at.Size), m.Arg, m.More}}
}
