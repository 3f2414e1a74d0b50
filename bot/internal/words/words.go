// Package words turns a games.Text into styled spans of one language.
package words

import (
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"gatehouse/games"
	"gatehouse/locales"
)

// A Span is a run of text in one style. Its text is never markup: an adapter escapes all of it.
type Span struct {
	Text string `json:"text"`
	// Mention is the platform's id of a user to alert, whose name the text is.
	Mention string `json:"mention,omitempty"`
	// Time, in Unix seconds, is what the text stands for: as a countdown, or else as a date and a time.
	Time      int64 `json:"time,omitempty"`
	Countdown bool  `json:"countdown,omitempty"`
	Bold      bool  `json:"bold,omitempty"`
	Mono      bool  `json:"mono,omitempty"`
	// Typed text came from a user, and must not turn into a mention or a link.
	Typed   bool `json:"typed,omitempty"`
	Command bool `json:"command,omitempty"`
	URL     bool `json:"url,omitempty"`
	// Bar text is a row of ▰ and ▱.
	Bar bool `json:"bar,omitempty"`
}

// ordinary reports whether a span has no style but its weight.
func (s *Span) ordinary() bool {
	return s.Mention == "" && s.Time == 0 && !s.Mono && !s.Typed && !s.Command && !s.URL && !s.Bar
}

// A Speaker words texts for one reader. What their language lacks is said in English.
type Speaker struct {
	Catalog  locales.Catalog
	Lang     locales.Lang
	Pictures bool
	// Now is in the server's zone, and Shift is how far it is ahead of real time.
	Now   time.Time
	Shift time.Duration
	// Name returns a player's name, or "" if they have none, and what tells them from a namesake.
	Name func(games.PlayerID) (name, tag string)
	// Deleted, if set, reports whether a player without a name has deleted their account.
	Deleted func(games.PlayerID) bool
	// User, if set, returns their id on the reader's platform, or "".
	User func(games.PlayerID) string
	// Log hears of a message or argument that is missing, which spoils only its own place.
	Log *slog.Logger
}

// scratch holds the long slices in which texts are put together.
var scratch = sync.Pool{New: func() any { return new([]Span) }}

func spoken[T any](s *Speaker, t games.Text, keep func([]Span) T) T {
	spans := scratch.Get().(*[]Span)
	defer scratch.Put(spans)
	*spans = s.say((*spans)[:0], &t, Span{})
	return keep(*spans)
}

// Spans words a text.
func (s *Speaker) Spans(t games.Text) []Span { return spoken(s, t, merged) }

// String words a text without its styles.
func (s *Speaker) String(t games.Text) string { return spoken(s, t, Plain) }

// Plain returns spans without their styles.
func Plain(spans []Span) string {
	if len(spans) == 1 {
		return spans[0].Text
	}
	size := 0
	for i := range spans {
		size += len(spans[i].Text)
	}
	var text strings.Builder
	text.Grow(size)
	for i := range spans {
		text.WriteString(spans[i].Text)
	}
	return text.String()
}

// merged returns a copy in which ordinary neighbours of one weight are one span. It overwrites the original.
func merged(spans []Span) []Span {
	text, kept, start, end := Plain(spans), 0, 0, 0
	for i := range spans {
		size := len(spans[i].Text)
		if kept == 0 || !spans[i].ordinary() || !spans[kept-1].ordinary() || spans[i].Bold != spans[kept-1].Bold {
			spans[kept], kept, start = spans[i], kept+1, end
		}
		end += size
		spans[kept-1].Text = text[start:end]
	}
	return slices.Clone(spans[:kept])
}

func add(spans []Span, style Span, text string) []Span {
	style.Text = text
	return append(spans, style)
}

func (s *Speaker) say(spans []Span, t *games.Text, style Span) []Span {
	switch t.Kind {
	case games.MessageText:
		return s.message(spans, t, style)
	case games.NumText:
		return add(spans, style, s.number(t.Number))
	case games.FixedText:
		return add(spans, style, s.fixed(t.Number, t.Parts[0].Number))
	case games.SymText:
		return add(spans, style, t.Value)
	case games.TypedText:
		style.Typed = true
		return add(spans, style, leftToRight(t.Value))
	case games.SlashText:
		style.Command = true
		return add(spans, style, "/"+t.Value)
	case games.URLText:
		style.URL = true
		return add(spans, style, t.Value)
	case games.WhoText:
		return s.say(spans, new(s.who(games.PlayerID(t.Number))), style)
	case games.MentionText:
		if s.User != nil {
			style.Mention = s.User(games.PlayerID(t.Number))
		}
		style.Typed = true
		return add(spans, style, s.String(s.who(games.PlayerID(t.Number))))
	case games.JoinText:
		return s.join(spans, t, style)
	case games.SpanText:
		return s.say(spans, new(duration(t.Number)), style)
	case games.DateText:
		day := games.Day(t.Number).Start(time.UTC)
		return s.say(spans, new(games.T("bot.date."+strings.ToLower(day.Format("Jan"))).N("day", day.Day())), style)
	case games.CountdownText, games.MomentText:
		return s.time(spans, *t, style)
	case games.BarText:
		style.Bar = true
		return add(spans, style, t.Value)
	case games.BoldText:
		style.Bold = true
		return s.say(spans, &t.Parts[0], style)
	case games.MonoText:
		style.Mono = true
		return s.say(spans, &t.Parts[0], style)
	case games.ClipText:
		return s.clip(spans, t.Parts[0], t.Number, style)
	case games.UnpicturedText:
		if !s.Pictures {
			return s.say(spans, &t.Parts[0], style)
		}
	}
	return spans
}

// clip shortens a text. Of a namesake's name it keeps the tag.
func (s *Speaker) clip(spans []Span, t games.Text, units int, style Span) []Span {
	said := s.say(nil, &t, style)
	if t.Kind == games.WhoText && len(said) > 1 && said[len(said)-1].Typed {
		tag := said[len(said)-1]
		return append(append(spans, Fit(said[:len(said)-1], max(2, units-len(tag.Text)))...), tag)
	}
	return append(spans, Fit(said, units)...)
}

func (s *Speaker) who(p games.PlayerID) games.Text {
	if name, tag := s.Name(p); tag != "" {
		return games.Join("", games.Typed(name), games.Typed(tag))
	} else if name != "" {
		return games.Typed(name)
	}
	if s.Deleted != nil && s.Deleted(p) {
		return games.T("bot.deleted")
	}
	return games.T("bot.nameless").N("number", int(p%1000))
}

func (s *Speaker) join(spans []Span, t *games.Text, style Span) []Span {
	start := len(spans)
	for i := range t.Parts {
		before := len(spans)
		if before > start {
			spans = add(spans, style, t.Value)
		}
		joined := len(spans)
		spans = s.say(spans, &t.Parts[i], style)
		if len(spans) == joined {
			spans = spans[:before]
		}
	}
	return spans
}

func (s *Speaker) message(spans []Span, t *games.Text, outer Span) []Span {
	message, lang, found := s.Catalog.Find(s.Lang, t.Value)
	if !found {
		s.Log.Error("cannot word a text", "cause", "no message "+t.Value)
		return add(spans, outer, "⚠️ "+strings.ReplaceAll(t.Value, ".", " ")) // with dots it would look like a link
	}
	for i := range message {
		piece := &message[i]
		style := Span{Bold: outer.Bold || piece.Bold, Mono: outer.Mono || piece.Mono, Command: piece.Command != ""}
		if piece.Arg == "" {
			spans = add(spans, style, piece.Words+piece.Command)
			continue
		}
		switch i := slices.IndexFunc(t.Parts, func(arg games.Text) bool { return arg.Name == piece.Arg }); {
		case i < 0:
			s.Log.Error("cannot word a text", "cause", "the message "+t.Value+" lacks its argument "+piece.Arg)
			spans = add(spans, style, "⚠️")
		case piece.Forms != nil:
			spans = add(spans, style, piece.Forms[lang.Form(t.Parts[i].Number)])
		default:
			spans = s.say(spans, &t.Parts[i], style)
		}
	}
	return spans
}

func (s *Speaker) number(n int) string {
	digits, negative := strings.CutPrefix(strconv.Itoa(n), "-")
	if len(digits) > 4 {
		thousands, _ := s.Lang.Marks()
		for i := len(digits) - 3; i > 0; i -= 3 {
			digits = digits[:i] + thousands + digits[i:]
		}
	}
	if negative {
		return "−" + digits
	}
	return digits
}

func (s *Speaker) fixed(n, places int) string {
	if n < 0 {
		return "−" + s.fixed(-n, places)
	}
	unit := 1
	for range places {
		unit *= 10
	}
	if n%unit == 0 {
		return s.number(n / unit)
	}
	_, decimal := s.Lang.Marks()
	return s.number(n/unit) + decimal + strings.TrimRight(fmt.Sprintf("%0*d", places, n%unit), "0")
}

func duration(seconds int) games.Text {
	units := []struct {
		id    string
		count int
	}{
		{"bot.span.days", seconds / 86400}, {"bot.span.hours", seconds / 3600 % 24},
		{"bot.span.minutes", seconds / 60 % 60}, {"bot.span.seconds", seconds % 60},
	}
	for len(units) > 1 && units[0].count == 0 {
		units = units[1:]
	}
	text := games.T(units[0].id).N("n", units[0].count)
	if len(units) > 1 && units[1].count > 0 {
		return games.Join(" ", text, games.T(units[1].id).N("n", units[1].count))
	}
	return text
}
