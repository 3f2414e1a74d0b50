package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// A Result is how a raid or a Rush ended, as others are shown it. It is stored. What is 0 is left out of its picture.
type Result struct {
	Level                    int
	Ending                   rules.Ending
	Crystals, Pearls, Health int
	Look                     rules.Look
}

// Paint paints the squad where it got to, under its score, with the chief who still waits there.
func (r Result) Paint() *image.Paletted {
	region := dungeon.RegionOf(r.Level)
	c := backdrop(region)
	if r.Ending == rules.Finished && dungeon.HasChief(r.Level) {
		c.Draw(bones, at(186, 150), paint.Look{Scale: 5})
		c.Draw(crown, at(186, 122), paint.Look{Main: yellow, Scale: 6})
	} else {
		c.Draw(chiefs[region], at(190, 104), paint.Look{Scale: 4})
	}
	standard(c, r.Look, at(14, 190), 4)
	for i := range 3 {
		if spot := at(56+i*44, 168-i%2*14); r.Ending == rules.Defeated {
			c.Draw(fallenClone, spot.Add(at(0, 12)), dressed(r.Look, 4))
		} else {
			c.Draw(clone, spot, dressed(r.Look, 4))
		}
	}
	c.Box(0, 0, width, header, black)
	c.Write(strconv.Itoa(r.Level), 4, 4, 2, yellow)
	for i := range rules.Levels {
		ink := slate
		if i < r.Level {
			ink = themes[dungeon.RegionOf(i+1)].floor
		}
		c.Box(36+i*10, 7, 8, 8, ink)
	}
	r.paintScore(c)
	return c.Paletted
}

func (r Result) paintScore(c paint.Canvas) {
	const top = 206
	c.Box(0, top, width, raidHeight-top, night)
	y := top + 7
	for _, part := range []struct {
		icon paint.Sprite
		n    int
	}{{crystal, r.Crystals}, {pearl, r.Pearls}, {heart, r.Health}} {
		if part.n > 0 {
			number := strconv.Itoa(part.n)
			left := (width - 22 - 12*len(number)) / 2
			c.Draw(part.icon, at(left+8, y+paint.LetterHeight), paint.Look{Main: lime, Scale: 2})
			c.Write(number, left+22, y, 2, white)
			y += 23
		}
	}
}
