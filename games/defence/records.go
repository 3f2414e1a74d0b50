package defence

import (
	"time"

	"gatehouse/games"
)

// Records implements games.RecordOwner.
func (game) Records() []games.Claim {
	return []games.Claim{
		games.Holds[profile]("player/*/defence"),
		games.Holds[mapCollection]("player/*/defence/atlas"),
		games.Holds[matchID]("player/*/defence/seat/*"),
		games.Holds[match](matchPrefix + "*"),
		games.Holds[ticket](queuePrefix + "**"),
	}
}

// Prune implements games.Pruner.
func (game) Prune(w games.World, before time.Time, cursor string) string {
	return table.Prune(w, before, cursor)
}
