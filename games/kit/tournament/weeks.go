package tournament

import "gatehouse/games"

// Weeks is the key of a contest that runs by calendar weeks. It holds the last week that was closed.
type Weeks string

func (k Weeks) lastClosed() games.Record[games.Week] { return games.Record[games.Week](k) }

// Open returns the week that takes results now. That is the calendar's, unless
// the calendar has gone back into a week that is closed.
func (k Weeks) Open(r games.Reader) games.Week {
	return max(games.WeekOf(r.Now()), k.lastClosed().Value(r)+1)
}

// Started reports whether Start has been called.
func (k Weeks) Started(r games.Reader) bool {
	_, found := k.lastClosed().Get(r)
	return found
}

// Start names the first week that CloseDue is to close. Call it once, before CloseDue.
func (k Weeks) Start(w games.World, first games.Week) { k.lastClosed().Put(w, first-1) }

// CloseDue marks the weeks that have ended since the last close, and returns them, oldest first.
// No week is returned twice. Before Start it returns none.
func (k Weeks) CloseDue(w games.World) (ended []games.Week) {
	last, started := k.lastClosed().Get(w)
	if !started {
		return nil
	}
	for week := last + 1; week < games.WeekOf(w.Now()); week++ {
		ended = append(ended, week)
	}
	if len(ended) > 0 {
		k.lastClosed().Put(w, ended[len(ended)-1])
	}
	return ended
}
