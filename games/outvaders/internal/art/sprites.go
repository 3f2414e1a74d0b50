// Package art paints Outvaders in the ZX Spectrum's palette.
package art

import (
	"gatehouse/games/kit/paint"
	"gatehouse/games/outvaders/internal/rules"
)

// Ships face right. Each is drawn as its upper half, down to the middle row.
var ships = [...]paint.Sprite{
	rules.Interceptor: paint.Parse(`
		.+##...........
		..+###.........
		...+##++www....
		RY.++#####.....
		.RY+####WW###W.`).Mirrored(),
	rules.Bomber: paint.Parse(`
		...wwwwwwwR....
		.....++........
		.Y+########+...
		RY+##++##WW##..
		.Y+##++##WW###.`).Mirrored(),
	rules.Destroyer: paint.Parse(`
		..+#######+.w..
		RY+#+#+#+###.w.
		..++++++++##.W.
		.Y+####WW###.W.
		RY+####WW#####W`).Mirrored(),
	rules.Support: paint.Parse(`
		....+####+.ww..
		..+###GG###..w.
		.Y+#WWGGWW#+...
		RY+#GGGGGG##...
		.Y+#GGGGGG##W..`).Mirrored(),
	rules.Fighter: paint.Parse(`
		##.......
		.+##+....
		RY+##W##.`).Mirrored(),
	rules.Dreadnought: paint.Parse(`
		....++###wwwwww....
		RY+#######+........
		.Y+#+#+#+###wwwwww.
		..+##########+.....
		RY+###YY#######+...
		.Y+##YWWY#####wwwwW`).Mirrored(),
	rules.Carrier: paint.Parse(`
		..+##############+.
		RY+#C#C#C#C#C#C###W
		..+++####++++++++..
		....+####+.........
		RY+###WW##+..Y.Y.Y.
		.Y+##WWWW#wwwwwwww.`).Mirrored(),
	rules.Hunter: paint.Parse(`
		.......+######WW...
		..#..+###+.....WW..
		...#+##+.........W.
		RY.+#####+.........
		..+####GG##+.W.....
		RY+###GWkG###......`).Mirrored(),
}

var (
	// skulls is by a wing's rough strength.
	skulls = [...]paint.Sprite{paint.Parse(`
		.#####.
		#######
		#kk#kk#
		#kk#kk#
		###k###
		.#####.
		.#k#k#.`), paint.Parse(`
		#.#####.#
		.#######.
		.#kk#kk#.
		.#kk#kk#.
		.###k###.
		..#####..
		#.#k#k#.#`), paint.Parse(`
		#.......#
		##.###.##
		.#######.
		.#kk#kk#.
		.##Y#Y##.
		.###k###.
		..#####..
		..W.W.W..`)}
	outpost = paint.Parse(`
		....#....
		B...#...B
		B.#####.B
		B##kWk##B
		B.#####.B
		B...#...B
		...###...`)
	station = paint.Parse(`
		............R............
		BbBbB.......w.......BbBbB
		bBbBb......www......bBbBb
		BbBbB....wwWWWww....BbBbB
		bBbBb...wWWWWWWWw...bBbBb
		BbBbB..wWYWYWYWYWw..BbBbB
		..K....wWWWWWWWWWw....K..
		..K...KKKKKKKKKKKKK...K..
		..KKKKwwGkkkkkkkGwwKKKK..
		......wwkkkkkkkkkww......`).Mirrored()
	gate = paint.Parse(`
		....#####....
		..##+++++##..
		.#++BBBBB++#.
		.#+BBCCCBB+#.
		#+BBCCWCCBB+#
		#+BCCWWWCCB+#
		Y+BCWWWWWCB+Y`).Mirrored()
	signal = paint.Parse(`
		.#####.
		##kkk##
		kkkkk##
		kkk###k
		.k##kk.
		.kkkkk.
		.k##kk.`)
	burst = paint.Parse(`
		R...Y...R
		.Y..Y..Y.
		..YRWRY..
		..RWWWR..
		YYWWWWWYY`).Mirrored()
	arrow = paint.Parse(`
		##.....
		.###...
		.#WW##.
		YY#WW##`).Mirrored()
)
