package community

import (
	"slices"

	"gatehouse/games"
)

// A hostedGame is a game, with what it offers to communities.
type hostedGame struct {
	games.Game
	games.Activity
	name  string
	title games.Text
	omens []games.Omen
}

// hostedGames lists them in the order of the menu. A button names one by its place in it.
type hostedGames []hostedGame

func (all hostedGames) named(name string) (hostedGame, bool) {
	return all.at(slices.IndexFunc(all, func(h hostedGame) bool { return h.name == name }))
}

func (all hostedGames) at(i int) (hostedGame, bool) {
	if i < 0 || i >= len(all) {
		return hostedGame{}, false
	}
	return all[i], true
}

func (all hostedGames) racer(name string) (games.Racer, bool) {
	h, _ := all.named(name)
	racer, races := h.Game.(games.Racer)
	return racer, races
}

// firstGame returns the first hosted game that implements an interface.
func firstGame[T any](all hostedGames) (game T, name string, found bool) {
	for _, h := range all {
		if game, found = h.Game.(T); found {
			return game, h.name, true
		}
	}
	return game, "", false
}
