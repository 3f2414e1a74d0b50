package telegram

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	api "github.com/go-telegram/bot"

	"gatehouse/bot"
	"gatehouse/bot/internal/remote"
	"gatehouse/games"
)

// A route is a way in which a message can reach its reader.
type route int

const (
	// direct is the message's own chat, seen by everybody in it.
	direct route = iota
	// hidden is an ephemeral message in its group.
	hidden
	// jump is an answer to the press that opens the private chat, where the screen is drawn anew.
	jump
	// private is the private chat of the user who acted.
	private
	// pointer is a short message in the group, with buttons that open the screen.
	pointer
)

const (
	// A hidden message moves to the private chat at its second 429, or at one that asks for more than longestHiddenWait.
	hiddenLimits      = 2
	longestHiddenWait = 10 * time.Second
)

// A send is a message on its way.
type send struct {
	*bot.Message
	// to starts as To, and changes with the route.
	to bot.Address
	// routes holds the one in use, and those to fall back on.
	routes []route
	// cause is nil for a message that answers no tap.
	cause *cause
	// asks is the question that the message puts.
	asks *bot.Question
	// placed is where the message stands, once only its file is left to send.
	placed *bot.Address
	// note stands above the text, to say why the message is not where it was expected.
	note    games.Text
	limited int
	// plainKeys tells that the server has refused a greyed button.
	plainKeys bool
	done      func(bot.Address, error)
}

func chatOf(at bot.Address) string { return cmp.Or(at.Chat, at.User) }

func (s *send) target() target {
	if s.routes[0] == hidden {
		return target{key: s.to.Chat + "/" + s.to.User}
	}
	return target{key: chatOf(s.to), group: s.to.Chat != ""}
}

// Send implements bot.Adapter.
func (a *Adapter) Send(m *bot.Message) { a.queue(&send{Message: m, routes: routesOf(m, nil)}) }

// routesOf returns the ways to try for a screen, best first.
func routesOf(m *bot.Message, c *cause) []route {
	switch {
	case m.To.Chat == "", m.Secret == nil && c == nil:
		return []route{direct}
	case m.Secret == nil:
		return []route{direct, private}
	case c == nil:
		return []route{hidden}
	case m.File != nil:
		return []route{jump, private, pointer}
	case c.press == nil && c.hiddenLine == 0: // only a group's admin can hide the answer to an ordinary message
		return []route{hidden, pointer, private}
	}
	return []route{hidden, jump, private, pointer}
}

// queue orders the edits of one message, the replies in one chat, and the notices of one urgency to one chat. Nothing
// else waits for them.
func (a *Adapter) queue(s *send) {
	s.to = s.To
	lane := s.target().key + "/" + s.to.Message
	if s.cause == nil && s.to.Message == "" {
		lane += "notices" + strconv.FormatBool(s.Unhurried)
	}
	a.sends.Push(lane, s.to.Message != "", s)
}

func (s *send) finish(sent bot.Address, err error) {
	if s.done != nil {
		s.done(sent, err)
	}
	s.Done(sent, err)
}

func (a *Adapter) pace(s *send) error {
	to := s.target()
	switch {
	case s.routes[0] == jump:
		return nil
	case s.cause != nil, !a.options.Pacing, s.to.Message != "" && !to.group:
		return a.pacer.reply(a.sending, to)
	case s.to.Message != "":
		return a.pacer.card(a.sending, to)
	}
	return a.pacer.notice(a.sending, to, s.Unhurried)
}

// try makes one attempt at a send, and says what its failure means.
func (a *Adapter) try(s *send) (bot.Address, error) {
	if s.routes[0] == jump {
		if s.cause.press != nil && s.cause.press.jump(s.Secret.Open.URL) {
			return bot.Address{}, bot.ErrRejected
		}
		return s.to, s.reroute(bot.ErrRejected)
	}
	sent, err := a.put(s)
	moved, migrated := errors.AsType[*api.MigrateError](err)
	switch wait := retryAfter(err); {
	case err == nil:
		a.pacer.took()
		return sent, nil
	case wait > 0:
		return sent, a.slowDown(s, wait)
	case migrated && s.to.Chat != id(int64(moved.MigrateToChatID)):
		from := s.to.Chat
		s.to = bot.Address{Chat: id(int64(moved.MigrateToChatID)), User: s.to.User}
		return sent, cmp.Or(a.engine.MoveGroup(a.sending, platform, from, s.to.Chat), remote.ErrRerouted)
	case says(err, "Text buttons are") && !a.options.Official && !s.plainKeys:
		a.noteOldServer()
		s.plainKeys = true
		return sent, remote.ErrRerouted
	case s.Picture != nil && says(err, "rights to send photos", "rights to send animations",
		"CHAT_SEND_PHOTOS_FORBIDDEN", "CHAT_SEND_GIFS_FORBIDDEN", "CHAT_SEND_MEDIA_FORBIDDEN"):
		return sent, cmp.Or(s.DropPicture(a.sending), remote.ErrRerouted)
	case s.routes[0] == hidden && isRefusal(err):
		return sent, s.reroute(bot.ErrRejected)
	case s.to.Thread != "" && says(err, "thread not found", "TOPIC_CLOSED", "TOPIC_DELETED"):
		s.to, s.note = bot.Address{Chat: s.to.Chat, User: s.to.User}, games.T("bot.moved.topic")
		return sent, remote.ErrRerouted
	case says(err, "not enough rights", "TOPIC_CLOSED", "CHAT_WRITE_FORBIDDEN", "CHAT_RESTRICTED"):
		return sent, a.silenced(s)
	case errors.Is(err, api.ErrorForbidden), says(err, "chat not found"):
		return sent, s.reroute(bot.ErrUnreachable)
	case errors.Is(err, api.ErrorBadRequest), errors.Is(err, api.ErrorUnauthorized):
		a.warn("a message was rejected", err)
		return sent, bot.ErrRejected
	}
	return sent, err
}

func (a *Adapter) slowDown(s *send, wait time.Duration) error {
	a.pacer.limit(s.target(), wait)
	s.limited++
	if s.routes[0] == hidden && len(s.routes) > 1 && (s.limited >= hiddenLimits || wait > longestHiddenWait) {
		return s.reroute(nil)
	}
	return &remote.LimitError{Wait: wait}
}

// silenced tells somebody that a group does not let the bot write: whoever acted, or else the admins.
func (a *Adapter) silenced(s *send) error {
	s.note = games.T("bot.moved.rights")
	if s.cause == nil {
		a.engine.Alert(games.T("bot.alert.rights").With("chat", games.Sym("Telegram "+s.to.Chat)))
	} else if s.cause.press != nil {
		s.cause.press.answer(a.engine.Say(s.Lang, s.note), true)
	}
	return s.reroute(bot.ErrUnreachable)
}

// reroute moves on to the next route, or returns the error that ends the send if there is none.
func (s *send) reroute(end error) error {
	if len(s.routes) == 1 {
		return end
	}
	s.routes, s.placed = s.routes[1:], nil
	s.to = bot.Address{Chat: s.To.Chat, Thread: s.To.Thread, User: s.To.User}
	if s.routes[0] == private {
		s.to = bot.Address{User: s.To.User}
		if s.note.IsZero() {
			s.note = games.T("bot.moved.private")
		}
	} else {
		s.note = games.Text{}
	}
	return remote.ErrRerouted
}
