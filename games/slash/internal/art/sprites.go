package art

import (
	"gatehouse/games/kit/paint"
	"gatehouse/games/slash/internal/rules"
)

// The inks, in the order of the palette.
const (
	black paint.Ink = iota
	night
	wall
	slate
	steel
	white
	red
	rust
	orange
	yellow
	green
	teal
	cyan
	blue
	violet
	skin
)

var palette = paint.NewPalette(`k0b0b14 n171a2e d272c48 s4d5578 l9aa5c4 Wffffff Rf0323c r8c2230
	Of58a2a Yffe14a G5ad65a t1f7a78 C58f0ff B3a6ff0 Vb45cf0 fffc79a`)

// All sprites face right, and are drawn at twice their size.
var (
	standing = paint.Parse(`
		....BBBB....
		...BBBBBB...
		...BBfCfC...
		...BBBBBB...
		.RRRRRRR....
		RR.BBBBBB...
		R.BBBCBBBB..
		..BBBBCB.Bf.
		..fBBCBB....
		...YYYYY....
		...BBBBB....
		...BB.BBB...
		..BB...BB...
		..BB...BB...
		.lll...lll..`)
	lunging = paint.Parse(`
		......BBBB..
		.....BBBBBB.
		RR...BBfCfC.
		.RRR.BBBBBB.
		...RRRRRR...
		...BBBBBBBBf
		..BBBCBBBB..
		..fBBBCB....
		...YYYYY....
		..BBBBBBBB..
		.BBB....BB..
		BB......BB..
		ll......lll.`)
	leaping = paint.Parse(`
		.....BBBB...
		R...BBBBBB..
		RR..BBfCfC..
		.RR.BBBBBB..
		..RRRRRR....
		...BBBBBBBBf
		.fBBBCBBB...
		...BBBCB....
		...YYYYYB...
		...BBBBBBB..
		.lBBB..BB...
		.ll...lll...`)
	fallen = paint.Parse(`
		.BBB..........
		BBfBRBBBYBB..l
		BBBBRBCBYBBBBl
		RRRRRBBfYBBBBl`)
	wreck = paint.Parse(`
		..O.....Y...
		.....l....O.
		.Y..sls.....
		...ssRsl..l.
		.lssssssl.ss`)
	spark = paint.Parse(`
		#...#...#
		.#..#..#.
		...#W#...
		..#WWW#..
		##WWWWW##
		..#WWW#..
		...#W#...
		.#..#..#.
		#...#...#`)
	heart   = paint.Parse(`.RR.RR. RWRRRRR RRRRRRR .RRRRR. ..RRR.. ...R...`)
	flash   = paint.Parse(`...CC ..CC. .CC.. CCCCC ..CC. .CC.. CC...`)
	battery = paint.Parse(`.GGG. GGGGG G...G G...G GGGGG GGGGG GGGGG`)
	stars   = paint.Parse(`.Y......... YYY...W..Y. .Y...WWW... ......W....`)
)

// keyIcons stand for the buttons of a combo, and look like their emoji.
var keyIcons = map[rules.Input]paint.Sprite{
	rules.Light:        paint.Parse(`.......WW ......WWl .....WWl. .Y..WWl.. .YYWWl... ..YYl.... .OOYY.... OOO.YY... OO.......`),
	rules.Heavy:        paint.Parse(`.YYY..... YYYYY.... YYOYY.... YY....... YY..YYY.. YY.YYYYY. YYYYYYYYY YYYYYYYYY .OOOOOOO.`),
	rules.HeavyStinger: paint.Parse(`O...O.... .O...O... ..O...O.. ...O...O. ..O...O.. .O...O... O...O....`),
	rules.Jump:         paint.Parse(`...C... ..CCC.. .CCCCC. CCCCCCC ..CCC.. ..CCC.. ..CCC..`),
}

// A model is a robot's sprite, with the two inks that an overload turns red.
type model struct {
	sprite      paint.Sprite
	main, shade paint.Ink
}

var models = [...]model{
	rules.Scrapper: {paint.Parse(`
		.....R......
		.....+......
		..#######...
		..#kkkkk#...
		..#kRkRk#...
		..#######...
		....+++...##
		.########.#.
		.+##YY##++#.
		.+######..##
		..++++++....
		..##..##....
		..++..++....
		.###..###...`), steel, slate},
	rules.Keg: {paint.Parse(`
		.....ll.....
		...######...
		..########..
		..++++++++..
		.###WkWk###.
		.##########.
		.####kY####.
		.###kYYk###.
		.####Yk####.
		..++++++++..
		..########..
		...s....s...
		..ll....ll..`), orange, rust},
	rules.Lancer: {paint.Parse(`
		..RRR.....W.
		.RR##....WWW
		..####....l.
		..#kYY....l.
		..####....l.
		...++.....l.
		.######...l.
		#+####+###l.
		#+#YY#....l.
		#.####....l.
		..++++....l.
		..#..#....l.
		..#..#....l.
		..+..+....l.
		.##..##...l.`), green, teal},
	rules.Wasp: {paint.Parse(`
		.CC...CC....
		CWWC.CWWC...
		.CWWCWWC....
		...CCC..###.
		.#+#+####RR#
		##+#+####RR#
		##+#+##..##.
		.#+#+..s....
		.##...s.s...
		..lW........
		....W.......
		............
		............
		............`), yellow, slate},
	rules.Gunner: {paint.Parse(`
		..####......
		.##kkRR.....
		.######.....
		...++.......
		.######..l..
		.#+llllllllO
		.#+sssssss..
		.####+......
		..++++......
		.#..#.#.....
		#...#..#....
		#...#..#....`), violet, slate},
	rules.Crusher: {paint.Parse(`
		....#####....
		....#kYkY....
		.+++#####+++.
		+###########+
		+###########+
		+#+##OOO##+#+
		+#+##OYO##+#+
		+#+##OOO##+#+
		lll#######lll
		lll.+++++.lll
		lll##...##lll
		...##...##...
		...++...++...
		..###...###..`), teal, slate},
	rules.Mortar: {paint.Parse(`
		........lk..
		.......lllk.
		......lllll.
		.....lllls..
		....lllls...
		..###lls#...
		.#########..
		.##kRR####..
		.#########..
		++++++++++++
		+l++l++l++l+
		.++++++++++.`), skin, slate},
	rules.Foreman: {paint.Parse(`
		....YYYYY....ll.
		...YYYWYYY..llll
		..YYYYYYYYY.lWll
		...#kkkkk#..lWll
		...#kRkkR#..lWll
		...#######..llll
		...#lklkl#...ll.
		.++++###++++.r..
		+###########+r..
		+##Y#####Y##+r..
		+#+Y#kkk#Y#++#..
		+#+Y#kOk#Y#.##..
		ll+Y#kkk#Y#..r..
		ll.#######...r..
		...YkYkYkY......
		...###.###......
		...###.###......
		...+++.+++......
		..####.####.....
		..llll.llll.....`), orange, rust},
	rules.Dynamo: {paint.Parse(`
		.C....WW....C.
		CWC..CWWC..CWC
		.l....ll....l.
		.l..######..l.
		.O.########.O.
		.O##kkkkkk##O.
		.O#kkWCCWkk#O.
		.l#kkCkkCkk#l.
		.+#kkWCCWkk#+.
		.+##kkkkkk##+.
		..+########+..
		...++####++...
		....OOOOOO....
		....rrrrrr....
		....OOOOOO....
		...++++++++...
		..##########..
		.+l++l++l++l+.
		..++++++++++..`), violet, blue},
	rules.Dummy: {paint.Parse(`
		....####....
		...#k##k#...
		...######...
		....####....
		.....++.....
		++##RRRR##++
		..#RWWWWR#..
		..#RWRRWR#..
		..#RWWWWR#..
		...#RRRR#...
		.....++.....
		.....++.....
		.....++.....
		...ssssss...`), skin, rust},
}
