package discord

import (
	"strconv"
	"strings"

	"gatehouse/bot"
	"gatehouse/bot/internal/words"
)

var (
	escapes = []string{`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`,
		"<", `\<`, ">", `\>`, "[", `\[`, "#", `\#`, "@", "@\u2060"}
	escape = strings.NewReplacer(append(escapes, "://", ":\u2060//")...)
	// An invisible joiner keeps an address, with a scheme or without, from becoming a link or an invitation.
	escapeTyped = strings.NewReplacer(append(escapes, "/", "\u2060/", ".", ".\u2060")...)
	// Nothing can be escaped inside code, so a backtick gives way to its look-alike.
	escapeMono = strings.NewReplacer("`", "ˋ")
)

// fitted returns spans as markdown within a limit, towards which escapes count.
func (a *Adapter) fitted(spans []bot.Span, limit int) string {
	text := a.markdown(spans)
	for room := limit; len(text) > limit && words.Units(text) > limit; room -= limit / 20 {
		text = a.markdown(words.Fit(spans, room))
	}
	return text
}

func (a *Adapter) markdown(spans []bot.Span) string {
	var out strings.Builder
	bold := false
	for i := range spans {
		span := &spans[i]
		if span.Text == "" {
			continue
		}
		if span.Bold != bold {
			bold = span.Bold
			out.WriteString("**")
		}
		out.WriteString(a.marked(span))
	}
	if bold {
		out.WriteString("**")
	}
	return out.String()
}

func (a *Adapter) marked(span *bot.Span) string {
	switch {
	case span.Time != 0 && span.Countdown:
		return "<t:" + strconv.FormatInt(span.Time, 10) + ":R>"
	case span.Time != 0:
		return "<t:" + strconv.FormatInt(span.Time, 10) + ":f>"
	case span.Mention != "":
		return "<@" + span.Mention + ">"
	case span.Mono:
		return "`" + escapeMono.Replace(span.Text) + "`"
	case span.URL:
		return "<" + span.Text + ">"
	case span.Typed:
		return "\u2060" + escapeTyped.Replace(span.Text) // the joiner keeps "- x" from starting a list
	case span.Command:
		if id, known := a.commandIDs.Load(span.Text[1:]); known {
			return "<" + span.Text + ":" + id.(string) + ">"
		}
	}
	return escape.Replace(span.Text)
}
