// Package guild has membership, ranks, the directory, sponsoring, the chest, calls to a raid and the hall's glory.
package guild

import (
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Register adds the commands, screens and timers of guilds.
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
	args.Handle(rt, route.JoinListed, state.Act(joinListed))
	args.Handle(rt, route.Unapply, state.Act(unapply))
	args.Handle(rt, route.Admit, state.InGuild(rules.Officer, admit))
	args.Handle(rt, route.SetJoining, state.InGuild(rules.Officer, setJoining))
	args.Handle(rt, route.Rename, state.InGuild(rules.Leader, renameOwnGuild))
	args.Handle(rt, route.SetNotice, state.InGuild(rules.Officer, setNotice))
	args.Handle(rt, route.SetEmblem, state.InGuild(rules.Officer, setEmblem))
	args.Handle(rt, route.Hush, state.InGuild(rules.Member, hush))
	args.Handle(rt, route.Dedicate, state.InGuild(rules.Member, dedicate))
	args.Handle(rt, route.DedicateTyped, state.InGuild(rules.Member, dedicateTyped))
	args.Handle(rt, route.CallRaid, state.InGuild(rules.Member, callIn))
	args.Handle(rt, route.CallRaidTyped, state.InGuild(rules.Member, callAtTyped))
	args.Handle(rt, route.SignUp, state.InGuild(rules.Member, signUp))
	args.Handle(rt, route.CallOff, state.InGuild(rules.Member, callOff))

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
