// Package art paints Tower Defence: a neon sea of android fish.
package art

import (
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/paint"
)

// The inks, in the order of the palettes' letters.
const (
	abyss paint.Ink = iota
	water
	ripple
	paving
	neon
	iron
	steel
	white
	cyan
	blue
	red
	orange
	yellow
	green
	violet
	pink
)

const spriteInks = " i46506e sa8b4cc Wffffff c38e8ff b3878f0 rff4058 off9030 yffe050 g50e878 va060ff pff88c8"

// A Look is the colours of the sea.
type Look int

var palettes = [...]*paint.Palette{
	paint.NewPalette("k060a1c w0c1c40 l183464 d2c1c58 ne048c8" + spriteInks),
	paint.NewPalette("k04242c w085868 l107888 d7c6838 nf8e098" + spriteInks),
	paint.NewPalette("k100608 w281018 l482028 d601808 nff7020" + spriteInks),
	paint.NewPalette("k000804 w02200c l084020 d0c4828 n40ff90" + spriteInks),
}

// Looks is how many looks there are.
const Looks = len(palettes)

// The fish swim to the right.
var fish = [rules.UnitKinds]paint.Sprite{
	rules.Melee: paint.Parse(`
		.....gg.....
		g..gggggg...
		gg.ggggrWgg.
		.gggiggggggg
		.gggigggkWkW
		gg.sssssWkW.
		g...ssssss..`),
	rules.Ranged: paint.Parse(`
		...yyy......
		....yyyy....
		y..yiyyiy...
		yyyyiyyirysW
		yyyyiyyiyy..
		y..yiyyiy...
		....yyy.....
		...yy.......`),
	rules.Mage: paint.Parse(`
		.....g......
		....gWg.....
		...ppgpp....
		..pppppppp..
		..pWkppWkp..
		..pppppppp..
		...vvvvvv...
		.p.p.pp.p.p.
		.pp.p..p.pp.
		...p....p...`),
	rules.Tank: paint.Parse(`
		....W..W.....
		..W.ssss.W...
		...ssisss....
		o.sssissrW.W.
		oossiiisssss.
		ooooooooookk.
		o.ooyoyoooo.W
		...oooooo....
		..W.oooo.W...
		....W..W.....`),
	rules.Ram: paint.Parse(`
		rr......r....
		..rr.rrrrr...
		rr.rrrWkrrsW.
		.rrrirrrrrssW
		rr.rrrWkrrsW.
		..rr.rrrrr...
		rr......r....`),
	rules.Champion: paint.Parse(`
		......b..y.y.y.
		b.....bb.yyyyy.
		bb...bbbbbbbb..
		.bbbbbbibibrWbb
		.bbbbbbibibbbbb
		bb..ssssssWkWk.
		b....bbssssss..
		.....b.........`),
}

var towers = [rules.Models]paint.Sprite{
	rules.Archers: paint.Parse(`
		.....WW.....
		....WWWW....
		.cc..ss..cc.
		c..ccsscc..c
		c....ss....c
		.W...ss...W.
		..WWWssWWW..
		....isii....
		...issiii...
		...iscsii...
		..iissiiii..`),
	rules.Cannon: paint.Parse(`
		.........oo.
		........ssoo
		.......sssi.
		......sssi..
		...sssssi...
		..sWsssii...
		..ssccsii...
		..ssccsii...
		..iiiiiii...
		.ioioioioi..
		.iiiiiiiii..`),
	rules.Mages: paint.Parse(`
		....vvvv....
		..vvpWvvvv..
		.vvpWvvvvvv.
		.vvvvccvvvv.
		.vvvcWWcvvv.
		.vvvvccvvvv.
		.ssssssssss.
		..c.c..c.c..
		..c..c.c..c.
		.c..c...c.c.
		..c..c.c....`),
	rules.Artillery: paint.Parse(`
		..r..rr..r..
		.rrr.rr.rrr.
		.WWs.Ws.WWs.
		.WWs.Ws.WWs.
		.WWs.Ws.WWs.
		iiiiiiiiiiii
		iykykykykyki
		iiiiiiiiiiii
		...isssii...
		..isssiiii..
		.iiiiiiiiii.`),
}

var troops = [rules.CardKinds]paint.Sprite{
	rules.SoldiersCard: paint.Parse(`
		c.c.....c.c
		ccc.W.W.ccc
		.c..k.k..c.
		.c.sssss.c.
		..sssssss..
		.c.sssss.c.
		c.c.....c.c`),
	rules.BowmenCard: paint.Parse(`
		..ccc..y...
		.ccWkc.sy..
		.ccccccs.y.
		..cc.WWWWWW
		.ccc...s.y.
		.ccc...sy..
		..cc.c.y...
		...cc......`),
	rules.SorcerersCard: paint.Parse(`
		...vvvv...y.
		..vppppv.yWy
		.vpvvvvpv.y.
		.vpvppvpv.s.
		.vpvvpppv.s.
		..vppcWkccs.
		...vvcccc.s.
		....c.c.c.s.`),
	rules.HeroCard: paint.Parse(`
		..y.y.y.y.y.y
		..yyyyy.y.y.y
		..cWcWc.yyyyy
		..ccccc...y..
		.sssssssssy..
		s.sscss...y..
		..sssss...y..
		...ccc....y..
		c.ccc.....y..
		.ccc......y..`),
}

var (
	citadel = paint.Parse(`
		......rr......
		......s.......
		....######....
		..##......##..
		.#....WW....#.
		.#..s.ss.s..#.
		#...y.ys.s.s.#
		#.s.s.ss.y.y.#
		#.y.ssyyss.s.#
		#.ssssssssss.#
		iiiiiiiiiiiiii
		i#ii#ikki#ii#i
		iiiiiikkiiiiii`)
	gate = paint.Parse(`
		...iiiiii...
		..irrrrrri..
		.irkkkkkkri.
		irkkvvvvkkri
		irkvkkkkvkri
		irkvkppkvkri
		irkvkpkkvkri
		irkvkkvvkkri
		irkkvkkkkkri
		.irkkvvvkri.
		..irrrrrri..
		...iiiiii...`)
	wreck = paint.Parse(`
		....o.......
		...oy...r...
		...ryo..o...
		..i.ro.ss...
		..is.iisi...
		.iisiikiii.s
		iiikiiiisiii`)
	bones   = paint.Parse(`#..#.#.##. .######k## #..#.#.##.`)
	heart   = paint.Parse(`.rr.rr. rWrrrrr rrrrrrr .rrrrr. ..rrr.. ...r...`)
	surf    = paint.Parse(`...cccc... ..cW..cc.. .ccW...... .cccW...c. cccccccccc bbbbbbbbbb`)
	blast   = paint.Parse(`o...y...o .o.yyy.o. ..yWWWy.. yyWWWWWyy ..yWWWy.. .o.yyy.o. o...y...o`)
	seaMine = paint.Parse(`...s... .siiis. .iirii. sirWris .iirii. .siiis. ...s...`)
	sights  = paint.Parse(`...#... ..###.. .#####. ###.###`)
	arrow   = paint.Parse(`.#.. ..#. ...# ..#. .#..`)
	percent = paint.Parse(`##..# ##..# ...#. ..#.. .#... #..## #..##`)
	weeds   = []paint.Sprite{
		paint.Parse(`.#... #...# .#.#. #...# .#.#. .#.#.`),
		paint.Parse(`#.#.# #.#.# ##### ..#.. ..#..`),
		paint.Parse(`...## ...## ..... .#... ..... ..#..`),
	}
	charms = [rules.SpellKinds]paint.Sprite{
		rules.Heal:   paint.Parse(`..ggg.. ..gWg.. gggWggg gWWWWWg gggWggg ..gWg.. ..ggg..`),
		rules.Blast:  paint.Parse(`r..o..r .royor. .oyWyo. oyWWWyo .oyWyo. .royor. r..o..r`),
		rules.Shield: paint.Parse(`ccccccc cWWcbbc cWWcbbc cbbcbbc .cbcbc. ..ccc.. ...c...`),
	}
)
