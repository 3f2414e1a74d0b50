// Package paint draws pixel art on a small paletted canvas.
package paint

import (
	"image"
	"image/color"
	"strings"
)

// An Ink is a colour of the ZX Spectrum's palette, with one grey added for what is out of reach.
type Ink uint8

// The inks. Sixteen of them make a PNG of four bits a pixel.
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

// inkLetters names the inks in a sprite, in their order.
const inkLetters = "kbrmgcywKBRMGCYW"

var palette = func() (colours color.Palette) {
	for ink := range BrightWhite + 1 {
		level := uint8(0xc0)
		if ink >= Grey {
			level = 0xff
		}
		colours = append(colours, color.RGBA{R: uint8(ink>>1&1) * level, G: uint8(ink>>2&1) * level, B: uint8(ink&1) * level, A: 0xff})
	}
	colours[Grey] = color.RGBA{R: 0x50, G: 0x50, B: 0x60, A: 0xff}
	return colours
}()

// A Canvas is an image being drawn. Whatever falls outside it is cut off.
type Canvas struct{ *image.Paletted }

// New returns a black canvas.
func New(width, height int) Canvas {
	return Canvas{image.NewPaletted(image.Rect(0, 0, width, height), palette)}
}

// Dot sets one pixel.
func (c Canvas) Dot(x, y int, ink Ink) { c.SetColorIndex(x, y, uint8(ink)) }

// Box fills a rectangle.
func (c Canvas) Box(x, y, width, height int, ink Ink) {
	for row := range height {
		for column := range width {
			c.Dot(x+column, y+row, ink)
		}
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

// A Sprite is rows of letters: one of kbrmgcyw for a plain ink, a capital for
// a bright one, # and + for the two inks of a Look, and a dot for nothing.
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
			if named := strings.IndexRune(inkLetters, letter); named >= 0 && (!look.Faded || named == 0) {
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
