package events

import (
	"slices"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// rootsOf returns the roots of an event's community, and those that have its card. They differ once two chats are unlinked.
func (s World) rootsOf(e *Event) (roots []games.ChatID) {
	if e.Community != 0 {
		roots = s.Roots(e.Community)
	}
	for _, chat := range e.Chats {
		if id := people.RootOf(s, chat.ID); !slices.Contains(roots, id) {
			roots = append(roots, id)
		}
	}
	return roots
}

// Belongs reports whether a player is among those for whom an event is held.
func (s World) Belongs(e *Event, p games.PlayerID) bool {
	switch {
	case e.Community != 0:
		return s.IsMember(p, s.rootsOf(e)...)
	case e.Team != 0:
		team, _ := s.Team(p)
		return team.ID == e.Team
	}
	return true
}

// counts reports whether a player can score in an event, and win it.
func (s World) counts(e *Event, p games.PlayerID) bool {
	return s.Entered(e, p) && s.Ranks(p) && s.Belongs(e, p)
}

// concealed reports whether an event is not to name a player.
// Members are in a siege without joining, so it honours their wish to hide.
func (s World) concealed(e *Event, p games.PlayerID) bool {
	return e.Siege != nil && e.Community != 0 && s.Hidden(p, s.rootsOf(e)...)
}

// nameIn returns a player's name as an event shows it.
func (s World) nameIn(e *Event, p games.PlayerID) games.Text {
	if p != s.Player() && s.concealed(e, p) {
		return games.T("event.card.hidden")
	}
	return community.ShortName(p)
}

// KnownHere reports whether the chat as a whole may learn of an event.
func (s World) KnownHere(e *Event) bool {
	rootID, _ := s.Here()
	return rootID == 0 || s.Player() == games.Nobody || e.Everyone || slices.Contains(s.rootsOf(e), rootID)
}
