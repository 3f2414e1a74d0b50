package route

import (
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/fort"
)

// A WarID names a war, and is the topic of its cards.
type WarID int

// The verbs of wars.
const (
	SwitchWars   args.Verb[bool]        = "wars" // true switches them off
	ChooseTier   args.Verb[fort.Tier]   = "garrison"
	Enlist       args.Verb[bool]        = "enlist" // true stands down
	StormInWar   args.Verb[WarFortArgs] = "assault"
	PickChampion args.Verb[SeatArgs]    = "champion"
	PickFort     args.Verb[SeatArgs]    = "pickfort"
	TakeSeat     args.Verb[SeatArgs]    = "relieve"
)

// The places of wars.
const (
	War       args.PlainPlace           = "war"
	WarRules  args.PlainPlace           = "warrules"
	WarOrders args.PlainPlace           = "orders"
	WarTable  args.Place[WarTableArgs]  = "wartable"
	WarCard   args.Place[WarCardArgs]   = "warcard"
	WarResult args.Place[WarID]         = "warend"
	WarForts  args.Place[WarSideArgs]   = "warforts"
	WarFort   args.Place[WarFortArgs]   = "warfort"
	WarReplay args.Place[WarReplayArgs] = "warreplay"
	Champions args.Place[PageArgs]      = "champions"
	Builders  args.Place[PageArgs]      = "builders"
	Builder   args.Place[SeatArgs]      = "builder"
)

// WarSideArgs name the rival's forts in a war, or the guild's own.
type WarSideArgs struct {
	War WarID
	Own bool
}

// WarFortArgs name one of those forts, from 0.
type WarFortArgs struct {
	Side WarSideArgs
	Fort int
}

// WarReplayArgs name a war's storm, from 0.
type WarReplayArgs struct {
	War   WarID
	Storm int
}

// WarCardArgs name a war, and the side in whose chat its card stands.
type WarCardArgs struct {
	War  WarID
	Side int
}

// SeatArgs name a place in the guild's army of a war, from 0.
type SeatArgs struct {
	War  WarID
	Seat int
}

// WarTableArgs name a page of this season's table, or of the last one's.
type WarTableArgs struct {
	LastSeason bool
	Page       int
}
