package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/slash/internal/rules"
)

// Captions are a lane's words in the viewer's language: for the fighter, the charge, the style and the robots at the doors.
type Captions [4]string

// keyWidth is the room that one button of a combo takes.
const keyWidth = 10

// hud paints all that is not on the lane: health, charge, the combo so far, style and the robots to come.
func (s *stage) hud(f *rules.Fight, room int, words Captions) {
	p := &f.Fighter
	you, charge, style, waiting := words[0], words[1], words[2], words[3]
	s.writeOutlined(you, middle(p.At), floor+18, 1, white)
	s.Box(0, 0, width, hudHeight, black)
	s.Draw(heart, image.Pt(7, 5), paint.Look{})
	s.Bar(14, 2, 64, 6, p.Health, p.MaxHealth(), red, wall)
	s.Write(strconv.Itoa(p.Health)+"/"+strconv.Itoa(p.MaxHealth()), 81, 2, 1, white)
	s.Draw(battery, image.Pt(7, 15), paint.Look{})
	for level := range rules.MaxLevel {
		ink := blue
		if level < p.Level() {
			ink = cyan
		}
		s.Bar(14+13*level, 12, 12, 6, p.Sparks-level*rules.SparksPerLevel, rules.SparksPerLevel, ink, wall)
	}
	s.Write(charge+" "+strconv.Itoa(p.Level()), 81, 11, 1, cyan)
	if p.Combo != 0 {
		trail := p.Combo.Trail()
		s.Box(0, hudHeight, keyWidth*len(trail)+4, 12, black)
		s.keys(trail, image.Pt(7, hudHeight+5))
	}
	if room == TrainingRoom {
		return
	}
	score := strconv.Itoa(f.Style.Score)
	s.Write(style, width-2-textWidth(style), 2, 1, steel)
	if rank := f.Style.Rank(); rank > 1 {
		score += " ×" + strconv.Itoa(rank)
	}
	s.Write(score, width-2-textWidth(score), 11, 1, [rules.Ranks]paint.Ink{white, green, cyan, orange, yellow}[f.Style.Rank()-1])
	s.queue(f.Waiting, waiting)
}

// queue paints the robots at the doors along the ceiling.
func (s *stage) queue(waiting []rules.Kind, caption string) {
	if len(waiting) == 0 {
		return
	}
	const pitch = 16
	for i, kind := range waiting {
		m := models[kind]
		s.Draw(m.sprite, image.Pt(width-10-pitch*i, hudHeight+9), paint.Look{Main: m.main, Shade: m.shade, Flipped: true})
	}
	s.writeOutlined(caption, width-pitch*len(waiting)-6-textWidth(caption)/2, hudHeight+2, 1, steel)
}

// keys paints the buttons of a combo, the first with its middle at a point.
func (s *stage) keys(inputs []rules.Input, at image.Point) {
	for i, in := range inputs {
		s.Draw(keyIcons[in], at.Add(image.Pt(keyWidth*i, 0)), paint.Look{})
	}
}
