package games

import (
	"time"
)

const secondsPerDay = 24 * 60 * 60

// A Day counts calendar days from 1 January 1970, by the clock on the wall.
type Day int

// DayOf returns the day of t in t's own time zone.
func DayOf(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / secondsPerDay)
}

// Start returns the day's first moment in a time zone, also where the clocks
// skip midnight or pass it twice.
func (d Day) Start(zone *time.Location) time.Time {
	return WallTime(time.Unix(int64(d)*secondsPerDay, 0).UTC(), zone)
}

// A Week runs from Sunday to Sunday.
type Week int

// WeekOf returns the week of t in t's own time zone.
func WeekOf(t time.Time) Week { return Week((DayOf(t) + 4) / 7) } // day 0 was a Thursday

// Sunday returns the week's first day.
func (w Week) Sunday() Day { return Day(w*7 - 4) }

// Start returns the week's first moment in a time zone.
func (w Week) Start(zone *time.Location) time.Time { return w.Sunday().Start(zone) }

// WallTime returns the first moment at which a zone's clocks show wall, or a
// later time if they skip it. wall is the reading, written as a time in UTC.
func WallTime(wall time.Time, zone *time.Location) time.Time {
	// No zone is a day from UTC, so the answer lies in one of the next few periods.
	for from := wall.Add(-24 * time.Hour).In(zone); ; {
		_, offset := from.Zone()
		_, end := from.ZoneBounds()
		if !end.IsZero() && !end.After(from) {
			// Where a zone follows a yearly rule, Go ends a leap year's last period a day early.
			end = from.Add(time.Hour)
		}
		at := wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if at.Before(from) {
			return from
		}
		if end.IsZero() || at.Before(end) {
			return at
		}
		from = end
	}
}
