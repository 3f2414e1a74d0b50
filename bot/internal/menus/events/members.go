package events

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// origin returns the community of the chat in which an event of a community began.
func (s World) origin(e *Event) games.ChatID { return s.CommunityID(people.RootOf(s, e.Chats[0].ID)) }

// cardChats returns where the cards of a community's event stand: in the chat where it begins, and across the link.
func (s World) cardChats(first games.Chat, game string) []games.Chat {
	chats := []games.Chat{first}
	own := community.RootOf(people.RootOf(s, first.ID)).Value(s)
	if partner, linked := community.RootOf(own.Partner).Get(s); linked && !people.Rules(s, partner.Home).Bars(game) {
		chats = append(chats, partner.Home)
	}
	return chats
}

func (s World) listEvent(e *Event, listed bool) {
	if e.Community != 0 {
		c := community.SharedOf(e.Community).Value(s)
		c.Events = menu.Toggled(c.Events, e.ID, listed)
		community.SharedOf(e.Community).Put(s, c)
	}
}

// EventsIn returns a community's open events.
func (s World) EventsIn(id games.ChatID) []*Event {
	return s.OpenEvents(community.SharedOf(id).Value(s).Events)
}

// Rehome gives an event to the community that its first chat is in now.
func (s World) Rehome(e *Event) {
	s.listEvent(e, false)
	e.Community = s.origin(e)
	s.listEvent(e, true)
	s.Save(e)
}

// MoveCards posts each card that stood in a lost chat of a root in another.
func (s World) MoveCards(rootID games.ChatID, to games.Chat) {
	for _, e := range s.EventsIn(s.CommunityID(rootID)) {
		for i, chat := range e.Chats {
			if people.RootOf(s, chat.ID) == rootID && !s.Reachable(chat) {
				e.Chats[i] = to
				s.Repost(to, e.Topic(), e.Card())
			}
		}
		s.Save(e)
	}
}

// InheritEntry gives the player the part in an event that an account had before it was linked to theirs.
func (s World) InheritEntry(e *Event, from games.PlayerID) error {
	p := s.Player()
	if e.Host == from {
		e.Host = p
	}
	entry, entered := e.Entry(from).Get(s)
	if _, both := e.Entry(p).Get(s); !entered || both || e.Cup != nil && slices.Contains(e.Cup.Seeds, p) {
		return nil
	}
	entry.Player = p
	e.Entry(from).Delete(s)
	e.Entry(p).Put(s, entry)
	if result, scored := e.Standings().Result(s, from); scored {
		result.Member = p
		e.Standings().Remove(s, from)
		e.Standings().Set(s, result)
	}
	community.ReplacePlaced(e.Podium, from, p)
	if e.Cup == nil {
		return nil
	}
	if i := slices.Index(e.Cup.CheckedIn, from); i >= 0 {
		e.Cup.CheckedIn[i] = p
	}
	e.Cup.Replace(from, p)
	// A match in which they have moved is progress, which they have agreed to lose. One that has only begun is played afresh.
	pair := e.Cup.PairOf(p)
	if pair == nil || !pair.Live() || s.Played(from) {
		return nil
	}
	if _, err := s.stopMatch(e, pair); err != nil {
		return err
	}
	pair.Await(s.Now().Add(readyTime))
	s.notifyPair(e, pair)
	return s.advance(e)
}
