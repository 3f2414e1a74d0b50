package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/outvaders/internal/rules"
)

const (
	width     = 240
	rowHeight = 33
	// duelHeight is the top of a battle picture, where the two leaders are large.
	duelHeight = 72
	barWidth   = 32
)

var sideInks = [...]paint.Ink{rules.Ours: paint.BrightCyan, rules.Theirs: paint.BrightRed}

func sky(r Flight, height int) paint.Canvas {
	c := paint.New(width, height)
	c.Stars(r.Seed + 1<<len(r.Route))
	return c
}

// Battle paints the two leaders face to face with the last hits, and both wings below. Its size is the same for any wings.
func Battle(r Flight, words *Words) *image.Paletted {
	b := &r.Battle
	c := sky(r, duelHeight+rowHeight*rules.MaxShips+2)
	for side, wing := range b.Wings {
		side := rules.Side(side)
		r.Livery.ship(c, side, wing[0].Kind, image.Pt(across(side, 44), 34), 4)
		c.Centre(words.sides[side], across(side, width/4), duelHeight-10, 1, sideInks[side])
		for place := range wing {
			r.Livery.card(c, words, side, wing, place, duelHeight+rowHeight*place)
		}
	}
	for side := range rules.Side(len(b.Wings)) { // over both leaders, since a boss is tall
		if damage := dealt(b.Story, side); damage > 0 {
			y, ink := 26+16*int(side), sideInks[side]
			c.Box(82, y-1, 76, 2, ink)
			c.Draw(burst, image.Pt(across(side, 162), y), paint.Look{Scale: 2})
			c.Centre("-"+strconv.Itoa(damage), across(side, 196), 2, 2, paint.BrightYellow)
		}
	}
	if r.Phase == rules.Briefing {
		c.Centre("VS", width/2, 27, 2, paint.BrightYellow)
	} else if rules.Multiplier(b.Turn) > 1 {
		c.Centre("×"+strconv.Itoa(rules.Multiplier(b.Turn)), width/2, 3, 2, paint.BrightWhite)
	}
	if boss, turns := b.Boss(); boss != 0 && !b.Crowded() {
		for i := range boss.Period() { // the boss's charge
			ink := paint.Grey
			if i <= boss.Period()-turns {
				ink = paint.BrightMagenta
			}
			c.Box(width/2-6*boss.Period()+12*i+1, 53, 10, 5, ink)
		}
	}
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

// card paints a ship with its place, name, health, attack and mods, in half the picture's width.
func (l Livery) card(c paint.Canvas, words *Words, side rules.Side, wing rules.Wing, place, top int) {
	ship, left := wing[place], int(side)*width/2
	c.Box(left+1, top, width/2-2, rowHeight-2, paint.Black)
	if place == 0 {
		c.Frame(left, top-1, width/2, rowHeight, l.look(side, ship.Kind, 1).Shade)
	}
	scale := 2
	if ship.Kind.IsBoss() { // it is too large for a card
		scale = 1
	}
	l.ship(c, side, ship.Kind, image.Pt(left+18, top+20), scale)
	if ship.Guarding {
		c.Frame(left+2, top+9, 33, 22, paint.BrightYellow)
	}
	name := strconv.Itoa(place+1) + " " + words.kinds[ship.Kind]
	c.Write(name, left+3, top+1, 1, paint.BrightWhite)
	if ship.Tier2 {
		c.Write("II", left+7+span(name), top+1, 1, paint.BrightGreen)
	}
	x := left + 36
	bar(c, x, top+13, barWidth, ship.Health, ship.Stats().Health)
	c.Write(strconv.Itoa(ship.Health), x+barWidth+3, top+12, 1, paint.BrightGreen)
	c.Draw(blades, image.Pt(left+98, top+15), paint.Look{})
	c.Write(strconv.Itoa(ship.Stats().Attack), left+104, top+12, 1, paint.White)
	for _, mod := range ship.Mods {
		if mod != 0 {
			c.Write(words.mods[mod], x, top+22, 1, paint.BrightYellow)
			x += span(words.mods[mod]) + 4
		}
	}
}

// blades stand for attack, as ⚔️ does.
var blades = paint.Parse(`W.....W .W...W. ..W.W.. ...W... y.W.W.y .y...y. y.y.y.y`)

func bar(c paint.Canvas, x, y, length, health, full int) {
	ink := paint.BrightGreen
	if 4*health <= full {
		ink = paint.BrightRed
	} else if 2*health < full {
		ink = paint.BrightYellow
	}
	c.Bar(x, y, length, 5, health, full, ink, paint.Grey)
}
