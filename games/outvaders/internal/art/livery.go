package art

import (
	"image"

	"gatehouse/games/kit/paint"
	"gatehouse/games/outvaders/internal/rules"
)

// A Livery is the paint of the player's ships, by name. One that is not known is the plain one.
type Livery string

// A Flight is a run in its player's livery.
type Flight struct {
	*rules.Run
	Livery Livery
}

// A scheme is a livery's two inks, and a pattern of the palette's letters that is tiled over the hull.
// None is red or magenta all over, as enemies are.
type scheme struct {
	main, shade paint.Ink
	pattern     paint.Sprite
}

var rainbow = paint.Parse(`RRYYGGCC RYYGGCCR YYGGCCRR YGGCCRRY GGCCRRYY GCCRRYYG CCRRYYGG CRRYYGGC`)

var schemes = map[Livery]scheme{
	"outvaders.viper":    {paint.Green, paint.BrightYellow, nil},
	"outvaders.ghost":    {paint.BrightWhite, paint.Grey, nil},
	"outvaders.wasp":     {paint.BrightYellow, paint.Yellow, paint.Parse(`..KK`)},
	"outvaders.chequer":  {paint.BrightWhite, paint.White, paint.Parse(`..bb ..bb bb.. bb..`)},
	"outvaders.gold":     {paint.BrightYellow, paint.Yellow, paint.Parse(`W.... ....W ...W. ..W.. .W...`)},
	"outvaders.spectrum": {paint.BrightYellow, paint.BrightBlue, rainbow},
	"outvaders.aurora":   {paint.BrightGreen, paint.Blue, paint.Parse(`C G C W`)},
	"outvaders.eclipse":  {paint.Blue, paint.BrightYellow, paint.Parse(`.W.... ...... ....W.`)},
}

func (l Livery) scheme() scheme {
	if s, known := schemes[l]; known {
		return s
	}
	return scheme{main: paint.BrightCyan, shade: paint.BrightBlue}
}

// look returns the inks of a ship of either side.
func (l Livery) look(side rules.Side, kind rules.Kind, scale int) paint.Look {
	switch {
	case side == rules.Ours:
		return paint.Look{Main: l.scheme().main, Shade: l.scheme().shade, Scale: scale}
	case kind.IsBoss():
		return paint.Look{Main: paint.BrightMagenta, Shade: paint.Red, Scale: scale, Flipped: true}
	}
	return paint.Look{Main: paint.BrightRed, Shade: paint.Magenta, Scale: scale, Flipped: true}
}

// ship draws a ship of either side.
func (l Livery) ship(c paint.Canvas, side rules.Side, kind rules.Kind, at image.Point, scale int) {
	sprite := ships[kind]
	if pattern := l.scheme().pattern; side == rules.Ours && pattern != nil {
		sprite = sprite.Repainted(func(x, y int, letter byte) byte {
			if mark := pattern[y%len(pattern)][x%len(pattern[0])]; letter == '#' && mark != '.' {
				return mark
			}
			return letter
		})
	}
	c.Draw(sprite, at, l.look(side, kind, scale))
}

// Showcase paints one ship of each kind in the livery.
func (l Livery) Showcase([]string) *image.Paletted {
	c := paint.New(width, 120)
	c.Stars(7)
	for i, kind := range rules.Kinds {
		l.ship(c, rules.Ours, kind, image.Pt(62+116*(i%2), 31+58*(i/2)), 5)
	}
	return c.Paletted
}
