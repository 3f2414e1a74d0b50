package portal

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/state"
)

// Pilot implements games.Piloted. The Careful pilot steers, and at home it sends the largest squad out that it can.
func (g game) Pilot(r games.Reader) games.Command {
	if e, steers := raid.Steered(r); steers {
		return sim.Careful.Next(e.Raid).Command(e.Slot())
	}
	switch state.SaveOf(r.Player()).Value(r).Stage {
	case state.Arriving:
		return games.Command{Verb: route.StartGuide.Verb()}
	case state.Choosing:
		return games.Command{Verb: route.ChooseGift.Verb()}
	}
	base := state.OpenBase(r, state.Owner(r.Player()))
	for size := base.Largest(); size.Valid(); size-- {
		// Only its screen gives out the seal of a bill. A squad that has none is skipped.
		bill, _ := g.Router.View(r, route.SquadAt(route.Own, size))
		for _, row := range bill.Rows {
			if len(row) > 0 && row[0].Verb == route.Depart.Verb() && !row[0].Greyed {
				return games.Command{Verb: row[0].Verb, Args: row[0].Args}
			}
		}
	}
	if base.MayBorrow() {
		return games.Command{Verb: route.Borrow.Verb()}
	}
	return games.Command{Verb: route.Collect.Verb(), Args: args.Encode(route.Own)}
}
