package admin

import (
	"strconv"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const (
	// auditPage entries of maxEntry units fit one message.
	auditPage = 6
	maxEntry  = 240
	// moderatedEntries is how far back a moderator's log goes, among all entries.
	moderatedEntries = 300
	// undoTime is how long an action can be undone.
	undoTime = 7 * 24 * time.Hour

	// auditFirst is the number of the oldest entry that retention has left.
	auditFirst = games.Record[int]("admin/audit/first")
	pruneBatch = 200

	undo games.Verb = "undo"
)

func canUndo(w menu.World, e menu.AuditEntry) bool {
	return e.Undo.Verb != "" && !e.Undone && w.Now().Sub(e.At) < undoTime
}

func (m *adminMenu) undoActions() []action {
	return []action{{verb: undo, moderates: true, button: numbered, run: m.undo}}
}

// undo takes back the entry with a number, counted from 1, or else the account's own last one that can be.
func (m *adminMenu) undo(o order) (result, error) {
	count, n := menu.AuditCount.Value(o), readNumber(o.words)
	for i := count; o.words == "" && n < 0 && i > 0 && o.Now().Sub(menu.AuditEntryAt(i-1).Value(o).At) < undoTime; i-- {
		if e := menu.AuditEntryAt(i - 1).Value(o); e.Account == o.Account().String() && canUndo(o, e) {
			n = i
		}
	}
	key := menu.AuditEntryAt(max(n, 1) - 1)
	e := key.Value(o)
	inverse, known := m.actions[e.Undo.Verb]
	switch {
	case n < 1 || !known || !canUndo(o, e):
		return result{}, games.RefuseAt(games.At("audit"), games.T("staff.undo.closed"))
	case e.Target != games.Nobody && o.Joined(e.Target).IsZero():
		return result{}, games.Refuse(games.T("admin.find.none"))
	}
	if err := m.actions[e.Verb].permit(o, e.Target); err != nil {
		return result{}, err
	}
	for i := n; i < count && e.Undo.Subject != ""; i++ {
		if later := menu.AuditEntryAt(i).Value(o); later.Undo.Subject == e.Undo.Subject && !later.Undone {
			return result{}, games.Refuse(games.T("staff.undo.later").N("number", i+1))
		}
	}
	back := order{World: o.World, verb: inverse.verb, target: e.Target, words: e.Undo.Words, confirmed: true, undoing: true}
	if inverse.verb == takeGiftBack && !o.confirmed {
		o.words = strconv.Itoa(n)
		return o.ask(giftShortfall(back), games.T("staff.button.undo"))
	}
	r, err := inverse.run(back)
	e.Undone = true
	key.Put(o, e)
	return result{done: games.Join(" ", games.T("staff.undo.done").N("number", n), r.done), show: games.At("audit")}, err
}

// auditScreen shows a moderator only what a moderator may do.
func (m *adminMenu) auditScreen(w menu.World, asked int) (s games.Screen) {
	count := menu.AuditCount.Value(w)
	kept := count - auditFirst.Value(w)
	numberAt := func(i int) int { return count - i }
	if !w.Admin() {
		var seen []int
		for n := count; n > count-min(kept, moderatedEntries); n-- {
			if e := menu.AuditEntryAt(n - 1).Value(w); m.actions[e.Verb].moderates && (e.Verb != undo || e.Admin == w.Player()) {
				seen = append(seen, n)
			}
		}
		kept, numberAt = len(seen), func(i int) int { return seen[i] }
	}
	page := ui.Paged(kept, auditPage, asked)
	s.Say(games.T("admin.audit").N("count", kept))
	var undos []games.Button
	for i := page.From; i < page.To; i++ {
		n := numberAt(i)
		e := menu.AuditEntryAt(n - 1).Value(w)
		heading := games.Bold(games.Sym("№" + strconv.Itoa(n)))
		head := games.Join(" · ", heading, games.Moment(e.At), games.Who(e.Admin), games.Sym(e.Account))
		if e.Undone {
			head = games.Join(" · ", head, games.T("staff.undo.undone"))
		}
		s.Say(games.Gap(), head, games.Clip(e.Done, maxEntry))
		if canUndo(w, e) && m.actions[e.Verb].permit(w, e.Target) == nil {
			undos = append(undos, games.Do(games.T("staff.button.undoing").N("number", n), undo, n).Danger())
		}
	}
	s.Grid(2, undos...)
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
