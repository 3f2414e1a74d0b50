package words

import (
	"strings"
	"unicode/utf16"

	"golang.org/x/text/unicode/bidi"

	"gatehouse/games/kit/typed"
)

// Units returns the length of a text in UTF-16 units, as the platforms count it.
func Units(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// Cut shortens a text to a limit in UTF-16 units, with an ellipsis.
func Cut(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return Plain(Fit([]Span{{Text: text}}, limit))
}

// Fit shortens spans to a limit in UTF-16 units, and splits no joined emoji.
// Done before any markup is added, it cannot break a tag.
func Fit(spans []Span, limit int) []Span {
	length := func(of func(string) int) (total int) {
		for i := range spans {
			total += of(spans[i].Text)
		}
		return total
	}
	// A text has no more units than bytes, which are quicker to count.
	if length(func(text string) int { return len(text) }) <= limit || length(Units) <= limit {
		return spans
	}
	room := limit - 1
	for i, span := range spans {
		if Units(span.Text) > room {
			span.Text = typed.Prefix(span.Text, room) + "…"
			return append(spans[:i:i], span)
		}
		room -= Units(span.Text)
	}
	return spans
}

// leftToRight puts invisible marks around a text in Hebrew or Arabic, so that it does not swap places with the numbers beside it.
func leftToRight(text string) string {
	const mark, hebrew = "\u200e", 0x590
	if !strings.ContainsFunc(text, func(r rune) bool {
		if r < hebrew {
			return false
		}
		letter, _ := bidi.LookupRune(r)
		return letter.Class() == bidi.R || letter.Class() == bidi.AL || letter.Class() == bidi.AN
	}) {
		return text
	}
	return mark + text + mark
}
