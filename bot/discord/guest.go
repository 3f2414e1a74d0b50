package discord

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/bot/internal/remote"
)

const (
	// tooManyFollowUps is the code of a sixth follow-up, where the app is only on a user's account.
	tooManyFollowUps = 40094
	// responseGap is how soon a token is tried again whose first response another replica has yet to give.
	responseGap = 400 * time.Millisecond
)

// visit gives a pass to a tap in a chat that the bot is not in, where only the interaction's token can write.
// It returns what to close once the tap's own reply has been sent, or nil in any other chat.
func (a *Adapter) visit(i *interaction) (replied chan struct{}) {
	if i.tap.At.Chat == "" || i.inOwnServer() {
		return nil
	}
	i.tap.Pass = i.grant(i.ChannelID)
	if i.Message != nil && !i.tap.At.Hidden {
		i.tap.At.Grant = i.grant(original)
	}
	replied = make(chan struct{})
	a.guests.Add(i.Token, replied)
	return replied
}

// A loan is an interaction's token as a grant or a pass holds it.
type loan struct {
	until              int64
	application, token string
	// subject is the message that a grant edits, or the channel that a pass posts in.
	subject string
}

// readLoan reports whether a grant or a pass is still good.
func readLoan(text string) (l loan, good bool) {
	_, err := fmt.Sscan(text, &l.until, &l.application, &l.token, &l.subject)
	return l, err == nil && time.Now().Unix() < l.until
}

// postAsGuest edits a message by its grant, or else posts it as a follow-up to the chat's latest interaction.
func (a *Adapter) postAsGuest(m *bot.Message, c content) (bot.Address, error) {
	sent := m.To
	if grant, good := readLoan(sent.Grant); good && sent.Message != "" {
		route := discordgo.EndpointWebhookMessage(grant.application, grant.token, grant.subject)
		err := a.borrow(grant, http.MethodPatch, route, c, nil)
		if !lostToken(err) {
			return sent, err
		}
	}
	pass, good := readLoan(m.Pass)
	if !good || pass.subject != cmp.Or(sent.Thread, sent.Chat) {
		return sent, bot.ErrNoPass
	}
	var message identified
	err := a.borrow(pass, http.MethodPost, discordgo.EndpointWebhookToken(pass.application, pass.token), c, &message)
	if lostToken(err) || code(err) == tooManyFollowUps {
		return sent, bot.ErrNoPass
	}
	sent.Message, sent.Grant = message.ID, fmt.Sprint(pass.until, " ", pass.application, " ", pass.token, " ", message.ID)
	return sent, err
}

// borrow makes a call with an interaction's token, after that interaction's own reply.
func (a *Adapter) borrow(l loan, method, route string, c content, made *identified) error {
	if replied, here := a.guests.Get(l.token); here {
		select {
		case <-replied:
		case <-a.sending.Done():
		}
	}
	err := rest(a.sending, a, method, route, c, c.files(), made)
	age := time.Since(time.Unix(l.until, 0).Add(-tokenLife))
	if code(err) == discordgo.ErrCodeUnknownWebhook && age < respondWithin+time.Second {
		return &remote.LimitError{Wait: responseGap}
	}
	return err
}
