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

// A Role is what a member of staff may do. It is stored, and typed by owners.
type Role string

// The roles. An owner is an admin.
const (
	NoRole    Role = ""
	Owner     Role = "owner"
	Moderator Role = "moderator"
	Host      Role = "host"
)

// A Helper is a member of staff who is no owner.
type Helper struct {
	Account
	Role Role
}

// Helpers lists them.
const Helpers = games.Record[[]Helper]("world/helpers")

// SetRole gives an account a role in place of the one that it had.
func SetRole(tx store.Tx, account Account, role Role) {
	Dismiss(tx, account)
	helpers := slices.DeleteFunc(Helpers.Value(tx), func(h Helper) bool { return h.Account == account })
	if role == Owner {
		Appointed.Put(tx, append(Appointed.Value(tx), account))
	} else if role != NoRole {
		helpers = append(helpers, Helper{account, role})
	}
	Helpers.Put(tx, helpers)
}
