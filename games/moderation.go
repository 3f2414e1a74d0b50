package games

// A Right is something that a sanction can take from a player. A ban takes them all.
type Right string

// The rights.
const (
	// FreeText is writing anything that others see. Reader.CheckText asks for it.
	FreeText Right = "text"
	// Ranking is standing in a table and winning a prize. Excluder takes a player out who loses it, and
	// board.Weekly keeps their new results aside.
	Ranking Right = "ranking"
	// Trade is giving goods to other players, or taking theirs.
	Trade Right = "trade"
)

// Require refuses a player who lacks a right, and says why.
func Require(r Reader, right Right) error {
	if why := r.Denied(r.Player(), right); !why.IsZero() {
		return Refuse(why)
	}
	return nil
}

// A Striker is a game whose weekly results, as WeekScore reports them, staff can strike.
type Striker interface {
	// Strike takes w.Player()'s result of a week out of the game's own tables, or puts it back. While it is struck,
	// they get no other in that week. It never reopens a payout.
	Strike(w World, week Week, struck bool) error
}

// BeatEvent is the event of Beat. Its amount is the loser.
const BeatEvent = "match.beat"

// Beat reports that one person has beaten another in a match that counts, so that staff can see one-sided pairs.
func Beat(w World, winner, loser PlayerID) {
	w.Emit(Event{Name: BeatEvent, Player: winner, Amount: int(loser)})
}
