package events

import (
	"slices"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

// awaitsPodium asks whether an event's winners are still in its chats, and reports whether an answer is still to come.
func (s World) awaitsPodium(e *Event, podium []community.Placing) (awaited bool) {
	if e.Community == 0 {
		return false
	}
	for _, placed := range podium {
		for _, rootID := range s.rootsOf(e) {
			if m, found := community.MemberOf(rootID, placed.Player).Get(s); found && s.Ask(rootID, m, e.Closed, true) {
				awaited = true
			}
		}
	}
	return awaited
}

// Doubts returns the groups and servers in which the player must be for a command. Whoever enters or hosts a
// community's event is asked about first.
func (s World) Doubts(c games.Command) (roots []games.Chat) {
	p := s.Player()
	here, id := s.Here()
	var ids []games.ChatID
	if enters := c.Verb == TakePart.Verb(); c.Verb == StartEvent.Verb() && id != 0 {
		ids = s.Roots(id)
	} else if enters || runs(c.Verb) {
		e := EventOf(args.Decode[games.ContestID](c.Args)).Value(s)
		if e.Community != 0 && (enters && !s.Entered(&e, p) || !enters && p == e.Host) {
			ids = s.Roots(e.Community)
		}
	}
	if slices.Contains(ids, here) {
		if here != s.Chat().ID {
			return nil // only a server's members can tap in its channels, but anybody can in a public group
		}
		roots = append(roots, s.RootChat(here))
	}
	for _, rootID := range ids {
		if rootID != here && s.IsMember(p, rootID) {
			roots = append(roots, s.RootChat(rootID))
		}
	}
	return roots
}
