package route

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
)

// StormSlot is what the buttons of a storm carry. A player has one storm at a time.
var StormSlot = Slot{Size: Borrowed + 1}

// The verbs of forts.
const (
	ChangeFort args.Verb[ChangeArgs]     = "fit"
	BuildForMe args.Verb[Site]           = "autofort"
	UndoFort   args.Verb[Site]           = "unfit"
	CopyFort   args.PlainVerb            = "copyfort"
	ProveFort  args.Verb[ProveArgs]      = "prove"
	StormFort  args.Verb[games.PlayerID] = "storm"
	Practise   args.Verb[fort.Tier]      = "practise"
	PostFort   args.PlainVerb            = "postfort"
)

// The places of forts.
const (
	OwnFort    args.PlainPlace            = "myfort"
	Fort       args.Place[games.PlayerID] = "fort"
	ShareFort  args.PlainPlace            = "fortlink"
	Practice   args.PlainPlace            = "practice"
	Editor     args.Place[Site]           = "editor"
	EditBand   args.Place[BandArgs]       = "band"
	MoveBand   args.Place[BandArgs]       = "posts"
	EditTraps  args.Place[Site]           = "traps"
	EditGates  args.Place[Site]           = "gates"
	EditLayout args.Place[Site]           = "layout"
	// Stormed takes how many storms of the player's own fort came later than the one to replay.
	Stormed   args.Place[int] = "stormed"
	OwnReplay args.PlainPlace = "replay"
)

// A Site says which of a player's two forts is meant.
type Site int

// The sites: the fort that anybody can storm, and the one for the guild's wars.
const (
	OpenSite Site = iota
	WarSite
	SiteCount
)

// Valid reports whether there is such a site.
func (s Site) Valid() bool { return s == OpenSite || s == WarSite }

// ChangeArgs are one change of a fort.
type ChangeArgs struct {
	Site   Site
	Change fort.Change
}

// BandArgs name a band of a fort.
type BandArgs struct {
	Site Site
	Band dungeon.Band
}

// ProveArgs start a builder's own storm. Pass shows that the editor has found no flaw in the plan.
type ProveArgs struct {
	Site Site
	Pass int
}
