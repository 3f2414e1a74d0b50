// Package timers stores timers and the events of calendar rules. Package scheduler fires them.
package timers

import (
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
)

const (
	// CalendarQueue holds the timers whose jobs may be long.
	CalendarQueue = "due/calendar/"
	// TurnQueue is apart from it, so that no such job holds up a turn.
	TurnQueue = "due/turn/"
	// FirstRetry doubles with each failure of a timer, up to an hour.
	FirstRetry = 15 * time.Second
	// LastingFailures is the count at which the admins are told.
	LastingFailures = 3
	// cronPrefix starts the names of the timers that stand for a game's schedule.
	cronPrefix = "cron/"
)

// A Timer is stored twice: in the queue under its time, and under its name. Either rebuilds the other.
type Timer struct {
	games.Timer
	Game  string
	SetAt time.Time
	// Fires is At, or later after a failure or a restart.
	Fires time.Time
	// Nonce tells the timer from a later one of the same name.
	Nonce    int
	Failures int `cbor:",omitempty"`
	// Spec is the calendar rule that the timer stands for, if any.
	Spec string `cbor:",omitempty"`
	// Wall is the event's reading on the wall clock, in seconds as if that were UTC.
	Wall int64 `cbor:",omitempty"`
}

// Key returns the timer's record in its queue.
func (timer Timer) Key() games.Record[Timer] {
	return games.Record[Timer](timer.queue() + games.OrderedTime(timer.Fires) + "/" + timer.Game + "/" + timer.Name)
}

func (timer Timer) queue() string {
	if timer.Deadline || timer.Think {
		return TurnQueue
	}
	return CalendarQueue
}

// Named returns a timer's record under its name.
func Named(game, name string) games.Record[Timer] {
	return games.Record[Timer]("timer/" + game + "/" + name)
}

// Get returns a game's timer, if it is set.
func Get(t *txn.Tx, game, name string) (Timer, bool) {
	return Named(game, name).Get(t)
}

// Put stores a timer, in place of the one with its name.
func Put(t *txn.Tx, timer Timer) {
	Delete(t, timer.Game, timer.Name)
	timer.Nonce = t.NewID()
	timer.Key().Put(t, timer)
	Named(timer.Game, timer.Name).Put(t, timer)
	t.SetTimer = true
}

// Adopt mends a queued timer that has no record under its name. If another timer has taken the name, it drops the queued one.
func Adopt(t *txn.Tx, timer Timer) {
	if timer.Key().Value(t).Nonce != timer.Nonce {
		return
	}
	timer.Key().Delete(t)
	if _, replaced := Get(t, timer.Game, timer.Name); !replaced {
		Put(t, timer)
	}
}

// Delete removes a timer, if it is set.
func Delete(t *txn.Tx, game, name string) {
	if timer, set := Get(t, game, name); set {
		timer.Key().Delete(t)
		Named(game, name).Delete(t)
	}
}

// Due returns when a timer is to fire. A deadline does not run while its game
// is closed, and one from before play resumed runs afresh from then.
func Due(t *txn.Tx, timer Timer) time.Time {
	due := timer.At
	if timer.Deadline {
		game := t.Host.Menu(timer.Game)
		switches := menu.ReadSwitches(t)
		if given := timer.At.Sub(timer.SetAt); switches.Closed(timer.Game) && (game == nil || !game.NeverPauses) {
			due = t.Now().Add(max(given, time.Second))
		} else if timer.SetAt.Before(switches.Resumed) {
			due = switches.Resumed.Add(given)
		}
	}
	return due.In(t.Host.Zone)
}

// FailedAt returns the timer as it waits for its next try.
func (timer Timer) FailedAt(now time.Time) Timer {
	timer.Fires = now.Add(min(FirstRetry<<min(timer.Failures, 8), time.Hour))
	timer.Failures++
	return timer
}
