package community

import (
	"fmt"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

// honourKey names the title that an event's winner holds until the next of its kind for the same people.
func (e *event) honourKey() string {
	switch {
	case e.Community != 0:
		return communityTitle(e.Kind, e.Community)
	case e.Team != 0:
		return fmt.Sprint(kinds[e.Kind].name, "/guild/", e.Team)
	case e.Everyone:
		return kinds[e.Kind].name + "/everyone"
	}
	return fmt.Sprint(kinds[e.Kind].name, "/friends/", e.Host)
}

func communityTitle(k kind, id games.ChatID) string {
	return fmt.Sprint(kinds[k].name, "/community/", id)
}

func championOf(key string) games.Record[games.PlayerID] {
	return games.Record[games.PlayerID]("champion/" + key)
}

// revokeHonour takes a title from its holder, and returns both.
func (s world) revokeHonour(key string) (honour menu.Honour, holder games.PlayerID) {
	holder = championOf(key).Value(s)
	championOf(key).Delete(s)
	held := menu.HonoursOf(holder).Value(s)
	i := slices.IndexFunc(held, func(h menu.Honour) bool { return h.Key == key })
	if i < 0 {
		return honour, games.Nobody
	}
	honour = held[i]
	menu.HonoursOf(holder).Put(s, slices.Delete(held, i, i+1))
	return honour, holder
}

// passHonour takes a title from its holder, and gives it to a winner.
func (s world) passHonour(honour menu.Honour, winner games.PlayerID) {
	s.revokeHonour(honour.Key)
	championOf(honour.Key).Put(s, winner)
	menu.HonoursOf(winner).Put(s, append(menu.HonoursOf(winner).Value(s), honour))
}

// moveTitles makes the titles of one community those of another, so that its next events pass them on.
func (s world) moveTitles(from, to games.ChatID) {
	for k := range kinds {
		honour, holder := s.revokeHonour(communityTitle(kind(k), from))
		if honour.Key = communityTitle(kind(k), to); holder != games.Nobody && championOf(honour.Key).Value(s) == games.Nobody {
			s.passHonour(honour, holder)
		}
	}
}

func (s world) rewardWinner(e *event, winner games.PlayerID) {
	if e.Community != 0 {
		s.crownIn(e, winner)
	}
	s.passHonour(menu.Honour{Key: e.honourKey(), Text: e.Kind.text("honour")}, winner)
	s.Emit(games.Event{Name: wonEvent, Player: winner, Amount: e.Entrants})
}

// crownIn ends the titles of an event's kind on both sides of a link, and passes the roles on.
// A role would name a winner who hides.
func (s world) crownIn(e *event, winner games.PlayerID) {
	roots := s.roots(e.Community)
	if s.concealed(e, winner) || !s.isMember(winner, roots...) {
		winner = games.Nobody
	}
	for _, id := range roots {
		s.revokeHonour(communityTitle(e.Kind, id))
		s.changeRoot(id, func(r *root) { s.passRole(id, r, winner) })
	}
}

// passRole takes a root's role from its holder, and gives it to a winner, if any. The caller stores the root.
func (s world) passRole(id games.ChatID, r *root, to games.PlayerID) {
	if r.Role.ID == "" {
		return
	}
	server := games.Chat{Platform: r.Home.Platform, ID: id}
	if r.Holder != to {
		s.GiveRole(server, r.Holder, r.Role.ID, false)
	}
	s.GiveRole(server, to, r.Role.ID, true)
	r.Holder = to
}

// rolesOf returns the roots whose role a player holds.
func (s world) rolesOf(p games.PlayerID) (roots []games.ChatID) {
	for _, id := range s.communitiesOf(p, false) {
		for _, rootID := range s.roots(id) {
			if rootOf(rootID).Value(s).Holder == p {
				roots = append(roots, rootID)
			}
		}
	}
	return roots
}

// showRoles gives a player's accounts the roles that they hold, or takes those off for a while.
func (s world) showRoles(p games.PlayerID, shown bool) {
	for _, id := range s.rolesOf(p) {
		s.GiveRole(s.rootChat(id), p, rootOf(id).Value(s).Role.ID, shown)
	}
}

// checkHolders takes each root's role from a holder who is no longer in its community.
func (s world) checkHolders(roots ...games.ChatID) {
	for _, id := range roots {
		if holder := rootOf(id).Value(s).Holder; holder != games.Nobody && !s.isMember(holder, s.roots(id)...) {
			s.changeRoot(id, func(r *root) { s.passRole(id, r, games.Nobody) })
		}
	}
}

// inheritHonours gives the player another's titles, roles and places in the hall of fame.
func (s world) inheritHonours(from games.PlayerID) {
	p := s.Player()
	for _, honour := range menu.HonoursOf(from).Value(s) {
		s.passHonour(honour, p)
	}
	for _, id := range s.rolesOf(from) {
		s.changeRoot(id, func(r *root) { r.Holder = p })
	}
	s.showRoles(p, true)
	if fame, found := hallOfFame.Get(s); found {
		for _, past := range fame {
			replacePlaced(past.Podium, from, p)
		}
		hallOfFame.Put(s, fame)
	}
}
