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

	// auditFirst is the number of the oldest entry that retention has left.
	auditFirst = games.Record[int]("admin/audit/first")
	pruneBatch = 200
)

func auditScreen(d menu.World, asked int) (s games.Screen) {
	count := menu.AuditCount.Value(d)
	kept := count - auditFirst.Value(d)
	page := ui.Paged(kept, auditPage, asked)
	s.Say(games.T("admin.audit").N("count", kept))
	for i := page.From; i < page.To; i++ {
		e := menu.AuditEntryAt(count - 1 - i).Value(d)
		s.Say(games.Gap(), games.Join(" · ", games.Bold(games.Moment(e.At)), games.Who(e.Admin), games.Sym(e.Account)), games.Clip(e.Done, maxEntry))
	}
	s.Row(page.Turners(games.At("audit"))...)
	return s
}

func pruneAudit(w menu.World, before time.Time, _ string) (next string) {
	first, count := auditFirst.Value(w), menu.AuditCount.Value(w)
	for n := first; n < count && menu.AuditEntryAt(n).Value(w).At.Before(before); n++ {
		if n == first+pruneBatch {
			return "more"
		}
		menu.AuditEntryAt(n).Delete(w)
		auditFirst.Put(w, n+1)
	}
	return ""
}
