package admin

import (
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const (
	// auditPage entries of maxEntry units fit one message.
	auditPage = 6
	maxEntry  = 240

	auditCount = games.Record[int]("admin/audit")
)

// An entry is one action in the audit log, which is never cut.
type entry struct {
	At      time.Time
	Account string
	Admin   games.PlayerID
	Done    games.Text
}

func auditEntry(n int) games.Record[entry] { return games.Record[entry]("audit/" + games.Ordered(n)) }

func audit(d menu.World, done games.Text) {
	n := auditCount.Value(d)
	auditEntry(n).Put(d, entry{d.Now(), d.Account().String(), d.Player(), done})
	auditCount.Put(d, n+1)
}

func auditScreen(d menu.World, asked int) (s games.Screen) {
	count := auditCount.Value(d)
	page := ui.Paged(count, auditPage, asked)
	s.Say(games.T("admin.audit").N("count", count))
	for i := page.From; i < page.To; i++ {
		e := auditEntry(count - 1 - i).Value(d)
		s.Say(games.Gap(), games.Join(" · ", games.Bold(games.Moment(e.At)), games.Who(e.Admin), games.Sym(e.Account)), games.Clip(e.Done, maxEntry))
	}
	s.Row(page.Turners(games.At("audit"))...)
	return s
}
