package community

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/race"
)

// Inherit implements menu.Communities. Where both players are in an event, the entry of the one who stays counts.
func (m events) Inherit(w menu.World, from games.PlayerID) error {
	s, p := m.in(w), w.Player()
	theirs := belongingOf(from).Value(s)
	for _, rootID := range theirs.Roots {
		own := memberOf(rootID, from).Value(s)
		own.Player = p
		s.join(rootID, own)
	}
	s.changeBelonging(p, func(b *belonging) {
		b.Hid = append(b.Hid, theirs.Hid...)
		for _, tried := range theirs.Challenges {
			if b.challenge(tried.Contest) == nil {
				b.Challenges = append(b.Challenges, tried)
			}
		}
	})
	for _, h := range s.hosted {
		race.Inherit(s, h.name, from)
	}
	for _, id := range theirs.Events {
		if e, found := eventOf(id).Get(s); found {
			if err := s.inheritEntry(&e, from); err != nil {
				return err
			}
			s.noteEvent(p, &e)
			s.save(&e)
		}
	}
	s.inheritHonours(from)
	return nil
}

func (s world) inheritEntry(e *event, from games.PlayerID) error {
	p := s.Player()
	if e.Host == from {
		e.Host = p
	}
	entry, entered := e.entrant(from).Get(s)
	if _, both := e.entrant(p).Get(s); !entered || both || e.Cup != nil && slices.Contains(e.Cup.Seeds, p) {
		return nil
	}
	entry.Player = p
	e.entrant(from).Delete(s)
	e.entrant(p).Put(s, entry)
	if result, scored := e.standings().Result(s, from); scored {
		result.Member = p
		e.standings().Remove(s, from)
		e.standings().Set(s, result)
	}
	replacePlaced(e.Podium, from, p)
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

func replacePlaced(podium []placing, from, to games.PlayerID) {
	for i := range podium {
		if podium[i].Player == from {
			podium[i].Player = to
		}
	}
}

// Unlink implements menu.Communities. The account takes its chats with it, and leaves its roles behind.
func (m events) Unlink(w menu.World, platform games.Platform) error {
	s, p := m.in(w), w.Player()
	for _, rootID := range s.rolesOf(p) {
		if r := rootOf(rootID).Value(s); r.Home.Platform == platform {
			s.GiveRole(s.rootChat(rootID), p, r.Role.ID, false)
		}
	}
	for _, rootID := range belongingOf(p).Value(s).Roots {
		if s.rootChat(rootID).Platform != platform {
			continue
		}
		if err := s.leave(rootID, p); err != nil {
			return err
		}
	}
	return nil
}
