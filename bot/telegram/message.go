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
	said := func(p string) bool { return strings.Contains(err.Error(), p) }
	return errors.Is(err, api.ErrorBadRequest) && slices.ContainsFunc(phrases, said)
}

// isRefusal reports whether making the same call again would not help.
func isRefusal(err error) bool {
	return errors.Is(err, api.ErrorBadRequest) || errors.Is(err, api.ErrorForbidden) || errors.Is(err, api.ErrorNotFound)
}

func number(text string) int {
	n, _ := strconv.Atoi(text) // an empty id is 0, which the library leaves out
	return n
}

// put shows a message, in place if it can, and returns where it stands.
func (a *Adapter) put(s *send) (bot.Address, error) {
	ctx, cancel := context.WithTimeout(a.sending, remote.CallTimeout)
	defer cancel()
	if s.placed == nil {
		at, err := a.putScreen(ctx, s)
		if err != nil || s.File == nil || s.routes[0] == pointer {
			return at, err
		}
		s.placed = &at
	}
	_, err := a.once(ctx, func(ctx context.Context) (*models.Message, error) {
		return a.api.SendDocument(ctx, &api.SendDocumentParams{
			ChatID: chatOf(s.to), MessageThreadID: number(s.to.Thread),
			Document: &models.InputFileUpload{Filename: s.File.Name, Data: bytes.NewReader(s.File.Data)},
		})
	})
	return *s.placed, err
}

func (a *Adapter) putScreen(ctx context.Context, s *send) (bot.Address, error) {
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
	return d.at, nil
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
		hint, ways := s.Secret.Hint, []bot.Key{s.Secret.Here, s.Secret.Open}
		if a.server.old.Load() {
			hint, ways = a.engine.Say(s.Lang, games.T("bot.secret.only")), ways[1:]
		}
		d.html, d.markup = html.EscapeString(hint), a.keyboard([][]bot.Key{ways})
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
		a.ask(&d, s.asks)
	}
	return d
}

// ask has a draft open the reply box. Where a whole group sees it, the box must open only for whoever is mentioned,
// and a message with buttons cannot do that, so the command stands in for Cancel.
func (a *Adapter) ask(d *draft, question *bot.Question) {
	if !d.target().group {
		keys := a.keyboard([][]bot.Key{{question.Cancel}})
		keys.ForceReply, d.markup = true, keys
		return
	}
	placeholder := words.Cut(question.Title, maxPlaceholder)
	d.markup = &models.ForceReply{ForceReply: true, Selective: true, InputFieldPlaceholder: placeholder}
	cancel := a.html([]bot.Span{{Text: "\n" + question.Cancel.Label + ": "}, {Text: "/cancel", Command: true}}, true)
	d.html = `<a href="tg://user?id=` + d.to.User + `">✍️</a> ` + d.html + cancel
}
