package portal

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/games/portal/internal/war"
)

// Settings implements games.Configurable.
func (game) Settings() []games.Setting {
	return []games.Setting{state.Pace, state.Gift, state.TowerPrize, state.Market, war.Setting}
}

// Boosts implements games.Boosted.
func (game) Boosts() []games.Boost {
	return []games.Boost{state.PearlBoost, state.HarvestBoost, state.JobBoost, war.Boost}
}

// Strike implements games.Striker. It takes out the player's own squads; a guild's is disqualified by a tool.
func (game) Strike(w games.World, week games.Week, struck bool) error {
	tournament.Strike(w, state.Owner(w.Player()), week, struck)
	return nil
}
