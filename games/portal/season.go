package portal

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/looks"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// Omens implements games.Omened.
func (game) Omens() []games.Omen { return slices.Clone(display.Omens) }

// Looks implements games.LookSeller.
func (game) Looks() (kind games.Text, all []games.Look) {
	var offers []looks.Offer
	for _, l := range rules.Liveries {
		offers = append(offers, looks.Offer(l))
	}
	paint := func(name string, _ []string) *image.Paletted {
		return art.Parade(rules.Look{Livery: rules.LiveryNamed(name)})
	}
	return games.T("portal.looks.kind"), looks.Catalogue(state.Game, offers, display.Livery, paint)
}
