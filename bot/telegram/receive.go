package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

// answerWithin is when a press that has not committed yet is answered blank, to stop its spinner.
const answerWithin = 2 * time.Second

var wantedUpdates = []string{"message", "callback_query", "my_chat_member"}

// decode reads an update. One that cannot be read comes back empty, with its id if it has one.
func (a *Adapter) decode(raw []byte) *models.Update {
	var update models.Update
	err := json.Unmarshal(raw, &update)
	if err == nil {
		return &update
	}
	var bare struct {
		ID int64 `json:"update_id"`
	}
	_ = json.Unmarshal(raw, &bare) // without even an id, the next update moves the offset
	a.log.Warn("skipped an update that cannot be read", "update", bare.ID, "cause", a.scrub(err))
	return &models.Update{ID: bare.ID}
}

// receive deals with an update. It calls dealt with true once the update has
// committed or the player knows that it failed, and with false if it must come again.
func (a *Adapter) receive(update *models.Update, dealt func(bool)) {
	handed := false
	defer func() {
		if !handed {
			dealt(true) // it panicked, and would again
		}
	}()
	defer a.engine.Guard("a Telegram update")
	switch {
	case update.CallbackQuery != nil:
		a.press(update.ID, update.CallbackQuery, dealt)
	case update.Message != nil:
		a.read(update.ID, update.Message, dealt)
	case update.MyChatMember != nil:
		status := update.MyChatMember.NewChatMember.Type
		present := status != models.ChatMemberTypeBanned && status != models.ChatMemberTypeLeft
		dealt(a.engine.SetReachable(a.sending, platform, addressOf(update.MyChatMember.Chat), present) == nil)
	default:
		dealt(true)
	}
	handed = true
}

func id(n int64) string { return strconv.FormatInt(n, 10) }

func addressOf(chat models.Chat) bot.Address {
	if chat.Type == models.ChatTypePrivate || chat.Type == "" && chat.ID > 0 {
		return bot.Address{User: id(chat.ID)}
	}
	return bot.Address{Chat: id(chat.ID)}
}

// placeOf returns where a message stands. A thread id also marks plain replies, which are no topic.
func placeOf(message *models.Message) bot.Address {
	at := addressOf(message.Chat)
	if message.IsTopicMessage {
		at.Thread = strconv.Itoa(message.MessageThreadID)
	}
	return at
}

func (a *Adapter) tap(update int64, from *models.User, at bot.Address) bot.Tap {
	user := bot.User{ID: id(from.ID), Name: from.FirstName + " " + from.LastName, Language: from.LanguageCode}
	at.User = user.ID
	return bot.Tap{Platform: platform, ID: a.tapID(update), From: user, At: at}
}

func (a *Adapter) press(update int64, query *models.CallbackQuery, dealt func(bool)) {
	var at bot.Address
	if message := query.Message.Message; message != nil {
		at = placeOf(message)
		at.Message, at.Media = strconv.Itoa(message.ID), len(message.Photo) > 0 || message.Animation != nil
	} else if gone := query.Message.InaccessibleMessage; gone != nil {
		at = addressOf(gone.Chat)
	}
	tap := a.tap(update, &query.From, at)
	tap.Button = query.Data
	if tap.Button == "" {
		tap.Button = "?"
	}
	if at.Chat != "" {
		tap.Manages = func() bool { return a.manages(at.Chat, query.From.ID) }
	}
	if !a.answers.Begin() {
		dealt(false)
		return
	}
	slow := time.AfterFunc(answerWithin, func() {
		defer a.answers.Done()
		a.answer(&api.AnswerCallbackQueryParams{CallbackQueryID: query.ID})
	})
	a.engine.Tap(tap, func(reply bot.Reply) {
		if !slow.Stop() {
			a.reply(tap, reply, dealt) // the press is spent, so its toast goes as a message
			return
		}
		answer := &api.AnswerCallbackQueryParams{CallbackQueryID: query.ID, Text: reply.Toast, ShowAlert: reply.Refused && reply.Message == nil}
		if m := reply.Message; m != nil && m.Secret != nil {
			answer.URL, reply.Message = m.Secret.Open.URL, nil
			defer m.Done(bot.Address{}, bot.ErrRejected)
		}
		reply.Toast = ""
		a.show(tap, reply)
		go func() {
			defer a.answers.Done()
			if told := a.answer(answer); reply.Failed {
				dealt(told)
			}
		}()
		if !reply.Failed {
			dealt(true)
		}
	})
}

// manages asks whether a user runs a group. Without an answer in time, they do not.
func (a *Adapter) manages(chat string, user int64) bool {
	ctx, cancel := context.WithTimeout(a.sending, answerWithin)
	defer cancel()
	member, err := a.api.GetChatMember(ctx, &api.GetChatMemberParams{ChatID: chat, UserID: user})
	if err != nil {
		a.log.Warn("cannot look up a group's admin", "cause", a.scrub(err))
		return false
	}
	return member.Type == models.ChatMemberTypeOwner || member.Type == models.ChatMemberTypeAdministrator
}

// answer stops a press's spinner, outside the send queue, and reports whether there is no point in trying again.
func (a *Adapter) answer(params *api.AnswerCallbackQueryParams) bool {
	ctx, cancel := context.WithTimeout(a.sending, remote.CallTimeout)
	defer cancel()
	_, err := call[bool](ctx, a, "answerCallbackQuery", params)
	if err != nil && !strings.Contains(err.Error(), "query is too old") && a.sending.Err() == nil {
		a.log.Warn("cannot answer a press", "cause", a.scrub(err))
	}
	return err == nil || errors.Is(err, api.ErrorBadRequest) && !strings.Contains(err.Error(), "query is too old")
}

func (a *Adapter) read(update int64, message *models.Message, dealt func(bool)) {
	at := placeOf(message)
	command, text, ours := a.parseCommand(message.Text)
	repliesToUs := message.ReplyToMessage != nil && message.ReplyToMessage.From != nil && strings.EqualFold(message.ReplyToMessage.From.Username, a.name)
	switch {
	case message.MigrateToChatID != 0:
		dealt(a.engine.MoveGroup(a.sending, platform, at.Chat, id(message.MigrateToChatID)) == nil)
	case message.MigrateFromChatID != 0:
		dealt(a.engine.MoveGroup(a.sending, platform, id(message.MigrateFromChatID), at.Chat) == nil)
	case !ours, at.Chat != "" && command == "" && (!repliesToUs || text == ""):
		dealt(true)
	case message.SenderChat != nil:
		a.unmask(at, command, message.From)
		dealt(true)
	case message.From == nil || message.From.IsBot:
		dealt(true)
	default:
		tap := a.tap(update, message.From, at)
		tap.Command, tap.Text = command, text
		a.engine.Tap(tap, func(reply bot.Reply) { a.reply(tap, reply, dealt) })
	}
}

// parseCommand splits "/name@bot rest". A command for another bot is not ours.
func (a *Adapter) parseCommand(text string) (command, rest string, ours bool) {
	if !strings.HasPrefix(text, "/") {
		return "", text, true
	}
	word := text[1:]
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		word, rest = word[:end], strings.TrimSpace(word[end:])
	}
	command, addressee, addressed := strings.Cut(word, "@")
	return strings.ToLower(command), rest, !addressed || strings.EqualFold(addressee, a.name)
}

// unmask answers an anonymous admin or a channel with a button, since a press names the real user.
func (a *Adapter) unmask(at bot.Address, command string, from *models.User) {
	if !slices.ContainsFunc(a.engine.Commands(), func(c bot.Command) bool { return c.Name == command }) {
		return
	}
	language := ""
	if from != nil {
		language = from.LanguageCode
	}
	play := bot.Key{Label: a.engine.Say(language, games.T("bot.play")), Data: wire.Button{Game: games.Home().Game, Kind: wire.Go}.String()}
	a.Send(&bot.Message{To: at, Text: []bot.Span{{Text: a.engine.Say(language, games.T("bot.anonymous"))}}, Rows: [][]bot.Key{{play}}})
}

// reply answers a tap that has no press to carry its toast.
func (a *Adapter) reply(tap bot.Tap, reply bot.Reply, dealt func(bool)) {
	if !reply.Failed {
		a.show(tap, reply)
		dealt(true)
		return
	}
	failure := remark(tap, reply.Toast)
	failure.done = func(err error) {
		dealt(err == nil || errors.Is(err, bot.ErrUnreachable) || errors.Is(err, bot.ErrRejected))
	}
	a.queue(failure)
}

func remark(tap bot.Tap, text string) *send {
	to := bot.Address{Chat: tap.At.Chat, Thread: tap.At.Thread, User: tap.At.User}
	return &send{Message: &bot.Message{To: to, Text: []bot.Span{{Text: text}}}}
}

func (a *Adapter) show(tap bot.Tap, reply bot.Reply) {
	if question := reply.Question; question != nil {
		prompt := remark(tap, question.Hint)
		prompt.Text = slices.Insert(prompt.Text, 0, bot.Span{Text: question.Title + "\n", Bold: true})
		prompt.asks = true
		if reply.Toast != "" {
			prompt.Text = slices.Insert(prompt.Text, 0, bot.Span{Text: reply.Toast + "\n\n", Typed: true})
		}
		a.queue(prompt)
	} else if reply.Toast != "" {
		toast := remark(tap, reply.Toast)
		toast.Text[0].Typed = true // it may hold a name
		a.queue(toast)
	}
	if reply.Message != nil {
		a.Send(reply.Message)
	}
}
