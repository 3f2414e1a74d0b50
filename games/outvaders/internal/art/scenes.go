package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/outvaders/internal/rules"
)

const sceneHeight = 110

// formation paints a wing in flight, with its leader at a point.
func (l Livery) formation(c paint.Canvas, wing rules.Wing, leader image.Point) {
	for i, ship := range wing {
		rank := (i + 1) / 2
		at := leader.Add(image.Pt(-32*rank, 19*rank*(1-2*(i%2))))
		c.Line(at.Sub(image.Pt(40, 0)), at.Sub(image.Pt(18, 0)), 3, paint.Blue)
		l.ship(c, rules.Ours, ship.Kind, at, 2)
	}
}

// Banner paints the game's title.
func Banner([]string) *image.Paletted {
	c := paint.New(width, 130)
	c.Stars(48)
	c.Centre("SUPER SPACE", width/2, 5, 1, paint.BrightWhite)
	c.Centre("OUTVADERS ZX", width/2, 16, 3, paint.BrightYellow)
	var plain Livery
	plain.formation(c, rules.Patrol.Wing()[:3], image.Pt(72, 82))
	c.Box(90, 81, 58, 2, paint.BrightCyan)
	plain.ship(c, rules.Theirs, rules.Dreadnought, image.Pt(190, 82), 4)
	c.Draw(burst, image.Pt(152, 82), paint.Look{Scale: 2})
	for i, ink := range []paint.Ink{paint.BrightRed, paint.BrightYellow, paint.BrightGreen, paint.BrightCyan} {
		c.Box(0, 122+2*i, width, 2, ink)
	}
	return c.Paletted
}

// Wing paints each of the player's ships with its health and mods, the free places, and the wing in flight.
func Wing(r Flight) *image.Paletted {
	const middle = rowHeight * rules.MaxShips / 2
	wing := r.Wing()
	c := sky(r, 2*middle+2)
	for place := range rules.MaxShips {
		if top := rowHeight*place + 2; place < len(wing) {
			r.Livery.card(c, rules.Ours, wing, place, top)
		} else {
			c.Box(1, top, width/2-2, rowHeight-2, paint.Black)
			c.Frame(1, top, width/2-2, rowHeight-3, paint.Grey)
			c.Write(strconv.Itoa(place+1), 4, top+9, 1, paint.Grey)
			c.Centre("+", width/4, top+6, 2, paint.Grey)
		}
	}
	// The fewer they are, the nearer they fly.
	switch len(wing) {
	case 1:
		r.Livery.ship(c, rules.Ours, wing[0].Kind, image.Pt(182, middle), 6)
	case 2, 3:
		scale := 6 - len(wing)
		for i, ship := range wing {
			r.Livery.ship(c, rules.Ours, ship.Kind, image.Pt(200-20*i, middle+(2*i+1-len(wing))*7*scale), scale)
		}
	default:
		r.Livery.formation(c, wing, image.Pt(218, middle))
	}
	return c.Paletted
}

func scene(r Flight, sight paint.Sprite, look paint.Look) paint.Canvas {
	c := sky(r, sceneHeight)
	c.Draw(sight, image.Pt(184, sceneHeight/2), look)
	r.Livery.formation(c, r.Wing(), image.Pt(100, sceneHeight/2))
	return c
}

// Station paints the wing on its way in to dock.
func Station(r Flight) *image.Paletted { return scene(r, station, paint.Look{Scale: 4}).Paletted }

// Signal paints the wing and what it meets at an event.
func Signal(r Flight, event string) *image.Paletted {
	return scene(r, sights[event], paint.Look{Scale: 6}).Paletted
}
