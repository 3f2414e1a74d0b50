package solo

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/race"
)

// The places that every such game has. The buttons of kit/ui and the notices of board.Weekly lead to them.
const (
	// Current is wherever the player is.
	Current args.PlainPlace     = ""
	Quit    args.PlainPlace     = "quit"
	Help    args.Place[int]     = "help"
	Top     args.Place[TopArgs] = "top"
)

// TopArgs select a page of a week's table. The week 0 is the open one.
type TopArgs struct {
	Week games.Week
	Page int
}

type (
	// Routes is an args.Router whose functions are methods of a save S. Add them through Handler and Viewer.
	Routes[S any] = args.Routes[tap[S], look[S]]

	tap[S any] struct {
		save *S
		w    games.World
	}
	look[S any] struct {
		save *S
		r    games.Reader
	}
)

// Handler returns a method of a save as args.Handle takes it.
func Handler[S, A any](
	handle func(*S, games.World, games.Command, A) (games.Outcome, error),
) func(tap[S], games.Command, A) (games.Outcome, error) {
	return func(t tap[S], c games.Command, a A) (games.Outcome, error) { return handle(t.save, t.w, c, a) }
}

// Viewer returns a method of a save as args.View takes it.
func Viewer[S, A any](view func(*S, games.Reader, A) (games.Screen, error)) func(look[S], A) (games.Screen, error) {
	return func(l look[S], a A) (games.Screen, error) { return view(l.save, l.r, a) }
}

// Saves leads a tap to the player's own save S, or to one that stands in for their attempt at a contest, a run R.
type Saves[S, R any] struct {
	Of    func(games.PlayerID) games.Record[S]
	Races race.Attempts[R]
	// Racing returns the save that stands in for an attempt.
	Racing func(games.Reader, *race.Entry[R]) *S
	// Own serves the player's own save, and Raced an attempt, which has fewer commands and places.
	Own, Raced Routes[S]
}

// Handle gives a command to its save, which it stores unless the command is refused.
func (all *Saves[S, R]) Handle(w games.World, c games.Command) (games.Outcome, error) {
	if race.Commands(c) {
		return all.Races.Handle(w, c, func(e *race.Entry[R], c games.Command) (games.Outcome, error) {
			return all.Raced.Handle(tap[S]{all.Racing(w, e), w}, c)
		})
	}
	s := all.Of(w.Player()).Value(w)
	outcome, err := all.Own.Handle(tap[S]{&s, w}, c)
	if err == nil {
		all.Of(w.Player()).Put(w, s)
	}
	return outcome, err
}

// View has a place described by its save.
func (all *Saves[S, R]) View(r games.Reader, at games.Place) (games.Screen, error) {
	if race.Shows(at) {
		return all.Races.View(r, at, func(e *race.Entry[R], at games.Place) (games.Screen, error) {
			return all.Raced.View(look[S]{all.Racing(r, e), r}, at)
		})
	}
	s := all.Of(r.Player()).Value(r)
	return all.Own.View(look[S]{&s, r}, at)
}
