package games_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"gatehouse/games"
)

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	location, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return location
}

func TestWallTime(t *testing.T) {
	for name, c := range map[string]struct{ zone, wall, want string }{
		"an ordinary day":    {"Europe/Moscow", "2026-01-04 00:00:00", "2026-01-04T00:00:00+03:00"},
		"a skipped hour":     {"Europe/Berlin", "2026-03-29 02:30:00", "2026-03-29T03:00:00+02:00"},
		"a repeated hour":    {"Europe/Berlin", "2026-10-25 02:30:00", "2026-10-25T02:30:00+02:00"},
		"a skipped midnight": {"America/Havana", "2024-03-10 00:00:00", "2024-03-10T01:00:00-04:00"},
		"two midnights":      {"America/Havana", "2024-11-03 00:00:00", "2024-11-03T00:00:00-04:00"},
		"a skipped day":      {"Pacific/Apia", "2011-12-30 12:00:00", "2011-12-31T00:00:00+14:00"},
	} {
		wall, err := time.Parse(time.DateTime, c.wall)
		if got := games.WallTime(wall, zone(t, c.zone)).Format(time.RFC3339); err != nil || got != c.want {
			t.Errorf("%s: got %s (%v), want %s", name, got, err, c.want)
		}
	}
}

// The years reach past the last change of the clocks that a zone's file lists, and include leap years.
func TestDaysAndWeeksFollowTheWallClock(t *testing.T) {
	zones := []string{
		"UTC", "Europe/Berlin", "America/Havana", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati", "Pacific/Pago_Pago",
	}
	for _, name := range zones {
		location := zone(t, name)
		for now := time.Date(2024, time.January, 1, 0, 0, 0, 0, location); now.Year() < 2042; now = now.Add(17 * time.Hour) {
			day, week := games.DayOf(now), games.WeekOf(now)
			start, sunday, end := day.Start(location), week.Start(location), now.Add((week + 1).Start(now.Location()).Sub(now))
			if start.After(now) || start.YearDay() != now.YearDay() || games.DayOf(start.Add(-time.Second)) != day-1 {
				t.Fatalf("in %s the day of %v starts at %v", name, now, start)
			}
			spans := games.WeekOf(sunday) == week && games.WeekOf(end) == week+1 && games.WeekOf(end.Add(-time.Second)) == week
			if sunday.Weekday() != time.Sunday || !spans {
				t.Fatalf("in %s the week of %v runs from %v to %v", name, now, sunday, end)
			}
		}
	}
}
