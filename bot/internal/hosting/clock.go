package hosting

import (
	"fmt"
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

const (
	// MarkRecord holds the world's Mark.
	MarkRecord = games.Record[Mark]("world/clock")
	// MarkEvery is how far the stored mark may lag.
	MarkEvery = 10 * time.Minute
	// maxAhead is more than any correction of a clock that is kept in step.
	maxAhead = 15 * time.Minute
	// MaxHeldDays covers any two time zones. A clock that is further back is wrong for long, and its days must still turn.
	MaxHeldDays = 2
)

// A Mark is the latest moment and the latest day that the world has seen.
type Mark struct {
	At  time.Time
	Day games.Day
}

func (m Mark) merged(other Mark) Mark {
	if other.At.After(m.At) {
		m.At = other.At
	}
	m.Day = max(m.Day, other.Day)
	return m
}

// Now returns the games' time. Its day never goes back, whatever is done to the time zone or the clock.
func (h *Host) Now() time.Time { return h.mark.Load().Held(h.Clock().In(h.Zone)) }

// Held returns a moment as a time of the mark's day, if the clock shows an earlier one.
func (m Mark) Held(t time.Time) time.Time {
	if m.Day-games.DayOf(t) > MaxHeldDays {
		return t
	}
	if games.DayOf(t) >= m.Day {
		return t
	}
	// It stays the same moment, in a zone whose clocks show the day's first second.
	return t.In(time.FixedZone("", int(m.Day.Start(time.UTC).Unix()-t.Unix())))
}

// Mark returns the latest mark that this process knows.
func (h *Host) Mark() Mark { return *h.mark.Load() }

// MarkClock moves the stored mark on if that is due, and then returns it. Otherwise it returns the zero Mark.
func (h *Host) MarkClock(tx store.Tx, now time.Time) (mark Mark) {
	if known := h.Mark(); games.DayOf(now) <= known.Day && now.Sub(known.At) < MarkEvery {
		return mark
	}
	mark = MarkRecord.Value(tx).merged(Mark{now, games.DayOf(now)})
	MarkRecord.Put(tx, mark)
	return mark
}

// LearnMark takes note of a mark that is stored.
func (h *Host) LearnMark(mark Mark) {
	for !mark.At.IsZero() {
		known := h.mark.Load()
		if h.mark.CompareAndSwap(known, new(known.merged(mark))) {
			return
		}
	}
}

// Ahead returns how far the store is ahead of a clock, in whole minutes, or 0 if that is too little to matter.
func (m Mark) Ahead(now time.Time) time.Duration {
	if lead := m.At.Sub(now); lead > maxAhead {
		return lead.Truncate(time.Minute) + time.Minute
	}
	return 0
}

// AheadError says what to do about a store that is ahead of the clock.
func AheadError(lead time.Duration) error {
	return fmt.Errorf("the store is %v ahead of the clock, so days, weeks and older timers stand still until then: "+
		"correct the machine's clock; or, after a rehearsal, restore the backup from before it, or add %[1]v to debug.clock_offset",
		lead)
}
