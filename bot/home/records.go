package home

import (
	"gatehouse/games"
)

// Records implements games.RecordOwner.
func (start) Records() []games.Claim {
	return []games.Claim{
		games.Holds[record]("player/*/record"),
		games.Holds[linker]("player/*/link"),
		games.Holds[link]("link/*"),
	}
}
