package slash

import (
	"gatehouse/games"
)

// Records implements games.RecordOwner.
func (game) Records() []games.Claim {
	return append(races.Records(), games.Holds[save]("player/*/"+saveName))
}
