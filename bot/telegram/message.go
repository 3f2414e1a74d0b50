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
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// maxPlaceholder is the most characters in the empty reply box.
const maxPlaceholder = 64

// A draft is a message in the form of the Bot API.
type draft struct {
	*send
	// at starts as to, and loses its message if that cannot be edited.
	at      bot.Address
	html    string
	markup  models.ReplyMarkup
	picture *bot.Picture
	fileID  string // of the picture, if Telegram has it already
	// unedited tells that only a new message can show it.
	unedited bool
}

func says(err error, phrases ...string) bool {
	return errors.Is(err, api.ErrorBadRequest) && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(err.Error(), p) })
}

func number(text string) int {
	n, _ := strconv.Atoi(text) // an empty id is 0, which the library leaves out
	return n
}

// put shows a message, in place if it can, and returns where it stands.
func (a *Adapter) put(s *send) (bot.Address, error) {
	ctx, cancel := context.WithTimeout(a.sending, remote.CallTimeout)
	defer cancel()
	d := a.draft(s)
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
		return s.to, err
	}
	d.at.Media, d.at.Hidden = d.picture != nil, s.routes[0] == hidden
	if d.at.Message == "" {
		d.at.Message = messageID(message, d.at.User)
	}
	if err == nil && message != nil {
		a.keepFile(hash, message)
	}
	if s.File == nil || s.routes[0] == pointer {
		return d.at, nil
	}
	_, err = a.api.SendDocument(ctx, &api.SendDocumentParams{
		ChatID: chatOf(s.to), MessageThreadID: number(s.to.Thread),
		Document: &models.InputFileUpload{Filename: s.File.Name, Data: bytes.NewReader(s.File.Data)},
	})
	return d.at, err
}

func (a *Adapter) keepFile(hash [sha256.Size]byte, message *models.Message) {
	if message.Animation != nil {
		a.files.Add(hash, message.Animation.FileID)
	} else if sizes := message.Photo; len(sizes) > 0 {
		a.files.Add(hash, sizes[len(sizes)-1].FileID)
	}
}

func (a *Adapter) draft(s *send) draft {
	d := draft{send: s, at: s.to}
	if s.routes[0] == pointer {
		d.html, d.markup = html.EscapeString(s.Secret.Hint), a.keyboard([][]bot.Key{{s.Secret.Here, s.Secret.Open}})
		return d
	}
	text, rows, limit := s.Text, s.Rows, games.MaxText
	if s.Picture != nil && s.Picture.Data() != nil {
		d.picture, limit = s.Picture, games.MaxCaption
	}
	if !s.note.IsZero() {
		note := bot.Span{Text: a.engine.Say(s.Lang, s.note) + "\n\n"}
		if with := slices.Concat([]bot.Span{note}, text); words.Units(words.Plain(with)) <= limit {
			text = with
		}
	}
	if s.routes[0] == hidden && s.Secret != nil {
		if s.Secret.Open.URL != "" { // a redraw just after a start may come before the bot knows its own name
			rows = append(slices.Clip(rows), []bot.Key{s.Secret.Open})
		}
		text, d.unedited = fitHidden(text, s)
	}
	d.html, d.markup = a.html(text, s.to.Chat != ""), a.keyboard(rows)
	if s.asks != nil {
		// In a group the reply box opens only for whoever is mentioned.
		public := s.target().group
		d.markup = &models.ForceReply{ForceReply: true, Selective: public, InputFieldPlaceholder: words.Cut(*s.asks, maxPlaceholder)}
		if public {
			d.html = `<a href="tg://user?id=` + s.to.User + `">✍️</a> ` + d.html
		}
	}
	return d
}

// place edits the draft's message, or sends a new one where that cannot be done.
func (a *Adapter) place(ctx context.Context, d *draft) (*models.Message, error) {
	if d.at.Message == "" {
		return a.create(ctx, d)
	}
	replaced := d.unedited || d.at.Media && d.picture == nil // no method turns a photo into text
	if !replaced {
		message, err := a.edit(ctx, d)
		replaced = says(err, "no text in the message")
		if !replaced && !says(err, "message to edit not found", "can't be edited", "MESSAGE_ID_INVALID") {
			return message, err
		}
	}
	old := d.at
	d.at.Message = ""
	message, err := a.create(ctx, d)
	if err == nil && replaced {
		a.retire(ctx, old)
	}
	return message, err
}

// retire takes the buttons off a message whose screen has moved to a new one. If that fails, they still lead to the current screen.
func (a *Adapter) retire(ctx context.Context, old bot.Address) {
	if old.Hidden {
		_, _ = a.api.DeleteEphemeralMessage(ctx, &api.DeleteEphemeralMessageParams{ChatID: old.Chat, ReceiverUserID: userID(old), EphemeralMessageID: hiddenID(old)})
		return
	}
	_, _ = a.api.EditMessageReplyMarkup(ctx, &api.EditMessageReplyMarkupParams{ChatID: chatOf(old), MessageID: number(old.Message), ReplyMarkup: a.keyboard(nil)})
}

func noPreview() *models.LinkPreviewOptions {
	return &models.LinkPreviewOptions{IsDisabled: api.True()}
}

func (d *draft) media() models.InputMedia {
	source, upload := d.fileID, bytes.NewReader(d.picture.Data())
	if source == "" {
		source = "attach://" + d.picture.Name
	}
	if d.picture.Animated() {
		return &models.InputMediaAnimation{Media: source, MediaAttachment: upload, Caption: d.html, ParseMode: models.ParseModeHTML}
	}
	return &models.InputMediaPhoto{Media: source, MediaAttachment: upload, Caption: d.html, ParseMode: models.ParseModeHTML}
}

// edit returns the message only if that tells a picture's id.
func (a *Adapter) edit(ctx context.Context, d *draft) (*models.Message, error) {
	if d.at.Hidden {
		return nil, a.editHidden(ctx, d)
	}
	chat, message := chatOf(d.at), number(d.at.Message)
	if d.picture != nil {
		return a.api.EditMessageMedia(ctx, &api.EditMessageMediaParams{ChatID: chat, MessageID: message, Media: d.media(), ReplyMarkup: d.markup})
	}
	_, err := call[struct{}](ctx, a, "editMessageText", &api.EditMessageTextParams{
		ChatID: chat, MessageID: message, Text: d.html, ParseMode: models.ParseModeHTML, LinkPreviewOptions: noPreview(), ReplyMarkup: d.markup,
	})
	return nil, err
}

func (a *Adapter) create(ctx context.Context, d *draft) (*models.Message, error) {
	chat, thread := chatOf(d.at), number(d.at.Thread)
	receiver, quoted := d.hiding()
	if d.picture == nil {
		return a.api.SendMessage(ctx, &api.SendMessageParams{
			ChatID: chat, MessageThreadID: thread, Text: d.html, ParseMode: models.ParseModeHTML, LinkPreviewOptions: noPreview(), ReplyMarkup: d.markup,
			EphemeralMessageParameters: receiver, ReplyParameters: quoted,
		})
	}
	var file models.InputFile = &models.InputFileUpload{Filename: d.picture.Name, Data: bytes.NewReader(d.picture.Data())}
	if d.fileID != "" {
		file = &models.InputFileString{Data: d.fileID}
	}
	if d.picture.Animated() {
		return a.api.SendAnimation(ctx, &api.SendAnimationParams{
			ChatID: chat, MessageThreadID: thread, Animation: file, Caption: d.html, ParseMode: models.ParseModeHTML, ReplyMarkup: d.markup,
			EphemeralMessageParameters: receiver, ReplyParameters: quoted,
		})
	}
	return a.api.SendPhoto(ctx, &api.SendPhotoParams{
		ChatID: chat, MessageThreadID: thread, Photo: file, Caption: d.html, ParseMode: models.ParseModeHTML, ReplyMarkup: d.markup,
		EphemeralMessageParameters: receiver, ReplyParameters: quoted,
	})
}
