package telegram

import (
	"context"
	"errors"
	"slices"
	"strconv"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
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

// manages asks whether the user of a tap runs its group. Telegram is sure to tell that only to a bot that is
// an admin there, so the list of admins is the second way. Without any answer in time, they do not.
func (a *Adapter) manages(c *cause) bool {
	chat, user := c.tap.At.Chat, userID(c.tap.At)
	ctx, cancel := context.WithTimeout(a.sending, answerWithin)
	defer cancel()
	if member, err := a.api.GetChatMember(ctx, &api.GetChatMemberParams{ChatID: chat, UserID: user}); err == nil {
		return member.Type == models.ChatMemberTypeOwner || member.Type == models.ChatMemberTypeAdministrator
	}
	ctx, cancel = context.WithTimeout(a.sending, answerWithin)
	defer cancel()
	type admin struct{ User struct{ ID int64 } }
	admins, err := call[[]admin](ctx, a, "getChatAdministrators", &api.GetChatAdministratorsParams{ChatID: chat})
	if err != nil {
		c.unchecked = true
		a.warn("cannot look up a group's admins", err)
	}
	return slices.ContainsFunc(admins, func(m admin) bool { return m.User.ID == user })
}

// explained adds to a refusal that it may rest on a look-up which failed.
func (a *Adapter) explained(c *cause, reply bot.Reply) bot.Reply {
	if c.unchecked && reply.Refused && reply.Toast != "" {
		reply.Toast = words.Cut(a.engine.Say(c.tap.From.Language, games.T("bot.rights.unchecked"))+"\n"+reply.Toast, maxToast)
	}
	return reply
}
