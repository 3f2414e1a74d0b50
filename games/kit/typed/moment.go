package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/games"
)

// maxAheadDays is how far ahead a moment may lie.
const maxAheadDays = 180

var (
	clockPart = regexp.MustCompile(`(?:^| )(?:(\d{1,2})(?:[:.](\d\d))? ?(am|pm|a\.m\.|p\.m\.|утра|дня|вечера|ночи)|` +
		`(\d{1,2}):(\d\d)(?::00)?)(?: |$)`)
	// bareClock is an hour, or a time with a dot, which is only a time after a day.
	bareClock = regexp.MustCompile(` (\d{1,2})(?:[.-](\d\d))?$`)
	isoDate   = regexp.MustCompile(`^(\d{4})[-./](\d\d?)[-./](\d\d?)$`)
	shortDate = regexp.MustCompile(`^(\d\d?)([-./])(\d\d?)(?:[-./](\d\d|\d{4})?)?$`)
	namedDate = regexp.MustCompile(`^(?:(\d\d?)(?:st|nd|rd|th)? ?(\pL+)\.?|(\pL+)\.? ?(\d\d?)(?:st|nd|rd|th)?)(?: (\d{4}))?$`)
	fillers   = strings.Fields("at on of next this в во на")

	// Each of these lists the beginnings of the names of a day or a month.
	nearDays = []string{"today tonight сегодня", "tomorrow tmrw завтра", "послезавтра"}
	weekdays = []string{"sun вс вос", "mon пн пон", "tue вт", "wed ср", "thu чт чет", "fri пт пят", "sat сб суб"}
	months   = []string{
		"jan янв", "feb фев", "mar мар", "apr апр", "may май мая", "jun июн",
		"jul июл", "aug авг", "sep сен", "oct окт", "nov ноя", "dec дек",
	}
)

func indexOf(names []string, word string) int {
	return slices.IndexFunc(names, func(beginnings string) bool {
		return slices.ContainsFunc(strings.Fields(beginnings), func(start string) bool { return strings.HasPrefix(word, start) })
	})
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // none is 0
	return n
}

// Moment reads a time to come as people write it, such as "сб 19:00", "tomorrow 7pm", "3.01 19:00" or "in 2h", in a zone.
// A date with dots has the day first. It refuses, with the reason, what it cannot read in one way only.
func Moment(text string, now time.Time, zone *time.Location) (time.Time, error) {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(Plain(text), ",", " ")))
	line := strings.Join(slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) }), " ")
	at, err := readMoment(strings.NewReplacer("noon", "12:00", "полдень", "12:00").Replace(line), now.In(zone))
	switch {
	case err != nil:
	case !at.After(now):
		err = games.Refuse(games.T("kit.moment.past"))
	case at.Sub(now) > maxAheadDays*day:
		err = games.Refuse(games.T("kit.moment.far").N("days", maxAheadDays))
	}
	return at, err
}

var errUnread = games.Refuse(games.T("kit.moment.unread"))

func readMoment(line string, now time.Time) (time.Time, error) {
	if first, rest, _ := strings.Cut(line, " "); first == "in" || first == "через" {
		if length, left, err := Term(rest); err != nil || length > 0 && left == "" {
			return now.Add(length), err
		}
		return now, errUnread
	}
	clock, date, err := cutClock(line)
	if err != nil {
		return now, err
	}
	on := func(d games.Day) time.Time { return games.WallTime(d.Start(time.UTC).Add(clock), now.Location()) }
	today, step := games.DayOf(now), games.Day(1)
	switch oneWord := !strings.ContainsAny(date, " 0123456789"); {
	case date == "":
	case oneWord && indexOf(nearDays, date) >= 0:
		return on(today + games.Day(indexOf(nearDays, date))), nil
	case oneWord && indexOf(weekdays, date) >= 0:
		today, step = today+games.Day((indexOf(weekdays, date)-int(now.Weekday())+7)%7), 7
	default:
		d, err := readDate(date, now)
		return on(d), err
	}
	if !on(today).After(now) {
		today += step
	}
	return on(today), nil
}

// cutClock returns the time of day in a line, and the rest of the line.
func cutClock(line string) (clock time.Duration, rest string, err error) {
	var hour, minute int
	if parts := clockPart.FindStringSubmatch(line); parts != nil {
		hour, minute, rest = number(parts[1]+parts[4]), number(parts[2]+parts[5]), strings.Replace(line, parts[0], " ", 1)
		if half := parts[3]; half != "" && hour <= 12 {
			if hour %= 12; strings.HasPrefix(half, "p") || half == "дня" || half == "вечера" || half == "ночи" && hour > 8 {
				hour += 12
			}
		}
	} else if parts := bareClock.FindStringSubmatch(line); parts != nil && indexOf(months, line) < 0 {
		hour, minute, rest = number(parts[1]), number(parts[2]), strings.TrimSuffix(line, parts[0])
	} else {
		return 0, "", errUnread
	}
	if hour > 23 || minute > 59 {
		return 0, "", errUnread
	}
	return time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute, strings.TrimSpace(rest), nil
}

// readDate reads a date. One without a year is the next such day.
func readDate(date string, now time.Time) (games.Day, error) {
	var year, month, dayOfMonth int
	if parts := isoDate.FindStringSubmatch(date); parts != nil {
		year, month, dayOfMonth = number(parts[1]), number(parts[2]), number(parts[3])
	} else if parts := namedDate.FindStringSubmatch(date); parts != nil {
		year, month, dayOfMonth = number(parts[5]), indexOf(months, parts[2]+parts[3])+1, number(parts[1]+parts[4])
	} else if parts := shortDate.FindStringSubmatch(date); parts != nil {
		year, month, dayOfMonth = number(parts[4]), number(parts[3]), number(parts[1])
		if parts[2] != "." && month > 12 {
			month, dayOfMonth = dayOfMonth, month
		} else if parts[2] != "." && dayOfMonth <= 12 && dayOfMonth != month {
			return 0, games.Refuse(games.T("kit.moment.order"))
		}
	}
	in := func(year int) time.Time { return time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC) }
	if year == 0 {
		if year = now.Year(); games.DayOf(in(year)) < games.DayOf(now) {
			year++
		}
	}
	at := in(2000 + year%100)
	if int(at.Month()) != month || at.Day() != dayOfMonth {
		return 0, errUnread
	}
	return games.DayOf(at), nil
}
