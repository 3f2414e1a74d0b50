// Package all lists the games that come with Gatehouse.
package all

import (
	"gatehouse/games"
	"gatehouse/games/defence"
	"gatehouse/games/outvaders"
	"gatehouse/games/portal"
	"gatehouse/games/slash"
)

// Games returns them in the order of the menu. donateURL stands behind Tower Defence's Donate button, and may be empty.
func Games(donateURL string) []games.Game {
	return []games.Game{portal.New(), outvaders.New(), defence.New(donateURL), slash.New()}
}
