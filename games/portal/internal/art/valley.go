package art

import (
	"image"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/economy"
)

// landmarks holds the sprite of each of economy.Landmarks.
var landmarks = [len(economy.Landmarks)]paint.Sprite{
	symmetric(`..... ...rr ..rrr .rrrr ..b.. ..b.l ..b.B .lSUU .SlSl`),
	symmetric(`..... ..... ..... ..... .P..y .e..e eGe.G .G..G bbbbb`),
	symmetric(`..... ....b ....W ...WW ..WWr ..Wrr .WWWr .WWWk WWWkk`),
	symmetric(`..... ....b ...bb ..brr .brrW brrrr .rrWB .rrBW .rrWB`),
	symmetric(`..... ..... ..... ....W ...WW ..WWW .WWWI bcccc bbbbb`),
	symmetric(`..... ..GGG .GGGG GGGGG .tbtt .ybty .tbtt .ybtd .tbtd`),
	symmetric(`W.... .W... ..W.r ...Wr ...tb ...Wt ..Wtt .W.tt W.ttd`),
	symmetric(`....P ..... ....l ....l ...ll ..lPP .lPPP .lppp ..o.o`),
	symmetric(`..... bbbbb b.t.. bttt. b.ttt b.ttt bttt. b.t.. b....`),
	symmetric(`..W.. .W..W ..W.. ....U ..UUU .WWWW .W.W. .WcWc WWWWW`),
	symmetric(`...l. ....l ...SS ...SS ..SSS ..SlS .SSSo .SSoy SSSoy`),
	symmetric(`....u ...uu ..uuu .uuuu .tttt .tWWr .tWGW .tttt .tttd`),
	symmetric(`..... ..... UUUUU lllll lllll l..ll l...l l...l l...l`),
	symmetric(`..... ....W ..WWc .WccW WccWc WcecW WeGWe WGeWG WWWWW`),
	symmetric(`..... r.... b.... ttttt tdtdt ttttt tdtdt ttttd tdttd`),
	symmetric(`....r y..ry ...ry ...WW ...rr ...WW ..rrr ..WWW .SSSd`),
	symmetric(`..... ..... ..... ...WW ..WcW .WWWc .cWWW WWcWu WWWuu`),
	symmetric(`..... ....b ..bbb ..b.l ..b.. .SS.. SlSS. SScSk SlSSk`),
	symmetric(`....r ...rr ....r .uuuu uuuuu WWWWW WcWcW WWWWd WcWWd`),
	symmetric(`..... ..... ..... e.... G..II GUIWW UUUII UcUUU .UUUc`),
	symmetric(`....p ...pp ..ppp ..tWW ..tWk ..tWW ..ttt ..tdt ..ttd`),
	symmetric(`....y ...yy ....y .yyyy .y.yy ...yJ ...y. ..lll .SSSS`),
	symmetric(`..... ...lk ..llk .lllc .lllk .WWWW .WyWW .WWWd .WWWd`),
	symmetric(`..rrW .rrWW rrrWW .rrWW ..rrW ..b.. ..BBB ...BB .....`),
}

// Valley paints the landmarks that are built in three rows, the nearest first, and the next one as a shadow.
func Valley(built int) *image.Paletted {
	const perRow = 8
	c := meadow(40, sky, pine)
	for i := min(built, len(landmarks)-1); i >= 0; i-- {
		spot := at(width*(2*(i%perRow)+1)/(2*perRow), 114-i/perRow*34)
		c.Box(spot.X-14, spot.Y+13, 28, 2, pine)
		if i < built {
			c.Draw(landmarks[i], spot, paint.Look{Scale: 3})
		} else {
			c.Draw(shadow(landmarks[i]), spot, paint.Look{Main: pine, Scale: 3})
		}
	}
	return c.Paletted
}

// shadow returns a sprite with all of it in the main ink.
func shadow(s paint.Sprite) (dark paint.Sprite) {
	for _, row := range s {
		cells := []byte(row)
		for i, cell := range cells {
			if cell != '.' {
				cells[i] = '#'
			}
		}
		dark = append(dark, string(cells))
	}
	return dark
}
