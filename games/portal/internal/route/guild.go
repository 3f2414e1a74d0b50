package route

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/economy"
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
	JoinListed     args.Verb[GuildArgs]   = "apply"
	Unapply        args.PlainVerb         = "unapply"
	Admit          args.Verb[AdmitArgs]   = "admit"
	SetJoining     args.Verb[JoiningArgs] = "joining"
	Rename         args.PlainVerb         = "rename"
	SetNotice      args.PlainVerb         = "notice"
	SetEmblem      args.Verb[EmblemArgs]  = "emblem"
	Hush           args.Verb[bool]        = "hush"
	Dedicate       args.Verb[int]         = "stone"
	DedicateTyped  args.PlainVerb         = "stones"
	CallRaid       args.Verb[int]         = "call" // in so many minutes
	CallRaidTyped  args.PlainVerb         = "callat"
	SignUp         args.Verb[SignUpArgs]  = "signup"
	CallOff        args.Verb[CallArgs]    = "calloff"
)

// The places of guilds.
const (
	Guild      args.PlainPlace           = "guild"
	Invitation args.Place[CodeArgs]      = "invite"
	Members    args.Place[PageArgs]      = "members"
	Member     args.Place[MemberArgs]    = "member"
	Manage     args.PlainPlace           = "manage"
	Share      args.PlainPlace           = "share"
	Barracks   args.PlainPlace           = "barracks"
	Confirm    args.Place[ConfirmArgs]   = "sure"
	Directory  args.Place[DirectoryArgs] = "find"
	Listing    args.Place[GuildArgs]     = "listing"
	Joining    args.PlainPlace           = "joining"
	Applicants args.PlainPlace           = "asking"
	Emblem     args.Place[EmblemArgs]    = "emblem"
	Glory      args.PlainPlace           = "glory"
	Monument   args.PlainPlace           = "monument"
	Board      args.Place[BoardArgs]     = "board"
	Muster     args.PlainPlace           = "muster"
	CallCard   args.Place[CallArgs]      = "call"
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
	Rank   economy.GuildRank
}

// SponsorArgs confirm the price of a clone.
type SponsorArgs struct {
	Seal Seal
}

// FoundArgs confirm the bill of a new guild.
type FoundArgs struct {
	Seal Seal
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

// GuildArgs name a guild of the directory.
type GuildArgs struct {
	Guild int
}

// DirectoryArgs name a page of the guilds in the player's language, or in any.
type DirectoryArgs struct {
	AnyLanguage bool
	Page        int
}

// AdmitArgs answer an applicant.
type AdmitArgs struct {
	Player games.PlayerID
	Yes    bool
}

// JoiningArgs set who may join, and whether the directory shows the guild.
type JoiningArgs struct {
	Policy int
	Listed bool
}

// EmblemArgs carry an emblem.
type EmblemArgs struct {
	Shape, Colour, Pattern, Sign int
}

// EmblemArgsOf returns the arguments that carry an emblem.
func EmblemArgsOf(e economy.Emblem) EmblemArgs { return EmblemArgs{e[0], e[1], e[2], e[3]} }

// Emblem returns the emblem, and whether each part is one of its choices.
func (a EmblemArgs) Emblem() (economy.Emblem, bool) {
	e := economy.Emblem{a.Shape, a.Colour, a.Pattern, a.Sign}
	for part, choice := range e {
		if choice < 0 || choice >= economy.EmblemChoices[part] {
			return economy.Emblem{}, false
		}
	}
	return e, true
}

// BoardArgs name a page of this week's gifts, or of all.
type BoardArgs struct {
	Ever bool
	Page int
}

// CallArgs name a guild's call to a raid. Only the guild and its chats know Call.
type CallArgs struct {
	Guild, Call int
}

// SignUpArgs answer a call.
type SignUpArgs struct {
	Call int
	Out  bool
}
