package discord

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/pace"
)

const (
	// maxTries covers about half a minute of outage. The outbox keeps its own items beyond that.
	maxTries = 7
	// maxLimited is how many rate limits one send sits through.
	maxLimited = 10
	// noSharedServer is the code of a DM to a user who shares no server with the bot.
	noSharedServer = 50278
)

var errBusy = errors.New("too many messages wait for this channel")

// A send is a reply to an interaction, or a message of our own.
type send struct {
	reply bot.Reply
	to    *interaction // nil for a message of our own
}

// Send implements bot.Adapter.
func (a *Adapter) Send(m *bot.Message) { a.queue(&send{reply: bot.Reply{Message: m}}) }

// queue orders the edits of one message, and the new messages of one channel. Other replies wait for nothing.
func (a *Adapter) queue(s *send) {
	var key, slot string
	switch m := s.reply.Message; {
	case m != nil && m.To.Message != "":
		key, slot = m.To.Message, "edit"
	case s.to != nil:
		key = s.to.ID
	default:
		key = cmp.Or(m.To.Chat, m.To.User)
	}
	switch dropped, fate := a.queues.Push(key, slot, s); fate {
	case lane.Replaced:
		go a.drop(dropped, bot.ErrSuperseded)
	case lane.Refused:
		go a.drop(dropped, errBusy)
	case lane.Queued:
	}
}

// drop gives up a send's screen. Its interaction is still answered.
func (a *Adapter) drop(s *send, why error) {
	if m := s.reply.Message; m != nil {
		defer m.Done(bot.Address{}, why)
	}
	if s.to != nil {
		if _, err := a.answer(&send{reply: bot.Reply{Toast: s.reply.Toast}, to: s.to}); err != nil {
			a.log.Warn("cannot answer an interaction", "cause", a.scrub(err))
		}
	}
}

func (a *Adapter) deliver(key string, s *send) {
	select {
	case <-a.ready:
	case <-a.sending.Done():
		s.reply.Message.Done(bot.Address{}, a.sending.Err())
		return
	}
	defer a.engine.Guard("a Discord send")
	for tries, limited := 0, 0; ; {
		sent, err := a.put(s)
		var pause time.Duration
		switch reason := code(err); {
		case err == nil, errors.Is(err, bot.ErrRejected), a.sending.Err() != nil:
		case retryAfter(err) > 0 && limited < maxLimited:
			limited, pause = limited+1, retryAfter(err)
		case s.to != nil && s.reply.Message != nil && lostToken(err):
			s.to = nil // the screen can still go through the channel
			continue
		case reason == discordgo.ErrCodeCannotSendMessagesToThisUser, reason == noSharedServer,
			reason == discordgo.ErrCodeUnknownChannel, status(err) == http.StatusForbidden:
			err = bot.ErrUnreachable
		case status(err)/100 == 4:
			a.log.Warn("a message was rejected", "cause", a.scrub(err))
			err = bot.ErrRejected
		default:
			a.log.Warn("cannot send a message", "cause", a.scrub(err))
			tries++
			if tries < maxTries {
				pause = pace.Backoff(tries, 500*time.Millisecond, time.Minute)
			}
		}
		if pause == 0 || !pace.Sleep(a.sending, pause) {
			if m := s.reply.Message; m != nil {
				m.Done(sent, err)
			}
			return
		}
		if newer, found := a.queues.Take(key, "edit"); found {
			go a.drop(s, bot.ErrSuperseded)
			s = newer
		}
	}
}

func lostToken(err error) bool {
	switch code(err) {
	case discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeInvalidWebhookTokenProvided, discordgo.ErrCodeUnknownMessage:
		return true
	}
	return false
}

func (a *Adapter) put(s *send) (sent bot.Address, err error) {
	if s.to != nil {
		return a.answer(s)
	}
	m := s.reply.Message
	err = a.call(a.sending, func(session *discordgo.Session, with discordgo.RequestOption) (err error) {
		sent, err = a.post(session, with, m)
		return err
	})
	return sent, err
}

// post shows a message without an interaction of its own.
func (a *Adapter) post(s *discordgo.Session, with discordgo.RequestOption, m *bot.Message) (bot.Address, error) {
	sent, c := m.To, contentOf(m)
	if sent.Hidden {
		i, good := granted(sent.Grant)
		if !good {
			return sent, bot.ErrRejected
		}
		_, err := s.FollowupMessageEdit(i, sent.Message, c.webhookEdit(), with)
		return sent, err
	}
	if m.Secret != nil {
		return sent, bot.ErrRejected
	}
	// An edit through an interaction is exempt from the overall limit, for which the player's next tap would wait too.
	if grant, found := a.touched.Get(sent.Message); found {
		if i, good := granted(grant); good {
			if _, err := s.InteractionResponseEdit(i, c.webhookEdit(), with); !lostToken(err) {
				return sent, err
			}
		}
		a.touched.Remove(sent.Message)
	}
	channel, known := sent.Chat, true
	if channel == "" {
		channel, known = a.channels.Get(sent.User)
	}
	if !known {
		private, err := s.UserChannelCreate(sent.User, with)
		if err != nil {
			return sent, err
		}
		channel = private.ID
		a.channels.Add(sent.User, channel)
	}
	if sent.Message != "" {
		if _, err := s.ChannelMessageEditComplex(c.edit(channel, sent.Message), with); code(err) != discordgo.ErrCodeUnknownMessage {
			return sent, err
		}
	}
	message, err := s.ChannelMessageSendComplex(channel, c.create(), with)
	if err == nil {
		sent.Message = message.ID
	}
	return sent, err
}
