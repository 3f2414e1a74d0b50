package render

import (
	"slices"
	"strings"
	"unicode"

	"gatehouse/bot"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/words"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
)

// maxLabel and maxAlt are Discord's limits, in UTF-16 units.
const maxLabel, maxAlt = 80, 1024

// Word turns a screen into a message in one language.
func (r *Renderer) Word(t *txn.Tx, screen games.Screen, p outbox.Panel, speaker *words.Speaker) (*bot.Message, error) {
	m := &bot.Message{To: p.At, File: screen.File, Lang: string(speaker.Lang)}
	if p.Chat.Group() {
		m.Pass = people.GroupOf(p.Chat.ID).Value(t).Pass
	}
	limit := games.MaxText
	if speaker.Pictures && (screen.Picture.Paint != nil || screen.Picture.Animate != nil) {
		m.Picture, limit = r.picture(screen.Picture, speaker), games.MaxCaption
		m.Alt = words.Cut(speaker.String(screen.Picture.Alt), maxAlt)
	}
	m.Card = cardOf(screen, speaker)
	whole := plain(m.Card)
	m.Text = words.Fit(whole, limit)
	if len(whole) > 0 && m.Text[len(m.Text)-1] != whole[len(whole)-1] {
		t.Host.Log.Warn("a screen was cut short", "game", p.Place.Game, "place", p.Place.Name, "limit", limit)
		m.Card = &bot.Card{Body: m.Text, Colour: screen.Colour}
	}
	keys := keyMaker{t, p, speaker, world.StampsOf(p.Viewer, p.Place.Game).Value(t).Turn}
	return m, keys.fill(m, screen)
}

func cardOf(screen games.Screen, speaker *words.Speaker) *bot.Card {
	card := &bot.Card{Colour: screen.Colour}
	title, lead := firstLine(speaker.Spans(screen.Title))
	for i := range title {
		title[i].Bold = true
	}
	card.Title = title
	card.Body = speaker.Spans(games.Join("\n", games.Join("\n", screen.Lines...), games.Join("\n", reasons(screen, speaker)...)))
	if len(lead) > 0 && len(card.Body) > 0 {
		lead = append(lead, bot.Span{Text: "\n"})
	}
	if len(lead) > 0 {
		card.Body = append(lead, card.Body...)
	}
	if screen.Title.IsZero() {
		card.Title, card.Body = heading(card.Body)
	}
	for _, fields := range screen.Fields {
		var row []bot.Field
		for _, field := range fields {
			if value := speaker.Spans(field.Value); len(value) > 0 {
				row = append(row, bot.Field{Name: speaker.String(field.Name), Value: value})
			}
		}
		if len(row) > 0 {
			card.Fields = append(card.Fields, row)
		}
	}
	return card
}

// heading splits off a first line whose words are all bold, which then serves as the title.
func heading(text []bot.Span) (title, rest []bot.Span) {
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
func firstLine(spans []bot.Span) (first, rest []bot.Span) {
	for i, span := range spans {
		before, after := span, span
		var broken bool
		before.Text, after.Text, broken = strings.Cut(span.Text, "\n")
		if broken {
			return append(spans[:i:i], before), append([]bot.Span{after}, spans[i+1:]...)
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
func plain(c *bot.Card) []bot.Span {
	if len(c.Title) == 0 && len(c.Fields) == 0 {
		return c.Body
	}
	size := len(c.Title) + 1 + len(c.Body)
	for _, row := range c.Fields {
		for _, field := range row {
			size += 2 + len(field.Value)
		}
	}
	text := append(make([]bot.Span, 0, size), c.Title...)
	add := func(separator string, spans ...bot.Span) {
		if len(text) > 0 && len(spans) > 0 {
			text = append(text, bot.Span{Text: separator})
		}
		text = append(text, spans...)
	}
	add("\n", c.Body...)
	for _, row := range c.Fields {
		separator := "\n"
		for _, field := range row {
			add(separator, bot.Span{Text: field.Name + ": ", Typed: true}) // a name may hold a player's
			text = append(text, field.Value...)
			separator = " · "
		}
	}
	return text
}
