package games

import (
	"encoding/json"
	"time"
)

// MarshalJSON writes the day as a date, for a player's export. Day 0 stands for never, and is null.
func (d Day) MarshalJSON() ([]byte, error) {
	if d == 0 {
		return []byte("null"), nil
	}
	return json.Marshal(d.Start(time.UTC).Format(time.DateOnly))
}

// UnmarshalJSON reads a date or a day's number.
func (d *Day) UnmarshalJSON(data []byte) error {
	date, err := time.Parse(`"`+time.DateOnly+`"`, string(data))
	if err != nil {
		return json.Unmarshal(data, (*int)(d))
	}
	*d = DayOf(date)
	return nil
}

// MarshalJSON writes the week as the date of its Sunday, and week 0 as null.
func (w Week) MarshalJSON() ([]byte, error) { return max(w.Sunday(), 0).MarshalJSON() }

// UnmarshalJSON reads a date or a week's number.
func (w *Week) UnmarshalJSON(data []byte) error {
	date, err := time.Parse(`"`+time.DateOnly+`"`, string(data))
	if err != nil {
		return json.Unmarshal(data, (*int)(w))
	}
	*w = WeekOf(date)
	return nil
}
