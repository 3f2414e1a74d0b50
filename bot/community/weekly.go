package community

import (
	"slices"
	"time"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
)

// nextWeek returns the first time after now that is whole weeks after an event began, by the clock on the wall.
func (s world) nextWeek(e *event) time.Time {
	next := e.Began.In(s.Now().Location()).AddDate(0, 0, 7)
	for next.Before(s.Now().Add(-day)) { // a week's event that ran a little over still repeats at once
		next = next.AddDate(0, 0, 7)
	}
	return next
}

func (s world) scheduleRepeat(e *event) {
	if e.Weekly {
		s.Set(e.timer(repeat, later(s.nextWeek(e), s.Now())))
	}
}

// repeat starts a weekly event anew, without a pot, since nobody is charged unasked.
func (s world) repeat(old *event) error {
	team, _ := s.team(old.Host)
	e := &event{
		Kind: old.Kind, Game: old.Game, Title: old.Title, Host: old.Host, Community: old.Community, Team: old.Team, Everyone: old.Everyone, Chats: old.Chats,
		Length: old.Length, Weekly: true, Missed: old.Missed,
	}
	old.Weekly = false
	s.save(old)
	_, hosted := s.hosted.named(e.Game)
	if e.Host == games.Nobody || s.Banned(e.Host) || e.Team != 0 && (team.ID != e.Team || !team.Officer) || !hosted && e.Game != "" {
		return nil
	}
	if e.Community != 0 {
		e.Community = s.communityID(e.Community)
		e.Chats = slices.DeleteFunc(e.Chats, func(chat games.Chat) bool { return s.communityID(people.RootOf(s, chat.ID)) != e.Community })
	}
	if refusal := s.crowded(e); !refusal.IsZero() {
		s.notify(old, e.Host, games.T("event.notice.unrepeated").With("event", e.Title).With("why", refusal))
		return nil
	}
	if old.Code != 0 {
		e.Code = typed.NewCode(s.Seed())
	}
	s.open(e)
	s.save(e)
	if e.Code != 0 {
		for _, p := range append(slices.DeleteFunc(s.entrants(old), func(p games.PlayerID) bool { return p == e.Host }), e.Host) {
			s.notify(e, p, e.invitation())
		}
	}
	return nil
}
