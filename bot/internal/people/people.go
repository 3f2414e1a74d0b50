// Package people holds the records of players and groups, which the engine and the menus share.
package people

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/locales"
	"gatehouse/store"
)

const namePrefix = "name/"

// An Account is a person on one platform.
type Account struct {
	Platform games.Platform
	User     string
}

// ParseAccount reads an account as the admins setting writes it.
func ParseAccount(text string) Account {
	platform, user, _ := strings.Cut(text, ":")
	return Account{games.Platform(platform), user}
}

// String returns the account as the admins setting writes it.
func (a Account) String() string { return string(a.Platform) + ":" + a.User }

// Owner is the record of the player whom the account belongs to. With an empty User it is the prefix of a platform's accounts.
func (a Account) Owner() games.Record[games.PlayerID] {
	return games.Record[games.PlayerID]("account/" + string(a.Platform) + "/" + a.User)
}

// Gift is the mark that the account has had a gift. It outlasts the player, so it names the account by a hash.
func (a Account) Gift(salt uint64, name string) games.Record[bool] {
	return a.Hash(salt).Gift(name)
}

// Hash returns the account's salted hash.
func (a Account) Hash(salt uint64) games.AccountHash {
	return games.AccountHash(fmt.Sprintf("%x", sha256.Sum224(fmt.Append(nil, salt, a))))
}

// A Contact is one of a player's accounts.
type Contact struct {
	Account
	// Unreachable stops notices until the player writes in private again.
	Unreachable bool `cbor:",omitempty"`
	// Channel is the platform's id of the private chat, where opening one is a call of its own.
	Channel string `cbor:",omitempty"`
}

// Compare gives contacts a steady order, with Telegram before Discord.
func (c Contact) Compare(other Contact) int { return strings.Compare(other.String(), c.String()) }

// A Ban shuts a player out.
type Ban struct {
	// Until is Forever for a ban without end.
	Until  time.Time
	Reason string
	Told   bool `cbor:",omitempty"`
}

// Text tells a player of their ban.
func (b Ban) Text(now time.Time) games.Text {
	text := games.T("bot.ban.timed").With("left", games.Span(b.Until.Sub(now)))
	if b.Until.Equal(Forever) {
		text = games.T("bot.ban.forever")
	}
	return text.With("reason", games.Typed(b.Reason))
}

// Forever is the end of a ban for good.
var Forever = time.Date(9000, time.January, 1, 0, 0, 0, 0, time.UTC)

// A Player is one person's identity and settings.
type Player struct {
	// Name is cleaned, and empty if nothing of it is visible or it has failed the filter. Only Rename changes it.
	Name string
	// Tagged tells that somebody had the name before, so it is shown with a part of the id.
	Tagged bool `cbor:",omitempty"`
	// Source is a hash of the platform's name as it was last checked.
	Source uint32 `cbor:",omitempty" json:"-"`
	// FormerName is the one that staff have replaced, for an undo.
	FormerName string `cbor:",omitempty" json:",omitempty"`
	Lang       locales.Lang
	// NameChosen and LangChosen keep the platform from replacing them.
	NameChosen, LangChosen bool `cbor:",omitempty"`
	// NameFixed is until when a name that an admin gave cannot be changed.
	NameFixed time.Time `cbor:",omitzero"`
	// Contacts holds one account or two linked ones, the last used first.
	Contacts []Contact
	// NoticesTo is where notices go; without it, to the account last used.
	NoticesTo Account            `cbor:",omitzero"`
	Muted     []games.NoticeKind `cbor:",omitempty"`
	// Broadcasts tells that the player has asked for announcements on a platform that forbids unasked ones.
	Broadcasts bool `cbor:",omitempty"`
	// Pictures is nil until the player chooses.
	Pictures *bool `cbor:",omitempty"`
	Joined   time.Time
	Seen     games.Day
	// Start is nil for whoever joined before returns were counted.
	Start *Start `cbor:",omitempty"`
	Ban   Ban    `cbor:",omitzero"`
}

// A Start is how a player began: their first day, and how many of their first screens they have seen.
type Start struct {
	Day     games.Day
	Screens int
	// Last is the last of those, as "game/place".
	Last string `cbor:",omitempty"`
}

// Of returns a player's record.
func Of(p games.PlayerID) games.Record[Player] { return games.Record[Player](p.Key("profile")) }

// SeesPictures applies the server's default to a player who has not chosen.
func (p Player) SeesPictures(byDefault bool) bool {
	if p.Pictures == nil {
		return byDefault
	}
	return *p.Pictures
}

// Banned reports whether the player is shut out at a moment.
func (p Player) Banned(now time.Time) bool { return p.Ban.Until.After(now) }

// Linked reports whether the player has two accounts.
func (p Player) Linked() bool { return len(p.Contacts) > 1 }

// Contact returns an account's place in Contacts, or -1.
func (p Player) Contact(a Account) int {
	return slices.IndexFunc(p.Contacts, func(c Contact) bool { return c.Account == a })
}

// UserOn returns the player's id on a platform, or "".
func (p Player) UserOn(platform games.Platform) string {
	if i := slices.IndexFunc(p.Contacts, func(c Contact) bool { return c.Platform == platform }); i >= 0 {
		return p.Contacts[i].User
	}
	return ""
}

// Reachable reports whether the account is the player's, and takes private messages.
func (p Player) Reachable(a Account) bool {
	i := p.Contact(a)
	return i >= 0 && !p.Contacts[i].Unreachable
}

// Reach returns the account that notices go to, if any takes them.
func (p Player) Reach() (Account, bool) {
	if p.Reachable(p.NoticesTo) {
		return p.NoticesTo, true
	}
	for _, contact := range p.Contacts {
		if !contact.Unreachable {
			return contact.Account, true
		}
	}
	return Account{}, false
}

// Rename sets the name of the player with an id, and keeps the index of names. The caller stores the player.
func (p *Player) Rename(tx store.Tx, id games.PlayerID, name string) {
	if p.Name != "" {
		nameEntry(p.Name, id).Delete(tx)
		if FirstNamed(p.Name).Value(tx) == id {
			FirstNamed(p.Name).Delete(tx)
		}
	}
	p.Name, p.Tagged = name, false
	if name == "" {
		return
	}
	nameEntry(name, id).Put(tx, id)
	if _, p.Tagged = FirstNamed(name).Get(tx); !p.Tagged {
		FirstNamed(name).Put(tx, id)
	}
}

// FirstNamed is the record of who had a name first, or one that looks like it.
func FirstNamed(name string) games.Record[games.PlayerID] {
	return games.Record[games.PlayerID](fmt.Sprintf("namesake/%.8x", sha256.Sum224([]byte(typed.Skeleton(name)))))
}

// Tag returns what follows the name of the player with an id, to tell them from a namesake.
func (p Player) Tag(id games.PlayerID) string {
	if digits := id.String(); p.Tagged {
		return " #" + digits[max(0, len(digits)-3):]
	}
	return ""
}

func nameEntry(name string, id games.PlayerID) games.Record[games.PlayerID] {
	return games.Record[games.PlayerID](namePrefix + strings.ToLower(name) + "\t" + id.String())
}

// Named returns players whose name starts so in any letter case, exact matches first.
func Named(r store.Reader, start string, limit int) (found []games.PlayerID) {
	for _, entry := range games.Scan[games.PlayerID](r, store.Range{Prefix: namePrefix + strings.ToLower(start), Limit: limit}) {
		found = append(found, entry.Value)
	}
	return found
}

// ErasedPrefix starts the keys of Erased.
const ErasedPrefix = "erased/"

// Erased marks a player who is gone, so that a restore can delete them again. It holds the player
// whom they became by linking their account, or Nobody if they have deleted it.
func Erased(p games.PlayerID) games.Record[games.PlayerID] {
	return games.Record[games.PlayerID](ErasedPrefix + p.String())
}
