package admin

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

func records() []games.Claim {
	return []games.Claim{
		games.Holds[int](string(menu.AuditCount)),
		games.Holds[int](string(auditFirst)),
		games.Holds[menu.AuditEntry]("audit/*"),
		games.Holds[int](string(reportCount)),
		games.Holds[games.PlayerID]("report/*"),
		games.Holds[[]report]("player/*/reports"),
		games.Holds[notepad]("player/*/notepad").Disposable(),
		games.Holds[giftJob](string(giftRecord)),
		games.Holds[int]("player/*/lastgift"),
		games.Holds[broadcast](string(broadcastRecord)),
	}
}
