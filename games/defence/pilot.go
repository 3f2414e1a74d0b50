package defence

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
)

// Pilot plays as the normal bot against the easy one, on each side in turn.
func (game) Pilot(r games.Reader) games.Command {
	p := duel.ProfileOf(r.Player()).Value(r)
	for _, m := range duel.OpenMatches(r, p) {
		if m.Mode != route.BotMode {
			continue
		}
		if !m.Awaits(r.Player()) { // the other bot is still thinking, so this changes nothing
			return command(route.Animate, route.AnimateArgs{Match: m.ID, Off: p.Still})
		}
		return command(route.Play, route.MoveArgs{In: route.TurnArgs{Match: m.ID, Turn: m.State.Serial()}, Move: nextMove(m)})
	}
	side := rules.Side(p.Matches() % len(p.Played))
	switch {
	case p.Setup.BotLevel() != bots.Easy:
		return command(route.Choose, route.ChooseArgs{Option: route.LevelOption, Value: int(bots.Easy)})
	case p.Setup.Side != side:
		return command(route.Choose, route.ChooseArgs{Option: route.SideOption, Value: int(side)})
	}
	return command(route.Start, route.BotMode)
}

// nextMove keeps to the plan that the bot made as the turn began, unless other moves have been made.
func nextMove(m *duel.Match) rules.Move {
	plan, made := bots.Turn(m.State, bots.Normal), len(m.Draft)
	if made < len(plan) && slices.Equal(plan[:made], m.Draft) {
		return plan[made]
	}
	now, _ := m.Drafted() // the move's handler reports a draft that cannot be replayed
	return bots.Turn(now, bots.Normal)[0]
}

func command[A any](verb args.Verb[A], a A) games.Command {
	return games.Command{Verb: verb.Verb(), Args: args.Encode(a)}
}
