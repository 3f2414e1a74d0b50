package home

import (
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

// An eventName is a games.Event's name: its game, a dot and a word.
type eventName string

func (e eventName) game() string {
	game, _, _ := strings.Cut(string(e), ".")
	return game
}

// A tally sums up all of one event of a player's.
type tally struct{ Times, Most, Least int }

// A record is what a player has done, across the games.
type record struct {
	Tallies map[eventName]tally
	// Earned holds the day of each achievement, and Title names the one that is worn.
	Earned map[string]games.Day
	Title  string `cbor:",omitempty"`
	Stars  int
	// Tasks are those of Day.
	Day   games.Day
	Tasks []progress
	// Streak counts the days with every task done; Finished is the last of them.
	Streak   int
	Finished games.Day
}

func recordOf(p games.PlayerID) games.Record[record] { return games.Record[record](p.Key("record")) }

// recordToday returns a player's record with the day's tasks in it.
func recordToday(d menu.World, p games.PlayerID) record {
	r, today := recordOf(p).Value(d), games.DayOf(d.Now())
	if r.Day < today {
		r.Day, r.Tasks = today, dealTasks(d, p, today)
	}
	if r.Finished < today-forgivenDays-1 {
		r.Streak = 0
	}
	if r.Tallies == nil {
		r.Tallies = map[eventName]tally{}
	}
	if r.Earned == nil {
		r.Earned = map[string]games.Day{}
	}
	return r
}

func (r *record) count(event eventName, amount int) {
	t, seen := r.Tallies[event]
	if !seen {
		t.Least = amount
	}
	r.Tallies[event] = tally{t.Times + 1, max(t.Most, amount), min(t.Least, amount)}
}

// Hear implements games.Listener.
func (profile) Hear(w games.World, e games.Event) error {
	event := eventName(e.Name)
	matters := slices.ContainsFunc(feats, func(f feat) bool { return f.event == event }) ||
		slices.ContainsFunc(tasks, func(t task) bool { return t.event == event })
	if !matters || w.Joined(e.Player).IsZero() {
		return nil
	}
	r := recordToday(menu.Of(w), e.Player)
	r.count(event, e.Amount)
	news := r.advanceTasks(event)
	for _, award := range append(news, r.earn()...) {
		award.Kind = games.AwardNotice
		w.Notify(e.Player, award)
	}
	recordOf(e.Player).Put(w, r)
	return nil
}

// Export implements games.Exporter.
func (profile) Export(r games.Reader) any { return recordOf(r.Player()).Value(r) }
