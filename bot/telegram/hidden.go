package telegram

import (
	"context"
	"strconv"
	"strings"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/words"
)

// maxHiddenEdit is the longest text that an ephemeral message can be edited to, in UTF-16 units.
const maxHiddenEdit = 1024

// messageID returns a message's id, or "" if that is not known. Ephemeral messages are counted apart and for one
// user, whom theirs includes.
func messageID(message *models.Message, user string) string {
	if message.EphemeralMessageID != 0 {
		return user + "." + strconv.Itoa(message.EphemeralMessageID)
	}
	if message.ID == 0 {
		return ""
	}
	return strconv.Itoa(message.ID)
}

func hiddenID(at bot.Address) int {
	_, id, _ := strings.Cut(at.Message, ".")
	return number(id)
}

func userID(at bot.Address) int64 {
	user, _ := strconv.ParseInt(at.User, 10, 64) // it came from Telegram as a number
	return user
}

// fitHidden deals with a text that is too long for an edit: after a tap it goes into a new message, and a redraw is cut.
func fitHidden(text []bot.Span, s *send) (fitted []bot.Span, anew bool) {
	if s.cause == nil {
		return words.Fit(text, maxHiddenEdit), false
	}
	return text, words.Units(words.Plain(text)) > maxHiddenEdit
}

// hiding returns what makes a new message ephemeral, with the press or the line that allows it.
func (d *draft) hiding() (*models.EphemeralMessageParameters, *models.ReplyParameters) {
	if d.routes[0] != hidden {
		return nil, nil
	}
	receiver := &models.EphemeralMessageParameters{ReceiverUserID: userID(d.at)}
	switch c := d.cause; {
	case c != nil && c.press != nil:
		receiver.CallbackQueryID = c.press.id
	case c != nil && c.hiddenLine != 0:
		return receiver, &models.ReplyParameters{EphemeralMessageID: c.hiddenLine}
	}
	return receiver, nil
}

func (a *Adapter) editHidden(ctx context.Context, d *draft) (err error) {
	keys, _ := d.markup.(*models.InlineKeyboardMarkup)
	if d.picture != nil {
		_, err = a.api.EditEphemeralMessageMedia(ctx, &api.EditEphemeralMessageMediaParams{
			ChatID: d.at.Chat, ReceiverUserID: userID(d.at), EphemeralMessageID: hiddenID(d.at), Media: d.media(), ReplyMarkup: keys,
		})
		return err
	}
	_, err = a.api.EditEphemeralMessageText(ctx, &api.EditEphemeralMessageTextParams{
		ChatID: d.at.Chat, ReceiverUserID: userID(d.at), EphemeralMessageID: hiddenID(d.at),
		Text: d.html, ParseMode: models.ParseModeHTML, LinkPreviewOptions: noPreview(), ReplyMarkup: keys,
	})
	return err
}
