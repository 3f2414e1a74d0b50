// Package people holds the records of players and groups, which the engine and the menus share.
package people

import (
	"crypto/sha256"
	"fmt"
	"time"

	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

// InboxSize is how many notices wait for a player; older ones go.
const InboxSize = 30

// An Account is a person on one platform.
type Account struct {
	Platform games.Platform
	User     string
}

// String returns the account as the admins setting writes it.
func (a Account) String() string { return string(a.Platform) + ":" + a.User }

// Owner is the record of the player whom the account belongs to.
func (a Account) Owner() games.Record[games.PlayerID] {
	return games.Record[games.PlayerID]("account/" + string(a.Platform) + "/" + a.User)
}

// Gift is the mark that the account has had a gift. It outlasts the player, so it names the account by a hash.
func (a Account) Gift(salt uint64, name string) games.Record[bool] {
	return games.Record[bool](fmt.Sprintf("gift/%x/%s", sha256.Sum224(fmt.Append(nil, salt, a)), name))
}

// A Player is one person's identity and settings.
type Player struct {
	Name    string // cleaned; empty if nothing of it is visible
	Account Account
	Lang    locales.Lang
	// LangChosen keeps the platform's language from replacing Lang.
	LangChosen bool `cbor:",omitempty"`
	// Pictures is nil until the player chooses.
	Pictures *bool `cbor:",omitempty"`
	// Unreachable stops notices until the player writes in private again.
	Unreachable bool `cbor:",omitempty"`
	Joined      time.Time
	// BannedUntil is far ahead for a ban without end.
	BannedUntil time.Time `cbor:",omitzero"`
}

// SeesPictures applies the server's default to a player who has not chosen.
func (p Player) SeesPictures(byDefault bool) bool {
	if p.Pictures == nil {
		return byDefault
	}
	return *p.Pictures
}

// Of returns a player's record.
func Of(p games.PlayerID) games.Record[Player] { return games.Record[Player](p.Key("profile")) }

// A Group is a group chat or a channel.
type Group struct {
	Address string // the platform's id
	Lang    locales.Lang
	// Unreachable stops posts until somebody plays there again.
	Unreachable bool `cbor:",omitempty"`
}

// GroupOf returns a group's record.
func GroupOf(id games.ChatID) games.Record[Group] {
	return games.Record[Group]("group/" + games.Ordered(id))
}

// GroupAt is the record of which group a platform's id stands for.
func GroupAt(platform games.Platform, address string) games.Record[games.ChatID] {
	return games.Record[games.ChatID]("address/" + string(platform) + "/" + address)
}

// A Letter is a notice in an inbox.
type Letter struct {
	At     time.Time
	Notice games.Notice
}

func inboxOf(p games.PlayerID) games.Record[[]Letter] { return games.Record[[]Letter](p.Key("inbox")) }

// Inbox returns a player's notices, the newest first.
func Inbox(r store.Reader, p games.PlayerID) []Letter { return inboxOf(p).Value(r) }

// Keep puts a notice into a player's inbox.
func Keep(tx store.Tx, p games.PlayerID, letter Letter) {
	letters := append([]Letter{letter}, Inbox(tx, p)...)
	inboxOf(p).Put(tx, letters[:min(len(letters), InboxSize)])
}
