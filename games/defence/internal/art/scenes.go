package art

import (
	"image"
	"strconv"

	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/paint"
)

// Banner draws a shoal storming the towers.
func (l Look) Banner([]string) *image.Paletted {
	c := palettes[l].New(width, 120)
	seascape(c, 0)
	c.Line(image.Pt(160, 76), image.Pt(112, 62), 1, white)
	c.Line(image.Pt(160, 77), image.Pt(112, 63), 1, cyan)
	c.Line(image.Pt(188, 46), image.Pt(88, 44), 2, pink)
	for _, swimming := range []struct {
		unit        rules.Unit
		x, y, scale int
	}{
		{rules.Champion, 44, 70, 3}, {rules.Tank, 96, 68, 3}, {rules.Mage, 16, 44, 2}, {rules.Ranged, 72, 42, 2},
		{rules.Melee, 22, 102, 2}, {rules.Melee, 54, 106, 2}, {rules.Ram, 98, 102, 2},
	} {
		c.Draw(fish[swimming.unit], image.Pt(swimming.x, swimming.y), paint.Look{Scale: swimming.scale})
	}
	c.Draw(blast, image.Pt(118, 60), paint.Look{Scale: 2})
	c.Draw(citadel, image.Pt(214, 82), paint.Look{Main: cyan, Scale: 3})
	c.Draw(towers[rules.Mages], image.Pt(192, 46), paint.Look{Scale: 2})
	c.Draw(towers[rules.Cannon], image.Pt(172, 92), paint.Look{Scale: 3, Flipped: true})
	c.Draw(troops[rules.SoldiersCard], image.Pt(136, 104), paint.Look{Scale: 2})
	const title = "TOWER DEFENCE JRM"
	c.Write(title, 20, 9, 2, neon)
	c.Write(title, 19, 8, 2, white)
	return c.Paletted
}

// Shot draws the quick event: the zones, where the best shot at each aims, and under a title the drifts that are left.
func (l Look) Shot(strip rules.Strip, title string) *image.Paletted {
	const pitch, left, top = 23, 5, 34
	c := palettes[l].New(width, 120)
	c.Box(0, 0, width, 76, water)
	c.Centre(title, width/2, 80, 1, steel)
	inks := [rules.SpellKinds]paint.Ink{rules.Heal: green, rules.Blast: orange, rules.Shield: cyan}
	for i := range rules.StripCells {
		x := left + i*pitch
		c.Box(x, top, pitch-1, 26, abyss)
		c.Frame(x, top, pitch-1, 26, iron)
		if spell, zoned := strip.Zone(i); zoned {
			c.Frame(x, top, pitch-1, 26, inks[spell])
			c.Draw(charms[spell], image.Pt(x+pitch/2, top+13), paint.Look{Scale: 2})
		}
	}
	for spell, ink := range inks {
		if aim, hits := strip.BestAim(rules.Spell(spell)); hits > 0 {
			c.Draw(sights, image.Pt(left+aim*pitch+pitch/2, top+34), paint.Look{Main: ink, Scale: 2})
		}
	}
	c.Draw(fish[rules.Ranged], image.Pt(30, 17), paint.Look{Scale: 2})
	for x := 54; x < width-20; x += 36 {
		c.Draw(surf, image.Pt(x+12, 17), paint.Look{Main: ripple, Faded: true, Scale: 2, Flipped: x%72 > 36})
	}
	const card = 29
	for i, drift := range strip.Deck {
		x, label := (width-len(strip.Deck)*card)/2+i*card, strconv.Itoa(drift)
		if drift > 0 {
			label = "+" + label
		}
		c.Box(x+1, 91, card-3, 24, paving)
		c.Frame(x+1, 91, card-3, 24, neon)
		c.Write(label, x+card/2-len(label)*paint.LetterWidth, 96, 2, white)
	}
	return c.Paletted
}
