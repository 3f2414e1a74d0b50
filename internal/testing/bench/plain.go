package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"strconv"

	"github.com/bwmarrin/discordgo"
	telegram "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
	"go.etcd.io/bbolt"
)

// plainKey is the baseline's one button, in the form that the rig's users press.
const plainKey = "plain-tap-o-1--"

// A plain is the baseline: a bot as the libraries' own examples would have it, with one db.Update a tap and an RGBA PNG.
type plain struct {
	db       *bbolt.DB
	pictures bool
}

type plainSave struct {
	Taps  int
	Board [64]int
}

// tap makes a move, and returns the screen's text and picture.
func (p plain) tap(user string) (text string, picture []byte, err error) {
	var save plainSave
	err = p.db.Update(func(tx *bbolt.Tx) error {
		saves, err := tx.CreateBucketIfNotExists([]byte("saves"))
		if err != nil {
			return err
		}
		_ = json.Unmarshal(saves.Get([]byte(user)), &save) // a new player has none
		save.Taps++
		save.Board[save.Taps*7%len(save.Board)] += 40
		stored, err := json.Marshal(save)
		return errors.Join(err, saves.Put([]byte(user), stored))
	})
	text = fmt.Sprint("Tap ", save.Taps, ": ", save.Board)
	if err != nil || !p.pictures {
		return text, nil, err
	}
	canvas := image.NewRGBA(image.Rect(0, 0, 720, 480))
	for i, shade := range save.Board {
		cell := image.Rect(0, 0, 90, 60).Add(image.Pt(i%8*90, i/8*60))
		draw.Draw(canvas, cell, image.NewUniform(color.RGBA{R: uint8(shade), G: uint8(i * 4), B: 90, A: 0xff}), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	err = png.Encode(&file, canvas)
	return text, file.Bytes(), err
}

func (p plain) onUpdate(ctx context.Context, b *telegram.Bot, update *models.Update) {
	message := update.Message
	if query := update.CallbackQuery; query != nil {
		message = query.Message.Message
		defer func() {
			_, _ = b.AnswerCallbackQuery(ctx, &telegram.AnswerCallbackQueryParams{CallbackQueryID: query.ID})
		}()
	}
	rows := [][]models.InlineKeyboardButton{{{Text: "Tap", CallbackData: plainKey}}}
	chat, keys := message.Chat.ID, &models.InlineKeyboardMarkup{InlineKeyboard: rows}
	text, picture, err := p.tap(strconv.FormatInt(chat, 10))
	switch {
	case err != nil:
	case update.Message != nil:
		_, err = b.SendMessage(ctx, &telegram.SendMessageParams{ChatID: chat, Text: text, ReplyMarkup: keys})
	case picture == nil:
		edit := &telegram.EditMessageTextParams{ChatID: chat, MessageID: message.ID, Text: text, ReplyMarkup: keys}
		_, err = b.EditMessageText(ctx, edit)
	default:
		media := &models.InputMediaPhoto{Media: "attach://screen.png", MediaAttachment: bytes.NewReader(picture), Caption: text}
		edit := &telegram.EditMessageMediaParams{ChatID: chat, MessageID: message.ID, Media: media, ReplyMarkup: keys}
		_, err = b.EditMessageMedia(ctx, edit)
	}
	if err != nil {
		slog.Error("a tap failed", "cause", err)
	}
}

func (p plain) onInteraction(s *discordgo.Session, i *discordgo.InteractionCreate) {
	text, picture, err := p.tap(i.User.ID)
	row := discordgo.ActionsRow{Components: []discordgo.MessageComponent{discordgo.Button{Label: "Tap", CustomID: plainKey}}}
	response := &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseUpdateMessage,
		Data: &discordgo.InteractionResponseData{Content: text, Components: []discordgo.MessageComponent{row}},
	}
	if i.Message == nil {
		response.Type = discordgo.InteractionResponseChannelMessageWithSource
	}
	if picture != nil {
		response.Data.Files = []*discordgo.File{{Name: "screen.png", Reader: bytes.NewReader(picture)}}
	}
	if err := errors.Join(err, s.InteractionRespond(i.Interaction, response)); err != nil {
		slog.Error("a tap failed", "cause", err)
	}
}

// toHost sends every request to one host, so that the library reaches no other.
type toHost struct {
	host *url.URL
	next http.RoundTripper
}

func (t toHost) RoundTrip(original *http.Request) (*http.Response, error) {
	request := original.Clone(original.Context())
	request.URL.Scheme, request.URL.Host, request.Host = t.host.Scheme, t.host.Host, t.host.Host
	return t.next.RoundTrip(request)
}

func clientOf(variable string) (*http.Client, error) {
	host, err := url.Parse(os.Getenv(variable))
	if err != nil || host.Hostname() != "127.0.0.1" {
		return nil, fmt.Errorf("%s must be on loopback", variable)
	}
	return &http.Client{Transport: toHost{host, &http.Transport{MaxIdleConnsPerHost: 1024}}}, nil
}

// servePlain runs the baseline on the rig's variables, until it is killed.
func servePlain(ctx context.Context) error {
	db, err := bbolt.Open("plain.db", 0o600, nil)
	if err != nil {
		return err
	}
	p := plain{db, os.Getenv("GATEHOUSE_PICTURES") == "true"}
	session, err := discordgo.New("Bot " + os.Getenv("GATEHOUSE_DISCORD_TOKEN"))
	if err != nil {
		return err
	}
	session.Client, err = clientOf("GATEHOUSE_DISCORD_API_URL")
	if err != nil {
		return err
	}
	session.AddHandler(p.onInteraction)
	if err := session.Open(); err != nil {
		return err
	}
	client, err := clientOf("GATEHOUSE_TELEGRAM_API_URL")
	if err != nil {
		return err
	}
	b, err := telegram.New(os.Getenv("GATEHOUSE_TELEGRAM_TOKEN"),
		telegram.WithServerURL(os.Getenv("GATEHOUSE_TELEGRAM_API_URL")),
		telegram.WithHTTPClient(pollTimeout, client), telegram.WithDefaultHandler(p.onUpdate))
	if err != nil {
		return err
	}
	slog.New(slog.NewTextHandler(os.Stderr, nil)).Info("serving")
	b.Start(ctx)
	return nil
}
