package people

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

// Appointed lists the accounts that became admins by an invitation. Those of the admins setting are not stored.
const Appointed = games.Record[[]Account]("world/admins")

// InvitationRecord holds the latest invitation, so a new one ends the one before.
const InvitationRecord = games.Record[Invitation]("world/invitation")

// InvitationLife is how long an invitation is good for.
const InvitationLife = 15 * time.Minute

// An Invitation makes an admin of the first account that sends its code in private.
type Invitation struct {
	Code typed.Code
	// Until is in real time, whatever the games' clock shows. It is zero once the code is spent.
	Until time.Time
}

// Dismiss takes an appointed admin's rights away, and reports whether the account had them.
func Dismiss(tx store.Tx, account Account) bool {
	all := Appointed.Value(tx)
	i := slices.Index(all, account)
	if i >= 0 {
		Appointed.Put(tx, slices.Delete(all, i, i+1))
	}
	return i >= 0
}
