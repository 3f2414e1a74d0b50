package art

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gatehouse/games/kit/paint"
)

const (
	tableMargin = 4
	// tableLetters is how many letters a row has room for.
	tableLetters = (width - 2*tableMargin) / paint.LetterWidth
	rowHeight    = 11
)

func letters(text string) int { return utf8.RuneCountInString(text) }

// cut returns so many letters of a text at most, without the emoji that it may start with.
func cut(text string, most int) string {
	plain := []rune(strings.TrimLeftFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+−", r)
	}))
	return string(plain[:max(0, min(len(plain), most))])
}

// writeRight draws a text that ends at a column.
func writeRight(c paint.Canvas, text string, right, y int, ink paint.Ink) {
	c.Write(text, right-letters(text)*paint.LetterWidth+1, y, 1, ink)
}

// WithTable returns a picture with a table under it. cells holds the heading and then the rows.
// The first column takes the room that the others leave, and is cut to fit.
func WithTable(above *image.Paletted, columns int, cells []string) *image.Paletted {
	rows, top := slices.Collect(slices.Chunk(cells, columns)), above.Rect.Dy()
	c := palette.New(width, top+len(rows)*rowHeight+2)
	copy(c.Pix, above.Pix)
	widths := make([]int, columns)
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], letters(cell))
		}
	}
	spare := tableLetters
	for _, n := range widths {
		spare -= n
	}
	gap := min(3, max(1, spare/max(1, columns-1)))
	for n, row := range rows {
		y, ink, right := top+n*rowHeight+3, white, tableLetters
		if n == 0 {
			ink = yellow
		} else if n%2 == 1 {
			c.Box(0, y-2, width, rowHeight, night)
		}
		for i := columns - 1; i > 0; i-- {
			writeRight(c, row[i], tableMargin+right*paint.LetterWidth, y, ink)
			right -= widths[i] + gap
		}
		c.Write(cut(row[0], right), tableMargin, y, 1, ink)
	}
	return c.Paletted
}
