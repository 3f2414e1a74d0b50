// Package route names Portal's verbs and places with their arguments, so that the jobs
// link to each other's screens without importing each other.
//
// Buttons that were sent and notices that are stored carry these names, and the fields in
// their order. Add fields at the end only. What serves both a base and a hall starts with a Side.
package route

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/rules"
)

// The places of the whole game.
const (
	Current args.PlainPlace      = ""
	Help    args.Place[PageArgs] = "help"
)

// PageArgs name a page of a list, from 0.
type PageArgs struct {
	Page int
}

// SlotPageArgs name a page of a list that belongs to a squad.
type SlotPageArgs struct {
	Slot Slot
	Page int
}

// A Side says whose base a command or place is about.
type Side int

// The sides: the player's own base, and their guild's hall.
const (
	Own Side = iota
	Hall
)

// A Slot names one of a player's squads, and its raid. It is stored in saves.
type Slot struct {
	Side Side       `cbor:",omitempty"`
	Size rules.Size `cbor:",omitempty"`
}

// Borrowed stands for the size in the Slot of a raid with the Tower's clones.
const Borrowed = rules.SizeCount

// HelpPages names the pages of the help, in order.
var HelpPages = []string{"raid", "fight", "skills", "squad", "home", "trade", "guild", "week", "map", "relics", "forts"}

// HelpOn returns the place of one of the HelpPages.
func HelpOn(page string) games.Place { return Help.At(PageArgs{Page: slices.Index(HelpPages, page)}) }

// A Seal stands for a bill that a screen has shown. Package till makes and checks them.
type Seal int
