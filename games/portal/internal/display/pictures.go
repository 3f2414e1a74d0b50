package display

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Stall is the picture of the stores, the trader and the market.
var Stall = games.Picture{Key: "portal/stall", Alt: games.T("portal.stores.alt"), Paint: art.Stall}

// Rank shows so many of a base's clones in their look.
func Rank(base *state.Base, clones int) games.Picture {
	return Parade(state.Dressed(base.Reader, base.Owner, base.Wardrobe.Look), clones)
}

// Parade shows so many clones in a look.
func Parade(look rules.Look, clones int) games.Picture {
	return games.Picture{Alt: games.T("portal.squad.alt"), Paint: func([]string) *image.Paletted { return art.Rank(look, clones) }}
}

// Gate shows a hall's emblem.
func Gate(base *state.Base) games.Picture {
	emblem := base.Guild.ID.Emblem().Value(base.Reader)
	return games.Picture{Alt: games.T("portal.hall.button.emblem"), Paint: func([]string) *image.Paletted {
		return art.Gate(emblem)
	}}
}

// Street shows buildings.
func Street(buildings ...rules.Building) games.Picture {
	return games.Picture{Paint: func([]string) *image.Paletted { return art.Street(buildings) }}
}
