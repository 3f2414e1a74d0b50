package discord

import (
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
)

var _ bot.MemberChecker = (*Adapter)(nil)

// CheckMember implements bot.MemberChecker. Discord tells only of a server that the bot is in.
// It sends word of a member who leaves only under a privileged intent, so asking is the one way to know.
func (a *Adapter) CheckMember(ctx context.Context, q bot.MemberQuestion) (bot.Presence, error) {
	if !q.Server {
		return bot.Untold, nil
	}
	for {
		err := rest(ctx, a, http.MethodGet, discordgo.EndpointGuildMember(q.Chat, q.User), noBody, nil, noResult)
		limit, limited := errors.AsType[*remote.LimitError](err)
		switch {
		case err == nil:
			return bot.Present, nil
		case code(err) == discordgo.ErrCodeUnknownMember, code(err) == discordgo.ErrCodeUnknownUser:
			return bot.Absent, nil
		case status(err)/100 == 4:
			return bot.Untold, nil
		case !limited || !pace.Sleep(ctx, limit.Wait):
			return bot.Untold, errors.New(a.scrub(err))
		}
	}
}
