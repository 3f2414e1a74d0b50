package route

import (
	"gatehouse/games"
	"gatehouse/games/internal/args"
	"gatehouse/games/portal/internal/rules"
)

// The verbs of raids.
const (
	StartGuide args.PlainVerb          = "guide"
	ChooseGift args.Verb[GiftArgs]     = "choose"
	Borrow     args.PlainVerb          = "borrow"
	Depart     args.Verb[DepartArgs]   = "depart"
	Step       args.Verb[WalkArgs]     = "step"
	Run        args.Verb[WalkArgs]     = "run"
	GoTo       args.Verb[GoToArgs]     = "goto"
	Decide     args.Verb[DecideArgs]   = "snare"
	Order      args.Verb[OrderArgs]    = "order"
	Settle     args.Verb[Slot]         = "settle"
	Leave      args.Verb[Slot]         = "leave"
	TakeHelm   args.Verb[TakeHelmArgs] = "helm"
	PassHelm   args.Verb[PassHelmArgs] = "pass"
	Aid        args.Verb[AidArgs]      = "aid"
)

// The places of raids.
const (
	Raid         args.Place[Slot]         = "raid"
	ConfirmLeave args.Place[Slot]         = "leave"
	ChooseHelm   args.Place[SlotPageArgs] = "pass"
	Card         args.Place[CardArgs]     = "card"
)

// GiftArgs choose the newcomer's gift: authority, or else an estate.
type GiftArgs struct {
	Authority bool
}

// DepartArgs confirm the bill of a raid.
type DepartArgs struct {
	Slot   Slot
	Forage int // the level to forage on, or 0
	Lean   bool
	Seal   int // of the bill that was shown
}

// WalkArgs say which way to walk.
type WalkArgs struct {
	Slot      Slot
	Direction rules.Direction
}

// GoToArgs name the cell to walk to.
type GoToArgs struct {
	Slot Slot
	Spot rules.Spot
}

// DecideArgs say whether to open a trapped chest.
type DecideArgs struct {
	Slot Slot
	Open bool
}

// OrderArgs name an order in a fight.
type OrderArgs struct {
	Slot  Slot
	Order rules.Order
}

// TakeHelmArgs name a raid of the player's guild.
type TakeHelmArgs struct {
	Size   rules.Size
	RaidID int
}

// PassHelmArgs name who is to steer, or Nobody.
type PassHelmArgs struct {
	Size   rules.Size
	Player games.PlayerID
}

// AidArgs name the help sent to a raid of the player's guild.
type AidArgs struct {
	Size   rules.Size
	RaidID int
	Aid    rules.Aid
}

// CardArgs name a guild's raid. Only the guild and its chats know RaidID.
type CardArgs struct {
	Owner  int
	Size   rules.Size
	RaidID int
}
