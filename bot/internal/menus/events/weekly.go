package events

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
)

const (
	week = 7 * day
	// missedLimit is how many weeks in a row a weekly event comes to nothing before it stops.
	missedLimit = 2
	// deadDays is how long after the last tap in a community its weekly events stop.
	deadDays = 14
)

// slotAfter returns the first time after a moment that is whole weeks after the first of an event began,
// by the clock on the wall.
func (s World) slotAfter(e *Event, moment time.Time) time.Time {
	zone := s.Zone()
	first := cmp.Or(e.First, e.Began).In(zone)
	_, offset := first.Zone()
	for wall := first.UTC().Add(time.Duration(offset)*time.Second + week); ; wall = wall.Add(week) {
		if slot := games.WallTime(wall, zone); slot.After(moment) {
			return slot
		}
	}
}

// scheduleRepeat sets the timer of a weekly event that has just ended.
func (s World) scheduleRepeat(e *Event) {
	if !e.Weekly {
		return
	}
	if e.Missed >= missedLimit {
		s.stopRepeating(e, games.T("event.why.idle"))
		return
	}
	after := s.Now()
	if e.Length+e.Extended >= week-day {
		after = later(after.Add(-day), e.Began) // a week's event that has run a little over repeats at once
	}
	s.Set(e.timer(repeat, later(s.slotAfter(e, after), s.Now())))
}

func (s World) stopRepeating(e *Event, why games.Text) {
	e.Weekly = false
	s.NotifyOf(e, e.Host, games.T("event.notice.stopped").With("event", e.Title).With("why", why))
}

// successor returns the next of a weekly event, for the chats that its people have now.
// It has no pot, since nobody is charged unasked.
func (s World) successor(old *Event) *Event {
	e := &Event{
		Kind: old.Kind, Game: old.Game, Title: old.Title, Host: old.Host, Team: old.Team, Everyone: old.Everyone,
		Occasion: Occasion{Name: old.Occasion.Name, About: old.Occasion.About, Title: old.Occasion.Title},
		Length:   old.Length, Weekly: true, Missed: old.Missed, First: cmp.Or(old.First, old.Began),
	}
	switch {
	case old.Community != 0:
		first := old.Chats[0]
		if !s.Reachable(first) {
			first = community.RootOf(people.RootOf(s, first.ID)).Value(s).Home
		}
		e.Community, e.Chats = s.origin(old), s.cardChats(first, e.Game)
	case old.Team != 0:
		team, _ := s.Team(e.Host)
		e.Chats = team.Chats
	case old.Code != 0:
		e.Code = typed.NewCode(s.Seed())
	}
	return e
}

// whyStop returns what ends a weekly event for good, if anything.
func (s World) whyStop(e *Event) games.Text {
	hosts := func(c people.Contact) bool { return hostsForAll(s.RoleOf(c.Account)) }
	switch team, _ := s.Team(e.Host); {
	case !s.Ranks(e.Host), !s.Belongs(e, e.Host), e.Team != 0 && !team.Officer,
		e.Everyone && !slices.ContainsFunc(people.Of(e.Host).Value(s).Contacts, hosts),
		e.Occasion.worded() && !s.Denied(e.Host, games.FreeText).IsZero():
		return games.T("event.why.hostless")
	case e.Community != 0 && (!s.Lively(e.Community, deadDays) || !s.Reachable(e.Chats[0])):
		return games.T("event.why.idle")
	}
	return games.Text{}
}

// whySkip returns what keeps a weekly event from starting this week, if anything.
func (s World) whySkip(e *Event) games.Text {
	_, hosted := s.Games.Named(e.Game)
	off := slices.Contains(menu.ReadSwitches(s).Off, e.Game)
	barred := e.Community != 0 && people.Rules(s, e.Chats[0]).Bars(e.Game)
	if e.Game != "" && (off || barred || !hosted) {
		return games.T("event.why.barred")
	}
	return s.crowded(e)
}

// repeat starts a weekly event anew.
func (s World) repeat(old *Event) {
	if !old.Weekly {
		return
	}
	defer s.Save(old)
	e := s.successor(old)
	if why := s.whyStop(e); !why.IsZero() {
		s.stopRepeating(old, why)
		return
	}
	if why := s.whySkip(e); !why.IsZero() {
		if old.Missed++; old.Missed >= missedLimit {
			s.stopRepeating(old, why)
			return
		}
		s.NotifyOf(old, e.Host, games.T("event.notice.unrepeated").With("event", e.Title).With("why", why))
		s.Set(old.timer(repeat, s.slotAfter(old, s.Now())))
		return
	}
	old.Weekly = false
	s.open(e)
	s.Save(e)
	if e.Code != 0 {
		for _, p := range menu.Toggled(s.entrants(old), e.Host, true) {
			s.NotifyOf(e, p, e.invitation())
		}
	}
}
