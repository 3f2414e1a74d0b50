package telegram

import (
	"bytes"
	"context"
	"encoding/json"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/remote"
)

// once makes a call that shows something. If Telegram takes it and the answer cannot be decoded,
// it has worked all the same, and the message has only the ids that can still be read.
func (a *Adapter) once(ctx context.Context, show func(context.Context) (*models.Message, error)) (*models.Message, error) {
	ctx, receipt := remote.WithReceipt(ctx)
	message, err := show(ctx)
	if err == nil || !receipt.Taken {
		return message, err
	}
	var answer struct {
		OK     *bool
		Result struct {
			ID     int `json:"message_id"`
			Hidden int `json:"ephemeral_message_id"`
		}
	}
	_ = json.Unmarshal(receipt.Body, &answer) // it fills in what it can
	if answer.OK != nil && !*answer.OK {
		return nil, err
	}
	a.warn("a message was sent, but the answer cannot be read", err)
	return &models.Message{ID: answer.Result.ID, EphemeralMessageID: answer.Result.Hidden}, nil
}

// place edits the draft's message, or sends a new one where that cannot be done.
func (a *Adapter) place(ctx context.Context, d *draft) (*models.Message, error) {
	if d.at.Message == "" {
		return a.create(ctx, d)
	}
	replaced := d.unedited || d.at.Media && d.picture == nil // no method turns a photo into text
	if !replaced {
		message, err := a.once(ctx, func(ctx context.Context) (*models.Message, error) { return a.edit(ctx, d) })
		// A hidden message may have vanished, and Telegram does not document how its edits then fail.
		replaced = says(err, "no text in the message") || d.at.Hidden && isRefusal(err) && !says(err, "message is not modified")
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

// retire takes the buttons off a message whose screen has moved to a new one. If that fails, they still lead to the
// current screen.
func (a *Adapter) retire(ctx context.Context, old bot.Address) {
	if old.Hidden {
		a.remove(ctx, old)
		return
	}
	noKeys := &api.EditMessageReplyMarkupParams{ChatID: chatOf(old), MessageID: number(old.Message), ReplyMarkup: a.keyboard(nil)}
	_, _ = a.api.EditMessageReplyMarkup(ctx, noKeys)
}

// remove deletes a message, and says so if one that everybody sees is left.
func (a *Adapter) remove(ctx context.Context, at bot.Address) {
	if at.Hidden { // it may have vanished by itself
		_, _ = a.api.DeleteEphemeralMessage(ctx, &api.DeleteEphemeralMessageParams{
			ChatID: at.Chat, ReceiverUserID: userID(at), EphemeralMessageID: hiddenID(at),
		})
		return
	}
	_, err := a.api.DeleteMessage(ctx, &api.DeleteMessageParams{ChatID: chatOf(at), MessageID: number(at.Message)})
	if err != nil {
		a.warn("cannot delete a message", err)
	}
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
	if d.picture != nil {
		return a.editPicture(ctx, d)
	}
	_, err := call[struct{}](ctx, a, "editMessageText", &api.EditMessageTextParams{
		ChatID: chatOf(d.at), MessageID: number(d.at.Message), Text: d.html, ParseMode: models.ParseModeHTML,
		LinkPreviewOptions: noPreview(), ReplyMarkup: d.markup,
	})
	return nil, err
}

// create sends a new message.
func (a *Adapter) create(ctx context.Context, d *draft) (*models.Message, error) {
	if d.routes[0] != hidden {
		return a.post(ctx, d)
	}
	if err := a.proveHiding(ctx, d); err != nil {
		return nil, err
	}
	message, err := a.post(ctx, d)
	if err != nil {
		return nil, err
	}
	return message, a.checkHidden(ctx, d, message)
}

func (a *Adapter) post(ctx context.Context, d *draft) (*models.Message, error) {
	return a.once(ctx, func(ctx context.Context) (*models.Message, error) { return a.sendDraft(ctx, d) })
}

func (a *Adapter) sendDraft(ctx context.Context, d *draft) (*models.Message, error) {
	chat, thread := chatOf(d.at), number(d.at.Thread)
	receiver, quoted := d.hiding()
	if d.picture == nil {
		return a.api.SendMessage(ctx, &api.SendMessageParams{
			ChatID: chat, MessageThreadID: thread, Text: d.html, ParseMode: models.ParseModeHTML,
			LinkPreviewOptions: noPreview(), ReplyMarkup: d.markup,
			EphemeralMessageParameters: receiver, ReplyParameters: quoted,
		})
	}
	var file models.InputFile = &models.InputFileUpload{Filename: d.picture.Name, Data: bytes.NewReader(d.picture.Data())}
	if d.fileID != "" {
		file = &models.InputFileString{Data: d.fileID}
	}
	if d.picture.Animated() {
		return a.api.SendAnimation(ctx, &api.SendAnimationParams{
			ChatID: chat, MessageThreadID: thread, Animation: file, Caption: d.html,
			ParseMode: models.ParseModeHTML, ReplyMarkup: d.markup,
			EphemeralMessageParameters: receiver, ReplyParameters: quoted,
		})
	}
	return a.api.SendPhoto(ctx, &api.SendPhotoParams{
		ChatID: chat, MessageThreadID: thread, Photo: file, Caption: d.html, ParseMode: models.ParseModeHTML, ReplyMarkup: d.markup,
		EphemeralMessageParameters: receiver, ReplyParameters: quoted,
	})
}
