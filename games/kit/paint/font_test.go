package paint

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachCyrillicLetterHasAShapeOfItsOwn(t *testing.T) {
	drawn := map[string]rune{}
	shape := func(text string) string {
		c := New(LetterWidth, LetterHeight)
		c.Write(text, 0, 0, 1, White)
		return string(c.Pix)
	}
	drawn[shape(" ")], drawn[shape("3")] = ' ', '3'
	for _, letter := range "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў" {
		assert.NotContains(t, drawn, shape(string(letter)), "%c looks like %c", letter, drawn[shape(string(letter))])
		drawn[shape(string(letter))] = letter
	}
}
