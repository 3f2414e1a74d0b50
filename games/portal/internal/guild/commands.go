package guild

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

func quitGuild(a *state.Action, _ args.None) (games.Outcome, error) {
	if len(a.Guild.Members) > 1 {
		a.Guild.Announce(a, games.T("portal.guild.left").With("who", games.Who(a.Player())), a.Guild.Leader())
	}
	return route.Guild.Show(), remove(a.Guild, a, a.Player())
}

func disbandGuild(a *state.Action, _ args.None) (games.Outcome, error) {
	return games.Outcome{Place: route.Guild.At(), Toast: games.T("portal.guild.disbanded")}, dissolve(a.Guild, a)
}

// lowerRanked returns a member, who must rank below the player.
func lowerRanked(a *state.Action, p games.PlayerID) (*state.Member, error) {
	m := a.Guild.Find(p)
	if m == nil || m.Rank >= a.Guild.Find(a.Player()).Rank {
		return nil, games.RefuseAt(route.Members.At(route.PageArgs{}), games.T("portal.guild.senior"))
	}
	return m, nil
}

func expelMember(a *state.Action, in route.MemberArgs) (games.Outcome, error) {
	m, err := lowerRanked(a, in.Player)
	if err != nil {
		return games.Outcome{}, err
	}
	a.Guild.Announce(a, games.T("portal.guild.expelled").With("who", games.Who(m.Player)), m.Player)
	a.Guild.Expelled = append(a.Guild.Expelled[max(0, len(a.Guild.Expelled)+1-economy.MaxMembers):], m.Player)
	accounts := a.Guild.ExpelledAccounts
	a.Guild.ExpelledAccounts = slices.Concat(accounts[max(0, len(accounts)-economy.MaxMembers):], a.AccountHashes(m.Player))
	return route.Members.Show(route.PageArgs{}), remove(a.Guild, a, m.Player)
}

func appointMember(a *state.Action, in route.AppointArgs) (games.Outcome, error) {
	m, err := lowerRanked(a, in.Player)
	switch to := in.Rank; {
	case err != nil:
		return games.Outcome{}, err
	case to == economy.Leader:
		makeLeader(a.Guild, a, m.Player)
	case to == economy.Member || to == economy.Officer:
		m.Rank = to
		a.Guild.Store(a)
		appointed := games.T("portal.guild.appointed").With("who", games.Who(m.Player)).With("rank", state.RankText(to))
		a.Guild.Announce(a, appointed, m.Player)
	default:
		return games.Outcome{}, games.ErrOutdated
	}
	return route.Members.Show(route.PageArgs{}), nil
}

// bindChat binds the chat that the player is in, in place of its platform's earlier one.
func bindChat(a *state.Action, in route.BindArgs) (games.Outcome, error) {
	g, here := a.Guild, a.Chat()
	if !here.Group() {
		return games.Outcome{}, games.Refuse(games.T("portal.guild.private"))
	}
	if i := slices.IndexFunc(g.Chats, func(c games.Chat) bool { return c.Platform == here.Platform && c != here }); i >= 0 {
		if !in.Replace {
			return route.Confirm.Show(route.ConfirmArgs{Step: route.Rebinding}), nil
		}
		a.Announce(g.Chats[i], state.GuildNotice(games.T("portal.menu.unbound").With("guild", g.ID.Text(a))))
	}
	g.Chats = append(slices.DeleteFunc(g.Chats, func(c games.Chat) bool { return c.Platform == here.Platform }), here)
	g.Store(a)
	a.Announce(here, state.GuildNotice(games.T("portal.guild.bound").With("guild", g.ID.Text(a))))
	return route.Manage.Show(), nil
}

func unbindChats(a *state.Action, _ args.None) (games.Outcome, error) {
	a.Guild.Chats = nil
	a.Guild.Store(a)
	return route.Manage.Show(), nil
}

func renewCode(a *state.Action, _ args.None) (games.Outcome, error) {
	newCode(a.Guild, a)
	a.Refresh(invitationTopic(a.Guild.ID))
	a.Guild.Store(a)
	return games.Outcome{Place: route.Share.At(), Toast: games.T("portal.guild.recoded")}, nil
}

// invitationBinds reports whether a Join button that the player posts also binds its chat: they may bind, and the guild
// has none on this platform.
func invitationBinds(g *state.Guild, r games.Reader) bool {
	bound := slices.ContainsFunc(g.Chats, func(c games.Chat) bool { return c.Platform == r.Chat().Platform })
	return !bound && g.Find(r.Player()).Rank >= economy.Officer
}

func postInvitation(a *state.Action, _ args.None) (games.Outcome, error) {
	if !a.Chat().Group() {
		return games.Outcome{}, games.Refuse(games.T("portal.guild.private"))
	}
	a.Post(a.Chat(), route.Invitation.At(route.CodeArgs{Code: a.Guild.Code}))
	outcome := route.Guild.Show()
	if invitationBinds(a.Guild, a) {
		a.Guild.Chats = append(a.Guild.Chats, a.Chat())
		a.Guild.Store(a)
		outcome.Toast = games.T("portal.guild.bound").With("guild", a.Guild.ID.Text(a))
	}
	return outcome, nil
}
