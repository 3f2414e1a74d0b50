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
type Router struct {
	verbs  map[games.Verb]func(games.World, games.Command) (games.Outcome, error)
	places map[string]Viewer[games.Args]
	timers map[games.Verb]func(games.World, games.Args) error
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
func Handle[A any](rt *Router, v verb[A], handle Handler[A]) {
	v.decode(nil)
	add(&rt.verbs, v.Verb(), func(w games.World, c games.Command) (games.Outcome, error) { return handle(w, c, v.decode(c.Args)) })
}

// View adds a place.
func View[A any](rt *Router, p place[A], view Viewer[A]) {
	p.decode(nil)
	add(&rt.places, p.name(), func(r games.Reader, from games.Args) (games.Screen, error) { return view(r, p.decode(from)) })
}

// Wake adds a timer.
func Wake[A any](rt *Router, v verb[A], wake func(games.World, A) error) {
	v.decode(nil)
	add(&rt.timers, v.Verb(), func(w games.World, from games.Args) error { return wake(w, v.decode(from)) })
}

// Handle is a game's Handle. An unknown verb is games.ErrOutdated.
func (rt *Router) Handle(w games.World, c games.Command) (games.Outcome, error) {
	handle, known := rt.verbs[c.Verb]
	if !known {
		return games.Outcome{}, games.ErrOutdated
	}
	return handle(w, c)
}

// View is a game's View. An unknown place is games.ErrOutdated.
func (rt *Router) View(r games.Reader, at games.Place) (games.Screen, error) {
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
func (rt *Router) Wake(w games.World, t games.Timer) error {
	wake, known := rt.timers[t.Verb]
	if !known {
		return nil
	}
	return wake(w, t.Args)
}

// Verbs returns the verbs of all commands, sorted.
func (rt *Router) Verbs() []games.Verb { return slices.Sorted(maps.Keys(rt.verbs)) }

// Places returns the names of all places, sorted.
func (rt *Router) Places() []string { return slices.Sorted(maps.Keys(rt.places)) }

type redirect struct{ to games.Place }

func (r redirect) Error() string { return "redirected to " + r.to.Name }

// Redirect is the result of a Viewer that shows another place instead. That place must not lead back.
func Redirect(to games.Place) (games.Screen, error) { return games.Screen{}, redirect{to} }
