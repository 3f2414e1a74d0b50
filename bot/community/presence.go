package community

import (
	"fmt"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

const (
	// lapseDays is how long after their last tap there somebody stays a member, where the platform will not say.
	lapseDays = 30
	// askEvery spaces the questions about a member who scores from elsewhere.
	askEvery = time.Hour
	// A day's roll call asks about rollSize members of a root. The first comes firstRoll after the tap that ends a quiet time.
	rollSize, firstRoll = 200, time.Minute
)

// rootChat returns a root as the engine names it.
func (s world) rootChat(id games.ChatID) games.Chat {
	return games.Chat{Platform: rootOf(id).Value(s).Home.Platform, ID: id}
}

// ask has a platform asked about a member, unless it has been since a moment. It reports whether the answer is still to come.
func (s world) ask(rootID games.ChatID, m member, since time.Time, urgent bool) (awaited bool) {
	if !m.Answered.Before(since) {
		return false
	}
	if m.Asked.Before(since) {
		if !s.AskMember(s.rootChat(rootID), m.Player, urgent) {
			return false
		}
		m.Asked = s.Clock()
		memberOf(rootID, m.Player).Put(s, m)
	}
	return true
}

// askAbout asks whether a player who has scored is still in their other chats.
func (s world) askAbout(p games.PlayerID) {
	here, _ := s.here()
	for _, rootID := range belongingOf(p).Value(s).Roots {
		if m, found := memberOf(rootID, p).Get(s); found && (rootID != here || p != s.Player()) {
			s.ask(rootID, m, s.Now().Add(-askEvery), false)
		}
	}
}

// awaitsPodium asks whether an event's winners are still in its chats, and reports whether an answer is still to come.
func (s world) awaitsPodium(e *event, podium []placing) (awaited bool) {
	if e.Community == 0 {
		return false
	}
	for _, placed := range podium {
		for _, rootID := range s.rootsOf(e) {
			if m, found := memberOf(rootID, placed.Player).Get(s); found && s.ask(rootID, m, e.Closed, true) {
				awaited = true
			}
		}
	}
	return awaited
}

// planRoll sets a root's next roll call, unless one waits.
func (s world) planRoll(rootID games.ChatID, in time.Duration) {
	name := fmt.Sprint(rollCall, "/", rootID)
	if _, waits := s.Due(name); !waits {
		s.Set(games.Timer{Name: name, Verb: rollCall, Args: games.Args{int(rootID)}, At: s.Clock().Add(in)})
	}
}

// callRoll asks about the members of a root who were heard of longest ago. It comes again daily while somebody plays there.
func (s world) callRoll(rootID games.ChatID) {
	yesterday := games.DayOf(s.Now()) - 1
	unheard := slices.DeleteFunc(s.membersOfRoot(rootID), func(m member) bool { return m.Seen >= yesterday })
	slices.SortStableFunc(unheard, func(a, b member) int { return a.Asked.Compare(b.Asked) })
	for _, m := range unheard[:min(len(unheard), rollSize)] {
		s.ask(rootID, m, s.Now().Add(-askEvery), false)
	}
	if s.lively(s.communityID(rootID), idleDays) {
		s.planRoll(rootID, day)
	}
}

// Doubts implements menu.Communities. Whoever enters or hosts a community's event is asked about first.
func (m events) Doubts(w menu.World, c games.Command) (roots []games.Chat) {
	s, p := m.in(w), w.Player()
	here, id := s.here()
	var ids []games.ChatID
	if c.Verb == startEvent && id != 0 {
		ids = s.roots(id)
	} else if c.Verb == takePart || slices.Contains(hostVerbs, c.Verb) {
		e := eventOf(games.ContestID(c.Args.At(0))).Value(s)
		if e.Community != 0 && (c.Verb == takePart && !s.entered(&e, p) || c.Verb != takePart && p == e.Host) {
			ids = s.roots(e.Community)
		}
	}
	if slices.Contains(ids, here) {
		if here != s.Chat().ID {
			return nil // only a server's members can tap in its channels, but anybody can in a public group
		}
		roots = append(roots, s.rootChat(here))
	}
	for _, rootID := range ids {
		if rootID != here && s.isMember(p, rootID) {
			roots = append(roots, s.rootChat(rootID))
		}
	}
	return roots
}

// Answer implements menu.Communities.
func (m events) Answer(w menu.World, rootID games.ChatID, presence menu.Presence) error {
	s, p := m.in(w), w.Player()
	own, found := memberOf(rootID, p).Get(s)
	if !found {
		return nil
	}
	if presence == menu.Absent || presence == menu.Untold && own.Seen < games.DayOf(s.Now())-lapseDays {
		return s.leave(rootID, p)
	}
	own.Answered = s.Now()
	memberOf(rootID, p).Put(s, own)
	return s.changeEventsOf(p, func(*event) (bool, error) { return false, nil })
}

// leave ends a player's membership of a root, and every right that came from it.
func (s world) leave(rootID games.ChatID, p games.PlayerID) error {
	hid := memberOf(rootID, p).Value(s).Hidden
	memberOf(rootID, p).Delete(s)
	s.changeBelonging(p, func(b *belonging) {
		b.Roots = menu.Toggled(b.Roots, rootID, false)
		b.Hid = menu.Toggled(b.Hid, rootID, hid)
		b.Hid = b.Hid[max(0, len(b.Hid)-maxCommunities):]
	})
	if offered := offerOf(offeredBy(p).Value(s)); offered.Value(s).Root == rootID {
		offered.Delete(s)
	}
	s.changeRoot(rootID, func(r *root) {
		if r.Keeper == p {
			r.Keeper = games.Nobody
		}
	})
	s.checkHolders(s.roots(rootID)...)
	s.checkRecords(s.communityID(rootID), p)
	return s.changeEventsOf(p, func(e *event) (bool, error) {
		if !s.entered(e, p) || s.belongs(e, p) {
			return false, nil
		}
		s.notify(e, p, games.T("event.notice.left").With("event", e.Title))
		return true, s.withdraw(e, p)
	})
}
