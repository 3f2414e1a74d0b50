// Package raid runs a raid from its start to its report, for a player or a guild.
package raid

import (
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

// Register adds the commands and screens of raids.
func Register(rt *args.Router) {
	args.Handle(rt, route.StartGuide, state.Act(startGuide))
	args.Handle(rt, route.ChooseGift, state.Act(chooseGift))
	args.Handle(rt, route.Borrow, state.Act(borrowRaid))
	args.Handle(rt, route.Depart, state.Act(startRaid))
	args.Handle(rt, route.ShareRaid, state.Act(shareRaid))
	args.Handle(rt, route.TakeHelm, state.InGuild(economy.Member, takeOver))
	args.Handle(rt, route.PassHelm, state.InGuild(economy.Member, handOver))

	registerMoves(rt)
	registerParty(rt)

	args.View(rt, route.Raid, raidScreen)
	args.View(rt, route.ConfirmLeave, leaveScreen)
	args.View(rt, route.ChooseHelm, passScreen)
	args.View(rt, route.Card, cardScreen)
	args.View(rt, route.Kit, kitScreen)
	args.View(rt, route.SwapRelic, swapScreen)
	args.View(rt, route.Journal, journalScreen)
}
