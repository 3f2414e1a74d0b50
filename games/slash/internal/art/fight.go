// Package art paints Hack & Slash: the lane with all that is on it, the end of a run and the banner.
package art

import (
	"image"
	"strconv"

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
func (c Costume) Fight(f *rules.Fight, room int) *image.Paletted {
	s := c.scene(f, room)
	s.hud(f, room)
	return s.Paletted
}

func (c Costume) scene(f *rules.Fight, room int) *stage {
	s := &stage{palette.New(width, height), dice.Dice(f.Style.Score), c}
	s.hall(room)
	s.threats(&f.Lane)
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

// threats paints the floor: each cell's colour and a pip a beat if something will land there, and its robot's health.
func (s *stage) threats(lane *rules.Lane) {
	for at := range rules.Cell(rules.LaneCells) {
		left, tile, digit := middle(at)-cellWidth/2+1, wall, steel
		beats, blast := lane.Due(at)
		switch {
		case beats == 1:
			tile, digit = red, white
		case blast:
			tile, digit = violet, black
		case beats > 1:
			tile, digit = yellow, black
		}
		s.Box(left, floor+3, cellWidth-2, 12, tile)
		for pip := range beats {
			s.Box(middle(at)-3*beats+6*pip+1, floor+7, 4, 4, digit)
		}
		if r := &lane[at]; r.Kind != 0 && !r.Bomb() {
			s.writeOutlined(strconv.Itoa(r.Health), middle(at), floor+17, 1, green)
		}
	}
}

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
	span := (len([]rune(text))*paint.LetterWidth - 1) * size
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

// hud paints health, charge, the rooms passed, the robots to come and style.
func (s *stage) hud(f *rules.Fight, room int) {
	p := &f.Fighter
	s.Box(0, 0, width, hudHeight, black)
	s.Draw(heart, image.Pt(7, 5), paint.Look{})
	s.Bar(14, 2, 64, 6, p.Health, p.MaxHealth(), red, wall)
	s.Write(strconv.Itoa(p.Health), 81, 2, 1, white)
	s.Draw(flash, image.Pt(7, 14), paint.Look{})
	for level := range rules.MaxLevel {
		ink := blue
		if level < p.Level() {
			ink = cyan
		}
		s.Bar(14+13*level, 11, 12, 6, p.Sparks-level*rules.SparksPerLevel, rules.SparksPerLevel, ink, wall)
	}
	if room == TrainingRoom {
		return
	}
	for i := range rules.Rooms + 1 {
		ink, size := slate, 4+4*(i/rules.Rooms)
		if i < room {
			ink = green
		} else if i == room {
			ink = yellow
		}
		s.Box(104+7*i, 10-size/2, size, size, ink)
	}
	for i, kind := range f.Waiting { // the robots at the doors queue along the ceiling
		m := models[kind]
		s.Draw(m.sprite, image.Pt(width-10-16*i, hudHeight+9), paint.Look{Main: m.main, Shade: m.shade, Flipped: true})
	}
	score := strconv.Itoa(f.Style.Score)
	s.Write(score, width-20-2*paint.LetterWidth*len(score), 3, 2, white)
	s.Write(f.Style.Letter(), width-14, 3, 2, [rules.Ranks]paint.Ink{slate, green, cyan, orange, yellow}[f.Style.Rank()-1])
}
