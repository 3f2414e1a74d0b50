// Package tournament opens and closes contests that repeat, and pays their winners once.
//
// What has closed and who has been paid is stored, in the transaction that does it. So
// a restart, a change of the time zone or a clock that steps back repeats and skips nothing.
// Weeks is for contests that follow the calendar, and Series for numbered ones that an admin may close early.
package tournament

import (
	"time"

	"gatehouse/games"
)

// shortestRound keeps a round that opens late on a Saturday from closing that night.
const shortestRound = 24 * time.Hour

// A Series is the key of a tournament whose rounds are numbered from 1, in the type S. One round is always open.
type Series[S ~int] string

// A Round is one run of a Series. Key its table and fund by Season, so that a close is one write.
type Round[S ~int] struct {
	Season S
	Opened games.Day
	Closes time.Time
	// Warned is set once Series.Warn has reported the round.
	Warned bool `cbor:",omitempty"`
}

// Left returns how long the round stays open.
func (r Round[S]) Left(now time.Time) time.Duration { return r.Closes.Sub(now) }

func (s Series[S]) record() games.Record[Round[S]] { return games.Record[Round[S]](s) }

// Open returns the open round. Until one is stored, that is round 1, for the current week.
func (s Series[S]) Open(r games.Reader) Round[S] { return s.openAt(r, r.Now()) }

func (s Series[S]) openAt(r games.Reader, now time.Time) Round[S] {
	if round, found := s.record().Get(r); found {
		return round
	}
	week := games.WeekOf(now)
	return Round[S]{Season: S(r.Count(string(s))[0]) + 1, Opened: week.Sunday(), Closes: (week + 1).Start(r.Zone())}
}

// CloseDue closes the open round if its time has come, and returns it. Call it from a
// schedule for Sunday midnight, and every few hours too, since a new time zone moves that midnight.
func (s Series[S]) CloseDue(w games.World) (closed Round[S], due bool) {
	// On a store's first Sunday midnight, round 1 is the week that ends at this moment.
	round := s.openAt(w, w.Now().Add(-time.Nanosecond))
	if w.Now().Before(round.Closes) {
		if _, stored := s.record().Get(w); !stored {
			s.record().Put(w, round)
		}
		return closed, false
	}
	s.openAfter(w, round)
	return round, true
}

// CloseNow closes the open round before its time, and returns it.
func (s Series[S]) CloseNow(w games.World) Round[S] {
	round := s.Open(w)
	s.openAfter(w, round)
	return round
}

func (s Series[S]) openAfter(w games.World, closed Round[S]) {
	now := w.Now()
	closes := (games.WeekOf(now.Add(shortestRound)) + 1).Start(w.Zone())
	s.record().Put(w, Round[S]{Season: closed.Season + 1, Opened: games.DayOf(now), Closes: closes})
	s.countClosed(w, closed.Season)
}

// countClosed keeps the number of closed rounds in a counter too, so that the loss of the record to damage opens none again.
func (s Series[S]) countClosed(w games.World, rounds S) {
	games.SetCounter(w, string(s), int64(rounds))
}

// Repair removes a restored round that has closed since its backup was made. closed is the last round that has a result.
func (s Series[S]) Repair(w games.World, r games.Repair, closed S) {
	if !s.record().IsLost(r) {
		return
	}
	closed = max(closed, S(w.Count(string(s))[0]))
	s.countClosed(w, closed)
	if s.record().Value(w).Season <= closed {
		s.record().Delete(w)
	}
}

// Extend moves the open round's close, and returns the round. If that leaves it
// more than warnLeft, Warn reports it again. The caller sets a timer for the new close.
func (s Series[S]) Extend(w games.World, by, warnLeft time.Duration) Round[S] {
	round := s.Open(w)
	round.Closes = round.Closes.Add(by)
	round.Warned = round.Warned && round.Left(w.Now()) <= warnLeft
	s.record().Put(w, round)
	return round
}

// Warn reports true once for each round, at the first call when it has at most so long left.
func (s Series[S]) Warn(w games.World, left time.Duration) bool {
	round := s.Open(w)
	if round.Warned || round.Left(w.Now()) > left {
		return false
	}
	round.Warned = true
	s.record().Put(w, round)
	return true
}

// CountRounds returns the migration that gives the counter of closed rounds to each Series of a pattern.
func CountRounds(keys games.Pattern) games.Migration {
	return games.Migrate("count each tournament's closed rounds", keys, func(w games.World, key string, open Round[int]) error {
		Series[int](key).countClosed(w, open.Season-1)
		return nil
	})
}
