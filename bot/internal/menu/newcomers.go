package menu

import (
	"strconv"

	"gatehouse/games"
)

// FirstScreens is how many of a newcomer's screens are counted.
const FirstScreens = 10

// ReturnAges are the days after their first on which, or later, players are counted as having come back.
var ReturnAges = [...]int{1, 7, 28}

// CameBack names the day's counter of those who began on it and came back so many days later, or more. With 0 it counts them all.
func CameBack(age int) string { return "+back/" + strconv.Itoa(age) }

// Reached names the day's counter of those who began on it and saw their nth screen.
func Reached(n int) string { return "+screen/" + strconv.Itoa(n) }

// Stopped returns the key of the counter of those who began on a day and whose last screen, before their
// tenth, is a place. With an empty place it is the prefix of that day's.
func Stopped(day games.Day, place string) string { return Counter(day, "+stop/"+place) }
