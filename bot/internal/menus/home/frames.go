package home

import (
	"image"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/sprite"
	"gatehouse/games"
	"gatehouse/games/kit/paint"
)

// frameWidth is the margin of the shelves, which a frame fills with its tile.
const frameWidth = 5

// A frame is a look of the profile's picture.
type frame struct {
	name          string
	stars, season int
	// chapter is the one of the journey that opens it, for a frame that is not sold.
	chapter int
	tile    paint.Sprite
}

var frames = []frame{
	{"brick", 10, 0, 0, paint.Parse(`RRRRr RRRRr rrrrr RRrRR RRrRR`)},
	{"ivy", 20, 0, 0, paint.Parse(`.GG.. GGGg. .g.gG g.GGG ..GG.`)},
	{"chess", 30, 0, 0, paint.Parse(`WWW.. WWW.. WWW.. ...WW ...WW`)},
	{"gold", 60, 0, 0, paint.Parse(`YYYYY YyyyY YyWyY YyyyY YYYYY`)},
	{"ice", 25, 1, 0, paint.Parse(`c.C.c .CWC. CWWWC .CWC. c.C.c`)},
	{"wave", 25, 2, 0, paint.Parse(`.WW.. CBBC. BBBBC bBBbB bbbbb`)},
	{"keys", 0, 0, 1, paint.Parse(`YYY.. Y.Y.. YYY.. .Y... .YY..`)},
	{"lanterns", 0, 0, 4, paint.Parse(`..w.. .www. .CWC. .CCC. .www.`)},
	{"dawn", 0, 0, games.Chapters, paint.Parse(`M.Y.M .YYY. YYWYY RYYYR RRRRR`)},
}

func frameOfChapter(chapter int) (frame, bool) {
	return menu.Pick(frames, slices.IndexFunc(frames, func(f frame) bool { return f.chapter == chapter }))
}

func (f frame) lookName() string { return "profile." + f.name }

// drawFrame lines a canvas with the tile of a look, if it is a frame.
func drawFrame(c paint.Canvas, look string) {
	i := slices.IndexFunc(frames, func(f frame) bool { return f.lookName() == look })
	if i < 0 {
		return
	}
	right, bottom := c.Rect.Dx()-1-frameWidth/2, c.Rect.Dy()-1-frameWidth/2
	for along := frameWidth / 2; along < max(right, bottom)+frameWidth; along += frameWidth {
		for _, at := range []image.Point{{along, frameWidth / 2}, {along, bottom}, {frameWidth / 2, along}, {right, along}} {
			c.Draw(frames[i].tile, at, paint.Look{})
		}
	}
}

func frameLooks() (kind games.Text, all []games.Look) {
	for _, f := range frames {
		label := games.T("profile.frame." + f.name)
		var earned games.Text
		if f.chapter > 0 {
			earned = games.T("profile.looks.chapter").N("n", f.chapter)
		}
		all = append(all, games.Look{Name: f.lookName(), Label: label, Stars: f.stars,
			Season: f.season, Earned: earned, Picture: games.Picture{
				Key: f.lookName(), Alt: label, Paint: func([]string) *image.Paletted {
					c := paint.New(180, 90)
					c.Draw(sprite.Trophy, image.Pt(90, 45), sprite.Gold(5))
					drawFrame(c, f.lookName())
					return c.Paletted
				},
			}})
	}
	return games.T("profile.frames"), all
}
