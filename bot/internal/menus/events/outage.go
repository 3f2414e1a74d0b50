package events

import (
	"cmp"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

const (
	// Grace is the least that is left of a deadline after an outage.
	Grace = 3 * time.Minute
	// longGrace is the least if play was to end during the outage itself.
	longGrace = 15 * time.Minute
	// An open event looks at the clock so many times in its length, to know when an outage began.
	looks, shortestLook = 120, 30 * time.Second
	// LongestLook is the longest wait between two such looks.
	LongestLook = 10 * time.Minute
)

// nextLook returns when an open event is to look for an outage.
func (e *Event) nextLook() time.Time {
	return e.Watched.Add(min(max(e.Length/looks, shortestLook), LongestLook))
}

// makeUp gives an event back the time since its last look in which it could not be played, and reports whether there was any.
func (s World) makeUp(e *Event) bool {
	switches, since := menu.ReadSwitches(s), cmp.Or(e.Watched, s.Now())
	e.Watched = s.Clock()
	switch resumed := switches.Resumed; {
	case switches.Closed(e.Game):
		e.postpone(e.Watched.Sub(since), e.Watched.Add(Grace))
	case resumed.After(s.Now()) && resumed.After(since):
		least := Grace
		if e.Phase == playing && e.Ends.Before(resumed) {
			least = longGrace
		}
		e.postpone(resumed.Sub(since), resumed.Add(least))
	case !e.Ends.After(s.Now()) && resumed.After(e.Began) && resumed.Add(Grace).After(s.Now()):
		e.postpone(0, resumed.Add(Grace))
	default:
		return false
	}
	if len(e.Log) == 0 || e.Log[len(e.Log)-1].Value != "event.log.outage" {
		e.Note(games.T("event.log.outage"))
	}
	return true
}

// postpone moves every deadline by a span, and to a moment at least.
func (e *Event) postpone(by time.Duration, least time.Time) {
	if e.Cup != nil && e.Phase == playing {
		e.Cup.Postpone(by, least)
	}
	e.Ends = later(e.Ends.Add(by), least)
}
