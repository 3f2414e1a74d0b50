package portal

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/portal/internal/guild"
	"gatehouse/games/portal/internal/holding"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/squad"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/games/portal/internal/war"
)

// Repair implements games.Repairer. Each step relies on those before it.
func (game) Repair(w games.World, r games.Repair) error {
	if err := tournament.RepairRounds(w, r); err != nil {
		return err
	}
	holding.RepairSaves(w, r)
	raid.Repair(w, r, state.Owners(w, r))
	squad.RepairExpeditions(w, r)
	tournament.RepairEntries(w, r)
	storm.Repair(w, r)
	war.Repair(w, r)
	return errors.Join(market.Repair(w, r), guild.Repair(w, r))
}
