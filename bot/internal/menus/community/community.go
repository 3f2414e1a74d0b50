// Package community keeps what events, tables, seasons and sharing all rest on: which chats form a community, who is
// in it, and its titles and news. None of them names a game. Games take part through the optional interfaces of package games.
package community

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

// A World is a transaction or a view, with the hosted games.
type World struct {
	menu.World
	Games Games
}

// A Router serves commands, places and timers.
type Router = args.Routes[World, World]

// Menu returns a menu that a router serves.
func (all Games) Menu(info games.Info, rt *Router) menu.Menu {
	info.Colour, info.Banner = Colour, Banner()
	return menu.Menu{
		Info:   info,
		Handle: func(w menu.World, c games.Command) (games.Outcome, error) { return rt.Handle(all.In(w), c) },
		View:   func(w menu.World, at games.Place) (games.Screen, error) { return rt.View(all.In(w), at) },
		Wake:   func(w menu.World, t games.Timer) error { return rt.Wake(all.In(w), t) },
	}
}

// In returns a menu's world with these games.
func (all Games) In(w menu.World) World { return World{w, all} }
