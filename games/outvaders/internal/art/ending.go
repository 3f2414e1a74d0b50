package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/paint"
	"gatehouse/games/outvaders/internal/rules"
)

// An Ending is a finished run without its chart. It is stored with a shared result.
type Ending struct {
	Wing         rules.Wing
	Won          bool
	Jumps, Score int
	Livery       Livery `cbor:",omitempty"`
}

// EndingOf returns how a run ended.
func EndingOf(r Flight) Ending {
	return Ending{Wing: r.Wing(), Won: r.Phase == rules.Won, Jumps: len(r.Route), Score: r.Score(), Livery: r.Livery}
}

// Paint draws the score over the wing, and a light for each jump.
func (e Ending) Paint() *image.Paletted {
	const height, middle, pitch = 150, 84, 18
	c := paint.New(width, height)
	c.Stars(dice.Dice(e.Score))
	ink := paint.BrightYellow
	if e.Won {
		c.Draw(gate, image.Pt(184, middle), paint.Look{Main: paint.BrightMagenta, Shade: paint.Magenta, Scale: 7})
	} else {
		ink = paint.BrightWhite
		c.Draw(gate, image.Pt(208, middle), paint.Look{Main: paint.Magenta, Shade: paint.Blue, Scale: 1 + e.Jumps/4})
	}
	if len(e.Wing) > 0 {
		e.Livery.formation(c, e.Wing, image.Pt(100, middle))
	} else {
		e.Livery.ship(c, rules.Ours, rules.Interceptor, image.Pt(76, middle), 5)
		c.Draw(burst, image.Pt(104, middle-10), paint.Look{Scale: 4})
		c.Draw(burst, image.Pt(52, middle+18), paint.Look{Scale: 2})
	}
	c.Centre(strconv.Itoa(e.Score), width/2, 5, 4, ink)
	for jump := range rules.Columns {
		light := paint.Grey
		if jump < e.Jumps-1 || e.Won {
			light = paint.BrightGreen
		} else if jump == e.Jumps-1 {
			light = paint.BrightRed
		}
		c.Box((width-pitch*rules.Columns)/2+pitch*jump+1, height-10, pitch-2, 6, light)
	}
	return c.Paletted
}
