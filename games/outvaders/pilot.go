package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/games/outvaders/internal/sim"
)

// Pilot implements games.Piloted. It is the simulation's thinking player, in the first sector.
func (game) Pilot(r games.Reader) games.Command {
	s := saveOf(r.Player()).Value(r)
	if !s.flying() {
		return commandOf(launch, 1)
	}
	switch step, phase := sim.Next(s.Run), s.Run.Phase; {
	case phase == rules.Charting:
		return commandOf(jump, step.Choice)
	case phase == rules.Briefing:
		return games.Command{Verb: engage.Verb()}
	case phase == rules.Fighting:
		return commandOf(fight, fightArgs{step.Move, lineUp(&s.Run.Battle)})
	case phase == rules.Deciding:
		return commandOf(decide, step.Choice)
	case phase == rules.Fitting && step.Item == 0:
		return games.Command{Verb: scrap.Verb()}
	case phase == rules.Fitting:
		return commandOf(fit, equipArgs{step.Item, step.At})
	case step.Item == 0:
		return games.Command{Verb: undock.Verb()}
	case step.Item == rules.NEW:
		return commandOf(buy, equipArgs{step.Item, rules.ShipSlot{Ship: int(step.Kind)}})
	default:
		return commandOf(buy, equipArgs{step.Item, step.At})
	}
}

func commandOf[A any](verb args.Verb[A], a A) games.Command {
	return games.Command{Verb: verb.Verb(), Args: args.Encode(a)}
}
