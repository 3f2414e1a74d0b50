package bot

import (
	"fmt"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	clockRecord = games.Record[clockMark]("world/clock")
	// markEvery is how far the stored mark may lag.
	markEvery = 10 * time.Minute
	// maxAhead is more than any correction of a clock that is kept in step.
	maxAhead = 15 * time.Minute
	// maxHeldDays covers any two time zones. A clock that is further back is wrong for long, and its days must still turn.
	maxHeldDays = 2
)

// A clockMark is the latest moment and the latest day that the world has seen.
type clockMark struct {
	At  time.Time
	Day games.Day
}

func (m clockMark) merged(other clockMark) clockMark {
	if other.At.After(m.At) {
		m.At = other.At
	}
	m.Day = max(m.Day, other.Day)
	return m
}

// now returns the games' time. Its day never goes back, whatever is done to the time zone or the clock.
func (e *Engine) now() time.Time { return e.mark.Load().held(e.options.Clock().In(e.options.Zone)) }

// Now returns the games' time, for a platform that counts down by it.
func (e *Engine) Now() time.Time { return e.now() }

func (m clockMark) held(t time.Time) time.Time {
	if m.Day-games.DayOf(t) > maxHeldDays {
		return t
	}
	if games.DayOf(t) >= m.Day {
		return t
	}
	// It stays the same moment, in a zone whose clocks show the day's first second.
	return t.In(time.FixedZone("", int(m.Day.Start(time.UTC).Unix()-t.Unix())))
}

// timeOf returns the time that a timer sees: its own, in the day that is being held, if one is.
func (t *transaction) timeOf(timer storedTimer) time.Time {
	at := timer.At.In(t.e.options.Zone)
	if t.now.Location() != t.e.options.Zone {
		return t.e.mark.Load().held(at)
	}
	return at
}

// markClock moves the stored mark on if that is due, and then returns it.
func (t *transaction) markClock() (mark clockMark) {
	if known := t.e.mark.Load(); games.DayOf(t.now) <= known.Day && t.now.Sub(known.At) < markEvery {
		return mark
	}
	mark = storedMark(t, t.now).merged(clockMark{t.now, games.DayOf(t.now)})
	clockRecord.Put(t, mark)
	return mark
}

// storedMark returns the mark. For a store without one, the last start and the days with players stand in.
func storedMark(r store.Reader, now time.Time) clockMark {
	mark, found := clockRecord.Get(r)
	if found {
		return mark
	}
	mark.At = menu.SwitchesRecord.Value(r).Resumed
	for day := games.DayOf(now) + 1; day <= games.DayOf(now)+maxHeldDays; day++ {
		if r.Count(menu.Counter(day, menu.Active))[0] > 0 {
			mark.Day = day
		}
	}
	return mark
}

func (e *Engine) learnMark(mark clockMark) {
	for !mark.At.IsZero() {
		known := e.mark.Load()
		if e.mark.CompareAndSwap(known, new(known.merged(mark))) {
			return
		}
	}
}

// ahead returns how far the store is ahead of a clock, in whole minutes, or 0 if that is too little to matter.
func (m clockMark) ahead(now time.Time) time.Duration {
	if lead := m.At.Sub(now); lead > maxAhead {
		return lead.Truncate(time.Minute) + time.Minute
	}
	return 0
}

func aheadError(lead time.Duration) error {
	return fmt.Errorf("the store is %v ahead of the clock, so days, weeks and older timers stand still until then: "+
		"correct the machine's clock; or, after a rehearsal, restore the backup from before it, or add %[1]v to debug.clock_offset", lead)
}
