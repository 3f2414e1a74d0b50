package home

import (
	"image"
	"strconv"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/sprite"
	"gatehouse/games"
	"gatehouse/games/kit/paint"
)

const shelfLength = 11

var (
	medal = paint.Parse(`
		.BB...RR.
		..BB.RR..
		...BRR...
		...###...
		..W####..
		.W#####+.
		.W##+##+.
		.######+.
		..####+..
		...+++...`)
	star = paint.Parse(`
		....Y....
		...YYY...
		YYYYYYYYY
		.YYYYYYY.
		..YYYYY..
		.YYY.YYY.
		.Y.....Y.`)
	flame = paint.Parse(`
		...R...
		..RR..R
		..RRR.R
		R.RYRRR
		RRYYYRR
		RRYWYRR
		.RYWYR.`)
)

// shelves returns the picture of a player's awards: a cup for each title and a medal for each other, grey until earned.
func shelves(w menu.World, r record, frame string) games.Picture {
	all := w.Awards().Achievements
	return games.Picture{Alt: games.T("profile.shelves"), Paint: func([]string) *image.Paletted {
		const left, top, pitch, gap = 15, 32, 15, 20
		c := paint.New(2*left+(shelfLength-1)*pitch, top+(len(all)-1)/shelfLength*gap+18)
		c.Draw(star, image.Pt(left, 13), paint.Look{})
		c.Write(strconv.Itoa(r.Stars), left+9, 10, 1, paint.BrightYellow)
		streak := strconv.Itoa(r.Streak)
		c.Write(streak, c.Rect.Dx()-left/2-len(streak)*paint.LetterWidth, 10, 1, paint.BrightRed)
		c.Draw(flame, image.Pt(c.Rect.Dx()-left-len(streak)*paint.LetterWidth, 13), paint.Look{})
		for i, a := range all {
			at, award, look := image.Pt(left+i%shelfLength*pitch, top+i/shelfLength*gap), medal, paint.Look{Main: paint.Grey, Faded: true}
			if r.has(a) {
				look = sprite.Gold(1)
			}
			if a.Title {
				award = sprite.Trophy
			}
			c.Box(4, at.Y+5, c.Rect.Dx()-8, 2, paint.Red)
			c.Draw(award, at, look)
		}
		drawFrame(c, frame)
		return c.Paletted
	}}
}
