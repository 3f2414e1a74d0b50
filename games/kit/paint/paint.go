// Package paint draws pixel art on a small paletted canvas.
package paint

import (
	"cmp"
	"encoding/hex"
	"image"
	"image/color"
	"strings"
)

// An Ink is a colour's place in its palette.
type Ink uint8

// The inks of the ZX Spectrum's palette, with one grey added for what is out of reach.
const (
	Black Ink = iota
	Blue
	Red
	Magenta
	Green
	Cyan
	Yellow
	White
	Grey
	BrightBlue
	BrightRed
	BrightMagenta
	BrightGreen
	BrightCyan
	BrightYellow
	BrightWhite
)

// A Palette is a game's colours, each with the letter that stands for it in sprites.
type Palette struct {
	letters string
	colours color.Palette
}

// NewPalette reads entries such as "k000000 Wffffff": a letter or digit, and its
// colour in hex. They become Ink 0, 1 and so on; the first is the background.
// Up to sixteen make the smallest files. It panics on a malformed entry.
func NewPalette(entries string) *Palette {
	p := &Palette{}
	for entry := range strings.FieldsSeq(entries) {
		rgb, err := hex.DecodeString(entry[1:])
		if err != nil || len(rgb) != 3 {
			panic("paint: a malformed palette entry: " + entry)
		}
		p.letters, p.colours = p.letters+entry[:1], append(p.colours, color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff})
	}
	return p
}

// The blues are lighter than the Spectrum's, which a phone shows as black.
var spectrum = NewPalette(`k000000 b2030c8 rc00000 mc000c0 g00c000 c00c0c0 yc0c000 wc0c0c0
	K585868 B5878ff Rff2020 Mff00ff G00ff00 C00ffff Yffff00 Wffffff`)

// A Canvas is an image being drawn. Whatever falls outside it is cut off.
type Canvas struct {
	*image.Paletted
	letters string
}

// New returns a canvas filled with the palette's first colour.
func (p *Palette) New(width, height int) Canvas {
	return Canvas{image.NewPaletted(image.Rect(0, 0, width, height), p.colours), p.letters}
}

// New returns a black canvas with the Spectrum's palette: the letters kbrmgcyw, and their capitals for the bright inks.
func New(width, height int) Canvas { return spectrum.New(width, height) }

// Dot sets one pixel.
func (c Canvas) Dot(x, y int, ink Ink) { c.SetColorIndex(x, y, uint8(ink)) }

// Box fills a rectangle.
func (c Canvas) Box(x, y, width, height int, ink Ink) {
	box := image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}.Intersect(c.Rect)
	for row := box.Min.Y; row < box.Max.Y; row++ {
		pixels := c.Pix[c.PixOffset(box.Min.X, row):][:box.Dx()]
		for i := range pixels {
			pixels[i] = uint8(ink)
		}
	}
}

// Bar draws a gauge. Anything above nothing shows, and only the whole fills it.
func (c Canvas) Bar(x, y, width, height, part, whole int, full, empty Ink) {
	c.Box(x, y, width, height, empty)
	if part > 0 && whole > 0 {
		c.Box(x, y, max(1, width*min(part, whole)/whole), height, full)
	}
}

// Frame outlines a rectangle.
func (c Canvas) Frame(x, y, width, height int, ink Ink) {
	c.Box(x, y, width, 1, ink)
	c.Box(x, y+height-1, width, 1, ink)
	c.Box(x, y, 1, height, ink)
	c.Box(x+width-1, y, 1, height, ink)
}

// Line joins two points with every step-th pixel: 1 is solid, 2 dotted.
func (c Canvas) Line(from, to image.Point, step int, ink Ink) {
	span := to.Sub(from)
	length := max(span.X, -span.X, span.Y, -span.Y, 1)
	for i := 0; i <= length; i += step {
		at := from.Add(span.Mul(i).Div(length))
		c.Dot(at.X, at.Y, ink)
	}
}

// A Sprite is rows of a palette's letters, with # and + for the two inks of a
// Look, and a dot for nothing.
type Sprite []string

// Parse returns the sprite whose rows are separated by white space.
func Parse(rows string) Sprite { return strings.Fields(rows) }

// Mirrored returns a sprite with its rows repeated downwards in reverse, around the last.
func (s Sprite) Mirrored() Sprite {
	whole := append(Sprite{}, s...)
	for i := len(s) - 2; i >= 0; i-- {
		whole = append(whole, s[i])
	}
	return whole
}

// Repainted returns a sprite with each letter replaced by what a function makes of it.
func (s Sprite) Repainted(repaint func(x, y int, letter byte) byte) Sprite {
	painted := make(Sprite, len(s))
	for y, row := range s {
		letters := []byte(row)
		for x, letter := range letters {
			letters[x] = repaint(x, y, letter)
		}
		painted[y] = string(letters)
	}
	return painted
}

// Recoloured returns a sprite with letters replaced, as in "BR CY": each B by R, and each C by Y.
func (s Sprite) Recoloured(pairs string) Sprite {
	swaps := map[byte]byte{}
	for pair := range strings.FieldsSeq(pairs) {
		swaps[pair[0]] = pair[1]
	}
	return s.Repainted(func(_, _ int, letter byte) byte { return cmp.Or(swaps[letter], letter) })
}

// A Look says how a sprite is drawn.
type Look struct {
	Main, Shade Ink
	Scale       int // 0 is 1
	Flipped     bool
	// Faded draws the whole sprite in Main.
	Faded bool
}

// Draw puts a sprite with its middle at a point.
func (c Canvas) Draw(s Sprite, middle image.Point, look Look) {
	scale := max(look.Scale, 1)
	left, top := middle.X-len(s[0])*scale/2, middle.Y-len(s)*scale/2
	for y, row := range s {
		for x, letter := range row {
			if letter == '.' {
				continue
			}
			ink := look.Main
			if named := strings.IndexRune(c.letters, letter); named >= 0 && (!look.Faded || named == 0) {
				ink = Ink(named)
			} else if letter == '+' && !look.Faded {
				ink = look.Shade
			}
			if look.Flipped {
				x = len(row) - 1 - x
			}
			c.Box(left+x*scale, top+y*scale, scale, scale, ink)
		}
	}
}
