// Package guild has membership, ranks, invitations, sponsoring and the chest.
package guild

import (
	"gatehouse/games/internal/args"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Register adds the commands, screens and timer of guilds.
func Register(rt *args.Router) {
	args.Handle(rt, route.Found, state.Act(foundGuild))
	args.Handle(rt, route.EnterCode, state.Act(findGuild))
	args.Handle(rt, route.Join, state.Act(joinGuild))
	args.Handle(rt, route.Quit, state.InGuild(rules.Member, quitGuild))
	args.Handle(rt, route.Disband, state.InGuild(rules.Leader, disbandGuild))
	args.Handle(rt, route.Expel, state.InGuild(rules.Officer, expelMember))
	args.Handle(rt, route.Appoint, state.InGuild(rules.Leader, appointMember))
	args.Handle(rt, route.BindChat, state.InGuild(rules.Officer, bindChat))
	args.Handle(rt, route.UnbindChats, state.InGuild(rules.Officer, unbindChats))
	args.Handle(rt, route.RenewCode, state.InGuild(rules.Officer, renewCode))
	args.Handle(rt, route.PostInvitation, state.InGuild(rules.Member, postInvitation))
	args.Handle(rt, route.Sponsor, state.InGuild(rules.Member, sponsorClone))
	args.Handle(rt, route.Give, state.InGuild(rules.Member, deposit))
	args.Handle(rt, route.GiveTyped, state.InGuild(rules.Member, state.WithTypedAmount(deposit, (*state.Action).OwnStock)))
	args.Handle(rt, route.Cover, state.InGuild(rules.Member, coverTrip))
	args.Handle(rt, route.TakeTyped, state.InGuild(rules.Member, state.WithTypedAmount(withdraw, chestStock)))

	args.View(rt, route.Guild, guildScreen)
	args.View(rt, route.Invitation, invitationScreen)
	args.View(rt, route.Members, state.OnHall(membersScreen))
	args.View(rt, route.Member, state.OnHall(memberScreen))
	args.View(rt, route.Manage, state.OnHall(manageScreen))
	args.View(rt, route.Share, state.OnHall(shareScreen))
	args.View(rt, route.Barracks, state.OnHall(barracksScreen))
	args.View(rt, route.Confirm, state.OnHall(confirmScreen))

	args.Wake(rt, heirTimer, checkLeader)
}

const heirTimer args.Verb[state.GuildID] = "heir"
