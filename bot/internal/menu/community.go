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
	Visit(w World)
	// Welcome greets the group w.Chat(), to which the bot was added.
	Welcome(w World)
	// Managed reports whether a verb is for a group's admins, so that World.Manages must be known.
	Managed(verb games.Verb) bool
	// Busiest returns the communities in which somebody has played in the last so many days, the busiest first.
	Busiest(w World, days int) []Community
	// Members returns a community's members in the order of their ids, and the groups or servers that it consists of.
	Members(w World, id games.ChatID) (members []games.PlayerID, chats []games.Chat)
}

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
