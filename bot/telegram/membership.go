package telegram

import (
	"cmp"

	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/games"
)

func present(member models.ChatMember) bool {
	if member.Restricted != nil {
		return member.Restricted.IsMember
	}
	return member.Type != models.ChatMemberTypeBanned && member.Type != models.ChatMemberTypeLeft
}

// membership notes that the bot was blocked or let back in. A group that has added it is welcomed,
// and whoever has limited its rights there is told which it lacks.
func (a *Adapter) membership(change *models.ChatMemberUpdated) error {
	at, now := addressOf(change.Chat), change.NewChatMember
	err := a.engine.SetReachable(a.sending, platform, at, present(now))
	if err != nil || at.Chat == "" || !present(now) || change.Chat.Type == models.ChatTypeChannel {
		return err
	}
	tap := a.tap(0, &change.From, at)
	tap.GroupName = change.Chat.Title
	if limits := now.Restricted; limits != nil && (!limits.CanSendMessages || !limits.CanSendPhotos) {
		lacks := games.T("bot.rights.photos")
		if !limits.CanSendMessages {
			lacks = games.T("bot.rights.messages")
		}
		text := a.engine.Say(tap.From.Language, lacks.With("group", games.Typed(cmp.Or(change.Chat.Title, at.Chat))))
		a.Send(&bot.Message{To: bot.Address{User: tap.From.ID}, Text: []bot.Span{{Text: text, Typed: true}}})
		if !limits.CanSendMessages {
			return nil
		}
	}
	return a.engine.Welcome(a.sending, tap)
}
