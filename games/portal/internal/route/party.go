package route

import (
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/rules"
)

// The verbs of a guild's party.
const (
	Scout     args.Verb[GuildRaid]     = "scout"
	RestScout args.Verb[GuildRaid]     = "rest"
	ScoutStep args.Verb[ScoutStepArgs] = "sneak"
	ScoutDeed args.Verb[DeedArgs]      = "deed"
	Support   args.Verb[SupportArgs]   = "support"
	UseLure   args.Verb[LureArgs]      = "lure"
)

// ScoutHelp explains scouts, vaults and supports, and leads back to a raid.
const ScoutHelp args.Place[Slot] = "scouting"

// A GuildRaid names a raid of the player's guild.
type GuildRaid struct {
	Size   rules.Size
	RaidID int
}

// ScoutStepArgs say which way a scout steps.
type ScoutStepArgs struct {
	Raid      GuildRaid
	Direction dungeon.Direction
	Warned    bool // the button showed that the scout would be seen
}

// DeedArgs name a scout's deed.
type DeedArgs struct {
	Raid GuildRaid
	Deed party.Deed
}

// SupportArgs name a support.
type SupportArgs struct {
	Raid    GuildRaid
	Support party.Support
}

// LureArgs name the band that a lure is on offer for.
type LureArgs struct {
	Raid GuildRaid
	Band dungeon.Band
}
