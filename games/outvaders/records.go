package outvaders

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/board"
)

// Records implements games.RecordOwner.
func (game) Records() []games.Claim {
	return append(races.Records(), games.Holds[save]("player/*/"+saveName), games.Holds[games.Week](string(variedFrom)))
}

// Prune implements games.Pruner.
func (game) Prune(w games.World, before time.Time, cursor string) string {
	return board.Prune(w, "outvaders", before, cursor)
}
