package admin

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/store"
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
		games.Holds[bool]("giftee/**").Rebuilt(func(w games.World, key string) error {
			games.Record[bool](key).Put(w, true)
			return nil
		}),
		games.Holds[broadcast](string(broadcastRecord)),
	}
}

func migrations() []menu.Migration {
	return []menu.Migration{
		{About: "unrank the banned", Keys: people.Profiles, Run: func(w menu.World, entry store.Entry) error {
			if p := games.PlayerOf(entry.Key); w.Banned(p) {
				return menu.EnforceRanking(w, p)
			}
			return nil
		}},
		{About: "drop the job that did so for bans for good", Run: func(w menu.World, _ store.Entry) error {
			w.Delete("admin/oldbans")
			w.Cancel("oldbans")
			return nil
		}},
		{About: "mark who has had the gift that is being paid", Keys: "player/*/lastgift", Run: func(w menu.World, entry store.Entry) error {
			if job := giftRecord.Value(w); job.Running && games.Record[int](entry.Key).Value(w) == job.Number {
				gifteeOf(job.Number, games.PlayerOf(entry.Key)).Put(w, true)
			}
			w.Delete(entry.Key)
			return nil
		}},
	}
}
