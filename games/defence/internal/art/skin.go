package art

import (
	"image"

	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/paint"
)

// A Skin is the look of the defender's towers and base, by name. One that is not known is the plain one.
type Skin string

// A plating recolours the steel s and the iron i, rims the pad, and puts a badge on its corner.
// The inks that tell one kind of tower from another stay.
type plating struct {
	colours string
	rim     paint.Ink
	badge   paint.Sprite
}

var platings = map[Skin]plating{
	"defence.kelp":     {"sg il", green, paint.Parse(`g..g. .g.g. g.g.g .ggg. ..g..`)},
	"defence.coral":    {"sp ir", pink, paint.Parse(`p.p.p p.p.p .ppp. ..p.. .ppp.`)},
	"defence.pirate":   {"si ir", red, paint.Parse(`.WWW. WkWkW WWWWW .WkW. .WWW.`)},
	"defence.amethyst": {"sp iv", violet, paint.Parse(`..W.. .pWv. ppWvv .pvv. ..v..`)},
	"defence.royal":    {"sy io", yellow, paint.Parse(`y.y.y yyyyy yrycy yyyyy`)},
	"defence.glacier":  {"sW ib", cyan, paint.Parse(`W.W.W .ccc. WcWcW .ccc. W.W.W`)},
	"defence.ember":    {"so ir", orange, paint.Parse(`..r.. .ro.r .roor royor .ryr.`)},
}

func (s Skin) plate(sprite paint.Sprite) paint.Sprite { return sprite.Recoloured(platings[s].colours) }

// tower draws a tower around a point, at a scale of 2 on the board.
func (s Skin) tower(c paint.Canvas, model rules.Model, at image.Point, scale int) {
	p, skinned := platings[s]
	if half := 6 * scale; skinned {
		c.Frame(at.X-half, at.Y-half, 2*half, 2*half, p.rim)
	}
	c.Draw(s.plate(towers[model]), at.Sub(image.Pt(0, 1)), paint.Look{Scale: scale})
	if skinned {
		c.Draw(p.badge, at.Add(image.Pt(6*scale-1, -6*scale+1)), paint.Look{Scale: scale * 3 / 4})
	}
}

// Showcase paints each kind of tower and the base in the skin.
func (s Skin) Showcase([]string) *image.Paletted {
	c := palettes[0].New(width, 124)
	c.Box(0, 0, width, 124, water)
	for model := range rules.Models {
		s.tower(c, model, image.Pt(36+62*(int(model)%2), 34+58*(int(model)/2)), 4)
	}
	c.Draw(s.plate(citadel), image.Pt(186, 62), paint.Look{Main: cyan, Scale: 6})
	return c.Paletted
}
