package typed

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Plain returns a number, a code or a keyword as a Latin keyboard would have typed it. Wide signs and the digits of
// any script become ASCII, and what is invisible goes. Raised digits and fractions stay, since "5²" is not 52.
func Plain(text string) string { return strings.Map(plain, width.Fold.String(text)) }

func plain(r rune) rune {
	const keycap, arabicPoint, arabicThousands = '\u20e3', '\u066b', '\u066c'
	switch {
	case unicode.IsDigit(r):
		zero := r // Unicode keeps each script's ten digits together, in order
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	case r == '。', r == arabicPoint:
		return '.'
	case r == arabicThousands:
		return ' '
	case r == keycap, unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return r
}
