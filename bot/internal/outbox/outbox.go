// Package outbox stores what is to be sent, and the messages that are redrawn when their topic changes.
// Package sender sends them.
package outbox

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
)

// A Class is the start of an outbox item's key. Each has its own places in flight, so one that is slow holds up no other.
type Class string

// The classes.
const (
	// Redraws are those of a player's own messages, and Cards those of a message that a whole group sees.
	Redraws Class = "0/"
	Cards   Class = "6/"
	// Ordinary is what one player waits for, and Posts what a group does.
	Ordinary Class = "1/"
	Posts    Class = "4/"
	// News comes to many at one moment, by the calendar, and loses nothing by a minute's wait.
	News Class = "5/"
	// Bulk is a broadcast, and RollCall asks who is still in a group.
	Bulk     Class = "2/"
	RollCall Class = "3/"
)

// Places returns how many items of a class are with the adapter at once.
func (c Class) Places() int {
	switch c {
	case Cards: // most of them only wait for their group's budget
		return 1024
	case Bulk, RollCall:
		return 8
	default:
		return 64
	}
}

// Unhurried reports whether a class gives way to the others at a platform's limits.
func (c Class) Unhurried() bool { return c == Cards || c == News || c == Bulk }

// GroupClass returns the class of a new message in a group: people wait for what their tap has brought about.
func GroupClass(t *txn.Tx) Class {
	if t.Tapped {
		return Posts
	}
	return News
}

// NoticeClass returns the class of a notice to a player.
func NoticeClass(t *txn.Tx, n games.Notice) Class {
	if !t.Tapped && (n.Kind == games.WeekNotice || n.Unhurried) {
		return News
	}
	return Ordinary
}

// An Item is a stored send: a notice or a place for a player or a chat, a panel to redraw, or a role to change.
type Item struct {
	Player games.PlayerID `cbor:",omitempty"`
	// User is the player's account on the outbox's platform.
	User   string              `cbor:",omitempty"`
	Chat   games.Chat          `cbor:",omitempty"`
	Notice *games.Notice       `cbor:",omitempty"`
	Place  games.Place         `cbor:",omitempty"`
	Panel  games.Record[Panel] `cbor:",omitempty"`
	Role   *bot.RoleChange     `cbor:",omitempty"`
	// MemberOf is a group or a server, whose platform is to be asked whether the player is in it.
	MemberOf games.ChatID `cbor:",omitempty"`
	// Nonce tells a redraw from a later one under the same key.
	Nonce int
	Since time.Time
}

// Receiver names the chat or message whose items of one class go one at a time.
func (item Item) Receiver() string {
	if item.MemberOf != 0 {
		return fmt.Sprint("members of ", item.MemberOf)
	}
	return fmt.Sprint(item.Player, item.Chat.ID, item.Panel)
}

// Prefix starts the keys of a platform's outbox.
func Prefix(platform games.Platform) string { return "outbox/" + string(platform) + "/" }

// Prefix starts the keys of a class in a platform's outbox.
func (c Class) Prefix(platform games.Platform) string { return Prefix(platform) + string(c) }

// ClassOf returns the class in an item's key.
func ClassOf(platform games.Platform, key string) Class {
	digit, _, _ := strings.Cut(strings.TrimPrefix(key, Prefix(platform)), "/")
	return Class(digit + "/")
}

// Enqueue puts an item behind the others of its class.
func Enqueue(t *txn.Tx, platform games.Platform, in Class, item Item) {
	t.Queued++
	item.Chat.Platform = platform
	if item.Chat.Group() {
		t.Groups = append(t.Groups, item.Chat.ID)
	}
	post(t, platform, fmt.Sprintf("%s%s/%06x", in, games.OrderedTime(t.Host.Now()), t.Queued)+games.Ordered(t.NewID()), item)
}

// Redraw queues a panel. A panel waits only once.
func Redraw(t *txn.Tx, key games.Record[Panel], platform games.Platform) {
	in := Redraws
	if shown := key.Value(t); shown.Chat.Group() && !shown.At.Hidden {
		in = Cards
	}
	post(t, platform, string(in)+string(key), Item{Panel: key})
}

func post(t *txn.Tx, platform games.Platform, name string, item Item) {
	if len(t.Host.Platforms) > 0 && t.Host.Adapter(platform) == nil {
		return // it has lost its token, and its outbox would only grow
	}
	item.Nonce, item.Since = t.NewID(), t.Host.Now()
	games.Record[Item](Prefix(platform)+name).Put(t, item)
	if !slices.Contains(t.Platforms, platform) {
		t.Platforms = append(t.Platforms, platform)
	}
}
