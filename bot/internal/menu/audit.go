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
}

// AuditEntryAt is the record of an entry, counted from 0.
func AuditEntryAt(n int) games.Record[AuditEntry] {
	return games.Record[AuditEntry]("audit/" + games.Ordered(n))
}

// Audit notes what the admin w.Player() has done.
func Audit(w World, done games.Text) {
	n := AuditCount.Value(w)
	AuditEntryAt(n).Put(w, AuditEntry{w.Now(), w.Account().String(), w.Player(), done})
	AuditCount.Put(w, n+1)
}
