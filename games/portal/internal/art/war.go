package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/fort"
)

// A WarFort is a fort on a war's card.
type WarFort struct {
	Ground dungeon.Region
	// Best is the rival's best score on it.
	Best int
}

// A WarSide is a guild or the garrison on a war's card.
type WarSide struct {
	Emblem economy.Emblem
	Tower  bool
	Forts  []WarFort
	Score  int
	Won    bool
}

// A WarScene is a war as one side sees it.
type WarScene struct {
	Own, Rival WarSide
	// Building shows the forts in their scaffolding.
	Building bool
}

// WarWords are the words of a WarScene. Builders has a name for each of the side's own forts, and then for the rival's.
type WarWords struct {
	Caption, Own, Rival string
	Builders            []string
}

// The parts of a war's picture, from the top: the scores, and each side's field.
const (
	scoreboard  = 50
	fieldHeight = 108
)

// Paint paints both scores over the rival's forts and the side's own.
func (s WarScene) Paint(words WarWords) *image.Paletted {
	c := palette.New(width, scoreboard+2*fieldHeight)
	s.field(c, s.Rival, scoreboard, maroon, words.Rival, words.Builders[len(s.Own.Forts):])
	s.field(c, s.Own, scoreboard+fieldHeight, navy, words.Own, words.Builders)
	s.Own.badge(c, at(20, 20), 2)
	s.Rival.badge(c, at(width-20, 20), 2)
	ink := func(side WarSide) paint.Ink {
		if side.Won {
			return yellow
		}
		return white
	}
	own, rival := strconv.Itoa(s.Own.Score), strconv.Itoa(s.Rival.Score)
	c.Write(own, width/2-6-3*paint.LetterWidth*len(own), 9, 3, ink(s.Own))
	c.Write(":", width/2-7, 9, 3, steel)
	c.Write(rival, width/2+9, 9, 3, ink(s.Rival))
	c.Centre(words.Caption, width/2, 39, 1, cyan)
	return c.Paletted
}

func (side WarSide) badge(c paint.Canvas, middle image.Point, scale int) {
	if side.Tower {
		c.Draw(tower, middle, paint.Look{})
	} else {
		emblem(c, side.Emblem, middle, scale)
	}
	if side.Won {
		c.Draw(crown, middle.Sub(at(0, 15)), paint.Look{Main: yellow, Scale: 3})
	}
}

// field draws a side's forts under its name: up to four large in one row, and more small in rows of up to six.
func (s WarScene) field(c paint.Canvas, side WarSide, top int, banner paint.Ink, name string, builders []string) {
	const nameHeight, mostLarge, mostInRow = 11, 4, 6
	c.Box(0, top, width, fieldHeight, night)
	c.Box(0, top, width, nameHeight, banner)
	c.Write(cut(name, tableLetters), tableMargin, top+2, 1, white)
	scale, rows := 2, 1
	if len(side.Forts) > mostLarge {
		scale, rows = 1, 2
	}
	inRow, rowHeight := min(mostInRow, (len(side.Forts)+rows-1)/rows), (fieldHeight-nameHeight)/rows
	flag := emblemInks[side.Emblem[economy.EmblemColour]][0]
	if side.Tower {
		flag = violet
	}
	for row := range rows {
		foot := top + nameHeight + (row+1)*rowHeight - 17*scale - 4
		c.Box(0, foot, width, 17*scale+4, pine)
	}
	for i, f := range side.Forts {
		column := width / inRow
		foot := at(i%inRow*column+column/2, top+nameHeight+(i/inRow+1)*rowHeight-17*scale-4)
		castle(c, foot, scale, f.Ground, flag, fort.Seals(f.Best))
		if s.Building {
			scaffold(c, foot, scale)
		}
		for n, mark := range fort.SealScores {
			seal(c, foot.Add(at((n-1)*(8*scale+2), 5*scale+1)), scale, f.Best >= mark)
		}
		number := strconv.Itoa(i + 1)
		c.Centre(number, foot.X-11*scale-1, foot.Y-21*scale-3, 1, white)
		if f.Best > 0 {
			c.Centre(strconv.Itoa(f.Best), foot.X, foot.Y-paint.LetterHeight*scale-1, scale, yellow)
		}
		if builders[i] != "" {
			c.Centre(nameTag(builders[i], column/paint.LetterWidth), foot.X, foot.Y+12*scale, 1, white)
		}
	}
}

func scaffold(c paint.Canvas, foot image.Point, scale int) {
	for x := -12; x <= 12; x += 8 {
		c.Box(foot.X+x*scale, foot.Y-15*scale, scale, 15*scale, orange)
	}
	for y := 4; y < 15; y += 5 {
		c.Box(foot.X-14*scale, foot.Y-y*scale, 28*scale, scale, sand)
	}
}

// Camp paints a guild's forts at peace, with a clone for each member who has enlisted.
func Camp(e economy.Emblem, enlisted int) *image.Paletted {
	const inRow = 15
	c := meadow(96, night, slate)
	for i, x := range []int{44, 196, 120} {
		castle(c, at(x, 100), 2+i/2, dungeon.Region(i+1), emblemInks[e[economy.EmblemColour]][0], 0)
	}
	emblem(c, e, at(22, 22), 2)
	for i := range enlisted {
		c.Draw(clone, at(width/2+(2*(i%inRow)+1-min(enlisted, inRow))*7, 112+i/inRow*13), outfits[i%len(outfits)])
	}
	return c.Paletted
}

// warBanner draws the trophy of a hall that has won wars, with their number.
func warBanner(c paint.Canvas, wars int, foot image.Point) {
	if wars == 0 {
		return
	}
	c.Box(foot.X-8, foot.Y-34, 2, 34, sand)
	c.Box(foot.X-6, foot.Y-33, 17, 19, yellow)
	c.Box(foot.X-6, foot.Y-32, 16, 17, maroon)
	seal(c, foot.Add(at(2, -24)), 1, true)
	c.Centre(strconv.Itoa(wars), foot.X+3, foot.Y-10, 1, yellow)
}
