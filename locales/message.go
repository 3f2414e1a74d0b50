package locales

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Message is a sentence, cut at its placeholders and changes of style.
type Message []Piece

// A Piece is one of: words, a command, an argument, or an argument's plural forms.
type Piece struct {
	Words      string
	Command    string
	Arg        string
	Forms      []string
	Bold, Mono bool
}

// arguments returns the names that a message uses, each once, as in "{name}".
func (m Message) arguments() (names []string) {
	for _, piece := range m {
		if name := "{" + piece.Arg + "}"; piece.Arg != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func parse(source string, lang Lang) (Message, error) {
	var message Message
	var style Piece
	for source != "" {
		piece := style
		mark := strings.IndexAny(source, "{*`")
		switch {
		case mark < 0:
			piece.Words, source = source, ""
		case mark > 0:
			piece.Words, source = source[:mark], source[mark:]
		case source[0] == '*':
			style.Bold, source = !style.Bold, source[1:]
			continue
		case source[0] == '`':
			style.Mono, source = !style.Mono, source[1:]
			continue
		default:
			inside, rest, closed := strings.Cut(source[1:], "}")
			if !closed || inside == "" {
				return nil, errors.New("a { has no name or no }")
			}
			if err := piece.fill(inside, lang); err != nil {
				return nil, err
			}
			source = rest
		}
		message = append(message, piece)
	}
	if style.Bold || style.Mono {
		return nil, errors.New("a * or ` is not closed")
	}
	return message, nil
}

func (p *Piece) fill(placeholder string, lang Lang) error {
	if placeholder[0] == '/' {
		p.Command = placeholder
		return nil
	}
	name, forms, plural := strings.Cut(placeholder, "|")
	p.Arg = strings.TrimSpace(name)
	if p.Arg == "" {
		return fmt.Errorf("{%s} names no argument", placeholder)
	}
	if !plural {
		return nil
	}
	p.Forms = strings.Split(forms, "|")
	if examples := lang.conventions().examples; len(p.Forms) != len(examples) {
		return fmt.Errorf("{%s} has %d plural forms, and %s needs %d: as for %s",
			placeholder, len(p.Forms), lang, len(examples), strings.Join(examples, ", "))
	}
	return nil
}
