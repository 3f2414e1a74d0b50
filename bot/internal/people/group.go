package people

import (
	"cmp"
	"slices"

	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

// Settings are what a group's admins choose.
type Settings struct {
	// Lang is that of its boards and news.
	Lang locales.Lang
	// Barred lists the games that its admins do not want played there.
	Barred []string `cbor:",omitempty"`
	// Quiet stops news. Boards still come.
	Quiet bool `cbor:",omitempty"`
	// ShowsPlay has solo play shown to everybody.
	ShowsPlay bool `cbor:",omitempty"`
}

// Bars reports whether a game may not be played.
func (s Settings) Bars(game string) bool { return slices.Contains(s.Barred, game) }

// A Group is a group chat, a channel, or the server that several channels are in.
type Group struct {
	Address string // the platform's id
	// Name is cleaned. It is shown to the bot's admins, and to players if only its members may play.
	Name string `cbor:",omitempty"`
	Settings
	// Server is a channel's, whose settings it follows if it Inherits.
	Server   games.ChatID `cbor:",omitempty"`
	Inherits bool         `cbor:",omitempty"`
	// Topics holds the settings of the topics that have their own.
	Topics map[string]Settings `cbor:",omitempty"`
	// Met is the day on which the bot first saw it, if that is known.
	Met games.Day `cbor:",omitempty"`
	// TextUntil is the day on which pictures are tried again, after the group has refused one.
	TextUntil games.Day `cbor:",omitempty"`
	// Pass is that of the last tap, in a chat that the bot is no member of.
	Pass string `cbor:",omitempty"`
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

// ServerAt is GroupAt for a server, whose id may be that of one of its channels too.
func ServerAt(platform games.Platform, address string) games.Record[games.ChatID] {
	return GroupAt(platform, "server/"+address)
}

// RootOf returns the server of a channel, and any other group itself.
func RootOf(r store.Reader, id games.ChatID) games.ChatID {
	return cmp.Or(GroupOf(id).Value(r).Server, id)
}

// SettingsOf returns the settings that hold in a chat, and whether they are that topic's or channel's alone.
func SettingsOf(r store.Reader, chat games.Chat) (s Settings, local bool) {
	if !chat.Group() {
		return s, false
	}
	group := GroupOf(chat.ID).Value(r)
	if own, has := group.Topics[chat.Thread]; has {
		return own, true
	}
	if group.Inherits {
		return GroupOf(group.Server).Value(r).Settings, false
	}
	return group.Settings, group.Server != 0 && chat.Thread == ""
}

// Rules is SettingsOf for whoever only obeys them.
func Rules(r store.Reader, chat games.Chat) Settings {
	s, _ := SettingsOf(r, chat)
	return s
}

// PutSettings stores the settings that hold in a chat, wherever they come from.
func PutSettings(tx store.Tx, chat games.Chat, s Settings) {
	id, group := chat.ID, GroupOf(chat.ID).Value(tx)
	if _, own := group.Topics[chat.Thread]; own {
		group.Topics[chat.Thread] = s
	} else {
		if group.Inherits {
			id, group = group.Server, GroupOf(group.Server).Value(tx)
		}
		group.Settings = s
	}
	GroupOf(id).Put(tx, group)
}

// SetLocal gives a topic or a channel settings of its own, starting from those that hold there, or takes them away.
func SetLocal(tx store.Tx, chat games.Chat, local bool) {
	group, s := GroupOf(chat.ID).Value(tx), Rules(tx, chat)
	switch {
	case chat.Thread == "":
		group.Settings, group.Inherits = s, !local && group.Server != 0
	case !local:
		delete(group.Topics, chat.Thread)
	case group.Topics == nil:
		group.Topics = map[string]Settings{chat.Thread: s}
	default:
		group.Topics[chat.Thread] = s
	}
	GroupOf(chat.ID).Put(tx, group)
}

// NamesOf joins the names of some groups or servers. One whose name is not known goes by the platform's id.
func NamesOf(r store.Reader, ids ...games.ChatID) games.Text {
	var names []games.Text
	for _, id := range ids {
		group := GroupOf(id).Value(r)
		names = append(names, games.Typed(cmp.Or(group.Name, group.Address)))
	}
	return games.Join(" + ", names...)
}
