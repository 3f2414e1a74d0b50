package state

import (
	"maps"
	"slices"
	"strings"

	"gatehouse/games"
	"gatehouse/store"
)

// Saves selects every player's save.
const Saves games.Pattern = "player/*/portal/save"

// OwnerOf returns whose key it is. It undoes Owner.Key.
func OwnerOf(key string) Owner {
	if rest, hall := strings.CutPrefix(key, "portal/guild/"); hall {
		id, _, _ := strings.Cut(rest, "/")
		return games.ParseOrdered[GuildID](id).Owner()
	}
	return Owner(games.PlayerOf(key))
}

// Owned returns the patterns that select a part of every player and of every guild.
func Owned(part games.Pattern) []games.Pattern {
	return []games.Pattern{"player/*/portal/" + part, "portal/guild/*/" + part}
}

// Owners returns all who have a base or a raid, who have lost one, or who should have one.
func Owners(reader store.Reader, r games.Repair) []Owner {
	owners := map[Owner]bool{}
	for _, pattern := range slices.Concat(Owned("base"), Owned("raid/*")) {
		pattern.Walk(reader, func(entry store.Entry) { owners[OwnerOf(entry.Key)] = true })
		for _, loss := range r.Losses(pattern) {
			owners[OwnerOf(loss.Key)] = true
		}
	}
	for _, g := range games.All[Guild](reader, GuildPrefix+"*") {
		owners[g.Value.ID.Owner()] = true
		r.Need(string(g.Value.ID.Owner().Base()))
	}
	return slices.Sorted(maps.Keys(owners))
}
