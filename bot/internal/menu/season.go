package menu

import "gatehouse/games"

// SeasonMenu is the name of the menu of seasons and omens.
const SeasonMenu = "season"

// LooksPlace is where stars buy looks.
var LooksPlace = games.Place{Game: ProfileMenu, Name: "looks"}

// A Season counts the seasons from 1970.
type Season int

var seasonCycle = [games.Seasons]struct {
	name   string
	colour games.Colour
}{{"frost", 0x7fdfff}, {"tide", 0x2f6fff}, {"bloom", 0x3fcf5f}, {"embers", 0xff5f2f}}

// SeasonOf returns the season that a week lies in.
func SeasonOf(week games.Week) Season { return Season(week / games.SeasonWeeks) }

// FirstWeek returns the week with which the season begins.
func (s Season) FirstWeek() games.Week { return games.Week(s * games.SeasonWeeks) }

// InCycle returns the season's number as games.Look.Season has it.
func (s Season) InCycle() int { return int(s%games.Seasons) + 1 }

// Name returns the season's name, which comes again every fourth season.
func (s Season) Name() games.Text { return games.T("season.name." + seasonCycle[s%games.Seasons].name) }

// Colour returns the colour of the season's cards.
func (s Season) Colour() games.Colour { return seasonCycle[s%games.Seasons].colour }
