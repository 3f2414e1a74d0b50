package home

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/looks"
)

// A tally sums up a player's events of one name.
type tally struct{ Times, Most, Least int }

func (t tally) measure(m games.Measure) int {
	switch m {
	case games.Highest:
		return t.Most
	case games.Lowest:
		return t.Least
	default:
		return t.Times
	}
}

// meets reports whether a measure has reached a goal: from below, or for Lowest from above.
func (t tally) meets(m games.Measure, goal int) bool {
	if m == games.Lowest {
		return t.Times > 0 && t.Least <= goal
	}
	return t.measure(m) >= goal
}

// A record is what a player has done, across the games.
type record struct {
	Tallies map[string]tally
	// Earned holds the day of each achievement, and Title names the one that is worn.
	Earned map[string]games.Day
	Title  string `cbor:",omitempty"`
	Stars  int
	// Tasks are those of Day.
	Day   games.Day
	Tasks []progress
	// Swapped is the last day on which one was swapped.
	Swapped games.Day `cbor:",omitempty"`
	// Streak counts the days with every task done; Finished is the last of them.
	Streak   int
	Finished games.Day
}

func recordOf(p games.PlayerID) games.Record[record] { return games.Record[record](p.Key("record")) }

// recordToday returns a player's record with the day's tasks in it.
func recordToday(w menu.World, p games.PlayerID) record {
	r, today := recordOf(p).Value(w), games.DayOf(w.Now())
	if r.Day < today {
		r.Day = today
		r.Tasks = dealTasks(w, p, today, tasksADay)
	} else {
		r.Tasks = resolveTasks(w.Awards(), r.Tasks)
	}
	if r.Streak > 0 && r.missedDays(w) > r.forgiven() {
		r.Streak = 0
	}
	if r.Tallies == nil {
		r.Tallies = map[string]tally{}
	}
	if r.Earned == nil {
		r.Earned = map[string]games.Day{}
	}
	return r
}

// missedDays counts the days between the last finished one and today, up to one more than is forgiven. A day with
// maintenance is not missed.
func (r *record) missedDays(w menu.World) (missed int) {
	switches := menu.ReadSwitches(w)
	for day := r.Finished + 1; day < r.Day && missed <= r.forgiven(); day++ {
		if !switches.WasClosed(day) {
			missed++
		}
	}
	return missed
}

func (r *record) count(event string, amount int) {
	t, seen := r.Tallies[event]
	if !seen {
		t.Least = amount
	}
	r.Tallies[event] = tally{t.Times + 1, max(t.Most, amount), min(t.Least, amount)}
}

// hear counts an event towards the tasks, the achievements and the journey.
func hear(w menu.World, e games.Event) error {
	if !w.Awards().Events[e.Name] || w.Joined(e.Player).IsZero() {
		return nil
	}
	r := recordToday(w, e.Player)
	before, streaks := r.Tallies[e.Name], r.Tallies[streakEvent]
	r.count(e.Name, e.Amount)
	news := append(r.advanceTasks(e.Name), r.earn(w.Awards())...)
	if r.completes(w.Awards(), e.Name, before) || r.Tallies[streakEvent] != streaks {
		t := travellerOf(w.For(menu.ProfileMenu, e.Player), &r)
		t.save(append(t.advance(), news...))
		return nil
	}
	recordOf(e.Player).Put(w, r)
	award(w, e.Player, news)
	return nil
}

func award(w menu.World, p games.PlayerID, news []games.Notice) {
	for _, notice := range news {
		notice.Kind, notice.Quiet = games.AwardNotice, true
		w.Notify(p, notice)
	}
}

func exportRecord(r menu.World) any {
	return struct {
		record
		Journey journey
		Looks   looks.Owned
	}{recordOf(r.Player()).Value(r), journeyOf(r.Player()).Value(r), looks.Of(r.Player()).Value(r)}
}

// AddStars gives a player stars, or takes as many as they have. It returns the change.
func AddStars(w menu.World, p games.PlayerID, stars int) int {
	r := recordOf(p).Value(w)
	stars = max(stars, -r.Stars)
	r.Stars += stars
	recordOf(p).Put(w, r)
	return stars
}
