package menu

import (
	"gatehouse/games"
	"gatehouse/games/kit/share"
)

// EventMenu is the name of the menu of communities, events and sharing.
const EventMenu = share.Menu

// InlinePlace is its place that shows a result for any chat: the one of its arguments, or else the player's last.
const InlinePlace = "inline"

// Communities is what the engine tells that menu, if it is hosted.
type Communities interface {
	// Visit notes that w.Player() has tapped in the group w.Chat().
	Visit(w World) error
	// Doubts returns the groups and servers whose platform is to be asked about w.Player() before a command runs.
	Doubts(w World, c games.Command) []games.Chat
	// Answer takes what a platform says of w.Player() in a group or a server.
	Answer(w World, root games.ChatID, presence Presence) error
	// Lost tells that the bot can no longer write to w.Chat().
	Lost(w World)
	// Inherit gives w.Player() the memberships, entries and titles of a player whose account they have just linked.
	Inherit(w World, from games.PlayerID) error
	// Unlink tells that w.Player() is about to give up their account on a platform.
	Unlink(w World, platform games.Platform) error
	// Closed is games.ContestReader's ContestClosed.
	Closed(w World, a games.Attempt) games.Text
	// Welcome greets the group w.Chat(), to which the bot was added.
	Welcome(w World)
	// Belongs reports whether w.Player() is a member of one of some communities.
	Belongs(w World, ids []games.ChatID) bool
	// Busiest returns the communities in which somebody has played in the last so many days, the busiest first.
	Busiest(w World, days int) []Community
	// Describe returns how many members a community has, and the groups or servers that it consists of.
	Describe(w World, id games.ChatID) (members int, chats []games.Chat)
	// Members returns up to so many of its members, in the order of their ids, from the one after a player on.
	Members(w World, id games.ChatID, after games.PlayerID, limit int) []games.PlayerID
}

// A Presence is what a platform says of a user in a group.
type Presence int

// The presences. Untold is the answer of a platform that refuses to say.
const (
	Untold Presence = iota
	Present
	Absent
)

// A Community is a group or a server, or one of each that are linked.
type Community struct {
	ID games.ChatID
	// Visits adds up the members who played there on each day.
	Visits int
}

// A Role is one of a server's, which the bot may give.
type Role struct{ ID, Name string }

// An Honour is a title that a player holds until somebody else wins it.
type Honour struct {
	Key  string
	Text games.Text
}

// HonoursOf is the record of a player's honours, which their profile shows.
func HonoursOf(p games.PlayerID) games.Record[[]Honour] {
	return games.Record[[]Honour](p.Key("honours"))
}
