package telegram

import (
	"cmp"
	"errors"
	"time"

	api "github.com/go-telegram/bot"

	"gatehouse/bot"
	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/pace"
)

const (
	// maxTries covers about half a minute of outage. The outbox keeps its own items beyond that.
	maxTries = 6
	// maxLimited is how many 429s one send sits through.
	maxLimited = 10
)

var errBusy = errors.New("too many messages wait for this chat")

// A send is a message in a chat's queue.
type send struct {
	*bot.Message
	asks bool // with a forced reply
	done func(error)
}

func (s *send) finish(sent bot.Address, err error) {
	s.Done(sent, err)
	if s.done != nil {
		s.done(err)
	}
}

func chatOf(at bot.Address) string { return cmp.Or(at.Chat, at.User) }

// Send implements bot.Adapter.
func (a *Adapter) Send(m *bot.Message) { a.queue(&send{Message: m}) }

func (a *Adapter) queue(s *send) {
	// Done may write to the store, which the caller must not wait for.
	switch dropped, fate := a.chats.Push(chatOf(s.To), s.To.Message, s); fate {
	case lane.Replaced:
		go dropped.finish(bot.Address{}, bot.ErrSuperseded)
	case lane.Refused:
		go dropped.finish(bot.Address{}, errBusy)
	case lane.Queued:
	}
}

// deliver sends one message of a chat's queue, within the limits and through passing faults.
func (a *Adapter) deliver(chat string, s *send) {
	select {
	case <-a.ready:
	case <-a.sending.Done():
		s.finish(bot.Address{}, a.sending.Err())
		return
	}
	defer a.engine.Guard("a Telegram send")
	to := s.To
	for tries, limited := 0, 0; ; {
		if err := a.wait(to); err != nil {
			s.finish(to, err)
			return
		}
		if newer, found := a.chats.Take(chat, s.To.Message); found {
			s.finish(bot.Address{}, bot.ErrSuperseded)
			s = newer
		}
		sent, err := a.put(to, s)
		var moved *api.MigrateError
		var pause time.Duration
		switch {
		case err == nil:
		case retryAfter(err) > 0 && limited < maxLimited:
			limited, pause = limited+1, retryAfter(err)
		case errors.As(err, &moved) && to.Chat != id(int64(moved.MigrateToChatID)):
			from := to.Chat
			to = bot.Address{Chat: id(int64(moved.MigrateToChatID)), User: to.User}
			if err = a.engine.MoveGroup(a.sending, platform, from, to.Chat); err == nil {
				continue
			}
		case errors.Is(err, api.ErrorForbidden), says(err, "chat not found", "not enough rights"):
			err = bot.ErrUnreachable
		case errors.Is(err, api.ErrorBadRequest), errors.Is(err, api.ErrorUnauthorized):
			a.log.Warn("a message was rejected", "cause", a.scrub(err))
			err = bot.ErrRejected
		case a.sending.Err() == nil:
			a.log.Warn("cannot send a message", "cause", a.scrub(err))
			tries++
			if tries < maxTries {
				pause = pace.Backoff(tries, time.Second, time.Minute)
			}
		}
		if pause == 0 || !pace.Sleep(a.sending, pause) {
			s.finish(sent, err)
			return
		}
	}
}

func (a *Adapter) wait(to bot.Address) error {
	if !a.options.Pacing {
		return a.sending.Err()
	}
	limits := a.private
	if to.Chat != "" {
		limits = a.groups
	}
	// The chat's token is spent only after the overall wait, or that wait would bunch the chat's sends.
	chat := limits.Of(chatOf(to))
	pace.Sleep(a.sending, time.Duration((1-chat.Tokens())/float64(chat.Limit())*float64(time.Second)))
	defer chat.Reserve()
	return a.overall.Wait(a.sending)
}
