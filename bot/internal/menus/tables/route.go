// Package tables has each game's tables by scope and period, the news of records, and the week's digest.
package tables

import (
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

// A World is a community.World with this package's work.
type World struct{ community.World }

// In returns that World.
func In(w community.World) World { return World{w} }

// Digest is the verb of the week's digest. Its timer carries the last community that has had it.
const Digest args.Verb[games.ChatID] = "digest"

const (
	topPlace    args.Place[table]      = "top"
	digestPlace args.Place[games.Week] = "digest"
)

// Route adds the tables to a menu.
func Route(rt *community.Router) {
	args.View(rt, topPlace, func(w community.World, t table) (games.Screen, error) { return In(w).tableScreen(t) })
	args.Show(rt, digestPlace, func(w community.World, week games.Week) games.Screen { return In(w).digestScreen(week) })
	args.Wake(rt, Digest, func(w community.World, after games.ChatID) error {
		In(w).postDigests(after)
		return nil
	})
}
