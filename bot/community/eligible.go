package community

import (
	"slices"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// ranks reports whether a player's results count at all. Every table, podium and prize here asks it.
func (s world) ranks(p games.PlayerID) bool {
	player, found := people.Of(p).Get(s)
	return found && !player.Banned(s.Now())
}

// isMember reports whether a player is in one of some roots.
func (s world) isMember(p games.PlayerID, roots ...games.ChatID) bool {
	return slices.ContainsFunc(roots, func(id games.ChatID) bool { return s.Get(string(memberOf(id, p))) != nil })
}

// rootsOf returns the roots of an event's community, and those that have its card. They differ once two chats are unlinked.
func (s world) rootsOf(e *event) (roots []games.ChatID) {
	if e.Community != 0 {
		roots = s.roots(e.Community)
	}
	for _, chat := range e.Chats {
		if id := people.RootOf(s, chat.ID); !slices.Contains(roots, id) {
			roots = append(roots, id)
		}
	}
	return roots
}

// belongs reports whether a player is among those for whom an event is held.
func (s world) belongs(e *event, p games.PlayerID) bool {
	switch {
	case e.Community != 0:
		return s.isMember(p, s.rootsOf(e)...)
	case e.Team != 0:
		team, _ := s.team(p)
		return team.ID == e.Team
	}
	return true
}

// counts reports whether a player can score in an event, and win it.
func (s world) counts(e *event, p games.PlayerID) bool {
	return s.entered(e, p) && s.ranks(p) && s.belongs(e, p)
}

// concealed reports whether an event is not to name a player.
// Members are in a siege without joining, so it honours their wish to hide.
func (s world) concealed(e *event, p games.PlayerID) bool {
	return e.Siege != nil && e.Community != 0 && s.hidden(p, s.rootsOf(e)...)
}

// nameIn returns a player's name as an event shows it.
func (s world) nameIn(e *event, p games.PlayerID) games.Text {
	if p != s.Player() && s.concealed(e, p) {
		return games.T("event.card.hidden")
	}
	return shortName(p)
}

// knownHere reports whether the chat as a whole may learn of an event.
func (s world) knownHere(e *event) bool {
	rootID, _ := s.here()
	return rootID == 0 || s.Player() == games.Nobody || e.Everyone || slices.Contains(s.rootsOf(e), rootID)
}
