package route

import (
	"gatehouse/games"
	"gatehouse/games/internal/args"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/rules"
)

// The verbs of guilds.
const (
	Found          args.Verb[FoundArgs]   = "found"
	EnterCode      args.PlainVerb         = "code"
	Join           args.Verb[CodeArgs]    = "join"
	Quit           args.PlainVerb         = "quit"
	Disband        args.PlainVerb         = "disband"
	Expel          args.Verb[MemberArgs]  = "expel"
	Appoint        args.Verb[AppointArgs] = "appoint"
	BindChat       args.Verb[BindArgs]    = "bind"
	UnbindChats    args.PlainVerb         = "unbind"
	RenewCode      args.PlainVerb         = "recode"
	PostInvitation args.PlainVerb         = "post"
	Sponsor        args.Verb[SponsorArgs] = "sponsor"
	Give           args.Verb[AmountArgs]  = "give"
	Cover          args.Verb[CoverArgs]   = "cover"
	GiveTyped      args.Verb[GoodArgs]    = "given"
	TakeTyped      args.Verb[GoodArgs]    = "taken"
)

// The places of guilds.
const (
	Guild      args.PlainPlace         = "guild"
	Invitation args.Place[CodeArgs]    = "invite"
	Members    args.Place[PageArgs]    = "members"
	Member     args.Place[MemberArgs]  = "member"
	Manage     args.PlainPlace         = "manage"
	Share      args.PlainPlace         = "share"
	Barracks   args.PlainPlace         = "barracks"
	Confirm    args.Place[ConfirmArgs] = "sure"
)

// CodeArgs carry an invitation code.
type CodeArgs struct {
	Code typed.Code
}

// MemberArgs name a member.
type MemberArgs struct {
	Player games.PlayerID
}

// AppointArgs give a member a rank.
type AppointArgs struct {
	Player games.PlayerID
	Rank   rules.GuildRank
}

// SponsorArgs confirm the price of a clone.
type SponsorArgs struct {
	Price rules.Coins
	Seal  int // of the bill that was shown
}

// FoundArgs confirm the bill of a new guild.
type FoundArgs struct {
	Seal int
}

// BindArgs tell that the player has agreed to replace the platform's bound chat.
type BindArgs struct {
	Replace bool
}

// CoverArgs name a gift to the chest, and the trip that it pays for.
type CoverArgs struct {
	Good   rules.Good
	Amount int
	Size   rules.Size
	Forage int
}

// ConfirmArgs name a step to confirm, and the member whom it is about.
type ConfirmArgs struct {
	Step   Confirmation
	Player games.PlayerID
}

// A Confirmation is a step that cannot be undone, and so asks first.
type Confirmation int

// The steps that ask first.
const (
	Quitting Confirmation = iota
	Disbanding
	Expelling
	Crowning
	Rebinding
)
