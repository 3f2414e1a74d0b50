package telegram

import (
	"context"
	"errors"

	"gatehouse/bot/internal/remote"
)

// PrivateLink asks Telegram who the bot is, in place of Run. It returns a link that sends the bot /start with a text.
func (a *Adapter) PrivateLink(ctx context.Context, text string) (string, error) {
	defer a.abort()
	ctx, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	me, err := call[profile](ctx, a, "getMe", struct{}{})
	if err != nil {
		return "", errors.New(a.scrub(err))
	}
	return "https://t.me/" + me.Username + "?start=" + text, nil
}
