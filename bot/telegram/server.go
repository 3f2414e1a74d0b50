package telegram

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
)

const oldServer = "the Bot API server is older than 10.3 and cannot hide messages, " +
	"so solo play and hands move from groups to the private chat"

// errCannotHide counts as a refusal, so that the screen takes its next route.
var errCannotHide = fmt.Errorf("%w, %s", api.ErrorBadRequest, oldServer)

// A server is what is known of the Bot API server. One before 10.3 ignores the wish to hide a message and posts it for all,
// and no method tells the version. So a self-hosted one gets no hidden screen until it has hidden something harmless.
type server struct{ hides, old atomic.Bool }

// lacksHiding reports whether the server is known to be old without a message. It asks for a method that came with hidden
// messages, and names one in the bot's chat with itself, which cannot exist. A server that has the method may still be 10.2.
func (a *Adapter) lacksHiding(ctx context.Context) bool {
	if a.options.Official {
		return false
	}
	own, _, _ := strings.Cut(a.options.Token, ":")
	_, err := a.api.DeleteEphemeralMessage(ctx, &api.DeleteEphemeralMessageParams{
		ChatID: own, ReceiverUserID: userID(bot.Address{User: own}), EphemeralMessageID: 1,
	})
	return errors.Is(err, api.ErrorNotFound)
}

func (a *Adapter) noteOldServer() {
	if !a.server.old.Swap(true) {
		a.log.Warn(oldServer + ": upgrade it, and restart the bot")
	}
}

// proveHiding returns nil once the server may be given a hidden screen.
func (a *Adapter) proveHiding(ctx context.Context, d *draft) error {
	switch {
	case a.server.old.Load():
		return errCannotHide
	case a.options.Official, a.server.hides.Load():
		return nil
	}
	trial := &draft{send: d.send, at: d.at, html: "⏳"}
	message, err := a.post(ctx, trial)
	if err == nil {
		err = a.checkHidden(ctx, trial, message)
	}
	switch {
	case err != nil:
		return err
	case message.EphemeralMessageID == 0:
		return fmt.Errorf("%w, the answer does not say whether the message was hidden", api.ErrorBadRequest)
	}
	a.server.hides.Store(true)
	trial.at.Message, trial.at.Hidden = messageID(message, d.at.User), true
	a.remove(ctx, trial.at)
	return nil
}

// checkHidden takes back a message that was to be hidden and was posted for all.
func (a *Adapter) checkHidden(ctx context.Context, d *draft, message *models.Message) error {
	if message.EphemeralMessageID != 0 || message.ID == 0 {
		return nil
	}
	a.noteOldServer()
	posted := d.at
	posted.Message, posted.Hidden = messageID(message, ""), false
	a.remove(ctx, posted)
	return errCannotHide
}
