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
