package outvaders

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

// captions are the words of every picture of a flight, in the order that art.ReadWords expects.
var captions = func() []games.Text {
	all := []games.Text{
		games.T("outvaders.caption.ours"), games.T("outvaders.caption.theirs"),
		games.T("outvaders.caption.credits"), games.T("outvaders.caption.scrap"),
	}
	for kind := rules.Interceptor; kind <= rules.Hunter; kind++ {
		all = append(all, kindName(kind))
	}
	for _, mod := range rules.Mods {
		all = append(all, itemName(mod))
	}
	return all
}()

func picture(r flight, alt games.Text, paint func(flight, *art.Words) *image.Paletted) games.Picture {
	return games.Picture{
		Alt: alt, Labels: captions, Paint: func(labels []string) *image.Paletted { return paint(r, art.ReadWords(labels)) },
	}
}

func battlePicture(r flight) games.Picture {
	foes := r.Battle.Wings[rules.Theirs]
	alt := games.T("outvaders.alt.battle").N("own", len(r.Wing())).N("foes", len(foes))
	return picture(r, alt, art.Battle)
}

func chartPicture(r flight) games.Picture {
	return picture(r, games.T("outvaders.alt.chart").N("at", len(r.Route)).N("of", rules.Columns), art.Chart)
}

func wingPicture(r flight) games.Picture {
	return picture(r, games.T("outvaders.alt.wing").N("own", len(r.Wing())), art.Wing)
}

// hullsPicture shows each kind of ship with its numbers at both tiers.
func hullsPicture() games.Picture {
	labels := []games.Text{
		games.T("outvaders.caption.attack"), games.T("outvaders.caption.health"), games.T("outvaders.caption.power"),
		games.T("outvaders.caption.upgraded"),
	}
	for _, kind := range rules.Kinds {
		labels = append(labels, kindName(kind))
	}
	return games.Picture{Labels: labels, Paint: art.Hulls}
}
