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
	// auditFirst is the number of the oldest entry that retention has left.
	auditFirst = games.Record[int]("admin/audit/first")
	pruneBatch = 200
)

// An entry is one action in the audit log.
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
	kept := count - auditFirst.Value(d)
	page := ui.Paged(kept, auditPage, asked)
	s.Say(games.T("admin.audit").N("count", kept))
	for i := page.From; i < page.To; i++ {
		e := auditEntry(count - 1 - i).Value(d)
		s.Say(games.Gap(), games.Join(" · ", games.Bold(games.Moment(e.At)), games.Who(e.Admin), games.Sym(e.Account)), games.Clip(e.Done, maxEntry))
	}
	s.Row(page.Turners(games.At("audit"))...)
	return s
}

// Prune implements games.Pruner, for the audit log.
func (adminMenu) Prune(w games.World, before time.Time, _ string) (next string) {
	first, count := auditFirst.Value(w), auditCount.Value(w)
	for n := first; n < count && auditEntry(n).Value(w).At.Before(before); n++ {
		if n == first+pruneBatch {
			return "more"
		}
		auditEntry(n).Delete(w)
		auditFirst.Put(w, n+1)
	}
	return ""
}
