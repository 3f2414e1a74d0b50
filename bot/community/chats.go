package community

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// origin returns the community of the chat in which an event of a community began.
func (s world) origin(e *event) games.ChatID { return s.communityID(people.RootOf(s, e.Chats[0].ID)) }

// cardChats returns where the cards of a community's event stand: in the chat where it begins, and across the link.
func (s world) cardChats(first games.Chat, game string) []games.Chat {
	chats := []games.Chat{first}
	own := rootOf(people.RootOf(s, first.ID)).Value(s)
	if partner, linked := rootOf(own.Partner).Get(s); linked && !people.Rules(s, partner.Home).Bars(game) {
		chats = append(chats, partner.Home)
	}
	return chats
}

func (s world) listEvent(e *event, listed bool) {
	if e.Community != 0 {
		c := communityOf(e.Community).Value(s)
		c.Events = menu.Toggled(c.Events, e.ID, listed)
		communityOf(e.Community).Put(s, c)
	}
}

// eventsIn returns a community's open events.
func (s world) eventsIn(id games.ChatID) []*event {
	return s.openEvents(communityOf(id).Value(s).Events)
}

// rehome gives an event to the community that its first chat is in now.
func (s world) rehome(e *event) {
	s.listEvent(e, false)
	e.Community = s.origin(e)
	s.listEvent(e, true)
	s.save(e)
}

// unlink parts a root from its partner. Each event stays with the chat that began it, and whoever has entered plays on.
func (s world) unlink(rootID games.ChatID) {
	id := s.communityID(rootID)
	roots, shared := s.roots(id), communityOf(id).Value(s)
	if len(roots) == 1 {
		return
	}
	for _, each := range roots {
		s.changeRoot(each, func(r *root) { r.Partner, r.Second = 0, false })
	}
	second := communityOf(roots[1]).Value(s)
	second.Played = shared.Played
	communityOf(roots[1]).Put(s, second)
	for _, e := range s.openEvents(shared.Events) {
		e.note(games.T("event.log.unlinked"))
		s.rehome(e)
	}
	s.checkHolders(roots...)
}

// adopt gives a server all that one of its channels had while the bot was there only through a user's install.
func (s world) adopt(channel games.ChatID, old root, server games.ChatID) {
	if rootOf(server).Value(s).Partner != 0 {
		s.unlink(channel)
		old.Partner = 0
	}
	events := slices.Concat(s.eventsIn(s.communityID(channel)), s.eventsIn(s.communityID(server)))
	r, found := rootOf(server).Get(s)
	if !found {
		r = old
	}
	if old.Partner != 0 {
		r.Partner, r.Second = old.Partner, old.Second
		s.changeRoot(old.Partner, func(partner *root) { partner.Partner = server })
	}
	rootOf(server).Put(s, r)
	rootOf(channel).Delete(s)
	for _, m := range s.membersOfRoot(channel) {
		memberOf(channel, m.Player).Delete(s)
		s.changeBelonging(m.Player, func(b *belonging) { b.Roots = menu.Toggled(b.Roots, channel, false) })
		s.join(server, m)
	}
	if c, had := communityOf(channel).Get(s); had && s.Get(string(communityOf(server))) == nil {
		c.Events = nil
		communityOf(server).Put(s, c)
	}
	s.moveTitles(channel, s.communityID(server))
	for _, e := range events {
		s.rehome(e)
		if e.Chats[0].ID == channel {
			s.Repost(e.Chats[0], e.topic(), e.card()) // only now can the bot keep a card up to date there
		}
	}
	communityOf(channel).Delete(s)
}

func (s world) reachable(chat games.Chat) bool { return !people.GroupOf(chat.ID).Value(s).Unreachable }

// Lost implements menu.Communities. Cards move to the chat for news. If that is the one, they wait for the next tap in the root.
func (m events) Lost(w menu.World) {
	s := m.in(w)
	rootID, id := s.here()
	r, found := rootOf(rootID).Get(s)
	if !found {
		return
	}
	if s.reachable(r.Home) {
		s.moveCards(rootID, r.Home)
		return
	}
	r.Homeless = true
	if today := games.DayOf(s.Now()); r.Warned < today {
		r.Warned = today
		told := false
		for _, e := range s.eventsIn(id) {
			if slices.ContainsFunc(e.Chats, func(chat games.Chat) bool { return chat.ID == s.Chat().ID }) {
				s.notify(e, e.Host, games.T("event.notice.nocard").With("event", e.Title))
				told = told || e.Host == r.Keeper
			}
		}
		if !told {
			s.Notify(r.Keeper, games.Notice{Text: games.T("event.notice.nonews"), Label: games.T("event.button.events")})
		}
	}
	rootOf(rootID).Put(s, r)
}

// settleHere makes the chat the home of a root that has lost its own.
func (s world) settleHere(rootID games.ChatID, r root) {
	moved := r.Home.ID != s.Chat().ID
	if moved {
		r.Home = s.Chat()
		s.Announce(r.Home, games.Notice{Text: games.T("event.notice.moved"), Label: games.T("event.button.events")})
	}
	r.Homeless = false
	rootOf(rootID).Put(s, r)
	s.moveCards(rootID, r.Home)
}

// moveCards posts each card that stood in a lost chat of a root in another.
func (s world) moveCards(rootID games.ChatID, to games.Chat) {
	for _, e := range s.eventsIn(s.communityID(rootID)) {
		for i, chat := range e.Chats {
			if people.RootOf(s, chat.ID) == rootID && !s.reachable(chat) {
				e.Chats[i] = to
				s.Repost(to, e.topic(), e.card())
			}
		}
		s.save(e)
	}
}
