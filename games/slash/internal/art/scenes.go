package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/slash/internal/rules"
)

// Ahead paints the next room, with its robots lined up and waiting.
func (c Costume) Ahead(r *rules.Run, words Captions) *image.Paletted {
	f := rules.Fight{Fighter: r.Fight.Fighter, Style: r.Fight.Style}
	f.Fighter.At, f.Fighter.Facing, f.Fighter.Aloft, f.Fighter.Combo = 0, rules.Right, 0, 0
	kinds := r.Robots(r.Room + 1)
	kinds = kinds[:min(len(kinds), rules.LaneCells-1)]
	for i, kind := range kinds {
		f.Lane[rules.LaneCells-len(kinds)+i] = rules.Robot{Kind: kind, Health: kind.Stats().Health, Facing: rules.Left}
	}
	return c.Fight(&f, r.Room+1, words)
}

// triumph paints the fighter large among the wrecks, over whatever was there.
func (s *stage) triumph(room int) {
	s.hall(room)
	for i, x := range [...]int{24, 58, 82, 166, 190, 220} {
		s.stand(wreck, x, floor, paint.Look{Scale: 2 + i%2, Flipped: i%3 == 0})
	}
	s.glow(s.costume.dress(standing), width/2, floor, paint.Look{Scale: 3}, cyan)
	s.stand(s.costume.dress(standing), width/2, floor, paint.Look{Scale: 3})
	s.sword(image.Pt(width/2+14, floor-23), image.Pt(width/2+34, floor-50), 1)
}

// End paints a run's last beat under its score.
func (c Costume) End(r *rules.Run) *image.Paletted {
	s, ink := c.scene(&r.Fight, r.Room), steel
	if r.Phase == rules.Won {
		s.triumph(r.Room)
	}
	s.Box(0, 0, width, captionRow+24, black)
	if r.Phase == rules.Won {
		ink = yellow
		for range 60 {
			s.Box(s.dice.Below(width), s.dice.Below(floor-36), 2, 2, [...]paint.Ink{yellow, cyan, green, violet}[s.dice.Below(4)])
		}
		s.bolt(image.Pt(8, 4), image.Pt(50, 48))
		s.bolt(image.Pt(width-8, 4), image.Pt(width-50, 48))
	}
	s.writeOutlined(strconv.Itoa(r.Fight.Style.Score), width/2, 8, 4, ink)
	for room := range rules.Rooms + 1 {
		light := slate
		if room < r.Room || r.Phase == rules.Won {
			light = green
		} else if room == r.Room {
			light = red
		}
		s.Box(width/2-47+16*room, 43, 14, 5, light)
	}
	return s.Paletted
}

// Banner paints the game's title picture.
func Banner([]string) *image.Paletted {
	s := &stage{Canvas: palette.New(width, height), dice: 7}
	s.hall(0)
	s.Box(0, 0, width, hudHeight+18, black)
	s.Box(0, floor+2, width, 8, wall)
	s.blast(196)
	for i, kind := range [...]rules.Kind{rules.Scrapper, rules.Lancer, rules.Crusher} {
		m := models[kind]
		look := paint.Look{Main: m.main, Shade: m.shade, Flipped: true, Scale: 3 - min(i, 1)}
		x, y := [...]int{118, 170, 220}[i], floor-[...]int{0, 26, 30}[i]
		s.glow(m.sprite, x, y, look, black)
		s.stand(m.sprite, x, y, look)
	}
	s.stand(lunging, 44, floor, paint.Look{Scale: 4})
	s.crescent(image.Pt(60, floor-30), 44, rules.Right, cyan)
	s.sword(image.Pt(68, floor-30), image.Pt(104, floor-38), 2)
	s.bolt(image.Pt(104, floor-38), image.Pt(168, floor-44))
	s.Draw(spark, image.Pt(106, floor-36), paint.Look{Main: yellow, Scale: 2})
	s.writeOutlined("HACK", 52, 9, 3, white)
	s.Draw(flash, image.Pt(109, 19), paint.Look{Scale: 4})
	s.writeOutlined("SLASH", 176, 9, 3, yellow)
	return s.SubImage(image.Rect(0, 0, width, floor+10)).(*image.Paletted)
}
