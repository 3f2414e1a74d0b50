package locales

import (
	"errors"
	"fmt"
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
	p.Arg = name
	if plural {
		p.Forms = strings.Split(forms, "|")
		if len(p.Forms) != lang.forms() {
			return fmt.Errorf("{%s} needs %d plural forms", placeholder, lang.forms())
		}
	}
	return nil
}
