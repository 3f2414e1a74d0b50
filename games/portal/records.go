package portal

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	kit "gatehouse/games/kit/tournament"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/games/portal/internal/upgrade"
	"gatehouse/games/portal/internal/war"
)

// Records implements games.RecordOwner.
func (game) Records() []games.Claim {
	return append(slices.Concat(raid.Rushes.Records(), storm.Records(), war.Records()),
		games.Holds[state.Save]("player/*/portal/save"),
		games.Holds[economy.Base]("player/*/portal/base"),
		games.Holds[raid.Ongoing]("player/*/portal/raid/*"),
		games.Holds[raid.Report]("player/*/portal/report/*"),
		games.Holds[tournament.Entry]("player/*/portal/entry/**"),
		games.Holds[economy.Base]("portal/guild/*/base"),
		games.Holds[raid.Ongoing]("portal/guild/*/raid/*"),
		games.Holds[raid.Report]("portal/guild/*/report/*"),
		games.Holds[tournament.Entry]("portal/guild/*/entry/**"),
		games.Holds[string]("portal/guild/*/name"),
		games.Holds[rules.Journal]("player/*/portal/journal"),
		games.Holds[state.Guild](state.GuildPrefix+"*"),
		games.Holds[state.GuildID]("portal/named/**"),
		games.Holds[state.GuildID]("portal/invite/*"),
		games.Holds[state.GuildID](state.DirectoryPrefix+"**"),
		games.Holds[economy.Emblem]("portal/guild/*/emblem"),
		games.Holds[market.Lot]("portal/lot/**"),
		games.Holds[kit.Round[economy.Season]]("portal/tourney/*"),
		games.Holds[tournament.Result]("portal/result/**"),
		games.Holds[state.Owner]("portal/afield/**"),
		games.Holds[state.Owner]("portal/scoreless/**").Disposable(),
		games.Holds[[]state.Owner]("portal/watched/**"),
	)
}

// Prune implements games.Pruner.
func (game) Prune(w games.World, before time.Time, cursor string) string {
	return board.Prune(w, before, cursor, tournament.Tables()...)
}

// Migrations implements games.Migrator.
func (game) Migrations() []games.Migration { return upgrade.Migrations() }
