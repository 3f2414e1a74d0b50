package paint

import (
	"cmp"
	_ "embed"
	"strings"
	"unicode/utf8"
)

// A letter is 5 by 7 pixels, and a gap.
const (
	LetterWidth  = 6
	LetterHeight = 7
)

// sheet draws the Latin and Cyrillic capitals, the digits and a few signs, each under its own letter.
//
//go:embed font.txt
var sheet string

// glyphs holds each letter's rows, in which # is a pixel.
var glyphs = func() map[rune][]string {
	all := map[rune][]string{}
	for block := range strings.SplitSeq(strings.TrimSpace(sheet), "\n\n") {
		letters, rows, _ := strings.Cut(block, "\n")
		for row := range strings.Lines(rows) {
			pixels := strings.Fields(row)
			for i, letter := range strings.Fields(letters) {
				first, _ := utf8.DecodeRuneInString(letter)
				all[first] = append(all[first], pixels[i])
			}
		}
	}
	return all
}()

// twins holds the Cyrillic capitals that look like Latin ones.
var twins = map[rune]rune{
	'А': 'A', 'В': 'B', 'Е': 'E', 'К': 'K', 'М': 'M', 'Н': 'H', 'О': 'O', 'Р': 'P', 'С': 'C', 'Т': 'T', 'Х': 'X', 'І': 'I',
}

// Write draws a text in capitals, with its top left corner at a point. What the font lacks is left blank.
func (c Canvas) Write(text string, x, y, scale int, ink Ink) {
	for _, letter := range strings.ToUpper(text) {
		for row, pixels := range glyphs[cmp.Or(twins[letter], letter)] {
			for column, pixel := range pixels {
				if pixel == '#' {
					c.Box(x+column*scale, y+row*scale, scale, scale, ink)
				}
			}
		}
		x += LetterWidth * scale
	}
}

// Centre draws a text around a column, on black so that it stays readable.
func (c Canvas) Centre(text string, middle, y, scale int, ink Ink) {
	width := (utf8.RuneCountInString(text)*LetterWidth - 1) * scale
	c.Box(middle-width/2-1, y-1, width+2, LetterHeight*scale+2, Black)
	c.Write(text, middle-width/2, y, scale, ink)
}
