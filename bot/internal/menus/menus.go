// Package menus lists the bot's own menus. They name no game, and the engine names none of them.
package menus

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/admin"
	"gatehouse/bot/internal/menus/chats"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/home"
	"gatehouse/bot/internal/menus/seasons"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/games"
)

// With returns all that an engine hosts: the menus, and then some games.
func With(hosted ...games.Game) []menu.Menu {
	communal := community.Host(hosted)
	all := slices.Concat(home.Menus(), []menu.Menu{chats.Menu(communal), seasons.Menu(communal), story.Menu(hosted)},
		admin.Menus(hosted, story.Setting))
	for _, game := range hosted {
		all = append(all, menu.Of(game))
	}
	return all
}
