package solo

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/race"
)

// Hooks gives a game that embeds it the methods that concern only its weekly table.
type Hooks struct{ Table board.Weekly }

// Exclude takes the player off the table.
func (h Hooks) Exclude(w games.World) error {
	h.Table.Exclude(w)
	return nil
}

// Readmit undoes Exclude.
func (h Hooks) Readmit(w games.World) error {
	h.Table.Readmit(w)
	return nil
}

// Forget removes the player's results.
func (h Hooks) Forget(w games.World) error {
	h.Table.Forget(w)
	return nil
}

// Wake closes a week.
func (h Hooks) Wake(w games.World, t games.Timer) error {
	h.Table.Wake(w, t)
	return nil
}

// Prune implements games.Pruner.
func (h Hooks) Prune(w games.World, before time.Time, cursor string) string {
	return h.Table.Prune(w, before, cursor)
}

// Saves leads a tap to the player's own save S, or to one that stands in for their attempt at a contest, a run R.
type Saves[S, R any] struct {
	Of     func(games.PlayerID) games.Record[S]
	Races  race.Attempts[R]
	Racing func(games.Reader, *race.Entry[R]) *S
}

// Handle gives a command to its save, which it stores unless the command is refused.
func (all Saves[S, R]) Handle(w games.World, c games.Command, handle func(*S, games.World, games.Command) (games.Outcome, error)) (games.Outcome, error) {
	if race.Commands(c) {
		return all.Races.Handle(w, c, func(e *race.Entry[R], c games.Command) (games.Outcome, error) { return handle(all.Racing(w, e), w, c) })
	}
	s := all.Of(w.Player()).Value(w)
	outcome, err := handle(&s, w, c)
	if err == nil {
		all.Of(w.Player()).Put(w, s)
	}
	return outcome, err
}

// View has a place described by its save.
func (all Saves[S, R]) View(r games.Reader, at games.Place, view func(*S, games.Reader, games.Place) (games.Screen, error)) (games.Screen, error) {
	if race.Shows(at) {
		return all.Races.View(r, at, func(e *race.Entry[R], at games.Place) (games.Screen, error) { return view(all.Racing(r, e), r, at) })
	}
	s := all.Of(r.Player()).Value(r)
	return view(&s, r, at)
}
