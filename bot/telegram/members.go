package telegram

import (
	"context"
	"errors"
	"strconv"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
)

var _ bot.MemberChecker = (*Adapter)(nil)

// CheckMember implements bot.MemberChecker. Telegram may refuse to tell a bot that is no admin of the group.
func (a *Adapter) CheckMember(ctx context.Context, q bot.MemberQuestion) (bot.Presence, error) {
	user, _ := strconv.ParseInt(q.User, 10, 64) // id wrote it
	member, err := a.api.GetChatMember(ctx, &api.GetChatMemberParams{ChatID: q.Chat, UserID: user})
	switch {
	case errors.Is(err, api.ErrorBadRequest), errors.Is(err, api.ErrorForbidden):
		return bot.Untold, nil
	case err != nil:
		return bot.Untold, errors.New(a.scrub(err))
	case present(*member):
		return bot.Present, nil
	}
	return bot.Absent, nil
}

// memberChanged notes that somebody has left a group. Only a bot that is an admin there gets such an update.
func (a *Adapter) memberChanged(change *models.ChatMemberUpdated) error {
	var user *models.User
	switch now := change.NewChatMember; {
	case present(now):
	case now.Left != nil:
		user = now.Left.User
	case now.Banned != nil:
		user = now.Banned.User
	case now.Restricted != nil:
		user = now.Restricted.User
	}
	return a.memberLeft(change.Chat, user)
}

func (a *Adapter) memberLeft(chat models.Chat, user *models.User) error {
	if user == nil || user.IsBot {
		return nil
	}
	return a.engine.MemberLeft(a.sending, platform, id(chat.ID), id(user.ID))
}
