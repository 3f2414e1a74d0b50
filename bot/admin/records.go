package admin

import (
	"gatehouse/games"
)

// Records implements games.RecordOwner.
func (adminMenu) Records() []games.Claim {
	return []games.Claim{
		games.Holds[int](string(auditCount)),
		games.Holds[int](string(auditFirst)),
		games.Holds[entry]("audit/*"),
		games.Holds[int](string(reportCount)),
		games.Holds[games.PlayerID]("report/*"),
		games.Holds[[]report]("player/*/reports"),
		games.Holds[notepad]("player/*/notepad"),
		games.Holds[broadcast](string(broadcastRecord)),
	}
}
