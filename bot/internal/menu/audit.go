package menu

import (
	"time"

	"gatehouse/games"
)

// AuditCount is how many entries the audit log has had.
const AuditCount = games.Record[int]("admin/audit")

// An AuditEntry is one action of an admin.
type AuditEntry struct {
	At      time.Time
	Account string
	Admin   games.PlayerID
	Done    games.Text
	// Verb is the action, and Target the player whom it was about.
	Verb   games.Verb     `cbor:",omitempty"`
	Target games.PlayerID `cbor:",omitempty"`
	Undo   Undo           `cbor:",omitzero"`
	Undone bool           `cbor:",omitempty"`
}

// An Undo is the order that takes an action back.
type Undo struct {
	Verb  games.Verb
	Words string `cbor:",omitempty"`
	// Subject names what the action has set. A later action on the same subject must be undone first.
	Subject string `cbor:",omitempty"`
}

// AuditEntryAt is the record of an entry, counted from 0.
func AuditEntryAt(n int) games.Record[AuditEntry] {
	return games.Record[AuditEntry]("audit/" + games.Ordered(n))
}

// Audit notes what the admin w.Player() has done.
func Audit(w World, done games.Text) { AuditEntry{Done: done}.Add(w) }

// Add notes the entry as w.Player()'s, now.
func (e AuditEntry) Add(w World) {
	n := AuditCount.Value(w)
	e.At, e.Account, e.Admin = w.Now(), w.Account().String(), w.Player()
	AuditEntryAt(n).Put(w, e)
	AuditCount.Put(w, n+1)
}
