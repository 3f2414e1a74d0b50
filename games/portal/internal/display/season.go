package display

import (
	"gatehouse/games"
	"gatehouse/games/kit/omen"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/rules"
)

// OmenIDs names the omens in the locale files, from the first.
var OmenIDs = [rules.OmenCount]string{"backs", "stare", "plague", "wind", "moon", "patience"}

// Omens words all the omens, from the first.
var Omens = func() (all []games.Omen) {
	for i, id := range OmenIDs {
		about := games.T("portal.omen."+id+".about").N("fury", rules.OmenFury[i+1]).
			N("plague", combat.PlaguePercent).N("charge", combat.FrenzyPercent).N("coiled", combat.CoiledPercent)
		all = append(all, games.Omen{Label: games.T("portal.omen." + id + ".name"), About: about})
	}
	return all
}()

// OmenLine words an omen and its rule, or nothing for none.
func OmenLine(o rules.Omen) games.Text { return omen.Line(Omens, omen.ID(o)) }

// Livery returns a livery's name.
func Livery(id string) games.Text { return games.T("portal.looks.livery." + id) }
