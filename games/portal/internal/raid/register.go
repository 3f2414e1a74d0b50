// Package raid runs a raid from its start to its report, for a player or a guild.
package raid

import (
	"gatehouse/games"
	"gatehouse/games/internal/args"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Register adds the commands and screens of raids.
func Register(rt *args.Router) {
	args.Handle(rt, route.StartGuide, state.Act(startGuide))
	args.Handle(rt, route.ChooseGift, state.Act(chooseGift))
	args.Handle(rt, route.Borrow, state.Act(borrowRaid))
	args.Handle(rt, route.Depart, state.Act(startRaid))
	args.Handle(rt, route.TakeHelm, state.InGuild(rules.Member, takeOver))
	args.Handle(rt, route.PassHelm, state.InGuild(rules.Member, handOver))
	args.Handle(rt, route.Aid, state.InGuild(rules.Member, aidRaid))

	args.Handle(rt, route.Step, func(w games.World, _ games.Command, in route.WalkArgs) (games.Outcome, error) {
		return move(w, in.Slot, func(r *rules.Raid) error { return r.Step(in.Direction) })
	})
	args.Handle(rt, route.Run, func(w games.World, _ games.Command, in route.WalkArgs) (games.Outcome, error) {
		return move(w, in.Slot, func(r *rules.Raid) error { return r.Run(in.Direction) })
	})
	args.Handle(rt, route.GoTo, func(w games.World, _ games.Command, in route.GoToArgs) (games.Outcome, error) {
		return move(w, in.Slot, func(r *rules.Raid) error { return r.GoTo(in.Spot) })
	})
	args.Handle(rt, route.Decide, func(w games.World, _ games.Command, in route.DecideArgs) (games.Outcome, error) {
		return move(w, in.Slot, func(r *rules.Raid) error { return r.Decide(in.Open) })
	})
	args.Handle(rt, route.Order, func(w games.World, _ games.Command, in route.OrderArgs) (games.Outcome, error) {
		return move(w, in.Slot, func(r *rules.Raid) error { return r.Command(in.Order) })
	})
	args.Handle(rt, route.Settle, func(w games.World, _ games.Command, in route.Slot) (games.Outcome, error) {
		return move(w, in, (*rules.Raid).Settle)
	})
	args.Handle(rt, route.Leave, func(w games.World, _ games.Command, in route.Slot) (games.Outcome, error) {
		return move(w, in, (*rules.Raid).Leave)
	})

	args.View(rt, route.Raid, raidScreen)
	args.View(rt, route.ConfirmLeave, leaveScreen)
	args.View(rt, route.ChooseHelm, passScreen)
	args.View(rt, route.Card, cardScreen)
}
