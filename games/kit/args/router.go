package args

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"gatehouse/games"
)

type (
	// A Handler serves a command that carries an A.
	Handler[A any] func(games.World, games.Command, A) (games.Outcome, error)
	// A Viewer describes a place that takes an A.
	Viewer[A any] func(games.Reader, A) (games.Screen, error)

	verb[A any] interface {
		Verb() games.Verb
		decode(games.Args) A
	}
	place[A any] interface {
		name() string
		decode(games.Args) A
	}
)

// A Router hands each command, place and timer to the function that was added for it.
// Fill it at start-up: adding a name twice, or with arguments that Decode cannot fill, panics.
type Router = Routes[games.World, games.Reader]

// Routes is a Router whose handlers take a W, and whose viewers an R.
type Routes[W, R any] struct {
	verbs  map[games.Verb]func(W, games.Command) (games.Outcome, error)
	places map[string]func(R, games.Args) (games.Screen, error)
	timers map[games.Verb]func(W, games.Args) error
}

func add[K ~string, V any](to *map[K]V, name K, serve V) {
	if _, taken := (*to)[name]; taken {
		panic(fmt.Sprintf("args: %q is added twice", name))
	}
	if *to == nil {
		*to = map[K]V{}
	}
	(*to)[name] = serve
}

// Handle adds a command.
func Handle[A, W, R any](rt *Routes[W, R], v verb[A], handle func(W, games.Command, A) (games.Outcome, error)) {
	v.decode(nil)
	add(&rt.verbs, v.Verb(), func(w W, c games.Command) (games.Outcome, error) { return handle(w, c, v.decode(c.Args)) })
}

// View adds a place.
func View[A, W, R any](rt *Routes[W, R], p place[A], view func(R, A) (games.Screen, error)) {
	p.decode(nil)
	add(&rt.places, p.name(), func(r R, from games.Args) (games.Screen, error) { return view(r, p.decode(from)) })
}

// Show is View for a place that cannot fail.
func Show[A, W, R any](rt *Routes[W, R], p place[A], view func(R, A) games.Screen) {
	View(rt, p, func(r R, a A) (games.Screen, error) { return view(r, a), nil })
}

// Plain is Show for a place without arguments.
func Plain[W, R any](rt *Routes[W, R], p PlainPlace, view func(R) games.Screen) {
	Show(rt, p, func(r R, _ None) games.Screen { return view(r) })
}

// Wake adds a timer.
func Wake[A, W, R any](rt *Routes[W, R], v verb[A], wake func(W, A) error) {
	v.decode(nil)
	add(&rt.timers, v.Verb(), func(w W, from games.Args) error { return wake(w, v.decode(from)) })
}

// Handle is a game's Handle. An unknown verb is games.ErrOutdated.
func (rt *Routes[W, R]) Handle(w W, c games.Command) (games.Outcome, error) {
	handle, known := rt.verbs[c.Verb]
	if !known {
		return games.Outcome{}, games.ErrOutdated
	}
	return handle(w, c)
}

// View is a game's View. An unknown place is games.ErrOutdated.
func (rt *Routes[W, R]) View(r R, at games.Place) (games.Screen, error) {
	view, known := rt.places[at.Name]
	if !known {
		return games.Screen{}, games.ErrOutdated
	}
	screen, err := view(r, at.Args)
	if other, redirected := errors.AsType[redirect](err); redirected {
		return rt.View(r, other.to)
	}
	return screen, err
}

// Wake is a game's Wake. A timer with a verb that the game no longer has does nothing.
func (rt *Routes[W, R]) Wake(w W, t games.Timer) error {
	wake, known := rt.timers[t.Verb]
	if !known {
		return nil
	}
	return wake(w, t.Args)
}

// Verbs returns the verbs of all commands, sorted.
func (rt *Routes[W, R]) Verbs() []games.Verb { return slices.Sorted(maps.Keys(rt.verbs)) }

// Places returns the names of all places, sorted.
func (rt *Routes[W, R]) Places() []string { return slices.Sorted(maps.Keys(rt.places)) }

type redirect struct{ to games.Place }

func (r redirect) Error() string { return "redirected to " + r.to.Name }

// Redirect is the result of a Viewer that shows another place instead. That place must not lead back.
func Redirect(to games.Place) (games.Screen, error) { return games.Screen{}, redirect{to} }
