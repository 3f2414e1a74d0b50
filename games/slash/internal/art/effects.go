package art

import (
	"image"
	"math"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/slash/internal/rules"
)

// captionRow is where a beat's numbers stand, above everybody's bars.
const captionRow = hudHeight + 12

// effects paints what the last beat did: the swing, lightning, sparks and numbers.
func (s *stage) effects(f *rules.Fight) {
	b, p := &f.Last, &f.Fighter
	hand := image.Pt(middle(p.At), feet(p.Aloft > 0)-chest)
	body := func(at rules.Cell) image.Point { return image.Pt(middle(at), feet(f.Lane[at].Aloft)-chest) }
	if b.Move != 0 && !f.Lost() {
		s.swing(b, hand, swung(f))
	}
	source := hand
	first, last := b.Hit.Ends()
	for at := range b.Hit.All() {
		source = body(at)
		ahead := int(p.At.Towards(at))
		switch {
		case b.Move == rules.Storm:
			s.bolt(image.Pt(source.X+8, hudHeight), source)
		case b.Move == rules.Bolt:
			if at.Distance(p.At) == max(first.Distance(p.At), last.Distance(p.At)) {
				s.bolt(hand, source)
			}
		case at.Distance(p.At) > 1:
			for _, dy := range [...]int{-5, 2, 9} {
				s.Line(image.Pt(hand.X+20*ahead, source.Y+dy), image.Pt(source.X-13*ahead, source.Y+dy), 3, steel)
			}
		}
		if b.Landed() {
			s.Draw(spark, source.Add(image.Pt(-7*ahead, -2)), paint.Look{Main: yellow})
		}
	}
	for at := range b.Arcs.All() {
		s.bolt(source.Add(image.Pt(0, -6)), body(at).Add(image.Pt(0, -6)))
	}
	s.captions(f)
}

// swung returns the side of the last blow. The fighter may have turned to the next robot since.
func swung(f *rules.Fight) rules.Side {
	p := &f.Fighter
	if first, last := f.Last.Hit.Ends(); f.Last.Hit != 0 && p.At.Towards(first) == p.At.Towards(last) {
		return p.At.Towards(first)
	}
	return p.Facing
}

// captions writes the beat's one most important number.
func (s *stage) captions(f *rules.Fight) {
	b := &f.Last
	for at := range b.Blasts.All() {
		if kills := int(b.BlastKills[at]); kills > 1 {
			s.writeOutlined("×"+strconv.Itoa(kills)+"!", middle(at), captionRow, 3, yellow)
			return
		}
	}
	switch first, _ := b.Hit.Ends(); {
	case b.Hurt > 0:
		s.writeOutlined("-"+strconv.Itoa(b.Hurt), middle(f.Fighter.At), captionRow, 2, red)
	case b.Damage > 0 && f.Fighter.Aloft == 0:
		s.writeOutlined("-"+strconv.Itoa(b.Damage), middle(first), captionRow, 2, white)
	}
}

// swing paints the trail of the sword, or the rings of a pulse.
func (s *stage) swing(b *rules.Beat, hand image.Point, facing rules.Side) {
	stats, ink := b.Move.Stats(), s.costume.blade()
	if stats.Heavy {
		ink = orange
	}
	switch {
	case b.Move == rules.Bolt, b.Move == rules.Storm:
	case b.Parried:
		s.crescent(hand, 17, facing, yellow)
	case stats.Around > 0:
		for ring := range min(stats.Around, 3) {
			s.crescent(hand, 24+18*ring, rules.Left, ink)
			s.crescent(hand, 24+18*ring, rules.Right, ink)
		}
	default:
		s.crescent(hand, 24, facing, ink)
	}
}

// crescent paints an arc that is thickest in its middle, down to the floor.
func (s *stage) crescent(centre image.Point, radius int, side rules.Side, ink paint.Ink) {
	half := radius * 3 / 4
	for dy := -half; dy <= half && centre.Y+dy < floor; dy++ {
		outer := int(math.Sqrt(float64(radius*radius - dy*dy)))
		for depth := range 1 + 3*(half-max(dy, -dy))/half {
			s.Dot(centre.X+int(side)*(outer-depth), centre.Y+dy, ink)
		}
		s.Dot(centre.X+int(side)*(outer+1), centre.Y+dy, white)
	}
}

// lightning joins two points with a thin zigzag.
func (s *stage) lightning(from, to image.Point) {
	s.zigzag(from, to, 2, func(a, b image.Point) { s.Line(a, b, 1, cyan) })
}

// bolt joins two points with a thick one.
func (s *stage) bolt(from, to image.Point) {
	s.zigzag(from, to, 5, func(a, b image.Point) {
		for _, by := range [...]image.Point{{0, 1}, {1, 0}, {0, -1}} {
			s.Line(a.Add(by), b.Add(by), 1, cyan)
		}
		s.Line(a, b, 1, white)
	})
}

func (s *stage) zigzag(from, to image.Point, sway int, segment func(a, b image.Point)) {
	span := to.Sub(from)
	steps, last := 2+max(span.X, -span.X, span.Y, -span.Y)/9, from
	for i := 1; i < steps; i++ {
		next := from.Add(span.Mul(i).Div(steps)).Add(image.Pt(s.dice.Between(-sway, sway), s.dice.Between(-sway, sway)))
		segment(last, next)
		last = next
	}
	segment(last, to)
}

// blast paints a fireball three cells wide, with its debris.
func (s *stage) blast(x int) {
	for layer, ink := range [...]paint.Ink{rust, red, orange, yellow, white} {
		radius := 34 - 7*layer
		s.puff(image.Pt(x, floor-12), radius*3/4, ink)
		for i := range 7 {
			angle := math.Pi * float64(i) / 6
			reach := float64(radius) * 0.8
			centre := image.Pt(x+int(reach*math.Cos(angle)), floor-10-int(reach*math.Sin(angle)))
			s.puff(centre, radius/3+s.dice.Below(4), ink)
		}
	}
	for range 24 {
		s.Box(x+s.dice.Between(-46, 46), floor-s.dice.Between(24, 62), 2, 2, [...]paint.Ink{steel, yellow, orange}[s.dice.Below(3)])
	}
}

// puff fills a circle, down to the floor.
func (s *stage) puff(centre image.Point, radius int, ink paint.Ink) {
	for dy := -radius; dy <= radius && centre.Y+dy < floor; dy++ {
		half := int(math.Sqrt(float64(radius*radius - dy*dy)))
		s.Box(centre.X-half, centre.Y+dy, 2*half, 1, ink)
	}
}
