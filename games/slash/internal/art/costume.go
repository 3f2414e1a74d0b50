package art

import (
	"image"
	"strings"

	"gatehouse/games/kit/paint"
)

// A Costume is the fighter's look, by name. One that is not known is the plain one.
type Costume string

// An outfit recolours the suit B, the scarf R, the belt Y, the trim C and the face f, and adds a hat.
type outfit struct {
	colours string
	blade   paint.Ink
	// hat is ten wide. Its last row lies on the top of the head.
	hat paint.Sprite
}

var outfits = map[Costume]outfit{
	"slash.shadow": {"Bs RV YV CW", violet, nil},
	"slash.ranger": {"Bt RO Yr CG", green, paint.Parse(`.R........ ..RGGG.... ..GGGGGG.. .GGGGGGGGG`)},
	"slash.ronin":  {"Br RW Yk CY", orange, paint.Parse(`....YY.... ..YYOOYY.. YYYYYYYYYY`)},
	"slash.knight": {"Bl RB Ys Ck fs", steel, paint.Parse(`.RRRR..... RR..RR.... ...lWll...`)},
	"slash.viking": {"BO Rl Yr CB", blue, paint.Parse(`W........W W........W .W..ll..W. .WWllllWW.`)},
	"slash.king":   {"BV RW CY", yellow, paint.Parse(`..Y.YY.Y.. ..YYYYYY.. ..YRYYRY..`)},
	"slash.yeti":   {"BW RC Yl Ck fC", cyan, paint.Parse(`..l....l.. ..WWWWWW..`)},
	"slash.druid":  {"BG RY Yr CW", yellow, paint.Parse(`O.O....O.O .OO....OO. ..O.VV.O.. ..OGGGGO..`)},
}

func (c Costume) blade() paint.Ink {
	if o, known := outfits[c]; known {
		return o.blade
	}
	return cyan
}

// dress returns a pose in the costume.
func (c Costume) dress(pose paint.Sprite) paint.Sprite {
	o := outfits[c]
	dressed := pose.Recoloured(o.colours)
	const hatWidth, crownWidth = 10, 4
	crown := strings.Index(pose[0], strings.Repeat("B", crownWidth))
	if o.hat == nil || crown < 0 { // it has come off a fighter who lies
		return dressed
	}
	above := make(paint.Sprite, len(o.hat)-1)
	for i := range above {
		above[i] = strings.Repeat(".", len(pose[0]))
	}
	left := crown - (hatWidth-crownWidth)/2
	return append(above, dressed...).Repainted(func(x, y int, letter byte) byte {
		if y < len(o.hat) && x >= left && x < left+hatWidth && o.hat[y][x-left] != '.' {
			return o.hat[y][x-left]
		}
		return letter
	})
}

// Showcase paints the fighter in the costume, at rest and in a lunge.
func (c Costume) Showcase([]string) *image.Paletted {
	s := &stage{Canvas: palette.New(width, floor+6), costume: c}
	s.hall(TrainingRoom)
	s.stand(c.dress(standing), 56, floor, paint.Look{Scale: 5})
	s.stand(c.dress(lunging), 150, floor, paint.Look{Scale: 5})
	s.sword(image.Pt(180, floor-37), image.Pt(226, floor-48), 2)
	return s.Paletted
}
