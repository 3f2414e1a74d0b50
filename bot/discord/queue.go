package discord

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"gatehouse/bot"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
	"gatehouse/games"
)

const (
	// noSharedServer is the code of a DM to a user who shares no server with the bot.
	noSharedServer = 50278
	// openGap spaces the private channels that the bot opens, since Discord takes a rush of them for spam.
	openGap, laterOpenGap = 2 * time.Second, 3 * time.Second
	// unhurriedRate is how many of the 45 calls a second cards may take, and news as many.
	unhurriedRate = 20
	// longestOpenWait is how long a send waits for its turn to open one, and openPause how long all do once Discord has objected.
	longestOpenWait = 10 * time.Second
	openPause       = time.Minute
)

// A send is a reply to an interaction, or a message of our own.
type send struct {
	reply bot.Reply
	to    *interaction // nil for a message of our own
	// role, if set, is changed in place of a message being sent.
	role *roleChange
	// plain tells that the channel has refused the card.
	plain bool
	// replied, if set, is closed at its end.
	replied chan struct{}
}

// Send implements bot.Adapter.
func (a *Adapter) Send(m *bot.Message) { a.queue(&send{reply: bot.Reply{Message: m}}) }

// queue orders the edits of one message, and the new messages of one channel. Other replies wait for nothing.
func (a *Adapter) queue(s *send) {
	switch m := s.reply.Message; {
	case m != nil && m.To.Message != "":
		a.sends.Push(m.To.Message, true, s)
	case s.to != nil:
		a.sends.Push(s.to.ID, false, s)
	default:
		a.sends.Push(cmp.Or(m.To.Chat, m.To.User)+strconv.FormatBool(m.Unhurried), false, s)
	}
}

func (a *Adapter) pace(s *send) error {
	switch m := s.reply.Message; {
	case m == nil || !m.Unhurried:
		return nil
	case m.To.Message != "":
		return a.cards.Wait(a.sending)
	}
	return a.news.Wait(a.sending)
}

// finish ends a send. The interaction of one whose screen was given up is still answered.
func (a *Adapter) finish(s *send, sent bot.Address, err error) {
	if s.replied != nil {
		defer close(s.replied)
	}
	if s.role != nil {
		s.role.done(err)
	}
	if m := s.reply.Message; m != nil {
		defer m.Done(sent, err)
	}
	if s.to != nil && (errors.Is(err, bot.ErrSuperseded) || errors.Is(err, remote.ErrBusy)) {
		if _, err := a.answer(&send{reply: bot.Reply{Toast: s.reply.Toast}, to: s.to}); err != nil {
			a.warn("cannot answer an interaction", err)
		}
	}
}

// try makes one attempt at a send, and says what its failure means.
func (a *Adapter) try(s *send) (sent bot.Address, err error) {
	if s.role != nil {
		return sent, a.changeRole(s.role.RoleChange)
	}
	m := s.reply.Message
	if s.to != nil {
		sent, err = a.answer(s)
	} else {
		sent, err = a.post(m, a.contentOf(m, s.reply.Toast, s.plain))
	}
	switch reason := code(err); {
	case errors.Is(err, errUnread):
		a.warn("a message was sent, but the answer cannot be read", err)
		return sent, nil
	case status(err)/100 != 4:
		return sent, err
	case s.to != nil && m != nil && lostToken(err): // the screen can still go through a channel
		s.to = nil
		if m.Secret != nil || m.To.Hidden {
			m.To, m.Secret = bot.Address{User: m.To.User}, nil
		}
		return sent, remote.ErrRerouted
	case s.to != nil, m.Pass != "" && m.To.Chat != "":
	case reason == discordgo.ErrCodeOpeningDirectMessagesTooFast:
		a.opensAt.Store(time.Now().Add(openPause).UnixNano())
		return sent, remote.ErrBusy
	case reason == discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached:
		m.To.Message = ""
		return sent, remote.ErrRerouted
	case reason == discordgo.ErrCodeMissingPermissions && !s.plain && m.Card != nil:
		s.plain = true
		return sent, cmp.Or(m.DropPicture(a.sending), remote.ErrRerouted)
	case m.To.Thread != "" && closedThread(err):
		m.To.Thread, m.To.Message = "", ""
		s.reply.Toast = a.engine.Say(m.Lang, games.T("bot.moved.topic"))
		return sent, remote.ErrRerouted
	case reason == discordgo.ErrCodeCannotSendMessagesToThisUser, reason == noSharedServer,
		reason == discordgo.ErrCodeUnknownChannel:
		return sent, bot.ErrUnreachable
	case status(err) == http.StatusForbidden:
		if m.To.Chat != "" {
			a.engine.Alert(games.T("bot.alert.rights").With("chat", games.Sym("Discord "+m.To.Chat)))
		}
		return sent, bot.ErrUnreachable
	}
	a.warn("a message was rejected", err)
	return sent, bot.ErrRejected
}

func lostToken(err error) bool {
	switch code(err) {
	case discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeUnknownWebhook,
		discordgo.ErrCodeInvalidWebhookTokenProvided, discordgo.ErrCodeUnknownMessage:
		return true
	}
	return false
}

func closedThread(err error) bool {
	switch code(err) {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked:
		return true
	}
	return false
}

// post shows a message without an interaction of its own.
func (a *Adapter) post(m *bot.Message, c content) (sent bot.Address, err error) {
	sent = m.To
	if sent.Hidden || m.Secret != nil {
		route, good := granted(sent.Grant)
		if !good {
			return sent, bot.ErrRejected
		}
		return sent, rest(a.sending, a, http.MethodPatch, route, c, c.files(), noResult)
	}
	if m.Pass != "" && sent.Chat != "" {
		return a.postAsGuest(m, c)
	}
	// An edit through an interaction is exempt from the overall limit, for which the player's next tap would wait too.
	if grant, found := a.touched.Get(sent.Message); found {
		if route, good := granted(grant); good {
			if err := rest(a.sending, a, http.MethodPatch, route, c, c.files(), noResult); !lostToken(err) {
				return sent, err
			}
		}
		a.touched.Remove(sent.Message)
	}
	if sent.Chat == "" && sent.Channel == "" {
		sent.Channel, err = a.openPrivate(sent.User, m.Unhurried)
		if err != nil {
			return sent, err
		}
	}
	channel := cmp.Or(sent.Thread, sent.Chat, sent.Channel)
	if sent.Message != "" {
		err := rest(a.sending, a, http.MethodPatch, discordgo.EndpointChannelMessage(channel, sent.Message), c, c.files(), noResult)
		if code(err) != discordgo.ErrCodeUnknownMessage {
			return sent, err
		}
	}
	var message identified
	err = rest(a.sending, a, http.MethodPost, discordgo.EndpointChannelMessages(channel), c, c.files(), &message)
	sent.Message = message.ID
	return sent, err
}

// openPrivate returns a user's private channel. The engine keeps its id, so each is opened once.
func (a *Adapter) openPrivate(user string, unhurried bool) (string, error) {
	if channel, known := a.channels.Get(user); known {
		return channel, nil
	}
	if unhurried {
		if err := a.awaitOpening(a.openingLater); err != nil {
			return "", err
		}
	}
	if err := a.awaitOpening(a.opening); err != nil {
		return "", err
	}
	var channel identified
	recipient := map[string]string{"recipient_id": user}
	err := rest(a.sending, a, http.MethodPost, discordgo.EndpointUserChannels("@me"), recipient, nil, &channel)
	if errors.Is(err, errUnread) { // no message has gone yet
		return "", errors.New("the id of a private channel cannot be read")
	}
	if err == nil {
		a.channels.Add(user, channel.ID)
	}
	return channel.ID, err
}

func (a *Adapter) awaitOpening(limit *rate.Limiter) error {
	turn := limit.Reserve()
	if turn.Delay() > longestOpenWait || time.Now().UnixNano() < a.opensAt.Load() {
		turn.Cancel()
		return remote.ErrBusy
	}
	pace.Sleep(a.sending, turn.Delay())
	return a.sending.Err()
}
