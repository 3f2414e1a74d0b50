package bot

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// maxLabel and maxAlt are Discord's limits, in UTF-16 units.
const maxLabel, maxAlt = 80, 1024

// word turns a screen into a message in one language.
func (t *transaction) word(screen games.Screen, p panel, speaker *words.Speaker) (*Message, error) {
	m := &Message{To: p.At, File: screen.File, Lang: string(speaker.Lang), shows: &p}
	limit := games.MaxText
	if speaker.Pictures && (screen.Picture.Paint != nil || screen.Picture.Animate != nil) {
		m.Picture, limit = t.e.picture(screen.Picture, speaker), games.MaxCaption
		m.Alt = words.Cut(speaker.String(screen.Picture.Alt), maxAlt)
	}
	m.Card = cardOf(screen, speaker)
	whole := m.Card.plain()
	m.Text = words.Fit(whole, limit)
	if len(whole) > 0 && m.Text[len(m.Text)-1] != whole[len(whole)-1] {
		t.e.log.Warn("a screen was cut short", "game", p.Place.Game, "place", p.Place.Name, "limit", limit)
		m.Card = &Card{Body: m.Text, Colour: screen.Colour}
	}
	keys := keyMaker{t, p, speaker, stampsOf(p.Viewer, p.Place.Game).Value(t).Turn}
	return m, keys.fill(m, screen)
}

func cardOf(screen games.Screen, speaker *words.Speaker) *Card {
	card := &Card{Colour: screen.Colour}
	title, lead := firstLine(speaker.Spans(screen.Title))
	for _, span := range title {
		span.Bold = true
		card.Title = append(card.Title, span)
	}
	card.Body = speaker.Spans(games.Join("\n", slices.Concat(screen.Lines, reasons(screen, speaker))...))
	if len(lead) > 0 && len(card.Body) > 0 {
		lead = append(lead, Span{Text: "\n"})
	}
	if len(lead) > 0 {
		card.Body = append(lead, card.Body...)
	}
	if screen.Title.IsZero() {
		card.Title, card.Body = heading(card.Body)
	}
	for _, fields := range screen.Fields {
		var row []Field
		for _, field := range fields {
			if value := speaker.Spans(field.Value); len(value) > 0 {
				row = append(row, Field{speaker.String(field.Name), value})
			}
		}
		if len(row) > 0 {
			card.Fields = append(card.Fields, row)
		}
	}
	return card
}

// heading splits off a first line whose words are all bold, which then serves as the title.
func heading(text []Span) (title, rest []Span) {
	isWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for i, span := range text {
		line, after, ends := strings.Cut(span.Text, "\n")
		if span.Time != 0 || span.Command || span.URL || !span.Bold && strings.ContainsFunc(line, isWord) {
			break
		}
		if ends && i > 0 && (after != "" || i+1 < len(text)) {
			span.Text = line
			title = append(slices.Clone(text[:i]), span)
			text[i].Text = after
			return title, text[i:]
		}
		if ends {
			break
		}
	}
	return nil, text
}

// firstLine parts spans at their first line break.
func firstLine(spans []Span) (first, rest []Span) {
	for i, span := range spans {
		before, after := span, span
		var broken bool
		before.Text, after.Text, broken = strings.Cut(span.Text, "\n")
		if broken {
			return append(spans[:i:i], before), append([]Span{after}, spans[i+1:]...)
		}
	}
	return spans, nil
}

// reasons returns why the screen's greyed buttons are so, each reason once.
func reasons(screen games.Screen, speaker *words.Speaker) (lines []games.Text) {
	var said []string
	for _, row := range screen.Rows {
		for _, button := range row {
			if button.Why.IsZero() {
				continue
			}
			if why := speaker.String(button.Why); !slices.Contains(said, why) {
				said = append(said, why)
				lines = append(lines, button.Why)
			}
		}
	}
	return lines
}

// plain returns the card as running text.
func (c *Card) plain() []Span {
	if len(c.Title) == 0 && len(c.Fields) == 0 {
		return c.Body
	}
	text := slices.Clone(c.Title)
	add := func(separator string, spans ...Span) {
		if len(text) > 0 && len(spans) > 0 {
			text = append(text, Span{Text: separator})
		}
		text = append(text, spans...)
	}
	add("\n", c.Body...)
	for _, row := range c.Fields {
		separator := "\n"
		for _, field := range row {
			add(separator, Span{Text: field.Name + ": ", Typed: true}) // a name may hold a player's
			text = append(text, field.Value...)
			separator = " · "
		}
	}
	return text
}

// A keyMaker words and stamps the buttons of one message.
type keyMaker struct {
	t       *transaction
	panel   panel
	speaker *words.Speaker
	stamp   int
}

// fill gives a message the screen's rows and its choice.
func (k keyMaker) fill(m *Message, screen games.Screen) error {
	// before[i] is how many rows that are not empty come before the screen's row i.
	before := make([]int, 1, len(screen.Rows)+1)
	for _, buttons := range screen.Rows {
		row, err := k.keys(buttons, games.MaxColumns)
		if err != nil {
			return err
		}
		if len(row) > 0 {
			m.Rows = append(m.Rows, row)
		}
		before = append(before, len(m.Rows))
	}
	if len(m.Rows) > games.MaxRows {
		return fmt.Errorf("the screen has %d rows of buttons, and %d fit", len(m.Rows), games.MaxRows)
	}
	choice := screen.Choice
	if choice == nil || before[choice.From] == before[choice.To] {
		return nil
	}
	options, err := k.keys(choice.Options, games.MaxOptions)
	m.Choice = &Choice{Prompt: words.Cut(k.speaker.String(choice.Prompt), maxLabel), Options: options, From: before[choice.From], To: before[choice.To]}
	return err
}

func (k keyMaker) keys(buttons []games.Button, most int) ([]Key, error) {
	keys := make([]Key, 0, len(buttons))
	for i := range buttons {
		b := &buttons[i]
		if b.Label.IsZero() {
			continue
		}
		key := Key{Label: words.Cut(k.speaker.String(b.Label), maxLabel), URL: b.URL, Copy: b.Copies, Primary: b.Stressed, Danger: b.Destroys, Disabled: b.Greyed}
		if b.Forwards {
			key.Inline = wire.Start(b.Place)
		}
		if key.URL == "" {
			data := k.encode(b)
			key.Data = data.String()
			key.Disabled = key.Disabled || k.t.e.games[data.Game] == nil // it leads to a game that this server does not host
		}
		keys = append(keys, key)
		if len(key.Data) > wire.MaxData || len(keys) > most {
			return nil, fmt.Errorf("the button %q does not fit a row of %d, with %d bytes each", key.Data, most, wire.MaxData)
		}
	}
	return keys, nil
}

func (k keyMaker) encode(b *games.Button) wire.Button {
	here := k.panel.Place
	data := wire.Button{Game: here.Game, Kind: wire.Once, Owner: k.panel.Viewer, Stamp: k.stamp, Name: string(b.Verb), Args: b.Args}
	switch {
	case b.Verb == "":
		to := within(here.Game, b.Place)
		if b.Copies != "" {
			to = here
		}
		data = wire.Button{Game: to.Game, Kind: wire.Go, Owner: k.panel.Viewer, Name: to.Name, Args: to.Args}
	case b.Asks:
		data.Kind = wire.Ask
	case b.Destroys:
		data.Kind = wire.Danger
	case b.Ends:
		data.Kind = wire.End
	case b.Repeats:
		data.Kind = wire.Repeat
	}
	if b.Public {
		data.Owner, data.Stamp = games.Nobody, 0
	}
	if b.Topic != 0 {
		data.Topic, data.Stamp = b.Topic, topicOf(here.Game, b.Topic).Value(k.t).Version
	}
	if cause := k.t.e.flaw(data); cause != "" {
		k.t.e.log.Error("a button cannot work", "game", here.Game, "place", here.Name, "button", data.Name, "cause", cause)
	}
	return data
}

// flaw returns why every tap on a button would be refused, or "".
func (e *Engine) flaw(b wire.Button) string {
	game := e.games[b.Game]
	if game == nil {
		return ""
	}
	_, asks := game.info.Questions[games.Verb(b.Name)]
	switch {
	case !wire.IsName(b.Name):
		return "a verb or a place has at most 16 letters, from a to z"
	case b.Kind == wire.Ask && !asks:
		return "it asks, but Info.Questions lacks its verb"
	case b.Kind != wire.Ask && b.Kind != wire.Go && asks:
		return "its verb is in Info.Questions, so make it with games.Ask"
	}
	return ""
}
