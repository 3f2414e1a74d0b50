package route

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

// The verbs of the holding, its squads and the Den.
const (
	Collect     args.Verb[Side]           = "collect"
	DoWork      args.Verb[DoWorkArgs]     = "work"
	ToggleClone args.Verb[ToggleArgs]     = "toggle"
	TakeJob     args.Verb[JobArgs]        = "job"
	Send        args.Verb[SendArgs]       = "send"
	CallBack    args.Verb[ExpeditionArgs] = "callback"
)

// The places of the holding, its squads and the Den.
const (
	Home       args.Place[Side]           = "home"
	Squad      args.Place[SquadArgs]      = "squad"
	Roster     args.Place[SlotPageArgs]   = "roster"
	Forage     args.Place[Slot]           = "forage"
	Portals    args.Place[Side]           = "portals"
	Holding    args.Place[Side]           = "holding"
	Plots      args.Place[PlotsArgs]      = "plots"
	Shop       args.Place[ShopArgs]       = "shop"
	Work       args.Place[WorkArgs]       = "work"
	Den        args.PlainPlace            = "den"
	Expedition args.Place[ExpeditionArgs] = "expedition"
	Landmarks  args.PlainPlace            = "landmarks"
)

// SquadArgs name a squad, and the level to forage on or 0.
type SquadArgs struct {
	Slot   Slot
	Forage int
	Lean   bool
}

// ToggleArgs name a clone by its number, and the page of the roster to return to.
type ToggleArgs struct {
	Slot  Slot
	Clone int
	Page  int
}

// PlotsArgs ask for the buildings to build, or to raze.
type PlotsArgs struct {
	Side Side
	Task economy.Task
}

// ShopArgs name a workshop.
type ShopArgs struct {
	Side Side
	Shop rules.Building
}

// WorkArgs ask for the bill of a work.
type WorkArgs struct {
	Side Side
	Work economy.Work
}

// DoWorkArgs confirm the bill of a work.
type DoWorkArgs struct {
	Side Side
	Work economy.Work
	Seal Seal
}

// ExpeditionArgs name one of the player's own squads.
type ExpeditionArgs struct {
	Size rules.Size
}

// SendArgs confirm the fare of an expedition of one of economy.Lengths.
type SendArgs struct {
	Size   rules.Size
	Length int
	Seal   Seal
}

// JobArgs name one of economy.Jobs.
type JobArgs struct {
	Job      int
	StayHome bool
}

// SquadAt returns the place of the bill of a squad's next raid.
func SquadAt(s Side, size rules.Size) games.Place {
	return Squad.At(SquadArgs{Slot: Slot{Side: s, Size: size}})
}
