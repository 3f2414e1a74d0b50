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
func Wing(r Flight, words *Words) *image.Paletted {
	const middle = rowHeight * rules.MaxShips / 2
	wing := r.Wing()
	c := sky(r, 2*middle+3+purseHeight)
	purse(c, r, words)
	for place := range rules.MaxShips {
		if top := rowHeight*place + 2; place < len(wing) {
			r.Livery.card(c, words, rules.Ours, wing, place, top)
		} else {
			c.Box(1, top, width/2-2, rowHeight-2, paint.Black)
			c.Frame(1, top, width/2-2, rowHeight-3, paint.Grey)
			c.Write(strconv.Itoa(place+1), 4, top+3, 1, paint.Grey)
			c.Centre("+", width/4, top+8, 2, paint.Grey)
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

// The strip at the foot of a picture holds the credits and the scrap, and above them each ship's health.
const purseHeight, stripHeight = 12, 42

// purse paints the credits and the scrap along the lower edge.
func purse(c paint.Canvas, r Flight, words *Words) {
	top := c.Rect.Dy() - purseHeight
	c.Box(0, top, width, purseHeight, paint.Black)
	c.Write(words.credits+" "+strconv.Itoa(int(r.Credits)), 4, top+3, 1, paint.BrightYellow)
	scrap := words.scrap + " " + strconv.Itoa(r.Scrap)
	if r.Scrap < rules.ScrapPerDie {
		scrap += "/" + strconv.Itoa(rules.ScrapPerDie)
	}
	c.Write(scrap, width-3-span(scrap), top+3, 1, paint.White)
}

// strip paints each ship with its health, over the purse.
func strip(c paint.Canvas, r Flight, words *Words) {
	const pitch, shortBar = width / rules.MaxShips, 24
	top := c.Rect.Dy() - stripHeight
	c.Box(0, top, width, stripHeight, paint.Black)
	c.Box(0, top, width, 1, paint.Blue)
	for i, ship := range r.Wing() {
		left := pitch * i
		r.Livery.ship(c, rules.Ours, ship.Kind, image.Pt(left+22, top+12), 2)
		bar(c, left+3, top+23, shortBar, ship.Health, ship.Stats().Health)
		c.Write(strconv.Itoa(ship.Health), left+shortBar+5, top+22, 1, paint.BrightGreen)
	}
	purse(c, r, words)
}

func scene(r Flight, words *Words, sight paint.Sprite, scale int) *image.Paletted {
	c := sky(r, sceneHeight+stripHeight)
	c.Draw(sight, image.Pt(184, sceneHeight/2), paint.Look{Scale: scale})
	r.Livery.formation(c, r.Wing(), image.Pt(100, sceneHeight/2))
	strip(c, r, words)
	return c.Paletted
}

// Station paints the wing on its way in to dock.
func Station(r Flight, words *Words) *image.Paletted { return scene(r, words, station, 4) }

// Signal paints the wing and what it meets at the event where it is.
func Signal(r Flight, words *Words) *image.Paletted {
	chart := r.Chart()
	return scene(r, words, sights[rules.Events[r.Here(&chart).Event].Name], 6)
}

// Hulls paints each kind of ship with its numbers, and in green those after an upgrade.
// The labels are attack, health, power, the note on upgrades, and the name of each kind.
func Hulls(labels []string) *image.Paletted {
	const header, pitch = 12, 34
	columns, note, names := [...]int{106, 158, 212}, labels[3], labels[4:]
	c := paint.New(width, header+pitch*len(names)+12)
	for i, x := range columns {
		c.Centre(labels[i], x, 3, 1, paint.White)
	}
	for row, kind := range rules.Kinds {
		top := header + pitch*row
		c.Line(image.Pt(0, top), image.Pt(width, top), 2, paint.Blue)
		c.Write(names[row], 3, top+3, 1, paint.BrightWhite)
		Livery("").ship(c, rules.Ours, kind, image.Pt(24, top+22), 2)
		for tier, ink := range [...]paint.Ink{paint.BrightWhite, paint.BrightGreen} {
			stats := new(rules.NewShip(kind, tier == 1)).Stats()
			for i, n := range [...]int{stats.Attack, stats.Health, stats.Power} {
				c.Centre(strconv.Itoa(n), columns[i], top+8+12*tier, 1, ink)
			}
		}
	}
	c.Centre(note, width/2, c.Rect.Dy()-9, 1, paint.BrightGreen)
	return c.Paletted
}
