package art

import (
	"unicode/utf8"

	"gatehouse/games/kit/paint"
	"gatehouse/games/outvaders/internal/rules"
)

// Words are what a flight's pictures say, in the viewer's language.
type Words struct {
	sides          [2]string
	credits, scrap string
	kinds          [rules.Hunter + 1]string
	mods           [rules.REB + 1]string
}

// ReadWords reads a picture's labels: the two sides, credits, scrap, each kind of ship and each mod.
func ReadWords(labels []string) *Words {
	w := &Words{sides: [2]string(labels), credits: labels[2], scrap: labels[3]}
	labels = labels[4:]
	kinds := copy(w.kinds[rules.Interceptor:], labels)
	copy(w.mods[rules.ATK:], labels[kinds:])
	return w
}

// span returns how wide a text is, with the gap after it.
func span(text string) int { return utf8.RuneCountInString(text) * paint.LetterWidth }
