// Package guild has membership, ranks, the directory, sponsoring, the chest, calls to a raid and the hall's glory.
package guild

import (
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

// Register adds the commands, screens and timers of guilds.
func Register(rt *args.Router) {
	args.Handle(rt, route.Found, state.Act(foundGuild))
	args.Handle(rt, route.EnterCode, state.Act(findGuild))
	args.Handle(rt, route.Join, state.Act(joinGuild))
	args.Handle(rt, route.Quit, state.InGuild(economy.Member, quitGuild))
	args.Handle(rt, route.Disband, state.InGuild(economy.Leader, disbandGuild))
	args.Handle(rt, route.Expel, state.InGuild(economy.Officer, expelMember))
	args.Handle(rt, route.Appoint, state.InGuild(economy.Leader, appointMember))
	args.Handle(rt, route.BindChat, state.InGuild(economy.Officer, bindChat))
	args.Handle(rt, route.UnbindChats, state.InGuild(economy.Officer, unbindChats))
	args.Handle(rt, route.RenewCode, state.InGuild(economy.Officer, renewCode))
	args.Handle(rt, route.PostInvitation, state.InGuild(economy.Member, postInvitation))
	args.Handle(rt, route.Sponsor, state.InGuild(economy.Member, state.Trading(sponsorClone)))
	args.Handle(rt, route.Give, state.InGuild(economy.Member, state.Trading(deposit)))
	depositTyped := state.WithTypedAmount(state.Trading(deposit), (*state.Action).OwnStock)
	args.Handle(rt, route.GiveTyped, state.InGuild(economy.Member, depositTyped))
	args.Handle(rt, route.Cover, state.InGuild(economy.Member, state.Trading(coverTrip)))
	args.Handle(rt, route.TakeTyped, state.InGuild(economy.Member, state.WithTypedAmount(state.Trading(withdraw), chestStock)))
	args.Handle(rt, route.JoinListed, state.Act(joinListed))
	args.Handle(rt, route.Unapply, state.Act(unapply))
	args.Handle(rt, route.Admit, state.InGuild(economy.Officer, admit))
	args.Handle(rt, route.SetJoining, state.InGuild(economy.Officer, setJoining))
	args.Handle(rt, route.Rename, state.InGuild(economy.Leader, renameOwnGuild))
	args.Handle(rt, route.SetNotice, state.InGuild(economy.Officer, setNotice))
	args.Handle(rt, route.SetEmblem, state.InGuild(economy.Officer, setEmblem))
	args.Handle(rt, route.Hush, state.InGuild(economy.Member, hush))
	args.Handle(rt, route.Dedicate, state.InGuild(economy.Member, dedicate))
	args.Handle(rt, route.DedicateTyped, state.InGuild(economy.Member, dedicateTyped))
	args.Handle(rt, route.CallRaid, state.InGuild(economy.Member, callIn))
	args.Handle(rt, route.CallRaidTyped, state.InGuild(economy.Member, callAtTyped))
	args.Handle(rt, route.SignUp, state.InGuild(economy.Member, signUp))
	args.Handle(rt, route.CallOff, state.InGuild(economy.Member, callOff))

	args.View(rt, route.Directory, directoryScreen)
	args.View(rt, route.Listing, listingScreen)
	args.View(rt, route.Joining, state.OnHall(joiningScreen))
	args.View(rt, route.Applicants, state.OnHall(applicantsScreen))
	args.View(rt, route.Emblem, state.OnHall(emblemScreen))
	args.View(rt, route.Glory, state.OnHall(gloryScreen))
	args.View(rt, route.Monument, state.OnHall(monumentScreen))
	args.View(rt, route.Board, state.OnHall(boardScreen))
	args.View(rt, route.Muster, state.OnHall(musterScreen))
	args.View(rt, route.CallCard, callCard)
	args.View(rt, route.Guild, guildScreen)
	args.View(rt, route.Invitation, invitationScreen)
	args.View(rt, route.Members, state.OnHall(membersScreen))
	args.View(rt, route.Member, state.OnHall(memberScreen))
	args.View(rt, route.Manage, state.OnHall(manageScreen))
	args.View(rt, route.Share, state.OnHall(shareScreen))
	args.View(rt, route.Barracks, state.OnHall(barracksScreen))
	args.View(rt, route.Confirm, state.OnHall(confirmScreen))

	args.Wake(rt, heirTimer, checkLeader)
	args.Wake(rt, callTimer, watchCall)
}

const (
	heirTimer args.Verb[state.GuildID] = "heir"
	callTimer args.Verb[state.GuildID] = "call"
)
