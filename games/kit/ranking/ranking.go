// Package ranking keeps tables ordered by score. A tie goes to whoever got there first.
//
// A table is an index ordered by score, time and id. Counters for every prefix
// of that order find a member's place at the same cost in a table of any size.
package ranking

import (
	"fmt"
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

// maxScore is the highest score that a table tells apart.
const maxScore = 1<<32 - 1

const (
	digits = "0123456789abcdef"
	// depth is the digits of a position that are counted: the score's eight and the second's nine.
	depth = 17
)

// A Table is the name of a ranking of members of type M.
type Table[M ~int] string

// A Row is one member's result.
type Row[M ~int] struct {
	Member M
	Score  int
	At     time.Time
}

func (r Row[M]) position() string {
	fromTop := maxScore - min(max(r.Score, 0), maxScore)
	return fmt.Sprintf("%08x%09x%08x", fromTop, r.At.Unix(), r.At.Nanosecond()) + games.Ordered(r.Member)
}

func (t Table[M]) key(part string) string { return "rank/" + string(t) + "/" + part }

func (t Table[M]) member(m M) games.Record[result[M]] {
	return games.Record[result[M]](t.key("member/" + games.Ordered(m)))
}

// Set enters a member's result, in place of their earlier one, unless that is struck.
func (t Table[M]) Set(tx store.Tx, row Row[M]) {
	if tx.Get(string(t.struck(row.Member))) != nil {
		return
	}
	t.unlist(tx, row.Member)
	t.member(row.Member).Put(tx, result[M]{Row: row})
	games.Record[Row[M]](t.key("order/"+row.position())).Put(tx, row)
	t.count(tx, row, 1)
}

// Remove takes a member's result out for good, also one that is hidden.
func (t Table[M]) Remove(tx store.Tx, m M) {
	t.unlist(tx, m)
	t.hidden(m).Delete(tx)
	t.struck(m).Delete(tx)
}

func (t Table[M]) hidden(m M) games.Record[Row[M]] {
	return games.Record[Row[M]](t.key("hidden/" + games.Ordered(m)))
}

// Hide takes a member's result out, and keeps it for Unhide.
func (t Table[M]) Hide(tx store.Tx, m M) {
	if stored, found := t.member(m).Get(tx); found && stored.Place == 0 { // a trimmed result is on no page
		t.hidden(m).Put(tx, stored.Row)
		t.unlist(tx, m)
	}
}

// Unhide puts a hidden result back in its place.
func (t Table[M]) Unhide(tx store.Tx, m M) {
	if row, found := t.hidden(m).Get(tx); found {
		t.hidden(m).Delete(tx)
		t.Set(tx, row)
	}
}

func (t Table[M]) struck(m M) games.Record[Row[M]] {
	return games.Record[Row[M]](t.key("struck/" + games.Ordered(m)))
}

// Strike takes a member's result out and lets no other in, or undoes that. Unhide does not bring it back.
func (t Table[M]) Strike(tx store.Tx, m M, struck bool) {
	if row, found := t.struck(m).Get(tx); found && !struck {
		t.struck(m).Delete(tx)
		t.Set(tx, row)
	}
	if !struck {
		return
	}
	t.Hide(tx, m)
	if row, found := t.hidden(m).Get(tx); found {
		t.hidden(m).Delete(tx)
		t.struck(m).Put(tx, row)
	}
}

func (t Table[M]) unlist(tx store.Tx, m M) {
	old, found := t.member(m).Get(tx)
	if found {
		t.member(m).Delete(tx)
	}
	if found && old.Place == 0 {
		tx.Delete(t.key("order/" + old.position()))
		t.count(tx, old.Row, -1)
	}
}

// Result returns a member's result. Unlike Place, it reads nothing shared.
func (t Table[M]) Result(r store.Reader, m M) (Row[M], bool) {
	stored, found := t.member(m).Get(r)
	return stored.Row, found
}

func (t Table[M]) count(tx store.Tx, row Row[M], delta int64) {
	position := row.position()
	for length := range depth + 1 {
		tx.Add(t.key("count/"+position[:length]), delta)
	}
}

// Size returns how many members have a result.
func (t Table[M]) Size(r store.Reader) int {
	totals := r.Count(t.key("count/"), t.key("trimmed"))
	return int(totals[0] + totals[1])
}

// Top returns the best results, the winner first.
func (t Table[M]) Top(r store.Reader, limit int) []Row[M] { return t.page(r, "", limit) }

// After returns the results that follow a row, which may have left the table since.
func (t Table[M]) After(r store.Reader, row Row[M], limit int) []Row[M] {
	return t.page(r, t.key("order/"+row.position()), limit)
}

func (t Table[M]) page(r store.Reader, after string, limit int) (rows []Row[M]) {
	for _, stored := range games.Scan[Row[M]](r, store.Range{Prefix: t.key("order/"), After: after, Limit: limit}) {
		rows = append(rows, stored.Value)
	}
	return rows
}

// Place returns a member's result and place, counted from 1, or 0 if they have none.
// It reads shared counters, so it belongs in View.
func (t Table[M]) Place(r store.Reader, m M) (row Row[M], place int) {
	stored, found := t.member(m).Get(r)
	row = stored.Row
	if !found || stored.Place > 0 {
		return row, stored.Place
	}
	position := row.position()
	var ahead []string
	for length := range depth {
		for d := 0; digits[d] != position[length]; d++ {
			ahead = append(ahead, t.key("count/"+position[:length]+digits[d:d+1]))
		}
	}
	for _, count := range r.Count(ahead...) {
		place += int(count)
	}
	// What is left is the same score within the same second.
	store.Walk(r, t.key("order/"+position[:depth]), func(entry store.Entry) bool {
		place++
		return entry.Key != t.key("order/"+position)
	})
	return row, place
}
