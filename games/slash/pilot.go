package slash

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/games/slash/internal/sim"
)

// pilotBeats is how far the pilot looks ahead, as the simulation's thinking player does.
const pilotBeats = 3

// Pilot implements games.Piloted.
func (game) Pilot(r games.Reader) games.Command {
	switch s := saveOf(r.Player()).Value(r); {
	case s.Training != nil:
		return games.Command{Verb: leave.Verb()}
	case !s.running():
		return games.Command{Verb: begin.Verb()}
	case s.Run.Phase == rules.Choosing:
		return games.Command{Verb: take.Verb(), Args: args.Encode(sim.Favourite(s.Run.Offer))}
	default:
		in := sim.LookingAhead(pilotBeats, dice.Dice(s.Run.Beats))(&s.Run.Fight)
		return games.Command{Verb: act.Verb(), Args: args.Encode(in)}
	}
}
