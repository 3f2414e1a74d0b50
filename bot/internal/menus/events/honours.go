package events

import (
	"fmt"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
)

// honourKey names the title that an event's winner holds until the next of its kind for the same people.
func (e *Event) honourKey() string {
	switch {
	case e.Community != 0:
		return communityTitle(e.Kind, e.Community)
	case e.Team != 0:
		return fmt.Sprint(Kinds[e.Kind].Name, "/guild/", e.Team)
	case e.Everyone:
		return Kinds[e.Kind].Name + "/everyone"
	}
	return fmt.Sprint(Kinds[e.Kind].Name, "/friends/", e.Host)
}

func communityTitle(k Kind, id games.ChatID) string {
	return fmt.Sprint(Kinds[k].Name, "/community/", id)
}

// MoveTitles makes the titles of one community those of another, so that its next events pass them on.
func (s World) MoveTitles(from, to games.ChatID) {
	for k := range Kinds {
		honour, holder := s.RevokeHonour(communityTitle(Kind(k), from))
		honour.Key = communityTitle(Kind(k), to)
		if holder != games.Nobody && community.ChampionOf(honour.Key).Value(s) == games.Nobody {
			s.PassHonour(honour, holder)
		}
	}
}

func (s World) rewardWinner(e *Event, winner games.PlayerID) {
	if e.Community != 0 {
		s.crownIn(e, winner)
	}
	s.PassHonour(menu.Honour{Key: e.honourKey(), Text: e.Kind.Text("honour")}, winner)
	if title := e.Occasion.Title; title != "" {
		key := "occasion/" + e.honourKey()
		if e.Everyone { // only staff give a title for good, so that nobody can heap them up
			key += "/" + title
		}
		s.PassHonour(menu.Honour{Key: key, Text: games.Typed(title)}, winner)
	}
	s.Emit(games.Event{Name: WonEvent, Player: winner, Amount: e.Entrants})
}

// crownIn ends the titles of an event's kind on both sides of a link, and passes the roles on.
// A role would name a winner who hides.
func (s World) crownIn(e *Event, winner games.PlayerID) {
	roots := s.Roots(e.Community)
	if s.concealed(e, winner) || !s.IsMember(winner, roots...) {
		winner = games.Nobody
	}
	for _, id := range roots {
		s.RevokeHonour(communityTitle(e.Kind, id))
		s.ChangeRoot(id, func(r *community.Root) { s.PassRole(id, r, winner) })
	}
}
