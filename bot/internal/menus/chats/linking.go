package chats

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/menus/seasons"
	"gatehouse/games"
	"gatehouse/games/kit/race"
)

// inheritHonours gives the player another's titles, roles and places in the hall of fame.
func (s world) inheritHonours(from games.PlayerID) {
	p := s.Player()
	for _, honour := range menu.HonoursOf(from).Value(s) {
		s.PassHonour(honour, p)
	}
	for _, id := range s.RolesOf(from) {
		s.ChangeRoot(id, func(r *community.Root) { r.Holder = p })
	}
	s.ShowRoles(p, true)
	seasons.Inherit(s, from)
}

// Inherit implements menu.Communities. Where both players are in an event, the entry of the one who stays counts.
func (m chats) Inherit(w menu.World, from games.PlayerID) error {
	s, p := m.in(w), w.Player()
	theirs := community.BelongingOf(from).Value(s)
	for _, rootID := range theirs.Roots {
		own := community.MemberOf(rootID, from).Value(s)
		own.Player = p
		s.Join(rootID, own)
	}
	s.ChangeBelonging(p, func(b *community.Belonging) {
		b.Hid = append(b.Hid, theirs.Hid...)
		for _, tried := range theirs.Challenges {
			if b.Challenge(tried.Contest) == nil {
				b.Challenges = append(b.Challenges, tried)
			}
		}
	})
	for _, h := range s.Games {
		race.Inherit(s, h.Name, from)
	}
	for _, id := range theirs.Events {
		if e, found := events.EventOf(id).Get(s); found {
			if err := events.In(s.World).InheritEntry(&e, from); err != nil {
				return err
			}
			events.In(s.World).NoteEvent(p, &e)
			events.In(s.World).Save(&e)
		}
	}
	s.inheritHonours(from)
	return nil
}

// Unlink implements menu.Communities. The account takes its chats with it, and leaves its roles behind.
func (m chats) Unlink(w menu.World, platform games.Platform) error {
	s, p := m.in(w), w.Player()
	for _, rootID := range s.RolesOf(p) {
		if r := community.RootOf(rootID).Value(s); r.Home.Platform == platform {
			s.GiveRole(s.RootChat(rootID), p, r.Role.ID, false)
		}
	}
	for _, rootID := range community.BelongingOf(p).Value(s).Roots {
		if s.RootChat(rootID).Platform != platform {
			continue
		}
		if err := s.leave(rootID, p); err != nil {
			return err
		}
	}
	return nil
}
