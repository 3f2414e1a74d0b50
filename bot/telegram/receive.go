package telegram

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

var wantedUpdates = []string{"message", "edited_message", "callback_query", "my_chat_member", "chat_member", "inline_query"}

// A source is where an update was read.
type source int

const (
	fromTelegram source = iota
	// fromShelf is the store, from which the update comes again until it has counted.
	fromShelf
)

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
// If there is a response, the answer to a press may be put there before that.
func (a *Adapter) receive(update *models.Update, from source, into response, dealt func(bool)) {
	handed := false
	defer func() {
		if !handed {
			dealt(true) // it panicked, and would again
		}
	}()
	defer a.engine.Guard("a Telegram update")
	switch {
	case update.CallbackQuery != nil:
		a.press(update.ID, update.CallbackQuery, into, dealt)
	case update.Message != nil:
		a.read(update, update.Message, from, dealt)
	case update.EditedMessage != nil:
		a.read(update, update.EditedMessage, from, dealt)
	case update.MyChatMember != nil:
		dealt(a.membership(update.MyChatMember) == nil)
	case update.ChatMember != nil:
		dealt(a.memberChanged(update.ChatMember) == nil)
	case update.InlineQuery != nil:
		a.answerInline(update.InlineQuery)
		dealt(true)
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

// fromUser reports whether a message is something that a person sent, and no note of Telegram's about the chat.
func fromUser(m *models.Message) bool {
	return m.Text != "" || m.Caption != "" || len(m.Photo) > 0 || m.Document != nil || m.Sticker != nil || m.Voice != nil ||
		m.Video != nil || m.VideoNote != nil || m.Audio != nil ||
		m.Location != nil || m.Contact != nil || m.Dice != nil || m.Poll != nil
}

// quoted returns the bot's message that a message replies to, or nil. In a topic, every message replies to the topic's first.
func (a *Adapter) quoted(m *models.Message) *models.Message {
	to := m.ReplyToMessage
	if to == nil || to.From == nil || !strings.EqualFold(to.From.Username, a.name) || to.ForumTopicCreated != nil {
		return nil
	}
	return to
}

func (a *Adapter) read(update *models.Update, message *models.Message, from source, dealt func(bool)) {
	at, quoted, edited := placeOf(message), a.quoted(message), update.EditedMessage != nil
	command, text, ours := a.parseCommand(cmp.Or(message.Text, message.Caption))
	switch {
	case message.MigrateToChatID != 0:
		dealt(a.engine.MoveGroup(a.sending, platform, at.Chat, id(message.MigrateToChatID)) == nil)
	case message.MigrateFromChatID != 0:
		dealt(a.engine.MoveGroup(a.sending, platform, id(message.MigrateFromChatID), at.Chat) == nil)
	case message.LeftChatMember != nil:
		dealt(a.memberLeft(message.Chat, message.LeftChatMember) == nil)
	case !ours, !fromUser(message), edited && message.Location != nil,
		at.Chat != "" && command == "" && quoted == nil && message.EphemeralMessageID == 0:
		dealt(true)
	case message.SenderChat != nil:
		if !edited {
			a.unmask(at, command, message)
		}
		dealt(true)
	case message.From == nil || message.From.IsBot:
		dealt(true)
	default:
		c := &cause{tap: a.tap(update.ID, message.From, at), hiddenLine: message.EphemeralMessageID, source: from}
		c.tap.Text, c.tap.Line, c.tap.Edited = text, messageID(message, c.tap.From.ID), edited
		if !edited { // an edited command must not run again
			c.tap.Command = command
		}
		if at.Chat != "" {
			c.tap.GroupName = message.Chat.Title
			c.tap.Manages, c.tap.Whispered = func() bool { return a.manages(c) }, c.hiddenLine != 0
		}
		if quoted != nil {
			c.tap.Quotes, c.tap.Quoted = messageID(quoted, c.tap.From.ID), cmp.Or(quoted.Text, quoted.Caption)
		}
		a.engine.Tap(c.tap, func(reply bot.Reply) { a.reply(c, a.explained(c, reply), dealt) })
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

// isQuestion reports whether a message of the bot's has no button but Cancel.
func isQuestion(m *models.Message) bool {
	if m.ReplyMarkup == nil {
		return true
	}
	return slices.ContainsFunc(slices.Concat(m.ReplyMarkup.InlineKeyboard...), func(b models.InlineKeyboardButton) bool {
		return bot.IsCancel(b.CallbackData)
	})
}

// unmask answers an anonymous admin or a channel with a button, since a press names the real user.
// It does so for a command, and for a reply to a question.
func (a *Adapter) unmask(at bot.Address, command string, message *models.Message) {
	text := games.T("bot.anonymous")
	if quoted := a.quoted(message); command == "" && quoted != nil && isQuestion(quoted) {
		text = games.T("bot.question.anonymous")
	} else if !slices.ContainsFunc(a.engine.Commands(), func(c bot.Command) bool { return c.Name == command }) {
		return
	}
	c := &cause{tap: bot.Tap{At: at}}
	if message.From != nil {
		c.tap.From.Language = message.From.LanguageCode
	}
	s := c.remark(bot.Span{Text: a.engine.Say(c.tap.From.Language, text)})
	home := wire.Button{Game: games.Home().Game, Kind: wire.Go}.String()
	s.Rows = [][]bot.Key{{{Label: a.engine.Say(c.tap.From.Language, games.T("bot.play")), Data: home}}}
	a.queue(s)
}
