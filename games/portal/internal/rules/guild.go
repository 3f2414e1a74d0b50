package rules

// A GuildRank is what a member may do.
type GuildRank int

// The ranks, from the lowest. They are stored, so their order stays.
const (
	Member GuildRank = iota
	Officer
	Leader
)
