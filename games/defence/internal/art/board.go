package art

import (
	"image"
	"slices"
	"strconv"

	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/paint"
)

const (
	width      = 240
	cell       = 32
	margin     = (width - rules.Size*cell) / 2
	header     = 20
	boardEnd   = header + rules.Size*cell
	roadWidth  = 20
	towerScale = 2
)

// A Scene is a board at one moment. It holds nothing that its viewer may not know, and is stored with a shared result.
type Scene struct {
	Look   Look
	Skin   Skin `cbor:",omitempty"`
	Board  *rules.Board
	Battle rules.Battle
	// Last is the wave before, whose outcome is shown until a new one is lined up.
	Last *rules.Battle
	// FullBase is 0 for a board without a match.
	Wave, Waves, Base, FullBase int
	// Endless hides the number of Waves, and marks where each road's last third begins.
	Endless bool
	// Ranged has a bit for each pad whose tower's range is outlined.
	Ranged uint16
	// Upgrades tags each tower with its damage now and after an upgrade.
	Upgrades bool `cbor:",omitempty"`
	// Mights holds the fish's health in each wave of the match, and Hand the cards of an attacker who is lining up.
	Mights []int                 `cbor:",omitempty"`
	Hand   *[rules.UnitKinds]int `cbor:",omitempty"`
	// Cursor is the editor's.
	Cursor *rules.Cell
}

func middle(c rules.Cell) image.Point {
	return image.Pt(margin+c.X()*cell+cell/2, header+c.Y()*cell+cell/2)
}

// Paint draws the scene, with the words of Captions.
func (s Scene) Paint(words []string) *image.Paletted {
	c := s.ground()
	var last rules.Report
	if s.Last != nil {
		last = s.Last.Run(s.Board, nil)
	}
	s.fire(c, last.Graves)
	for post, at := range s.Board.Posts {
		if p := middle(at); s.Battle.Troops[post].Waves == 0 {
			c.Box(p.X-10, p.Y-9, 20, 10, paving)
			c.Centre(strconv.Itoa(post+1), p.X, p.Y-10, 2, yellow)
		}
	}
	s.pieces(c, s.Battle.Towers, s.Battle.Troops)
	s.gauges(c, s.Base)
	s.mine(c)
	s.nameEnds(c, words)
	if s.Upgrades {
		s.tagUpgrades(c)
	}
	if len(s.Battle.Squads) > 0 {
		s.lineUp(c, nextWaveCaption.of(words), &s.Battle, nil)
	} else if s.Last != nil {
		s.lineUp(c, lastWaveCaption.of(words), s.Last, &last)
	}
	s.outlook(c, words)
	if s.Cursor != nil {
		at := middle(*s.Cursor)
		c.Frame(at.X-cell/2, at.Y-cell/2, cell, cell, yellow)
		c.Frame(at.X-cell/2+1, at.Y-cell/2+1, cell-2, cell-2, yellow)
	}
	return c.Paletted
}

// ground draws what no wave changes.
func (s Scene) ground() paint.Canvas {
	height := boardEnd + margin
	if s.FullBase > 0 {
		height = boardEnd + footer
	}
	c := palettes[s.Look].New(width, height)
	c.Box(margin, header, rules.Size*cell, rules.Size*cell, water)
	used := s.Board.Paved()
	for _, pad := range s.Board.Pads {
		used |= 1 << pad
	}
	for at := range rules.Cell(rules.Cells) {
		p, seed := middle(at), dice.Dice(at)
		c.Box(p.X-cell/2, p.Y-cell/2, 2, 1, ripple)
		c.Box(p.X-cell/2, p.Y-cell/2, 1, 2, ripple)
		if !used.Has(at) && seed.Chance(60) {
			weed, off := dice.Pick(&seed, weeds), image.Pt(seed.Between(-8, 8), seed.Between(-6, 8))
			c.Draw(weed, p.Add(off), paint.Look{Main: ripple, Scale: 2})
		}
	}
	c.Frame(margin-1, header-1, rules.Size*cell+2, rules.Size*cell+2, ripple)
	pave(c, s.Board, roadWidth+2, neon)
	pave(c, s.Board, roadWidth, paving)
	s.spells(c)
	if s.Endless {
		s.chequer(c)
	}
	for _, pad := range s.Board.Pads {
		at := middle(pad)
		c.Box(at.X-13, at.Y-11, 26, 22, iron)
		c.Box(at.X-11, at.Y-13, 22, 26, iron)
		c.Box(at.X-11, at.Y-11, 22, 22, abyss)
	}
	return c
}

func pave(c paint.Canvas, board *rules.Board, wide int, ink paint.Ink) {
	for _, road := range board.Roads {
		for i, at := range road[1:] {
			box := image.Rectangle{Min: middle(road[i]), Max: middle(at)}.Canon().Inset(-wide / 2)
			c.Box(box.Min.X, box.Min.Y, box.Dx(), box.Dy(), ink)
		}
	}
}

// chequer draws a finishing line across each road, on the way into its last third.
func (s Scene) chequer(c paint.Canvas) {
	const square = 4
	for _, road := range s.Board.Roads {
		from, to := middle(road[slices.Index(road, road.Deep())-1]), middle(road.Deep())
		ahead := to.Sub(from).Div(cell)
		along, across := image.Pt(ahead.X*ahead.X, ahead.Y*ahead.Y), image.Pt(ahead.Y*ahead.Y, ahead.X*ahead.X)
		corner := from.Add(to).Div(2).Sub(along.Mul(square)).Sub(across.Mul(3 * square))
		for i := range 12 {
			at := corner.Add(along.Mul(i / 6 * square)).Add(across.Mul(i % 6 * square))
			c.Box(at.X, at.Y, square, square, []paint.Ink{white, abyss}[(i+i/6)%2])
		}
	}
}

// spells marks the road that a current or a healing takes in, and the road that the wave is to take.
func (s Scene) spells(c paint.Canvas) {
	slow, healing := s.Board.Around(s.Battle.Current), s.Board.Around(s.Battle.Casts[rules.Heal])
	for at := range rules.Cell(rules.Cells) {
		p := middle(at)
		if (slow & s.Board.Paved()).Has(at) {
			for row := -6; row <= 6; row += 6 {
				c.Line(p.Add(image.Pt(-8, row)), p.Add(image.Pt(8, row)), 1, blue)
			}
		}
		if (healing & s.Board.Paved()).Has(at) {
			c.Frame(p.X-8, p.Y-8, 16, 16, green)
		}
	}
	for i, road := range s.Board.Roads {
		ink := neon
		if len(s.Battle.Squads) > 0 && i == s.Battle.Road {
			ink = yellow
		} else if len(s.Battle.Squads) > 0 {
			continue
		}
		for n, at := range road[1:] {
			from, to := middle(road[n]), middle(at)
			ahead := to.Sub(from).Div(cell)
			tip, aside := from.Add(to).Div(2).Add(ahead), image.Pt(ahead.Y, ahead.X)
			c.Line(tip, tip.Sub(ahead.Add(aside).Mul(3)), 1, ink)
			c.Line(tip, tip.Sub(ahead.Sub(aside).Mul(3)), 1, ink)
		}
	}
}

var towerInks = [rules.Models]paint.Ink{rules.Archers: cyan, rules.Cannon: orange, rules.Mages: violet, rules.Artillery: red}

// fire gives each cell of road a pip for every tower that reaches it, and bones where units fell.
func (s Scene) fire(c paint.Canvas, graves rules.Area) {
	const pipsPerRow = 4
	var pips [rules.Cells]int
	for pad, from := range s.Board.Pads {
		t := s.Battle.Towers[pad]
		if t.Health <= 0 {
			continue
		}
		reach, ink := from.Reach(t.Stats().Range), towerInks[t.Stats().Model]
		for at := range rules.Cell(rules.Cells) {
			if (reach & s.Board.Paved()).Has(at) && pips[at] < 2*pipsPerRow {
				p := middle(at)
				c.Box(p.X-8+pips[at]%pipsPerRow*4, p.Y+6-pips[at]/pipsPerRow*4, 3, 3, ink)
				pips[at]++
			}
		}
		if s.Ranged>>pad&1 != 0 {
			outline(c, reach, ink)
		}
	}
	for at := range rules.Cell(rules.Cells) {
		if graves.Has(at) {
			c.Draw(bones, middle(at).Sub(image.Pt(0, 4)), paint.Look{Main: white, Scale: 2})
		}
	}
}

func outline(c paint.Canvas, area rules.Area, ink paint.Ink) {
	const half = cell/2 - 1
	corners := [...]image.Point{{-half, -half}, {half, -half}, {half, half}, {-half, half}, {-half, -half}}
	for at := range rules.Cell(rules.Cells) {
		for way := range rules.Ways {
			if next, on := at.Step(way); area.Has(at) && (!on || !area.Has(next)) {
				c.Line(middle(at).Add(corners[way]), middle(at).Add(corners[way+1]), 2, ink)
			}
		}
	}
}

// Letter returns the name of a pad.
func Letter(pad int) string { return string(rune('A' + pad)) }

func (s Scene) pieces(c paint.Canvas, standing [rules.MaxPads]rules.Tower, posted [rules.MaxPosts]rules.Troop) {
	if base, razed := middle(s.Board.Base()), s.FullBase > 0 && s.Base == 0; len(s.Board.Roads[0]) > 1 {
		if razed {
			c.Draw(citadel, base, paint.Look{Main: iron, Scale: towerScale, Faded: true})
			c.Draw(wreck, base, paint.Look{Scale: towerScale + 1})
		} else {
			c.Draw(s.Skin.plate(citadel), base, paint.Look{Main: cyan, Scale: towerScale})
		}
	}
	c.Draw(gate, middle(s.Board.Gate()), paint.Look{Scale: towerScale})
	for post, at := range s.Board.Posts {
		p := middle(at)
		if posted[post].Waves > 0 {
			c.Draw(troops[posted[post].Card], p, paint.Look{Scale: 2})
			c.Centre(strconv.Itoa(post+1), p.X-12, p.Y-15, 1, yellow)
		}
	}
	for pad, at := range s.Board.Pads {
		p, t := middle(at), standing[pad]
		switch {
		case t.Tier == 0:
			c.Write(Letter(pad), p.X-5, p.Y-7, 2, steel)
			continue
		case t.Wrecked():
			c.Draw(wreck, p.Add(image.Pt(0, 3)), paint.Look{Scale: towerScale})
		default:
			s.Skin.tower(c, t.Stats().Model, p, towerScale)
			c.Bar(p.X-11, p.Y+11, 22, 3, t.Health, t.Stats().Health, green, red)
			for level := range t.Stats().Level {
				c.Box(p.X+12, p.Y+6-level*5, 3, 4, yellow)
			}
		}
		if pad == s.Battle.Casts[rules.Blast].Index() && !t.Wrecked() {
			c.Draw(charms[rules.Blast], p, paint.Look{Scale: 3})
		}
		c.Centre(Letter(pad), p.X-12, p.Y-15, 1, white)
	}
}

func (s Scene) mine(c paint.Canvas) {
	if s.Battle.Mine != 0 {
		c.Draw(seaMine, middle(s.Board.Posts[s.Battle.Mine.Index()]).Add(image.Pt(9, 7)), paint.Look{Scale: 2})
	}
}

// nameEnds writes what the gate and the base are, once the road has two ends.
func (s Scene) nameEnds(c paint.Canvas, words []string) {
	if len(words) == 0 || len(s.Board.Roads[0]) < 2 {
		return
	}
	gateAt, baseAt := middle(s.Board.Gate()), middle(s.Board.Base())
	c.Centre(gateCaption.of(words), gateAt.X, gateAt.Y+9, 1, white)
	c.Centre(baseCaption.of(words), baseAt.X, baseAt.Y+9, 1, white)
}

func (s Scene) tagUpgrades(c paint.Canvas) {
	for pad, t := range s.Battle.Towers {
		next, _ := t.Upgraded()
		if next == 0 || t.Wrecked() {
			continue
		}
		from, to := strconv.Itoa(t.Stats().Damage), strconv.Itoa(rules.Tiers[next].Damage)
		at, letters := middle(s.Board.Pads[pad]), len(from)+1+len(to)
		c.Centre(from+" "+to, at.X, at.Y+8, 1, yellow)
		c.Draw(arrow, image.Pt(at.X+(2*len(from)+1-letters)*paint.LetterWidth/2, at.Y+11), paint.Look{Main: white})
	}
}
