package looks

import (
	"image"

	"gatehouse/games"
)

// An Offer is a look as its game lists it. The look's name is the game's, a dot and ID.
type Offer struct {
	ID            string
	Stars, Season int
}

// Catalogue returns a game's offers as games.LookSeller does. showcase paints the look of a name.
func Catalogue[N ~string](
	game string, offers []Offer, label func(id string) games.Text, showcase func(N, []string) *image.Paletted,
) (all []games.Look) {
	for _, o := range offers {
		name := game + "." + o.ID
		draw := func(labels []string) *image.Paletted { return showcase(N(name), labels) }
		picture := games.Picture{Key: name, Alt: label(o.ID), Paint: draw}
		all = append(all, games.Look{Name: name, Label: label(o.ID), Stars: o.Stars, Season: o.Season, Picture: picture})
	}
	return all
}
