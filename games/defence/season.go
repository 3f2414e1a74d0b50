package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/kit/looks"
)

// Looks implements games.LookSeller.
func (game) Looks() (kind games.Text, all []games.Look) {
	return games.T("defence.skins"), looks.Catalogue("defence", []looks.Offer{
		{ID: "kelp", Stars: 10}, {ID: "coral", Stars: 20}, {ID: "pirate", Stars: 35},
		{ID: "amethyst", Stars: 60}, {ID: "royal", Stars: 100},
		{ID: "ember", Stars: 50, Season: 4}, {ID: "glacier", Stars: 50, Season: 1},
	}, func(id string) games.Text { return games.T("defence.skin." + id) }, art.Skin.Showcase)
}
