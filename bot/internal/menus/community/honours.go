package community

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

// ChampionOf returns the record of who holds a title.
func ChampionOf(key string) games.Record[games.PlayerID] {
	return games.Record[games.PlayerID]("champion/" + key)
}

// RevokeHonour takes a title from its holder, and returns both.
func (s World) RevokeHonour(key string) (honour menu.Honour, holder games.PlayerID) {
	holder = ChampionOf(key).Value(s)
	ChampionOf(key).Delete(s)
	held := menu.HonoursOf(holder).Value(s)
	i := slices.IndexFunc(held, func(h menu.Honour) bool { return h.Key == key })
	if i < 0 {
		return honour, games.Nobody
	}
	honour = held[i]
	menu.HonoursOf(holder).Put(s, slices.Delete(held, i, i+1))
	return honour, holder
}

// PassHonour takes a title from its holder, and gives it to a winner.
func (s World) PassHonour(honour menu.Honour, winner games.PlayerID) {
	s.RevokeHonour(honour.Key)
	ChampionOf(honour.Key).Put(s, winner)
	menu.HonoursOf(winner).Put(s, append(menu.HonoursOf(winner).Value(s), honour))
}

// PassRole takes a root's role from its holder, and gives it to a winner, if any. The caller stores the root.
func (s World) PassRole(id games.ChatID, r *Root, to games.PlayerID) {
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

// RolesOf returns the roots whose role a player holds.
func (s World) RolesOf(p games.PlayerID) (roots []games.ChatID) {
	for _, id := range s.CommunitiesOf(p, false) {
		for _, rootID := range s.Roots(id) {
			if RootOf(rootID).Value(s).Holder == p {
				roots = append(roots, rootID)
			}
		}
	}
	return roots
}

// ShowRoles gives a player's accounts the roles that they hold, or takes those off for a while.
func (s World) ShowRoles(p games.PlayerID, shown bool) {
	for _, id := range s.RolesOf(p) {
		s.GiveRole(s.RootChat(id), p, RootOf(id).Value(s).Role.ID, shown)
	}
}

// CheckHolders takes each root's role from a holder who is no longer in its community.
func (s World) CheckHolders(roots ...games.ChatID) {
	for _, id := range roots {
		if holder := RootOf(id).Value(s).Holder; holder != games.Nobody && !s.IsMember(holder, s.Roots(id)...) {
			s.ChangeRoot(id, func(r *Root) { s.PassRole(id, r, games.Nobody) })
		}
	}
}
