package route

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

// The verbs of raids.
const (
	StartGuide args.PlainVerb          = "guide"
	ChooseGift args.Verb[GiftArgs]     = "choose"
	Borrow     args.PlainVerb          = "borrow"
	Depart     args.Verb[DepartArgs]   = "depart"
	Step       args.Verb[WalkArgs]     = "step"
	GoTo       args.Verb[GoToArgs]     = "goto"
	Decide     args.Verb[DecideArgs]   = "snare"
	Order      args.Verb[OrderArgs]    = "order"
	Settle     args.Verb[Slot]         = "settle"
	Leave      args.Verb[Slot]         = "leave"
	TakeHelm   args.Verb[TakeHelmArgs] = "helm"
	PassHelm   args.Verb[PassHelmArgs] = "pass"
	Use        args.Verb[UseArgs]      = "use"
	Sweep      args.Verb[Slot]         = "sweep"
	OpenChest  args.Verb[ChestArgs]    = "chest"
	Answer     args.Verb[AnswerArgs]   = "answer"
	PickRelic  args.Verb[PickArgs]     = "relic"
	Decline    args.Verb[Slot]         = "decline"
	Redraw     args.Verb[Slot]         = "redraw"
	Propose    args.Verb[Slot]         = "propose"
	ShareRaid  args.Verb[ShareArgs]    = "show"
	Wear       args.Verb[WearArgs]     = "wear"
)

// The places of raids.
const (
	Raid         args.Place[Slot]         = "raid"
	ConfirmLeave args.Place[Slot]         = "leave"
	ChooseHelm   args.Place[SlotPageArgs] = "pass"
	Card         args.Place[CardArgs]     = "card"
	Kit          args.Place[KitArgs]      = "kit"
	SwapRelic    args.Place[PickArgs]     = "swap"
	Journal      args.Place[JournalArgs]  = "journal"
	Wardrobe     args.Place[WearArgs]     = "looks"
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
	Seal   Seal
}

// WalkArgs say which way to walk.
type WalkArgs struct {
	Slot      Slot
	Direction dungeon.Direction
	Outlook   dungeon.Outlook // that the button showed
}

// UseArgs name a tool and where it is carried.
type UseArgs struct {
	Slot   Slot
	Pocket int
	Tool   rules.Tool
}

// ChestArgs name a trapped chest of an outgrown level.
type ChestArgs struct {
	Slot  Slot
	Chest dungeon.Thing
}

// AnswerArgs name a choice of the encounter that the squad stands before.
type AnswerArgs struct {
	Slot   Slot
	Choice int
}

// PickArgs name an offered relic, and the one that makes room for it.
type PickArgs struct {
	Slot        Slot
	Relic, Drop rules.Relic
}

// KitArgs name a page of what a squad carries: tools, relics or skills.
type KitArgs struct {
	Slot Slot
	Part int
}

// JournalArgs name a part of the journal, and its page.
type JournalArgs struct {
	Part, Page int
}

// WearArgs name a look to try on or to buy.
type WearArgs struct {
	Side Side
	Kind economy.Finery
	Item int
}

// ShareArgs name a raid that has ended.
type ShareArgs struct {
	Slot   Slot
	RaidID int
}

// GoToArgs name the cell to walk to.
type GoToArgs struct {
	Slot Slot
	Spot dungeon.Spot
}

// DecideArgs say whether to open a trapped chest.
type DecideArgs struct {
	Slot Slot
	Open bool
}

// OrderArgs name an order in a fight.
type OrderArgs struct {
	Slot  Slot
	Order combat.Order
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

// CardArgs name a guild's raid. Only the guild and its chats know RaidID.
type CardArgs struct {
	Owner  int
	Size   rules.Size
	RaidID int
}
