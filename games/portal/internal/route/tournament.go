package route

import (
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/economy"
)

// The places of tournaments.
const (
	Table      args.Place[TableArgs]      = "top"
	Badges     args.PlainPlace            = "badges"
	GuildTable args.Place[GuildTableArgs] = "guilds"
)

// TableArgs name a page of a tournament's table.
type TableArgs struct {
	Portal int            // the size plus one, or 0 for the player's largest
	Season economy.Season // 0 for the open tournament
	Page   int
}

// GuildTableArgs choose the week.
type GuildTableArgs struct {
	LastWeek bool
}
