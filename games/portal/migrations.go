package portal

import (
	"gatehouse/games"
	kit "gatehouse/games/kit/tournament"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/tournament"
)

var _ games.Migrator = game{}

// Migrations implements games.Migrator.
func (game) Migrations() []games.Migration {
	return []games.Migration{
		games.Migrate("note each player's raid in its squad", "player/*/portal/raid/*", raid.NoteRaidInSquad),
		games.Migrate("note each guild's raid in its squad", "portal/guild/*/raid/*", raid.NoteRaidInSquad),
		games.Migrate("mark players' squads that have not scored", "player/*/portal/base", tournament.MarkScoreless),
		games.Migrate("mark guilds' squads that have not scored", "portal/guild/*/base", tournament.MarkScoreless),
		kit.CountRounds("portal/tourney/*"),
	}
}
