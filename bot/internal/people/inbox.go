package people

import (
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

// InboxSize is how many notices wait for a player; older ones go.
const InboxSize = 30

// An InboxItem is a notice in an inbox.
type InboxItem struct {
	At     time.Time
	Notice games.Notice
	// Unread marks one that was not sent as a message, until the inbox is opened.
	Unread bool `cbor:",omitempty"`
}

// InboxOf returns the record of a player's notices, the newest first.
func InboxOf(p games.PlayerID) games.Record[[]InboxItem] {
	return games.Record[[]InboxItem](p.Key("inbox"))
}

// Keep puts a notice into a player's inbox.
func Keep(tx store.Tx, p games.PlayerID, letter InboxItem) {
	letters := append([]InboxItem{letter}, InboxOf(p).Value(tx)...)
	InboxOf(p).Put(tx, letters[:min(len(letters), InboxSize)])
}
