package defence

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
)

// Records implements games.RecordOwner.
func (game) Records() []games.Claim {
	return []games.Claim{
		games.Holds[duel.Profile]("player/*/defence"),
		games.Holds[duel.MapCollection]("player/*/defence/atlas"),
		games.Holds[route.MatchID]("player/*/defence/seat/*"),
		games.Holds[duel.Match](duel.MatchPrefix + "*"),
		games.Holds[duel.Strikes]("player/*/defence/struck"),
		games.Holds[career.Sides](duel.SidesPrefix + "*").Disposable(),
		games.Holds[duel.Ticket](duel.QueuePrefix + "**"),
	}
}

// Prune implements games.Pruner.
func (game) Prune(w games.World, before time.Time, cursor string) string {
	return duel.Table.Prune(w, before, cursor)
}
