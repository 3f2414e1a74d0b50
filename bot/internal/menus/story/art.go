package story

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/paint"
)

var palette = paint.NewPalette(`n141428 d2c2c50 k000000 Wffffff lb8bcc8 S70748a tf0b890 Tb87850
	rd03830 of08020 yffd840 G48a848 c50e0e0 b3860d0 Q9858c0 q58307c`)

// The inks that are used outside sprites, in the palette's order.
const (
	dusk   paint.Ink = 1
	white  paint.Ink = 3
	stone  paint.Ink = 5
	red    paint.Ink = 8
	yellow paint.Ink = 10
	blue   paint.Ink = 13
)

// whole returns a sprite from its left half.
func whole(half string) (s paint.Sprite) {
	for _, row := range paint.Parse(half) {
		right := []byte(row)
		slices.Reverse(right)
		s = append(s, row+string(right))
	}
	return s
}

// A character is one of the six who speak.
type character int

const (
	page character = iota
	mage
	mother
	smith
	marshal
	king
)

func (c character) name() games.Text {
	return games.T("story.who." + [...]string{"page", "mage", "mother", "smith", "marshal", "king"}[c])
}

var portraits = [...]paint.Sprite{
	page: whole(`............ ...........W ..........WW ......kkkkkW ....kkGGGGGG ...kGGGGGGGG ...kGGGGGGGG ...kyyyyyyyy
		...koooooooo ...kooottoot ...kottttttt ..ktotWWWttt ..ktttWbkttt ...kttWbkttt ...ktTtttttt ...kttTttttT
		....ktttkttt .....ktttkkk ......kttttr .......kkttt ....kkkWWWWW ..kkGGGGWWWW .kGGGGGGGGGy .kGGkGGGGGGy`),
	mage: whole(`...........k ..........kb ..........kb .........kby .........kbb ........kbbb .......kbybb ......kbbbbb
		.....kyyyyyy .kkkkbbbbbbb kbbbbbbbbbbb .kkkllllllll ...kllkkkttt ...kltyyyytt ...kltyWkyyy ...kltyyyytt
		...klltttttT ...klltttttt ...klllttTrr ....kllktttt ...kkbbbkkkt ..kbbbbbyyyc .kbbbybbbbby .kbbbbbbbbbb`),
	mother: whole(`.....y..y..y .....yk.yk.y .....kyyyyyc ....kkkkkkkk ...kQQQQQQQQ ..kQQlQQQQQQ .kQQlQQQQQQQ .kQQQQQQQQQQ
		.kQQkkkkkQQQ .kQQkyyykQQQ .kQQkykykQQQ .kqQQkkkQQQQ .kqQQQQQQQQQ ..kqQQQQQkkk ..kqqQQQkQQQ ...kqqQQQQQQ
		.kk.kWkqqQQQ kQQk.kWkWkWk kQkkkQQkQQQk kQk.kQkkQQkQ kQQkQQk.kQkQ .kQQQk.kQQkQ ..kkk.kQQkkQ ......kkk..k`),
	smith: whole(`............ .......kkkkk ....kkkrrrWW ...krrWWrrrW ..krrrWWrrrr .krrrrrrrrrr krWWrrrrrWWr krWWrrrrrWWr
		krrrrrrrrrrr .kTTTTTTTTTT ..kkkkkkkkkk ....ktWWWWtt ....kttkoktt ....kttttttT ....kttttTTT ....kWWWWWTT
		...kWWWWWWWW ...kWWlWWkkk .kkkWWlWWWWW kTTTkWWlWWWW kTTTTkWWlWWW kTTSSSkWWWlW kTTSSSSkWWWW kTTSSSSSkkWW`),
	marshal: whole(`..........kG .........kGG .......kkkGG .....kkllGll ....klllllll ...kllllllll ...klllllllS ..kkkkkkkkkk
		..kSSSSSSSSy ...kllllllll ...klkkkklll ...klkcccklS ...kllkkkllS ...kGllllllS ...kGlllSSSS ...kllSSSSll
		....kllllkkk ....kSllllll .kkkkkSSllll kyyyyykkSSSS kykykyklllkr kllSllGlllkr klSlllGGllyy klSlllllllkr`),
	king: whole(`...W...W...W ...yk.kyk..y ...yykyyykky ...kyyyQyyyr ...kyyyyyyyy ...kkkkkkkkk ...kWWWWWWWW ...kWWWWWWWW
		...kWkkkkWWW ...kWWkQkWWW ...kWWkkkWWW ...klWWWWWWl ...klWWWWWWl ....klWWWWWW ....klWWkkkk .....klWWWWW
		..kkkkkllWWW .kWWWWWkkkll kWkWWkWWkdkd kWWWWWWkdSdS kqqWkWWkkddd kqqqWWWkqqkS kqqqqWWkqqqd kqqqqqWkqqqq`),
}

// A prop is what a scene is about.
type prop int

const (
	keys prop = iota
	crystal
	pearl
	gear
	letter
	shards
	soup
	egg
	hatchling
	starship
	sun
)

var props = [...]paint.Sprite{
	keys: paint.Parse(`.....lllllll..... ...ll.......ll... ..l...........l.. ..l...........l.. ...ll.......ll... ..l.lllllllll.l..
		.lll.l..y..l.lll. .l.l.l.yyy.l.l.l. .lll.l.y.y.l.lll. ..l..l.yyy.l..l.. ..l..l..y..l..l.. ..l..ll.y..ll.l..
		..ll.l..y..l..ll. ..l..ll.yy.ll.l.. ..ll....y.....ll. ........yy.......`),
	crystal: whole(`.......W ......Wc ......Wc .....Wcc ..W..Wcc .Wcb.Wcc .Wcb.Wcc .WccbWcc ..WcbWcc W.WccWcc cbWccbcc ccbWcbcc
		.cbbccbc ..bbbbbb`),
	pearl: whole(`.....QQQ ...QQlQl ..QlQlQl .QlQlQlQ .QlQlkkk .QlQkSdd ..QkSWdd ..QkdSdd ...kdddd ...kdddd .WWWkddd WllWWkkk
		.WlllWWW ..WWllll`),
	gear: whole(`......ll ..ll..ll .llllllS .lllSSSS ..lSSSSS ..lSSSkk llSSSk.. llSSSk.. ..lSSSkk ..lSSSSS .lllSSSS .llllllS
		..ll..SS ......SS`),
	letter: paint.Parse(`.tttttttttttt. tTTttttttttttt .tttttttttttT. .ttSSSSSSSStt. .tttttttttttt. .ttSSSSSSSttt. .tttttttttttt.
		.ttSSSSSSSStt. .tttttttttttt. .ttSSSStttrrt. .ttttttttrrrr. .ttttttttrrrr. ttttttttttrrT. .TTTTTTTTTTTT.`),
	shards: paint.Parse(`..yy............ .yyyy....c...... .yyoy........... ..yy...c........ SSSS......c..... SSSS..yo........
		SSSSSSSS....c... SSSSSSSS.c...... SSSSSSSS..yy..c. SSSSSSSSSSSS.... SSSSSSSSSSSS.c.. SSSSSSSSSSSS..yo SSSSSSSSSSSSSSSS`),
	soup: whole(`....l..l ...l..l. ....l..l ...l..l. ........ .SSSSSSS SrrrrrrW SrrorrrW lSSSSSSS .lllllll .lllllll ..llllll
		...lllll ....SSSS`),
	egg: paint.Parse(`.....cccc..... ...ccWcbccc... ..cWWcbcc..... .cWccbcyc..... .ccbbcyyyc..c. cbbccyyoyycbcc cccbyyooyybccc
		ccbcyyooyycbbc cbccbyyyybcccb .cccbcyycbccc. .ccbccbbccbcc. ..cbcccbcccb.. ...ccccbccc... .....cccc.....`),
	hatchling: whole(`.......o ...o...o ....o... .....yyy o...yyyy .o.yyyyy ...yykyy ...yykyy ...yoyyy ...yyyyk .c.yyyyy .ccyycyy
		.cccccyc .cWccccc ..cccccc ....cccc`),
	starship: whole(`.......y ......yy .......y ........ ..G..... ...G.... ..GGGGGG .GGkkGGG GGGGGGGG G.GGGGGG G.GGGGGG G.G.....
		...GG... ........`),
	sun: whole(`........o ..o.....o ...o..... ......yyy ....yyyyy ....yyyyy ...yyykyy oo.yyykyy oo.yyoyyy ...yyykyy ....yyykk
		....yyyyy ......yyy ...o..... ..o.....o ........o`),
}

const width, height, floor = 240, 108, 8

// paint leaves so many rows free under the scene.
func (s Scene) paint(below int) paint.Canvas {
	c := palette.New(width, height+below)
	for y := 0; y < height-floor; y += 10 {
		for x := y / 10 % 2 * -12; x < width; x += 24 {
			c.Box(x, y, 23, 9, dusk)
		}
	}
	c.Box(0, height-floor, width, floor, stone)
	// The prop stands in an arched gate.
	c.Box(132, 22, 88, height-floor-22, 0)
	c.Box(138, 14, 76, 8, 0)
	c.Box(150, 8, 52, 6, 0)
	c.Draw(props[s.thing], image.Pt(176, 58), paint.Look{Scale: 4})
	c.Draw(portraits[s.who], image.Pt(64, height-floor-48), paint.Look{Scale: 4})
	return c
}

var emblems = [...]paint.Sprite{
	tower: paint.Parse(`b.b.b.b bbbbbbb .bbybb. .bbybb. .bbbbb. .bbbbb. bbbbbbb`),
	clans: paint.Parse(`..rrr.. .rWrrr. rrrrWrr rrrrrrr ..ttt.. ..ttt.. ..ttt..`),
}

// paintRace adds a bar for each side, which turns yellow at the goal.
func (s Scene) paintRace(sparks [3]int, goal int) *image.Paletted {
	const row = 13
	c := s.paint(2*row + 4)
	for i, side := range sides {
		y, ink := height+4+i*row, [...]paint.Ink{tower: blue, clans: red}[side]
		if sparks[side] >= goal {
			ink = yellow
		}
		c.Draw(emblems[side], image.Pt(10, y+4), paint.Look{})
		c.Bar(20, y, width-30, 9, min(sparks[side], goal), goal, ink, dusk)
		c.Box(width-10, y-1, 1, 11, white)
	}
	return c.Paletted
}
