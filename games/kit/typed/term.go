package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/games"
)

const (
	day = 24 * time.Hour
	// maxTermDays is about 27 years.
	maxTermDays = 9999
)

var (
	// termPart is a number with the letters after it, and whatever joins it to the part before.
	termPart  = regexp.MustCompile(`^[ ,+]*(?:(?:and|и) )?(\d+(?:[.,]\d+)?) ?(\pL+)\.?`)
	termUnits = map[time.Duration][]string{
		time.Second: strings.Fields("s sec secs second seconds с сек секунда секунду секунды секунд"),
		time.Minute: strings.Fields("m min mins minute minutes м мин минута минуту минуты минут"),
		time.Hour:   strings.Fields("h hr hrs hour hours ч час часа часов"),
		day:         strings.Fields("d day days д дн день дня дней сутки суток"),
		7 * day:     strings.Fields("w week weeks н нед неделя неделю недели недель"),
		30 * day:    strings.Fields("mo month months мес месяц месяца месяцев"),
		365 * day:   strings.Fields("y year years г год года лет"),
	}
)

func unitOf(name string) time.Duration {
	for unit, names := range termUnits {
		if slices.Contains(names, name) {
			return unit
		}
	}
	return 0
}

// Term reads a length of time such as "3d", "1d 12h" or "2 weeks" at the start of a line, and returns the words after it.
// Without one, the length is 0. It refuses parts that do not get smaller, since the later one may be meant as words.
func Term(line string) (length time.Duration, rest string, err error) {
	words := strings.Fields(line)
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = strings.ToLower(strings.ReplaceAll(Plain(word), " ", ""))
	}
	left, last, days := strings.Join(plain, " "), time.Duration(0), 0.0
	for part := termPart.FindStringSubmatch(left); part != nil && unitOf(part[2]) > 0; part = termPart.FindStringSubmatch(left) {
		unit := unitOf(part[2])
		if last > 0 && unit >= last {
			return 0, "", games.Refuse(games.T("kit.term.order"))
		}
		count, _ := strconv.ParseFloat(strings.Replace(part[1], ",", ".", 1), 64) // too many digits are infinity
		left, last, days = left[len(part[0]):], unit, days+count*float64(unit)/float64(day)
	}
	// Only a mark may cling to the last part: "1d12" lacks a unit.
	clinging, _, _ := strings.Cut(left, " ")
	switch {
	case last == 0 || strings.Trim(clinging, ",.:;") != "":
		return 0, line, nil
	case days > maxTermDays:
		return 0, "", games.Refuse(games.T("kit.term.long").N("days", maxTermDays))
	}
	rest = strings.Join(words[len(words)-strings.Count(left, " "):], " ")
	return time.Duration(days * float64(day)).Round(time.Second), rest, nil
}
