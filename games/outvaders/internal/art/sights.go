package art

import "gatehouse/games/kit/paint"

// sights holds what the wing meets at each event, by the event's name.
var sights = map[string]paint.Sprite{
	"hulk": paint.Parse(`
		........wK.......
		..RwwwwwwwK......
		.......KwwK......
		...wwwwwwww..www.
		.wwKkKkKkww...wwK
		wwwwwwwwww..wwwwK
		.KKwwKkwwww..wKkK
		...KKKKKKK..KKKK.
		..........y......`),
	"pod": paint.Parse(`
		.....R.....
		.....w.....
		...WWWWw...
		..WWWWWWw..
		.WWbbbbbWw.
		.WbbyyybbW.
		.WbbkykbbW.
		.WWbyyybWw.
		.RRRRRRRrr.
		..WWWWWww..
		..K..K..K..`),
	"mines": paint.Parse(`
		...w.........w...
		.w.K.w......KKK..
		..KKK......wKRKw.
		wKKRKKw.....KKK..
		..KKK........w...
		.w.K.w...w.......
		...w...w.K.w.....
		........KKK......
		......wKKRKKw....
		........KKK......
		.......w.K.w.....
		.........w.......`),
	"whale": paint.Parse(`
		..........Y......
		.........Y...B..B
		..BBBBBBY....BBBB
		.BBBBBBYBB....BB.
		BBWkBBBBBBB..BBb.
		BBBBBBBBBBBBBBb..
		bbbbbBBBBBBBBb...
		.WWWWWWbbBBbb....
		..wwwwww.bb......`),
	"toll": paint.Parse(`
		...........wkkkkk
		...........wkWWWk
		...........wkWkWk
		...........wkkWkk
		...........w.....
		..........rrrrrr.
		..........yCCCCy.
		RRWWRRWWRRyCCCCy.
		..........yyyyyy.
		..........yyyyyy.
		.........KKKKKKKK`),
	"casino": paint.Parse(`
		.....YRYRY.....
		..MMMMMMMMMMM..
		..MWWMWWWMWWM.R
		..MRRMWRWMRRM.w
		..MWRMWRWMWRM.w
		..MWRMWRWMWRMww
		..MMMMMMMMMMM..
		..mmmYYYYYmmm..
		bbmmmmmmmmmmmbb
		BbkkkkkkkkkkkbB
		.BBBbbbbbbbBBB.`),
	"monks": paint.Parse(`
		...YYYYY...
		...........
		....rrr....
		...rrrrr...
		..rrCkCrr..
		..rrkkkrr..
		.rrrrrrrrr.
		.rwBBwBBwr.
		.rrBBBBBrr.
		.rrBWWWBrr.
		rrrrrrrrrrr`),
	"flare": paint.Parse(`
		..R...Y...R..
		...R..Y..R...
		R...RRRRR....
		.R.RYYYYYR..R
		..RYYWWWYYR..
		..RYWWWWWYR..
		YYRYWWWWWYRYY`).Mirrored(),
	"tape": paint.Parse(`
		KKKKKKKKKKKKKKK
		KWWWWWWWWWWWWWK
		KRRRYYYGGGCCCCK
		KWWwwwkkkwwwWWK
		KWWwkwrrrwkwWWK
		KWWwwwkkkwwwWWK
		KWWWWWWWWWWWWWK
		KKKKwwwwwwwKKKK
		KKKwwkwwwkwwKKK`),
	"convoy": paint.Parse(`
		....yyy.yyy...R..
		.ww.yyy.yyy..RYR.
		Cwwwwwwwwwww..R..
		.wwKKKKKKKKwYR...
		.................
		..R.....ggg.ggg..
		.RYR.ww.ggg.ggg..
		..R.Cwwwwwwwwwww.
		.....wwKKKKKKKKwY`),
	"granny": paint.Parse(`
		.........w.w...
		.....KKK.www...
		...KKwwKK.w....
		..KwwwwwwKwK...
		.KwwKRRRRRRwK..
		KwwwRRRRRRRRwK.
		KwKwwYYYYYYwwKK
		KwwwwYrrrrYwKwK
		.KwKwYrrrrYwwK.
		..KKwYrrrrYKK..
		....KKKKKKK....`),
	"comet": paint.Parse(`
		...........b..B.b
		........bB.bBb...
		.....bBBBbBb...b.
		...BBCCBBBb.Bb...
		..BCCCCCBBBb.....
		.CCWWCCCBb..b....
		.CWWYWCBb........
		.CWWWWCB.b.......
		..CCCCB..........`),
	"deserter": paint.Parse(`
		.........wWWWW.
		.........wWWWWW
		.........wWW.WW
		....wwwwww.....
		...mRRRRRRRRmY.
		..RRWWRRmmRRmYR
		.RRRWWRRmmRRmY.
		...mRRRRRRRRm..
		....Rwwwwwww...`),
	"swarm": paint.Parse(`
		w.w.......w.w....
		.Y...w.w...Y.....
		yRy...Y...yRy.w.w
		.....yRy.......Y.
		..........w.w.yRy
		..ww.ww....Y.....
		...YYY....yRy....
		..YYRYY..........
		..yYYYy..w.w.....
		..y.y.y...Y......
		.........yRy.....`),
	"echo": paint.Parse(`
		.......M.....
		......MWm....
		....mMWM.....
		...mMbbbM....
		..mMbbbCbM...
		..MbbCCCbMm..
		..MbCWCCYbM..
		..mMbCCCbMm..
		...MbbbCbM...
		....MbbbMm...
		.....MWMm....
		.....M.......`),
	"hospital": paint.Parse(`
		......wwwww......
		...WWWWWWWWWWwK..
		..WWWWWRRWWWWwKYR
		.WCCWWWRRWWWWww..
		WWCCWRRRRRRWWwwK.`).Mirrored(),
	"race": paint.Parse(`
		......yyyyy...WkW
		.....yYYYyyr..kWk
		....yYYYYYyyr.w..
		.CC.rrrrrrrrr.wC.
		C...yYYYYYyyr...C
		.CCCyyyyyyyrrCCC.
		....CCCCCCCCC....
		.....yyyyrrr.....
		..RYG.rrrrr......`),
	"museum": paint.Parse(`
		......WWW......
		....WWWYWWW....
		..WWWWWWWWWWW..
		wwwwwwwwwwwwwww
		.W..W.....W..W.
		.W..W.ccc.W..W.
		.W..WYcWccW..W.
		.W..W.ccc.W..W.
		.W..W..K..W..W.
		wwwwwwwwwwwwwww
		.KKKKKKKKKKKKK.`),
	"vault": paint.Parse(`
		.....RR.....
		wwwwwwwwwwwK
		wKKKKKKKKKwK
		yKKKKYKKKKwK
		wKKYYYYYKKwK
		wKKYKWKYKWwK
		wKKYYYYYKWwK
		yKKKKYKKKKwK
		wKKKKKKKKKwK
		wwwwwwwwwwwK`),
	"cat": paint.Parse(`
		Y.....Y......
		YY...YY......
		YYYYYYY....Y.
		YGkYGkY.....Y
		YYYRYYY.....Y
		.YWWWY.....Y.
		.RRCRRYyYy.Y.
		.YWWYYYyYyYY.
		.YWWYYYYYYY..
		.WW.WW.YYWW..
		KKKKKKKKKKKKK`),
}
