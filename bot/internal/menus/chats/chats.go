package chats

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/games"
)

// unlink parts a root from its partner. Each event stays with the chat that began it, and whoever has entered plays on.
func (s world) unlink(rootID games.ChatID) {
	id := s.CommunityID(rootID)
	roots, shared := s.Roots(id), community.SharedOf(id).Value(s)
	if len(roots) == 1 {
		return
	}
	for _, each := range roots {
		s.ChangeRoot(each, func(r *community.Root) { r.Partner, r.Second = 0, false })
	}
	second := community.SharedOf(roots[1]).Value(s)
	second.Played = shared.Played
	community.SharedOf(roots[1]).Put(s, second)
	for _, e := range events.In(s.World).OpenEvents(shared.Events) {
		e.Note(games.T("event.log.unlinked"))
		events.In(s.World).Rehome(e)
	}
	s.CheckHolders(roots...)
}

// adopt gives a server all that one of its channels had while the bot was there only through a user's install.
func (s world) adopt(channel games.ChatID, old community.Root, server games.ChatID) {
	if community.RootOf(server).Value(s).Partner != 0 {
		s.unlink(channel)
		old.Partner = 0
	}
	open := slices.Concat(events.In(s.World).EventsIn(s.CommunityID(channel)), events.In(s.World).EventsIn(s.CommunityID(server)))
	r, found := community.RootOf(server).Get(s)
	if !found {
		r = old
	}
	if old.Partner != 0 {
		r.Partner, r.Second = old.Partner, old.Second
		s.ChangeRoot(old.Partner, func(partner *community.Root) { partner.Partner = server })
	}
	community.RootOf(server).Put(s, r)
	community.RootOf(channel).Delete(s)
	for _, m := range s.MembersOfRoot(channel) {
		community.MemberOf(channel, m.Player).Delete(s)
		s.ChangeBelonging(m.Player, func(b *community.Belonging) { b.Roots = menu.Toggled(b.Roots, channel, false) })
		s.Join(server, m)
	}
	if c, had := community.SharedOf(channel).Get(s); had && s.Get(string(community.SharedOf(server))) == nil {
		c.Events = nil
		community.SharedOf(server).Put(s, c)
	}
	events.In(s.World).MoveTitles(channel, s.CommunityID(server))
	for _, e := range open {
		events.In(s.World).Rehome(e)
		if e.Chats[0].ID == channel {
			s.Repost(e.Chats[0], e.Topic(), e.Card()) // only now can the bot keep a card up to date there
		}
	}
	community.SharedOf(channel).Delete(s)
}

// Lost implements menu.Communities. Cards move to the chat for news. If that is the one, they wait for the next tap in the root.
func (m chats) Lost(w menu.World) {
	s := m.in(w)
	rootID, id := s.Here()
	r, found := community.RootOf(rootID).Get(s)
	if !found {
		return
	}
	if s.Reachable(r.Home) {
		events.In(s.World).MoveCards(rootID, r.Home)
		return
	}
	r.Homeless = true
	if today := games.DayOf(s.Now()); r.Warned < today {
		r.Warned = today
		told := false
		for _, e := range events.In(s.World).EventsIn(id) {
			if slices.ContainsFunc(e.Chats, func(chat games.Chat) bool { return chat.ID == s.Chat().ID }) {
				events.In(s.World).NotifyOf(e, e.Host, games.T("event.notice.nocard").With("event", e.Title))
				told = told || e.Host == r.Keeper
			}
		}
		if !told {
			s.Notify(r.Keeper, games.Notice{Text: games.T("event.notice.nonews"), Label: games.T("event.button.events")})
		}
	}
	community.RootOf(rootID).Put(s, r)
}

// settleHere makes the chat the home of a root that has lost its own.
func (s world) settleHere(rootID games.ChatID, r community.Root) {
	moved := r.Home.ID != s.Chat().ID
	if moved {
		r.Home = s.Chat()
		s.Announce(r.Home, games.Notice{Text: games.T("event.notice.moved"), Label: games.T("event.button.events")})
	}
	r.Homeless = false
	community.RootOf(rootID).Put(s, r)
	events.In(s.World).MoveCards(rootID, r.Home)
}
