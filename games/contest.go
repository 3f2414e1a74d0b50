package games

import "time"

// A ContestID is a race, a cup or a challenge to beat a result. Games only hand it back.
type ContestID int

// The events by which games report to contests and tables. Use the functions below to emit them.
const (
	ProgressEvent = "contest.progress"
	FinishEvent   = "contest.finish"
	MatchEvent    = "contest.match"
	// WeekScoreEvent follows a game's name.
	WeekScoreEvent = ".weekscore"
)

// An Attempt is a player's one try at a seed. The game stores it with that run.
type Attempt struct {
	Contest ContestID
	// Seed makes the course, which is the same for all. The dice are each player's own.
	Seed uint64
	// Terms are those of the shared result that is to be beaten, such as its difficulty. A race has none.
	Terms Args `cbor:",omitempty"`
	// Title names the contest on the run's screens, and Back is where they lead when the run is over.
	Title Text
	Back  Place
}

// Report tells the contest w.Player()'s score so far, from 0 to 2³²−1, and whether the attempt is over.
// The last report before the contest closes counts, so make one whenever the score changes.
func (a Attempt) Report(w World, score int, over bool) {
	name := ProgressEvent
	if over {
		name = FinishEvent
	}
	w.Emit(Event{Name: name, Player: w.Player(), Amount: score, Contest: a.Contest})
}

// A ContestReader knows which attempts can still be played. The engine's Reader and World are one.
type ContestReader interface {
	// ContestClosed says why the player's attempt counts no longer, or nothing while it does.
	ContestClosed(a Attempt) Text
}

// A Racer is a game in which many can play one seed for a score. It then has Races, and "Beat this" on its shared results.
type Racer interface {
	Race() Race
	// Attempt returns the place of w.Player()'s attempt at a contest, and begins it unless they have.
	// It never gives a second try, and stands beside their own run and their other attempts. Package kit/race keeps such runs.
	Attempt(w World, a Attempt) (Place, error)
}

// A Race describes a Racer's contests.
type Race struct {
	// About says in a line what is played and how it is scored.
	About Text
	// Rush marks one in which all are lent the same means, and is called so.
	Rush bool
	// Score, if set, words a score that is more than a number.
	Score func(score int) Text
}

// A Pairing is one match of a cup. The game stores it with that match.
type Pairing struct {
	Contest ContestID
	// Players are in the order of Cup.Sides.
	Players [2]PlayerID
	// Seed makes the map, so that both matches of a final have the same.
	Seed  uint64
	Title Text
	Back  Place
}

// Report tells the cup who has won the match, and by how much: of two wins, the higher margin is the better.
func (p Pairing) Report(w World, winner PlayerID, margin int) {
	w.Emit(Event{Name: MatchEvent, Player: winner, Amount: margin, Contest: p.Contest})
}

// A Duelist is a game that can host a match between two players. It then has Cups.
type Duelist interface {
	Cup() Cup
	// Rating seeds a player: the higher, the stronger.
	Rating(r Reader, p PlayerID) int
	// StartMatch begins a match beside whatever else the two play, with a clock on each turn. It tells nobody. It returns the
	// place where each of them plays, and that where anybody can watch. However the match ends, the game reports a winner.
	StartMatch(w World, p Pairing) (play, watch Place, err error)
	// StopMatch ends the match of a play place now, without a report. It returns who is ahead, or Nobody.
	StopMatch(w World, play Place) (PlayerID, error)
}

// A Cup describes a Duelist's matches.
type Cup struct {
	Sides [2]Text
	// Margin says what decides a final that stands at one win each, as in "the base's health left".
	Margin Text
	// Longest is the time in which two people who take their turns finish a match.
	Longest time.Duration
}

// WeekScore reports a player's result of this week in a game, in place of their earlier one.
// The tables by scope and period come from it.
func WeekScore(w World, game string, p PlayerID, score int) {
	w.Emit(Event{Name: game + WeekScoreEvent, Player: p, Amount: score})
}

// A Communal game says what its events mean to a community.
type Communal interface{ Activity() Activity }

// An Activity is a game's events as a community sees them.
type Activity struct {
	// Blows holds the sparks that each event earns, which move the chronicle and wound a siege's foe.
	// Five minutes of play should come to about 30.
	Blows map[string]int
	// Firsts holds the events that are news when a member is the first with an amount. The text gets the player as {name}.
	Firsts map[string]func(amount int) Text
	// Table says what WeekScore counts, and is zero for a game without one.
	Table Text
	// Rivals, if set, returns a week's scores of the Tower's own players, the highest first.
	Rivals func(r Reader, week Week) []Rival
}

// A Rival is one of the Tower's own players, who make a table a race on a small server.
type Rival struct {
	Name  Text
	Score int
}

// A Team is a guild, as events and tables see it.
type Team struct {
	ID      int
	Name    Text
	Members []PlayerID
	// Officer tells that the player asked about may hold events for it, and Chats is where their cards go.
	Officer bool
	Chats   []Chat
}

// A Teamed game has guilds.
type Teamed interface {
	TeamOf(r Reader, p PlayerID) (Team, bool)
}

// A Sharer is a game whose shared results have a picture. See package kit/share.
type Sharer interface {
	// SharedPicture paints the scene that the game stored with a result.
	SharedPicture(scene []byte) Picture
}
