package art

import (
	"image"
	"slices"
	"strconv"
	"unicode/utf8"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/paint"
)

// Under a match's board stand a wave's squads, and then the outlook.
const (
	lineUpHeight  = 33
	outlookHeight = 15
	footer        = lineUpHeight + outlookHeight
	outlookLine   = boardEnd + lineUpHeight + 4
)

// A caption is an index of Captions.
type caption int

const (
	gateCaption caption = iota
	baseCaption
	lastWaveCaption
	nextWaveCaption
	handCaption
	mightCaption
)

// Captions returns the labels of a Scene's picture.
func Captions() []games.Text {
	return []games.Text{
		gateCaption: games.T("defence.caption.gate"), baseCaption: games.T("defence.caption.base"),
		lastWaveCaption: games.T("defence.caption.last"), nextWaveCaption: games.T("defence.caption.next"),
		handCaption: games.T("defence.caption.hand"), mightCaption: games.T("defence.caption.might"),
	}
}

func (c caption) of(words []string) string {
	if int(c) < len(words) {
		return words[c]
	}
	return ""
}

func (s Scene) gauges(c paint.Canvas, base int) {
	if s.FullBase == 0 {
		return
	}
	wave := strconv.Itoa(s.Wave)
	if !s.Endless {
		wave += "/" + strconv.Itoa(s.Waves)
	}
	c.Draw(surf, image.Pt(margin+10, 10), paint.Look{Scale: 2})
	c.Write(wave, margin+24, 3, 2, white)
	c.Draw(heart, image.Pt(118, 10), paint.Look{Scale: 2})
	ink := green
	if 4*base < s.FullBase {
		ink = red
	} else if 2*base < s.FullBase {
		ink = yellow
	}
	c.Bar(128, 5, 76, 10, base, s.FullBase, ink, ripple)
	c.Write(strconv.Itoa(base), 209, 3, 2, ink)
}

// lineUp shows a wave's squads under the board, the first on the right. With a report, the fallen are dimmed.
func (s Scene) lineUp(c paint.Canvas, title string, b *rules.Battle, r *rules.Report) {
	c.Write(title, margin, boardEnd+4, 1, steel)
	gap := min(32, (width-2*margin)/max(1, len(b.Squads)))
	var through [rules.UnitKinds]int
	if r != nil {
		through = r.Through
	}
	for i, unit := range slices.Backward(b.Squads) { // those behind are the likelier survivors
		at := image.Pt(width-margin-gap/2-i*gap, boardEnd+22)
		c.Draw(fish[unit], at, paint.Look{Main: iron, Scale: 2, Faded: r != nil && through[unit] <= 0})
		through[unit] -= rules.Units[unit].Squad
		if i == b.Casts[rules.Shield].Index() {
			c.Draw(charms[rules.Shield], at.Add(image.Pt(-10, -7)), paint.Look{})
		}
	}
}

// outlook fills the last strip: with the attacker's cards, or else with the fish's health in this wave and in all others.
func (s Scene) outlook(c paint.Canvas, words []string) {
	if s.FullBase == 0 {
		return
	}
	c.Box(margin, boardEnd+lineUpHeight, width-2*margin, 1, ripple)
	x := margin
	write := func(text string, ink paint.Ink) {
		c.Write(text, x, outlookLine, 1, ink)
		x += utf8.RuneCountInString(text) * paint.LetterWidth
	}
	if s.Hand != nil {
		write(handCaption.of(words)+" ", steel)
		for _, unit := range rules.Marching {
			if held := s.Hand[unit]; held > 0 {
				c.Draw(fish[unit], image.Pt(x+6, outlookLine+3), paint.Look{})
				x += 14
				write("×"+strconv.Itoa(held), white)
				x += 4
			}
		}
		return
	}
	write(mightCaption.of(words)+" ", steel)
	write(strconv.Itoa(s.Battle.Might), white)
	c.Draw(percent, image.Pt(x+3, outlookLine+3), paint.Look{Main: white})
	const chartWidth, chartHeight = 120, 11
	for i, might := range s.Mights {
		ink, pitch := iron, min(8, chartWidth/len(s.Mights))
		if i+1 == s.Wave {
			ink = yellow
		}
		tall := max(1, might*chartHeight/slices.Max(s.Mights))
		c.Box(width-margin-(len(s.Mights)-i)*pitch, outlookLine+9-tall, pitch-1, tall, ink)
	}
}
