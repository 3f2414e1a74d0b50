// Package upgrade holds Portal's migrations. It is the only package that knows the shapes which earlier releases stored.
package upgrade

import (
	"strings"

	"gatehouse/games"
	"gatehouse/games/kit/tournament"
	"gatehouse/games/portal/internal/guild"
	"gatehouse/games/portal/internal/state"
)

const (
	playerBases, guildBases = "player/*/portal/base", "portal/guild/*/base"
	playerRaids, guildRaids = "player/*/portal/raid/*", "portal/guild/*/raid/*"
)

// Migrations returns them in their order. A record that is written in today's shape loses the fields that are
// gone from it, so the migration that reads such a field comes before any other that writes its record.
func Migrations() []games.Migration {
	return []games.Migration{
		games.Migrate("count allowances and free clones by account", state.Saves, countByAccount),
		games.Migrate("count the Tower's loans by account", playerBases, countLoan),
		games.Migrate("date and credit guilds' members", state.GuildPrefix+"*", completeGuild),
		games.Migrate("take the bands out of the cells of players' levels", playerBases, convertBase),
		games.Migrate("take the bands out of the cells of guilds' levels", guildBases, convertBase),
		games.Migrate("convert players' raids", playerRaids, convertRaid),
		games.Migrate("convert guilds' raids, and give each a party", guildRaids, convertRaid),
		games.Migrate("give each guild's report a party", "portal/guild/*/report/*", convertReport),
		games.Migrate("note when each lot ends", "portal/lot/**", dateLot),
		games.Migrate("mark players' squads that have not scored", playerBases, markScoreless),
		games.Migrate("mark guilds' squads that have not scored", guildBases, markScoreless),
		tournament.CountRounds("portal/tourney/*"),
		games.Migrate("credit the days on which players have raided", playerBases, creditDays),
		games.Migrate("index guilds' names by their looks", "portal/named/**", indexName),
	}
}

func indexName(w games.World, key string, id state.GuildID) error {
	w.Delete(key)
	guild.Named(strings.TrimPrefix(key, "portal/named/")).Put(w, id)
	return nil
}
