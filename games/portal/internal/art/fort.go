package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/rules"
)

// FortMarks are what is drawn over a fort's map.
type FortMarks struct {
	// Title and Figure stand over the map, on the left and the right. Points is a bar of the budget, if Budgeted is set.
	Title, Figure string
	Points        int
	Budgeted      bool
	// Tags names cells, such as the posts.
	Tags map[dungeon.Spot]string
	// Chosen is framed in white, and Faulty in red.
	Chosen, Faulty dungeon.Set
	// Tolls holds the percent of all lost health that attackers have lost on each cell.
	Tolls [dungeon.Spots]int
}

var blades = trap.Recoloured("lP WP mp")

// FortMap paints a fort as far as a squad at its entry knows it, under marks.
func FortMap(r *rules.Raid, marks FortMarks) *image.Paletted {
	c, v := over(Map(r, Gauges{})), r.View()
	for s := range v.Where(1 << dungeon.HiddenBlades).All() {
		c.Draw(blades, middle(s), twice)
	}
	for s := range dungeon.Spot(dungeon.Spots) {
		if toll := marks.Tolls[s]; toll > 0 {
			disc(c, middle(s), 8+toll/10, 8+toll/10, plain(red))
			c.Centre(strconv.Itoa(toll)+"%", middle(s).X, middle(s).Y-3, 1, white)
		}
		switch tag := marks.Tags[s]; {
		case tag == "":
		case v.Thing(s) == dungeon.Ground && !v.Occupied().Has(s):
			c.Centre(tag, middle(s).X, middle(s).Y-7, 2, yellow)
		default:
			c.Centre(tag, corner(s).X+4, corner(s).Y+tile-9, 1, yellow)
		}
	}
	frameCells(c, marks.Chosen, white)
	frameCells(c, marks.Faulty, red)
	c.Box(0, 0, width, header-1, black)
	c.Write(marks.Title, margin, 7, 1, white)
	if !marks.Budgeted {
		writeRight(c, marks.Figure, width-margin, 7, yellow)
		return c.Paletted
	}
	ink := lime
	if marks.Points > fort.Budget {
		ink = salmon
	}
	writeRight(c, marks.Figure, width-margin, 3, ink)
	for point := range fort.Budget {
		c.Bar(width-margin-7*(fort.Budget-point)+1, 13, 6, 6, marks.Points-point, 1, ink, slate)
	}
	return c.Paletted
}

func frameCells(c paint.Canvas, cells dungeon.Set, ink paint.Ink) {
	for s := range cells.All() {
		p := corner(s)
		c.Frame(p.X-3, p.Y-3, tile+6, tile+6, black)
		c.Frame(p.X-2, p.Y-2, tile+4, tile+4, ink)
		c.Frame(p.X-1, p.Y-1, tile+2, tile+2, ink)
	}
}

// A ReplayFrame is one moment of a storm.
type ReplayFrame struct {
	Raid *rules.Raid
	// Path is the cells that the squad has stood on, in order.
	Path []dungeon.Spot
	// Lost holds the health that it has lost on each cell.
	Lost map[dungeon.Spot]int
	// Caption, if set, is written across the map.
	Caption string
}

// Paint paints the map with the squad's path and its losses so far, under the attacker's name.
func (f ReplayFrame) Paint(attacker string, g Gauges) *image.Paletted {
	const nameLetters = 10
	walking := *f.Raid
	walking.Fight, g.Progress = nil, nameTag(attacker, nameLetters)
	c := over(Map(&walking, g))
	c.Bar(margin, 13, 72, 6, walking.Reserve(), fort.FullHealth, lime, slate) // elixirs count, as they do in the score
	for i := 1; i < len(f.Path); i++ {
		for _, offset := range [...]image.Point{{0, 0}, {1, 1}} {
			c.Line(middle(f.Path[i-1]).Add(offset), middle(f.Path[i]).Add(offset), 1, navy)
		}
	}
	c.Draw(clone, middle(walking.At), dressed(walking.Look, 2))
	for s := range dungeon.Spot(dungeon.Spots) {
		if f.Lost[s] > 0 {
			c.Centre("−"+strconv.Itoa(fort.Percent(f.Lost[s]))+"%", min(max(middle(s).X, 16), width-16), middle(s).Y+5, 1, salmon)
		}
	}
	if fight := f.Raid.Fight; fight != nil {
		frameCells(c, dungeon.SetOf(fight.Spot), red)
	}
	if f.Caption != "" {
		y := raidHeight - 40
		if walking.At.Y() > dungeon.Side/2 {
			y = header + 20
		}
		c.Centre(f.Caption, width/2, y, 2, yellow)
	}
	return c.Paletted
}

// castleSprites hold a castle after no seal was broken, and after one, two and three. # is its wall, and + the wall's shade.
var castleSprites = func() (all [len(fort.SealScores) + 1]paint.Sprite) {
	whole := centred(`
		...........#.#
		...........###
		#.#.#......#+#
		#####......#k#
		#+++#......#k#
		##k##......###
		##k##.#.#.####
		#####+########
		#####+##+####+
		#+###+########
		#####+######kk
		###+#+#+###kbb
		#####+#####kbB
		#####+###+#kbB
		#+###+#####kbB
		+++++++++++kbB`)
	last := len(whole[0]) - 1
	for broken := range all {
		all[broken] = whole.Repainted(func(x, y int, letter byte) byte {
			left, right, keep := y < 8-x%3 && x < 6, y < 7+x%3 && x > last-8, y < 9+x*5%4
			switch {
			case broken >= 1 && left, broken >= 2 && right, broken >= 3 && keep:
				return '.'
			case broken >= 1 && (letter == 'b' || letter == 'B'):
				return 'k'
			}
			return letter
		})
	}
	return all
}()

var (
	pennant    = paint.Parse(`l####. l##### l####. l..... l.....`)
	wholeSeal  = centred(`..mrr .mrrr mrrrR mrrRr mrRrr mrrRr mrrrR .mrrr ..mmm`)
	brokenSeal = paint.Parse(`..yy..y.. .yyy.yyy. yyy..yyyy yyyy..yyy yyyyy..yy yyyy..yyy yyy..yyyy .yyy.yyy. ..yy..y..`)
	// castleInks hold the wall and its shade for each ground.
	castleInks = [dungeon.RegionCount][2]paint.Ink{{foam, teal}, {wood, brown}, {straw, stone}, {marble, steel}}
)

// castle draws a fort from outside, on a foot. It gives away nothing of the plan.
func castle(c paint.Canvas, foot image.Point, scale int, ground dungeon.Region, flag paint.Ink, broken int) {
	sprite := castleSprites[broken]
	height := len(sprite) * scale
	if broken < len(fort.SealScores) {
		c.Draw(pennant, foot.Sub(at(-5*scale/2, height+5*scale/2)), paint.Look{Main: flag, Scale: scale})
	}
	for _, x := range []int{-10, 10, 0}[:broken] {
		c.Draw(flames, foot.Add(at(x*scale, -10*scale)), paint.Look{Scale: (scale + 1) / 2})
	}
	c.Draw(sprite, foot.Sub(at(0, height/2)), paint.Look{Main: castleInks[ground][0], Shade: castleInks[ground][1], Scale: scale})
}

func seal(c paint.Canvas, middle image.Point, scale int, broken bool) {
	sprite := wholeSeal
	if broken {
		sprite = brokenSeal
	}
	c.Draw(sprite, middle, paint.Look{Scale: scale})
}

// FortFront paints a fort from outside, after a storm with a score, over the scale of its seals.
func FortFront(ground dungeon.Region, score int, look rules.Look, defeated bool) *image.Paletted {
	const lower, left, length = 42, 20, 2 * fort.MaxScore
	c := palette.New(width, sceneHeight+lower)
	copy(c.Pix, meadow(104, night, slate).Pix)
	castle(c, at(164, 118), 4, ground, red, fort.Seals(score))
	for i := range 3 {
		if defeated {
			c.Draw(fallenClone, at(22+i*28, 120), dressed(look, 2))
		} else {
			c.Draw(clone, at(22+i*28, 114), dressed(look, 2))
		}
	}
	if score > 0 {
		c.Write(strconv.Itoa(score), 17, 25, 5, black)
		c.Write(strconv.Itoa(score), 16, 23, 5, yellow)
	}
	c.Bar(left, sceneHeight+12, length, 8, score, fort.MaxScore, lime, slate)
	for _, mark := range fort.SealScores {
		x := left + mark*length/fort.MaxScore
		c.Box(x-10, sceneHeight+6, 20, 20, black)
		seal(c, at(x, sceneHeight+16), 2, score >= mark)
		c.Centre(strconv.Itoa(mark), x, sceneHeight+30, 1, white)
	}
	return c.Paletted
}
