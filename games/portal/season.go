package portal

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/rules"
)

// Omens implements games.Omened.
func (game) Omens() []games.Omen { return display.Omens() }

// Looks implements games.LookSeller.
func (game) Looks() (kind games.Text, all []games.Look) {
	for i, l := range rules.Liveries {
		picture := games.Picture{
			Key: "portal/livery/" + l.ID, Alt: games.T("portal.looks.alt"),
			Paint: func([]string) *image.Paletted { return art.Parade(rules.Look{Livery: i + 1}) },
		}
		all = append(all, games.Look{Name: l.Name(), Label: display.Livery(l), Stars: l.Stars, Season: l.Season, Picture: picture})
	}
	return games.T("portal.looks.kind"), all
}
