package locales

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// The errors of Reword.
var (
	ErrArgument = errors.New("the message has no such argument")
	ErrUnknown  = errors.New("there is no such message")
)

// Reword reads a new text for a message, with the checks that a folder of languages gets.
func (c Catalog) Reword(lang Lang, id, source string) (Message, error) {
	english, known := c[English][id]
	if _, spoken := c[lang]; !known || !spoken {
		return nil, ErrUnknown
	}
	message, err := parse(source, lang)
	if err == nil && len(Missing(message, english)) > 0 {
		err = ErrArgument
	}
	return message, err
}

// Missing returns the arguments of one message that another lacks, as in "{name}".
func Missing(of, in Message) []string {
	return slices.DeleteFunc(of.arguments(), func(name string) bool { return slices.Contains(in.arguments(), name) })
}

// Reworded returns a copy with other texts, by language and id. It leaves out one that no longer fits its message.
func (c Catalog) Reworded(texts map[Lang]map[string]string) Catalog {
	merged := maps.Clone(c)
	for lang, sources := range texts {
		messages := maps.Clone(c[lang])
		for id, source := range sources {
			if message, err := c.Reword(lang, id, source); err == nil {
				messages[id], merged[lang] = message, messages
			}
		}
	}
	return merged
}

// Examples returns a number for each of the language's plural forms.
func (l Lang) Examples() []string { return l.conventions().examples }

// String returns the message as it is written in a file.
func (m Message) String() string {
	var source strings.Builder
	var last Piece
	for _, piece := range append(slices.Clip(m), Piece{}) {
		if piece.Mono != last.Mono {
			source.WriteByte('`')
		}
		if piece.Bold != last.Bold {
			source.WriteByte('*')
		}
		if last = piece; piece.Arg+piece.Command != "" {
			source.WriteString("{" + strings.Join(append([]string{piece.Arg + piece.Command}, piece.Forms...), "|") + "}")
		}
		source.WriteString(piece.Words)
	}
	return source.String()
}
