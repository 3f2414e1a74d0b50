// Package art paints Hack & Slash: the lane with all that is on it, the end of a run and the banner.
package art

import (
	"image"
	"strconv"
	"unicode/utf8"

	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/paint"
	"gatehouse/games/slash/internal/rules"
)

const (
	width, height = 240, 132
	cellWidth     = 26
	margin        = (width - cellWidth*rules.LaneCells) / 2
	hudHeight     = 20
	// floor is the row on which everybody stands, and lift how far above it the air is.
	floor, lift = 106, 26
	// chest is the height of a blow above the feet.
	chest = 16
	scale = 2
)

// TrainingRoom is the number under which the training room is painted.
const TrainingRoom = rules.Rooms + 1

// lamps gives each room its light.
var lamps = [TrainingRoom + 1]paint.Ink{teal, blue, green, orange, violet, red, steel}

// A stage is a canvas with the dice that shake its lightning, so that the same beat gives the same picture.
type stage struct {
	paint.Canvas
	dice    dice.Dice
	costume Costume
}

func middle(at rules.Cell) int { return margin + cellWidth*int(at) + cellWidth/2 }

func feet(aloft bool) int {
	if aloft {
		return floor - lift
	}
	return floor
}

// Fight paints a room after its last beat.
func (c Costume) Fight(f *rules.Fight, room int, words Captions) *image.Paletted {
	s := c.scene(f, room)
	s.hud(f, room, words)
	return s.Paletted
}

func (c Costume) scene(f *rules.Fight, room int) *stage {
	s := &stage{palette.New(width, height), dice.Dice(f.Style.Score), c}
	s.hall(room)
	s.threats(f)
	for at := range f.Last.Blasts.All() {
		s.blast(middle(at))
	}
	for at := range f.Last.Wrecks.All() {
		s.stand(wreck, middle(at), floor, paint.Look{})
	}
	for at := range rules.Cell(rules.LaneCells) {
		if r := &f.Lane[at]; r.Kind != 0 {
			s.robot(r, at)
		}
	}
	s.fighter(f)
	s.effects(f)
	return s
}

// hall paints the back wall: panels, a pipe, lamps and the two doors.
func (s *stage) hall(room int) {
	s.Box(0, 0, width, floor, night)
	for x := margin - cellWidth; x < width; x += 2 * cellWidth {
		s.Frame(x+2, hudHeight+13, 2*cellWidth-4, floor-hudHeight-22, wall)
		s.Box(x+cellWidth-10, hudHeight+7, 20, 2, slate)
		s.Box(x+cellWidth-8, hudHeight+9, 16, 2, lamps[room])
		for slat := range 3 {
			s.Box(x+7, hudHeight+18+3*slat, 12, 1, wall)
		}
	}
	s.Box(0, hudHeight+3, width, 4, wall)
	s.Box(0, hudHeight+3, width, 1, slate)
	s.Box(0, floor-6, width, 6, wall)
	for _, x := range [...]int{0, width - margin} {
		s.Box(x, floor-44, margin, 44, slate)
		s.Box(x, floor-48, margin, 3, lamps[room])
	}
	s.Box(0, floor, width, 2, steel)
}

// threats paints the floor. A cell on which something will land has a colour and a pip for each beat until then,
// and within a step of the fighter also the damage. Under each robot stands its health.
func (s *stage) threats(f *rules.Fight) {
	for at := range rules.Cell(rules.LaneCells) {
		tile, ink := wall, black
		beats, blast := f.Lane.Due(at)
		switch {
		case beats == 1:
			tile, ink = red, white
		case blast:
			tile = violet
		case beats > 1:
			tile = yellow
		}
		s.Box(middle(at)-cellWidth/2+1, floor+3, cellWidth-2, 13, tile)
		if beats > 0 && at.Distance(f.Fighter.At) <= 1 {
			damage := "-" + strconv.Itoa(damageOn(f, at, beats))
			s.Write(damage, middle(at)-textWidth(damage)/2, floor+4, 1, ink)
		}
		for pip := range beats {
			s.Box(middle(at)-3*beats+6*pip+1, floor+12, 4, 3, ink)
		}
		if r := &f.Lane[at]; r.Kind != 0 && !r.Bomb() {
			health := strconv.Itoa(r.Health)
			left := middle(at) - (textWidth(health)+len(heart[0])+1)/2
			s.Draw(heart, image.Pt(left+3, floor+22), paint.Look{Main: green, Faded: true})
			s.Write(health, left+len(heart[0])+1, floor+18, 1, green)
		}
	}
}

// damageOn adds up what will land on a cell after so many beats.
func damageOn(f *rules.Fight, on rules.Cell, beats int) (damage int) {
	for at := range rules.Cell(rules.LaneCells) {
		if r := &f.Lane[at]; r.Beats() == beats && r.Threat(at).Has(on) {
			damage += f.Fighter.HurtBy(r)
		}
	}
	return damage
}

func textWidth(text string) int { return utf8.RuneCountInString(text)*paint.LetterWidth - 1 }

// stand draws a sprite with its feet on a row.
func (s *stage) stand(sprite paint.Sprite, x, feet int, look paint.Look) {
	look.Scale = max(look.Scale, scale)
	s.Draw(sprite, image.Pt(x, feet-(len(sprite)*look.Scale+1)/2), look)
}

func (s *stage) robot(r *rules.Robot, at rules.Cell) {
	m, x, y := models[r.Kind], middle(at), feet(r.Aloft)
	look := paint.Look{Main: m.main, Shade: m.shade, Flipped: r.Facing == rules.Left}
	top := y - max(len(m.sprite), len(standing))*scale
	if r.Bomb() {
		s.glow(m.sprite, x, y, look, [...]paint.Ink{yellow, white}[r.Fuse%2])
		look.Main, look.Shade = red, rust
		s.stand(m.sprite, x, y, look)
		s.writeOutlined(strconv.Itoa(int(r.Fuse)), x, top-14, 2, red)
		return
	}
	s.stand(m.sprite, x, y, look)
	stats := r.Kind.Stats()
	s.Box(x-12, top-10, 24, 8, black)
	s.Bar(x-11, top-9, 22, 3, r.Health, stats.Health, green, wall)
	s.Bar(x-11, top-5, 22, 2, r.Overload, stats.Capacity, cyan, wall)
	switch {
	case r.In == 1:
		s.writeOutlined("!", x, top-26, 2, red)
	case r.In > 1:
		s.writeOutlined(strconv.Itoa(int(r.In)), x, top-19, 1, yellow)
	case r.Dazed > 0:
		s.Draw(stars, image.Pt(x, top-15), paint.Look{Scale: scale})
	}
}

// glow outlines a sprite that is about to be drawn.
func (s *stage) glow(sprite paint.Sprite, x, feet int, look paint.Look, ink paint.Ink) {
	look.Main, look.Faded = ink, true
	for _, by := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}} {
		s.stand(sprite, x+by.X, feet+by.Y, look)
	}
}

// writeOutlined writes around a column with a black outline, and keeps within the picture.
func (s *stage) writeOutlined(text string, x, y, size int, ink paint.Ink) {
	span := textWidth(text) * size
	left := min(max(x-span/2, 1), width-span-1)
	for _, by := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}} {
		s.Write(text, left+by.X, y+by.Y, size, black)
	}
	s.Write(text, left, y, size, ink)
}

func (s *stage) fighter(f *rules.Fight) {
	p := &f.Fighter
	x, y, ahead := middle(p.At), feet(p.Aloft > 0), int(p.Facing)
	look := paint.Look{Flipped: p.Facing == rules.Left}
	if f.Lost() {
		s.stand(s.costume.dress(fallen), x, floor, look)
		return
	}
	if from := middle(f.Last.From); f.Last.Input != 0 && p.At.Distance(f.Last.From) > 1 {
		for _, above := range [...]int{8, 15, 22} {
			s.Line(image.Pt(from, y-above), image.Pt(x, y-above), 2, blue)
		}
	}
	pose, hand, tip := standing, image.Pt(x+9*ahead, y-chest), image.Pt(x+13*ahead, y-chest-20)
	if p.Aloft > 0 {
		pose, hand = leaping, image.Pt(x+11*ahead, y-chest+2)
	}
	if f.Last.Move != 0 && swung(f) == p.Facing {
		hand, tip = image.Pt(x+11*ahead, y-chest+1), image.Pt(x+27*ahead, y-chest-4)
		if p.Aloft == 0 {
			pose = lunging
		}
	}
	pose = s.costume.dress(pose)
	if f.Last.Hurt > 0 {
		s.glow(pose, x, y, look, red)
	} else if p.Level() >= rules.ChainLevel {
		s.glow(pose, x, y, look, cyan)
	}
	s.stand(pose, x, y, look)
	s.sword(hand, tip, 1)
	for range p.Level() {
		from := image.Pt(x+s.dice.Between(-12, 12), y-s.dice.Between(26, 34))
		s.lightning(from, from.Add(image.Pt(s.dice.Between(-6, 6), -7)))
	}
}

func (s *stage) sword(hand, tip image.Point, thickness int) {
	for dx := -thickness; dx <= thickness; dx++ {
		for dy := -thickness; dy <= thickness; dy++ {
			s.Line(hand.Add(image.Pt(dx, dy)), tip.Add(image.Pt(dx, dy)), 1, s.costume.blade())
		}
	}
	s.Line(hand, tip, 1, white)
	s.Box(hand.X-thickness-1, hand.Y-thickness, 2*thickness+3, 2*thickness+1, yellow)
}
