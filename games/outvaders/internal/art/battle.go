package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/outvaders/internal/rules"
)

const (
	width     = 240
	rowHeight = 28
	// duelHeight is the top of a battle picture, where the two leaders are large.
	duelHeight = 72
	barWidth   = 44
)

func sky(r Flight, height int) paint.Canvas {
	c := paint.New(width, height)
	c.Stars(r.Seed + 1<<len(r.Route))
	return c
}

// Battle paints the two leaders face to face with the last hits, and both wings below. Its size is the same for any wings.
func Battle(r Flight) *image.Paletted {
	b := &r.Battle
	c := sky(r, duelHeight+rowHeight*rules.MaxShips+2)
	for side, wing := range b.Wings {
		side := rules.Side(side)
		r.Livery.ship(c, side, wing[0].Kind, image.Pt(across(side, 44), 38), 4)
		for place := range wing {
			r.Livery.card(c, side, wing, place, duelHeight+rowHeight*place)
		}
		if damage := dealt(b.Story, side); damage > 0 {
			y, ink := 30+16*int(side), [...]paint.Ink{paint.BrightCyan, paint.BrightRed}[side]
			c.Box(82, y-1, 76, 2, ink)
			c.Draw(burst, image.Pt(across(side, 162), y), paint.Look{Scale: 2})
			c.Centre("-"+strconv.Itoa(damage), across(side, 196), 2, 2, paint.BrightYellow)
		}
	}
	if r.Phase == rules.Briefing {
		c.Centre("VS", width/2, 30, 2, paint.BrightYellow)
	} else {
		c.Centre("×"+strconv.Itoa(rules.Multiplier(b.Turn)), width/2, 3, 2, paint.BrightWhite)
	}
	if boss, turns := b.Boss(); boss != 0 && !b.Crowded() {
		for i := range boss.Period() { // the boss's charge
			ink := paint.Grey
			if i <= boss.Period()-turns {
				ink = paint.BrightMagenta
			}
			c.Box(width/2-6*boss.Period()+12*i+1, 58, 10, 5, ink)
		}
	}
	c.Line(image.Pt(0, duelHeight-3), image.Pt(width, duelHeight-3), 2, paint.Blue)
	return c.Paletted
}

// across mirrors a column for the enemy's side.
func across(side rules.Side, x int) int {
	if side == rules.Theirs {
		return width - x
	}
	return x
}

func dealt(story []rules.Beat, side rules.Side) (damage int) {
	for _, beat := range story {
		if beat.Side == side && beat.Act != rules.Mend && beat.Act != rules.Repairs && beat.Act < rules.Scorched {
			damage += beat.Amount
		}
	}
	return damage
}

// card paints a ship with its place, health and mods, in half the picture's width.
func (l Livery) card(c paint.Canvas, side rules.Side, wing rules.Wing, place, top int) {
	ship, left := wing[place], int(side)*width/2
	c.Box(left+1, top, width/2-2, rowHeight-2, paint.Black)
	if place == 0 {
		c.Frame(left+1, top-1, width/2-2, rowHeight-1, l.look(side, ship.Kind, 1).Shade)
	}
	c.Write(strconv.Itoa(place+1), left+4, top+9, 1, paint.White)
	l.ship(c, side, ship.Kind, image.Pt(left+29, top+12), 2)
	if ship.Guarding {
		c.Frame(left+11, top+1, 37, 23, paint.BrightYellow)
	}
	full := ship.Stats().Health
	bar(c, left+51, top+4, ship.Health, full)
	c.Write(strconv.Itoa(ship.Health), left+51+barWidth+4, top+3, 1, paint.BrightWhite)
	x := left + 51
	if ship.Tier2 {
		c.Write("II", x, top+14, 1, paint.BrightGreen)
		x += 16
	}
	for _, mod := range ship.Mods {
		if mod != 0 {
			c.Write(mod.String(), x, top+14, 1, paint.BrightYellow)
			x += paint.LetterWidth*len(mod.String()) + 4
		}
	}
}

func bar(c paint.Canvas, x, y, health, full int) {
	ink := paint.BrightGreen
	if 4*health <= full {
		ink = paint.BrightRed
	} else if 2*health < full {
		ink = paint.BrightYellow
	}
	c.Bar(x, y, barWidth, 5, health, full, ink, paint.Grey)
}
