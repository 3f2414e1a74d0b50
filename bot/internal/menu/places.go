package menu

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

// PlayerPlace is the profile menu's card of another player.
const PlayerPlace args.Place[games.PlayerID] = "player"

// PlaceOf returns where anybody can see a player.
func PlaceOf(p games.PlayerID) games.Place { return Within(ProfileMenu, PlayerPlace.At(p)) }

// Pick returns the item that a button's argument names.
func Pick[T any](items []T, i int) (item T, found bool) {
	if i < 0 || i >= len(items) {
		return item, false
	}
	return items[i], true
}

// NamePlace is the report menu's place at which a player's name is reported.
const NamePlace args.Place[games.PlayerID] = "name"
