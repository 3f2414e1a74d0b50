package telegram

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"html"
	"slices"
	"strconv"
	"strings"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/remote"
	"gatehouse/games"
)

// defuse puts an invisible joiner after what Telegram would turn into a mention, a command or a link.
var defuse = strings.NewReplacer("@", "@\u2060", "/", "/\u2060", "#", "#\u2060", ".", ".\u2060")

// A draft is a message in the form of the Bot API.
type draft struct {
	to      bot.Address
	html    string
	markup  models.ReplyMarkup
	picture *bot.Picture
	fileID  string // of the picture, if Telegram has it already
}

func says(err error, phrases ...string) bool {
	return errors.Is(err, api.ErrorBadRequest) && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(err.Error(), p) })
}

func number(text string) int {
	n, _ := strconv.Atoi(text) // an empty id is 0, which the library leaves out
	return n
}

// put shows a message, in place if it can, and returns where it stands.
func (a *Adapter) put(to bot.Address, s *send) (bot.Address, error) {
	ctx, cancel := context.WithTimeout(a.sending, remote.CallTimeout)
	defer cancel()
	d := a.draft(to, s)
	var hash [sha256.Size]byte
	if d.picture != nil {
		hash = sha256.Sum256(d.picture.Data())
		d.fileID, _ = a.files.Get(hash)
	}
	message, err := a.place(ctx, &d)
	if d.fileID != "" && says(err, "file", "FILE") {
		a.files.Remove(hash)
		d.fileID = ""
		message, err = a.place(ctx, &d)
	}
	if err != nil && !says(err, "message is not modified") {
		return to, err
	}
	d.to.Media = d.picture != nil
	if err == nil {
		d.to.Message = strconv.Itoa(message.ID)
		if message.Animation != nil {
			a.files.Add(hash, message.Animation.FileID)
		} else if sizes := message.Photo; len(sizes) > 0 {
			a.files.Add(hash, sizes[len(sizes)-1].FileID)
		}
	}
	if s.File == nil || s.Secret != nil {
		return d.to, nil
	}
	_, err = a.api.SendDocument(ctx, &api.SendDocumentParams{
		ChatID: chatOf(to), MessageThreadID: number(to.Thread),
		Document: &models.InputFileUpload{Filename: s.File.Name, Data: bytes.NewReader(s.File.Data)},
	})
	return d.to, err
}

func (a *Adapter) draft(to bot.Address, s *send) draft {
	if s.Secret != nil {
		return draft{to: to, html: html.EscapeString(s.Secret.Hint), markup: keyboard([][]bot.Key{{s.Secret.Open}})}
	}
	d := draft{to: to, html: a.html(s.Text, to.Chat != ""), markup: keyboard(s.Rows)}
	if s.Picture != nil && s.Picture.Data() != nil {
		d.picture = s.Picture
	}
	if s.asks {
		// In a group the reply box opens only for whoever is mentioned.
		d.markup = (&models.ForceReply{ForceReply: true, Selective: to.Chat != ""})
		if to.Chat != "" {
			d.html = `<a href="tg://user?id=` + to.User + `">✍️</a> ` + d.html
		}
	}
	return d
}

func (a *Adapter) html(spans []bot.Span, group bool) string {
	var out strings.Builder
	out.Grow(games.MaxCaption)
	for _, span := range spans {
		text := span.Text
		if span.Typed && !span.Mono {
			text = defuse.Replace(text)
		} else if span.Command && group {
			text += "@" + a.name // in privacy mode a bare command may not reach us
		}
		text = html.EscapeString(text)
		if span.Mono {
			text = "<code>" + text + "</code>"
		} else if span.Bold {
			text = "<b>" + text + "</b>"
		}
		out.WriteString(text)
	}
	return out.String()
}

func keyboard(rows [][]bot.Key) *models.InlineKeyboardMarkup {
	keys := make([][]models.InlineKeyboardButton, len(rows)) // nil would be sent as null
	for i, row := range rows {
		keys[i] = make([]models.InlineKeyboardButton, len(row))
		for j, key := range row {
			keys[i][j] = models.InlineKeyboardButton{Text: key.Label, CallbackData: key.Data, URL: key.URL}
		}
	}
	return &models.InlineKeyboardMarkup{InlineKeyboard: keys}
}

// place edits the draft's message, or sends a new one where that cannot be done.
func (a *Adapter) place(ctx context.Context, d *draft) (*models.Message, error) {
	if d.to.Message != "" {
		losesPhoto := d.to.Media && d.picture == nil // no method turns a photo into text
		if !losesPhoto {
			message, err := a.edit(ctx, d)
			losesPhoto = says(err, "no text in the message")
			if !losesPhoto && !says(err, "message to edit not found", "can't be edited", "MESSAGE_ID_INVALID") {
				return message, err
			}
		}
		if losesPhoto {
			// If this fails, the old buttons still lead to the current screen.
			_, _ = a.api.EditMessageReplyMarkup(ctx, &api.EditMessageReplyMarkupParams{ChatID: chatOf(d.to), MessageID: number(d.to.Message), ReplyMarkup: keyboard(nil)})
			if err := a.wait(d.to); err != nil {
				return nil, err
			}
		}
		d.to.Message = ""
	}
	return a.create(ctx, d)
}

func noPreview() *models.LinkPreviewOptions {
	return &models.LinkPreviewOptions{IsDisabled: api.True()}
}

func (a *Adapter) edit(ctx context.Context, d *draft) (*models.Message, error) {
	chat, message := chatOf(d.to), number(d.to.Message)
	if d.picture == nil {
		_, err := call[struct{}](ctx, a, "editMessageText", &api.EditMessageTextParams{
			ChatID: chat, MessageID: message, Text: d.html, ParseMode: models.ParseModeHTML, LinkPreviewOptions: noPreview(), ReplyMarkup: d.markup,
		})
		return &models.Message{ID: message}, err
	}
	source, upload := d.fileID, bytes.NewReader(d.picture.Data())
	if source == "" {
		source = "attach://" + d.picture.Name
	}
	var media models.InputMedia = &models.InputMediaPhoto{Media: source, MediaAttachment: upload, Caption: d.html, ParseMode: models.ParseModeHTML}
	if d.picture.Animated() {
		media = &models.InputMediaAnimation{Media: source, MediaAttachment: upload, Caption: d.html, ParseMode: models.ParseModeHTML}
	}
	return a.api.EditMessageMedia(ctx, &api.EditMessageMediaParams{ChatID: chat, MessageID: message, Media: media, ReplyMarkup: d.markup})
}

func (a *Adapter) create(ctx context.Context, d *draft) (*models.Message, error) {
	chat, thread := chatOf(d.to), number(d.to.Thread)
	if d.picture == nil {
		return a.api.SendMessage(ctx, &api.SendMessageParams{
			ChatID: chat, MessageThreadID: thread, Text: d.html, ParseMode: models.ParseModeHTML, LinkPreviewOptions: noPreview(), ReplyMarkup: d.markup,
		})
	}
	var file models.InputFile = &models.InputFileUpload{Filename: d.picture.Name, Data: bytes.NewReader(d.picture.Data())}
	if d.fileID != "" {
		file = &models.InputFileString{Data: d.fileID}
	}
	if d.picture.Animated() {
		return a.api.SendAnimation(ctx, &api.SendAnimationParams{
			ChatID: chat, MessageThreadID: thread, Animation: file, Caption: d.html, ParseMode: models.ParseModeHTML, ReplyMarkup: d.markup,
		})
	}
	return a.api.SendPhoto(ctx, &api.SendPhotoParams{
		ChatID: chat, MessageThreadID: thread, Photo: file, Caption: d.html, ParseMode: models.ParseModeHTML, ReplyMarkup: d.markup,
	})
}
