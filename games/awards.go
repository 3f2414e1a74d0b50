package games

// An Awarder is a game with achievements, daily tasks or a line on the profile.
// The profile works them out from the events that the game emits.
type Awarder interface {
	// Awards is read once, at start-up.
	Awards() Awards
}

// Awards is a game's part of the profile. Its names are stored, so they never change. They are
// shared by all games: the bot does not start if two achievements, two tasks or two missions have one name.
// Start yours with the game's name.
type Awards struct {
	// Order places the game in the list of achievements, lowest first.
	// Games without one come after those, in the order of the menu.
	Order        int
	Achievements []Achievement
	Tasks        []Task
	Missions     []Mission
	// Summary is the game's line on the profile, and Stats fill its placeholders.
	Summary Text
	Stats   []Stat
}

// A Measure turns all of a player's events of one name into a number.
type Measure int

// The measures.
const (
	// Times counts the events.
	Times Measure = iota
	// Highest is the greatest Event.Amount.
	Highest
	// Lowest is the least Event.Amount, such as the best place in a table.
	Lowest
)

// An Achievement is earned once, when the Measure of Event reaches Goal: from below, or for Lowest from above.
type Achievement struct {
	Name string
	// Label names it, and About says what to do, with Goal as {n}.
	Label, About Text
	Event        string
	Measure      Measure
	Goal         int
	// Title lets the player wear Label beside their name.
	Title bool
}

// A Task asks for Event so many Times in a day. It should take a few minutes, and need nothing unlocked.
type Task struct {
	Name string
	// About says what to do, with Times as {n}.
	About Text
	Event string
	Times int
}

// Chapters is how many chapters a player's journey has.
const Chapters = 8

// A Mission is one step of each player's journey. It teaches one thing, and never needs another person or a purchase from one.
type Mission struct {
	Name string
	// Chapter is from 1 to Chapters. Within it the missions of all games go by Order, lowest first.
	Chapter, Order int
	// About says in one line what to do and how, with Goal as {n}. Label stands on the button that leads straight to Place.
	About, Label Text
	Place        Place
	// It is done once the Measure of Event reaches Goal, as an Achievement is.
	Event   string
	Measure Measure
	Goal    int
	// Done, if set, also tells it from what the game has stored, for a player who did it before the event was counted.
	Done func(Reader) bool
	// Open, if set, reports whether it can be done on this server now. If not, it is left out.
	Open func(Reader) bool
}

// A Stat is a number in Awards.Summary.
type Stat struct {
	Placeholder string
	Event       string
	Measure     Measure
}
