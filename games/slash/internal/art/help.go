package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/slash/internal/rules"
)

// Combos paints the buttons of each combo of Light and Heavy, and in green those that are learnt.
// words holds the name and the use of each of rules.Combos.
func Combos(learnt rules.Checklist, words []string) *image.Paletted {
	const rowHeight, nameLeft, useLeft = 13, 75, 124
	s := &stage{Canvas: palette.New(width, height)}
	for i, combo := range rules.Combos {
		if combo.Inputs[0] > rules.Heavy {
			continue
		}
		top, ink := 1+rowHeight*i, white
		if i%2 == 1 {
			s.Box(0, top, width, rowHeight, night)
		}
		if learnt.Has(i) {
			ink = green
		}
		s.keys(new(rules.Fighter).Route(combo), image.Pt(7, top+rowHeight/2))
		s.Write(words[2*i], nameLeft, top+3, 1, ink)
		s.Write(words[2*i+1], useLeft, top+3, 1, steel)
	}
	return s.Paletted
}

// Robots paints each kind but the dummy with its name, its health and the electric damage that overloads it.
func Robots(names []string) *image.Paletted {
	const columns, cardWidth, cardHeight = 3, width / 3, 54
	s := &stage{Canvas: palette.New(width, 3*cardHeight)}
	for i, name := range names {
		kind, left, top := rules.Scrapper+rules.Kind(i), cardWidth*(i%columns), cardHeight*(i/columns)
		m := models[kind]
		s.Box(left+1, top+1, cardWidth-2, cardHeight-2, night)
		s.stand(m.sprite, left+22, top+cardHeight-12, paint.Look{Main: m.main, Shade: m.shade})
		s.writeOutlined(name, left+cardWidth/2, top+cardHeight-10, 1, white)
		s.Draw(heart, image.Pt(left+51, top+17), paint.Look{Main: green, Faded: true})
		s.Write(strconv.Itoa(kind.Stats().Health), left+57, top+13, 1, green)
		s.Draw(flash, image.Pt(left+51, top+28), paint.Look{})
		s.Write(strconv.Itoa(kind.Stats().Capacity), left+57, top+25, 1, cyan)
	}
	return s.Paletted
}
