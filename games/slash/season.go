package slash

import (
	"gatehouse/games"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/omen"
	"gatehouse/games/slash/internal/art"
	"gatehouse/games/slash/internal/rules"
)

func costumeOf(r games.Reader) art.Costume { return art.Costume(looks.Worn(r, r.Player(), "slash")) }

// Looks implements games.LookSeller.
func (game) Looks() (kind games.Text, all []games.Look) {
	return games.T("slash.fighters"), looks.Catalogue("slash", []looks.Offer{
		{ID: "shadow", Stars: 10}, {ID: "ranger", Stars: 15}, {ID: "ronin", Stars: 25}, {ID: "knight", Stars: 35},
		{ID: "viking", Stars: 60}, {ID: "king", Stars: 100},
		{ID: "druid", Stars: 50, Season: 3}, {ID: "yeti", Stars: 50, Season: 1},
	}, func(id string) games.Text { return games.T("slash.fighter." + id) }, art.Costume.Showcase)
}

// omens is in the order of rules.Omen.
var omens = func() (all []games.Omen) {
	for _, o := range [rules.Omens]struct {
		id string
		n  int
	}{
		{"air", rules.LiveAirSparks}, {"ice", rules.IceCells}, {"will", 0},
		{"whetstone", rules.WhetstonePercent}, {"wind", rules.SecondWindPercent}, {"damp", rules.DampPercent},
	} {
		id := "slash.omen." + o.id
		about := games.T(id+".about").N("n", o.n).N("level", rules.SparksPerLevel)
		all = append(all, games.Omen{Label: games.T(id + ".name"), About: about})
	}
	return all
}()

// Omens implements games.Omened.
func (game) Omens() []games.Omen { return omens }

func omenLine(o rules.Omen) games.Text { return omen.Line(omens, omen.ID(o)) }

// pitBoost raises the authority that Portal squads pays for the day's best run. That game reads it by its name.
var pitBoost = games.Boost{Name: "pit", Label: games.T("slash.pit.boost"), Theme: games.Spoils}

// Boosts implements games.Boosted.
func (game) Boosts() []games.Boost { return []games.Boost{pitBoost} }
