package people

import (
	"slices"

	"gatehouse/games"
	"gatehouse/locales"
)

// A Group is a group chat or a channel.
type Group struct {
	Address string // the platform's id
	// Lang is that of its boards and news.
	Lang locales.Lang
	// Barred lists the games that its admins do not want played there.
	Barred []string `cbor:",omitempty"`
	// Quiet stops news. Boards still come.
	Quiet bool `cbor:",omitempty"`
	// ShowsPlay has solo play shown to everybody.
	ShowsPlay bool `cbor:",omitempty"`
	// TextUntil is the day on which pictures are tried again, after the group has refused one.
	TextUntil games.Day `cbor:",omitempty"`
	// Unreachable stops posts until somebody plays there again.
	Unreachable bool `cbor:",omitempty"`
}

// Bars reports whether a game may not be played in the group.
func (g Group) Bars(game string) bool { return slices.Contains(g.Barred, game) }

// GroupOf returns a group's record.
func GroupOf(id games.ChatID) games.Record[Group] {
	return games.Record[Group]("group/" + games.Ordered(id))
}

// GroupAt is the record of which group a platform's id stands for.
func GroupAt(platform games.Platform, address string) games.Record[games.ChatID] {
	return games.Record[games.ChatID]("address/" + string(platform) + "/" + address)
}
