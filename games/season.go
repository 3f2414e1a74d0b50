package games

// An Omen changes one rule of a game's weekly ranked play, alike for all.
type Omen struct {
	// Label names it, and About says in a line what changes.
	Label, About Text
}

// An Omened game has omens. Package kit/omen tells which of them holds in a week.
type Omened interface {
	// Omens is read once, at start-up. Runs store an omen by its position, so new ones go last.
	Omens() []Omen
}

// A Look changes how something of a player's is drawn, and adds no strength. Stars buy it.
type Look struct {
	// Name is stored, and shared by all games. Start it with the game's name.
	Name  string
	Label Text
	// Stars is the price. A day's tasks earn 5.
	Stars int
	// Season, from 1 to Seasons, is the only one in which it is sold. With 0 it always is.
	Season int
	// Earned, if set, says how to get a look that is not sold.
	Earned Text
	// Picture shows it before it is bought.
	Picture Picture
}

// Seasons is how many seasons follow each other before their names return.
const Seasons = 4

// SeasonWeeks is the length of a season. Seasons count from week 0.
const SeasonWeeks = 4

// A LookSeller is a game with looks, of which a player wears one. Package kit/looks tells which.
type LookSeller interface {
	// Looks is read once, at start-up. kind says what they change, as in "Ship liveries". New ones go last.
	Looks() (kind Text, all []Look)
}
