package art

import (
	"image"
	"slices"
	"strconv"
	"time"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/paint"
)

const (
	// maxFrames keeps a long wave's file small; ticks are skipped to fit.
	maxFrames = 30
	tickTime  = 250 * time.Millisecond
	lastTime  = 2 * time.Second
	// After a wave the board is shown for firstLook before it plays, and for boardTime after.
	firstLook = 300 * time.Millisecond
	boardTime = 8 * time.Second
)

func film(b *rules.Battle, board *rules.Board, keep func(rules.Tick) bool) (ticks []rules.Tick) {
	var all []rules.Tick
	b.Run(board, func(t rules.Tick) { all = append(all, t) })
	for i, t := range all {
		if keep(t) || i == len(all)-1 {
			ticks = append(ticks, t)
		}
	}
	if len(ticks) <= maxFrames {
		return ticks
	}
	picked := make([]rules.Tick, maxFrames)
	for i := range picked {
		picked[i] = ticks[i*(len(ticks)-1)/(maxFrames-1)]
	}
	return picked
}

func copied(c paint.Canvas) paint.Canvas {
	whole := *c.Paletted
	whole.Pix = slices.Clone(whole.Pix)
	c.Paletted = &whole
	return c
}

// shoal is where the units that share a cell stand in it.
var shoal = [...]image.Point{{5, 0}, {-6, -7}, {-6, 7}, {8, -9}, {8, 9}, {-10, 0}}

// After animates the wave that led from an earlier scene to this one, and then rests on this one.
// It also starts with this one, which is what a client shows that does not play animations.
func (s Scene) After(before Scene, words []string) []games.Frame {
	board, wave := s.Paint(words), before.Replay(words)
	wave[len(wave)-1].Shown = tickTime
	return slices.Concat([]games.Frame{{Image: board, Shown: firstLook}}, wave, []games.Frame{{Image: board, Shown: boardTime}})
}

// Replay animates the last wave.
func (s Scene) Replay(words []string) (frames []games.Frame) {
	s.Battle = *s.Last
	ground, road := s.ground(), s.Board.Roads[s.Battle.Road]
	s.lineUp(ground, lastWaveCaption.of(words), s.Last, nil)
	s.outlook(ground, words)
	ticks := film(s.Last, s.Board, func(rules.Tick) bool { return true })
	for _, t := range ticks {
		c := copied(ground)
		s.pieces(c, t.Report.Towers, t.Report.Troops)
		if !t.Report.MineSpent {
			s.mine(c)
		}
		s.nameEnds(c, words)
		s.gauges(c, max(0, s.Base-t.Report.Breach))
		for _, strike := range t.Strikes {
			beam(c, middle(strike.From), middle(strike.To), strike)
		}
		var crowd [rules.MaxRoad]int
		for _, unit := range t.Swimmers {
			if unit.Step < 0 {
				continue
			}
			at, scale := middle(road[unit.Step]), 2
			if rules.Units[unit.Unit].Squad > 1 || crowd[unit.Step] > 0 {
				at, scale = at.Add(shoal[crowd[unit.Step]%len(shoal)]), 1
			}
			crowd[unit.Step]++
			swimmer(c, unit, at, scale, unit.Step > 0 && road[unit.Step].X() < road[unit.Step-1].X())
		}
		frames = append(frames, games.Frame{Image: c.Paletted, Shown: tickTime})
	}
	frames[len(frames)-1].Shown = lastTime
	return frames
}

func beam(c paint.Canvas, from, to image.Point, strike rules.Strike) {
	if strike.Hostile {
		c.Line(from, to, 2, red)
		return
	}
	c.Line(from, to, 1, white)
	c.Line(from.Add(image.Pt(1, 1)), to.Add(image.Pt(1, 1)), 1, cyan)
	if strike.Area {
		c.Draw(blast, to, paint.Look{Scale: 4})
	}
}

func swimmer(c paint.Canvas, unit rules.Swimmer, at image.Point, scale int, flipped bool) {
	if unit.Health <= 0 {
		c.Draw(blast, at, paint.Look{Scale: scale + 1})
		return
	}
	c.Draw(fish[unit.Unit], at, paint.Look{Scale: scale, Flipped: flipped})
	if unit.Shielded {
		c.Frame(at.X-8*scale, at.Y-6*scale, 16*scale, 12*scale, cyan)
	} else {
		c.Bar(at.X-5*scale, at.Y-6*scale, 10*scale, scale, unit.Health, unit.Full, green, red)
	}
}

const sightHeight = 160

// Turret animates the last wave through the sight of one tower.
func (s Scene) Turret(pad int) (frames []games.Frame) {
	from, road, stats := s.Board.Pads[pad], s.Board.Roads[s.Last.Road], s.Last.Towers[pad].Stats()
	seen := func(unit rules.Swimmer) bool { return unit.Step >= 0 && from.Reach(stats.Range).Has(road[unit.Step]) }
	centre := image.Pt(width/2, sightHeight/2-12)
	for n, t := range film(s.Last, s.Board, func(t rules.Tick) bool { return slices.ContainsFunc(t.Swimmers, seen) }) {
		c := palettes[s.Look].New(width, sightHeight)
		seascape(c, n*14)
		inSight := slices.DeleteFunc(t.Swimmers, func(unit rules.Swimmer) bool { return !seen(unit) })
		for i, unit := range slices.Backward(inSight) {
			behind := image.Pt(-min(i, 1)*24-i*16, min(i, 1)*(i%3-1)*-30+n%2*3)
			swimmer(c, unit, centre.Add(behind), max(2, 4-i), false)
		}
		aim := green
		if slices.ContainsFunc(t.Strikes, func(s rules.Strike) bool { return s.From == from }) {
			aim = red
			for spread := -2; spread <= 2; spread++ {
				c.Line(image.Pt(centre.X+2*spread, sightHeight-40), centre.Add(image.Pt(0, 8)), 1, towerInks[stats.Model])
			}
			c.Draw(blast, image.Pt(centre.X, sightHeight-42), paint.Look{Scale: 2})
		}
		sight(c, centre, aim)
		c.Draw(towers[stats.Model], image.Pt(centre.X, sightHeight-16), paint.Look{Scale: 4})
		c.Write(Letter(pad), 5, 5, 2, white)
		c.Draw(blast, image.Pt(12, sightHeight-28), paint.Look{Scale: 2})
		c.Write(strconv.Itoa(t.Report.Dealt[pad]), 4, sightHeight-18, 2, yellow)
		c.Draw(bones, image.Pt(width-16, sightHeight-26), paint.Look{Main: white, Scale: 2})
		c.Write(strconv.Itoa(t.Report.KilledBy(pad)), width-26, sightHeight-18, 2, white)
		frames = append(frames, games.Frame{Image: c.Paletted, Shown: tickTime})
	}
	frames[len(frames)-1].Shown = lastTime
	return frames
}

// seascape draws a drowned city behind a glowing road, scrolled sideways.
func seascape(c paint.Canvas, scroll int) {
	height, seed := c.Rect.Dy(), dice.Dice(7)
	floor := height * 3 / 4
	c.Box(0, 0, width, floor, water)
	for x := 0; x < width; x += 16 {
		left, tall := (x+width-scroll/2%width)%width, seed.Between(height/8, height/2)
		c.Box(left, floor-tall, 14, tall, ripple)
		for range 3 {
			c.Box(left+seed.Between(1, 3)*3, floor-seed.Between(3, tall-2), 2, 2, dice.Pick(&seed, []paint.Ink{neon, cyan, water}))
		}
		c.Frame((left+seed.Below(16))%width, seed.Below(height/3), 3, 3, ripple)
	}
	c.Box(0, floor, width, height, paving)
	c.Box(0, floor, width, 1, neon)
	for x := -scroll % 30; x < width+30; x += 30 {
		c.Line(image.Pt(x, floor), image.Pt(2*x-width/2, height), 2, neon)
	}
}

// sight darkens all outside an oval, and draws the cross-hairs.
func sight(c paint.Canvas, centre image.Point, ink paint.Ink) {
	const across, down = width/2 - 2, sightHeight/2 + 2
	for y := range sightHeight {
		for x := range width {
			dx, dy := (x-width/2)*100/across, (y-sightHeight/2)*100/down
			if far := dx*dx + dy*dy; far > 100*100 {
				c.Dot(x, y, abyss)
			} else if far > 96*96 {
				c.Dot(x, y, iron)
			}
		}
	}
	for _, way := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		c.Line(centre.Add(way.Mul(26)), centre.Add(way.Mul(40)), 1, ink)
	}
	c.Frame(centre.X-32, centre.Y-30, 65, 61, ink)
}
