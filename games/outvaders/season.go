package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/omen"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

// A flight is a run as its player's screens show it.
type flight = art.Flight

func flightOf(r games.Reader, run *rules.Run) flight {
	return flight{Run: run, Livery: art.Livery(looks.Worn(r, r.Player(), "outvaders"))}
}

// Looks implements games.LookSeller.
func (game) Looks() (kind games.Text, all []games.Look) {
	return games.T("outvaders.liveries"), looks.Catalogue("outvaders", []looks.Offer{
		{ID: "viper", Stars: 10}, {ID: "ghost", Stars: 15}, {ID: "wasp", Stars: 25}, {ID: "chequer", Stars: 35},
		{ID: "gold", Stars: 60}, {ID: "spectrum", Stars: 100},
		{ID: "aurora", Stars: 50, Season: 1}, {ID: "eclipse", Stars: 50, Season: 2},
	}, func(id string) games.Text { return games.T("outvaders.livery." + id) }, art.Livery.Showcase)
}

// omens is in the order of rules.Omen.
var omens = func() (all []games.Omen) {
	for _, o := range [rules.Omens]struct {
		id       string
		n, every int
	}{
		{"storm", rules.StormDamage, rules.StormPeriod}, {"riptide", 0, rules.TidePeriod}, {"slipstream", rules.SlipstreamRepair, 0},
		{"heat", rules.HeatDamage, rules.HeatLimit}, {"static", rules.StaticPlaces, 0}, {"shrapnel", rules.ShrapnelDamage, 0},
	} {
		id := "outvaders.omen." + o.id
		all = append(all, games.Omen{Label: games.T(id + ".name"), About: games.T(id+".about").N("n", o.n).N("every", o.every)})
	}
	return all
}()

// Omens implements games.Omened.
func (game) Omens() []games.Omen { return omens }

func omenLine(o rules.Omen) games.Text { return omen.Line(omens, omen.ID(o)) }

// omenWarning tells what the omen will do in this turn of a battle, if anything.
func omenWarning(b *rules.Battle) games.Text {
	switch turns := b.OmenIn(); {
	case b.Overheats():
		return games.T("outvaders.omen.hot").N("n", rules.HeatDamage)
	case turns == 1 && b.Omen == rules.IonStorm:
		return games.T("outvaders.omen.storm.now").N("n", rules.StormDamage)
	case turns == 1:
		return games.T("outvaders.omen.riptide.now")
	}
	return games.Text{}
}
