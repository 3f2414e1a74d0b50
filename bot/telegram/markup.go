package telegram

import (
	"cmp"
	"html"
	"net/url"
	"strconv"
	"strings"

	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
)

// maxCopied is the most characters that a button can copy.
const maxCopied = 256

// defuse puts an invisible joiner after what Telegram would turn into a mention, a command or a link.
var defuse = strings.NewReplacer("@", "@\u2060", "/", "/\u2060", "#", "#\u2060", ".", ".\u2060")

func (a *Adapter) html(spans []bot.Span, group bool) string {
	var out strings.Builder
	size := 0
	for i := range spans {
		size += len(spans[i].Text) + len("<b></b>")
	}
	out.Grow(size)
	for i := range spans {
		span := &spans[i]
		text, opening, closing := span.Text, "", ""
		if span.Typed && !span.Mono {
			text = defuse.Replace(text)
		} else if span.Command && group {
			text += "@" + a.name // in privacy mode a bare command may not reach us
		}
		switch {
		case span.Time != 0 && !a.server.old.Load():
			opening, closing = timeTag(span), "</tg-time>"
		case span.Mention != "":
			opening, closing = `<a href="tg://user?id=`+span.Mention+`">`, "</a>"
		case span.Mono:
			opening, closing = "<code>", "</code>"
		case span.Bold:
			opening, closing = "<b>", "</b>"
		}
		out.WriteString(opening)
		out.WriteString(html.EscapeString(text))
		out.WriteString(closing)
	}
	return out.String()
}

func timeTag(span *bot.Span) string {
	format := "dt"
	if span.Countdown {
		format = "r"
	}
	return `<tg-time unix="` + strconv.FormatInt(span.Time, 10) + `" format="` + format + `">`
}

func (a *Adapter) keyboard(rows [][]bot.Key) *models.InlineKeyboardMarkup {
	keys := make([][]models.InlineKeyboardButton, len(rows)) // nil would be sent as null
	for i, row := range rows {
		keys[i] = make([]models.InlineKeyboardButton, len(row))
		for j, key := range row {
			keys[i][j] = a.button(key)
		}
	}
	return &models.InlineKeyboardMarkup{InlineKeyboard: keys}
}

// button returns a key with exactly one action, as Telegram demands.
func (a *Adapter) button(key bot.Key) models.InlineKeyboardButton {
	b := models.InlineKeyboardButton{Text: key.Label}
	switch {
	case key.Disabled && a.server.old.Load(): // it greys no button, so a press gets the game's own refusal
		return models.InlineKeyboardButton{Text: "🔒 " + key.Label, CallbackData: cmp.Or(key.Data, "?")}
	case key.Disabled:
		b.Disabled = &models.DisabledButton{}
		return b
	case key.Copy != "" && len(key.Copy) <= maxCopied:
		b.CopyText = &models.CopyTextButton{Text: key.Copy}
	case key.Inline != "" && a.inline:
		b.SwitchInlineQuery = &key.Inline
	case key.Inline != "":
		b.URL = "https://t.me/share/url?url=" + url.QueryEscape(key.URL)
	default:
		b.CallbackData, b.URL = key.Data, key.URL
	}
	if key.Danger {
		b.Style = "danger"
	} else if key.Primary {
		b.Style = "primary"
	}
	return b
}
