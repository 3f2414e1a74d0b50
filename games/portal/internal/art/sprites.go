// Package art paints the pictures of Portal squads: the map, a fight, relics, a holding and the week's podium.
package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

var palette = paint.NewPalette(`k0b0a14 n1c1a2e s34304c S585478 l9894b0 Wf4f0e8 d3c2c28 b6c4a30 Ba8784a tdcb078
	yffd850 of08830 rd83c3c g24502c G4c9c44 e90d060 u284c9c U58a0e8 c88ecf4 p5c2c8c Pb060e8 fffc8a0
	q1c4450 Q38807c ab0ccc0 A98b8ac m701c2c Rf06860 ib8acc4 Id4cce0 hc4c884 jb8a08c Jf8bc58`)

// The palette's inks.
const (
	black paint.Ink = iota
	night
	slate
	stone
	steel
	white
	earth
	brown
	wood
	sand
	yellow
	orange
	red
	pine
	green
	lime
	navy
	sky
	cyan
	plum
	violet
	skin
	deep
	teal
	foam
	kelp
	maroon
	salmon
	lilac
	marble
	straw
	ash
	amber
)

// width is that of every picture.
const width = 240

var (
	clone = paint.Parse(`
		...kkkk.....
		..k####k..W.
		.k######k.W.
		.k#fkfkk..W.
		.k#ffffk..W.
		..kkkkk..yyy
		.k+####kkkfk
		kl+##y##+kb.
		kl+####kk...
		.kk+++k.....
		..k+k+k.....
		.kbbkbbk....`)
	fallenClone = paint.Parse(`
		.kkkk.......
		k##fkkkkk..k
		k#fkf+##+kkb
		k##ff#y#++bb
		k#fkf+##++bb
		.kkkkkkkkkkk`)
	meleeArms = [dungeon.BandCount]paint.Sprite{
		paint.Parse(`.... .... .... .... .... yyy. yky. ....`),
		paint.Parse(`.... .... ...W ..Wl .Wl. bb.. b... ....`),
		paint.Parse(`.BB. BBBl lBBB .BB. .bb. .b.. .b.. .b..`),
		paint.Parse(`.blW .bll .blW .b.W .b.. .b.. .b.. .b..`),
		paint.Parse(`...W ...W ..Wl ..W. .Wl. yyy. .b.. ....`),
	}
	guns = [dungeon.BandCount]paint.Sprite{
		paint.Parse(`........ .llll... .bS..... .b......`),
		paint.Parse(`........ .lWlll.. .BSS.... BB......`),
		paint.Parse(`........ ..lllll. BBBBSSS. B.......`),
		paint.Parse(`...SS... BBllllll BBBBB... B.......`),
		paint.Parse(`..S..... SSllllll SSSyy.S. S..yy...`),
	}
	chest = paint.Parse(`
		..kkkkkkkk..
		.k########k.
		k#+######+#k
		kyyyyyyyyyyk
		k+++kyyk+++k
		k#+#kyyk#+#k
		k#+##kk##+#k
		k#+######+#k
		kkkkkkkkkkkk`)
	emptyChest = paint.Parse(`
		.kkkkkkkkkk.
		.kbbbbbbbbk.
		.kbddddddbk.
		kkkkkkkkkkkk
		kbkkkkkkkkbk
		kbbbbbbbbbbk
		kbdbbbbbbdbk
		kkkkkkkkkkkk`)
	spikes = paint.Parse(`
		.#...#...#...#.
		.#...#...#...#.
		#++.#++.#++.#++`)
	pit = paint.Parse(`
		..kkkkkkkk..
		.kkkkkkkkkk.
		kkklkkkklkkk
		kkklkklklkkk
		.kllkllkllk.
		..kkkkkkkk..`)
	deposit = paint.Parse(`
		....SSS.....
		..SSlllSS...
		.SlkkllllS..
		.SkWpklkkSS.
		SlkppkkWpkS.
		SllkklkppklS
		SSllllSkkSSS
		.SSSSSSSSSS.`)
	bones = paint.Parse(`
		.lllll.
		lllllll
		lkklkkl
		lkklkkl
		lllklll
		.lllll.
		.l.l.l.`)
	door = paint.Parse(`
		...llllll...
		..lSkkkkSl..
		.lSk####kSl.
		.lk######kl.
		lSk#+##+#kSl
		lSk#+##+#kSl
		lSk#+##+#kSl
		lSk++++++kSl
		lSk#+##+#kSl
		lSk#+##+#kSl
		lSk#+##+#kSl
		llllllllllll`)
	tree = paint.Parse(`
		....kkkk....
		..kk####kk..
		.k###e####k.
		k###e######k
		k#+#####e##k
		k++####e##+k
		k+++######+k
		.k++++#+++k.
		..kk++++kk..
		....kbbk....
		...kbbbbk...`)
	crystal = paint.Parse(`
		...W...
		..WcU..
		.WccUU.
		WcccUUu
		cccUUUu
		.ccUUu.
		..cUu..
		...u...`)
	pearl = paint.Parse(`
		..SSS..
		.SnnnS.
		SnWlnnS
		SnlnnpS
		SnnnppS
		.SnppS.
		..SSS..`)
	torch = paint.Parse(`..o.. .oyo. .oyo. oyWyo .oyo. .SSS. ..b.. ..b.. ..b..`)
	house = paint.Parse(`
		.....kk.....
		....k##k.ll.
		...k####kll.
		..k######kl.
		.k########k.
		k++++++++++k
		.kttttttttk.
		.ktyytbbttk.
		.ktyytbbttk.
		.kttttbbttk.`)
	tower = paint.Parse(`
		.....y.....
		.....P.....
		....PPp....
		....PPp....
		...PPPpp...
		..PPPPppp..
		.PPPPPpppp.
		..lllSSSS..
		..llyySSS..
		..llyySSS..
		..lllSSSS..
		.llllSSSSS.
		..lllSSSS..
		..lllSySS..
		..lllSySS..
		..lllSSSS..
		..lylSSSS..
		..lylSSSS..
		..lllSSSS..
		..llbbbSS..
		.lllbbbSSS.`)
	// signs stand over the buildings of their kinds.
	signs = [rules.BuildingCount]paint.Sprite{
		paint.Parse(`y.y.y yyyyy .yGy. ..G.. ..G..`),
		paint.Parse(`.lll. l.b.l ..b.. ..b.. ..b..`),
		paint.Parse(`..... ..W.. .WWl. WWWll bbbbb`),
		paint.Parse(`.WWW. ..W.. .WPW. WPPPW .WWW.`),
		paint.Parse(`..o.. lllll .lll. ..S.. .SSS.`),
		paint.Parse(`..... lllll bSS.. b.... .....`),
		paint.Parse(`l...l .l.l. ..l.. rr.rr rr.rr`),
	}
	roofs = [rules.BuildingCount]paint.Ink{yellow, stone, white, violet, orange, steel, sky}

	ours = paint.Look{Main: sky, Shade: navy}
)

func scaled(look paint.Look, scale int) paint.Look {
	look.Scale = scale
	return look
}

func at(x, y int) image.Point { return image.Pt(x, y) }

// tally writes a number after its icon.
func tally(c paint.Canvas, icon paint.Sprite, n, x, y int) {
	const scale = 2
	c.Draw(icon, at(x+4*scale, y+paint.LetterHeight*scale/2), paint.Look{Scale: scale})
	c.Write(strconv.Itoa(n), x+10*scale, y, scale, white)
}

// disc fills an upright ellipse.
func disc(c paint.Canvas, middle image.Point, rx, ry int, ink func(x, y int) paint.Ink) {
	for y := -ry; y <= ry; y++ {
		for x := -rx; x <= rx; x++ {
			if x*x*ry*ry+y*y*rx*rx < rx*rx*ry*ry {
				c.Dot(middle.X+x, middle.Y+y, ink(x, y))
			}
		}
	}
}

func plain(ink paint.Ink) func(int, int) paint.Ink { return func(int, int) paint.Ink { return ink } }
