// Package events runs cups, races, rushes and sieges.
package events

import (
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

// A World is a community.World with this package's work.
type World struct{ community.World }

// In returns that World.
func In(w community.World) World { return World{w} }

// The verbs of players.
const (
	BeginSetup args.Verb[audience] = "new"
	StartEvent args.Verb[Plan]     = "start"
	// EnterCode answers a question.
	EnterCode args.PlainVerb = "code"
	// TypedCode is "/event CODE".
	TypedCode args.PlainVerb = "line"

	TakePart   idVerb             = "go"
	leaveEvent idVerb             = "leave"
	GetReady   args.Verb[Readied] = "ready"
)

// The verbs of hosts.
const (
	manage      idVerb             = "manage"
	startNow    idVerb             = "now"
	finishNow   idVerb             = "finish"
	ExtendEvent idVerb             = "extend"
	callOff     idVerb             = "calloff"
	RemoveEntry args.Verb[Removal] = "remove"
	setWeekly   args.Verb[weekly]  = "weekly"
)

// The verbs of timers.
const (
	tick       idVerb = "tick"
	look       idVerb = "look"
	redrawCard idVerb = "redraw"
	callAbsent idVerb = "call"
	repeat     idVerb = "again"
	purge      idVerb = "purge"
)

const (
	kindsPlace     args.Place[audience]        = "new"
	setupPlace     args.Place[Plan]            = "setup"
	standingsPlace args.Place[paged]           = "standings"
	entrantsPlace  args.Place[paged]           = "entrants"
	cardPlace      args.Place[games.ContestID] = "card"
	callPlace      args.Place[games.ContestID] = "call"
	managePlace    args.Place[games.ContestID] = "manage"
	finishPlace    args.Place[games.ContestID] = "finish"
	callOffPlace   args.Place[games.ContestID] = "calloff"
)

type (
	// An idVerb carries an event's id. The others of an event carry that first.
	idVerb = args.Verb[games.ContestID]
	// Readied is the side that a player of a cup picks.
	Readied struct {
		Event games.ContestID
		Side  int
	}
	// A Removal is whom the host puts out.
	Removal struct {
		Event  games.ContestID
		Player games.PlayerID
	}
	weekly struct {
		Event games.ContestID
		Off   bool
	}
	paged struct {
		Event games.ContestID
		Page  int
	}
)

// Route adds the events to a menu.
func Route(rt *community.Router) {
	args.Handle(rt, BeginSetup, func(w community.World, _ games.Command, a audience) (games.Outcome, error) {
		return In(w).beginSetup(a)
	})
	args.Handle(rt, StartEvent, func(w community.World, _ games.Command, p Plan) (games.Outcome, error) {
		return In(w).startEvent(p)
	})
	for _, verb := range []args.PlainVerb{EnterCode, TypedCode} {
		args.Handle(rt, verb, func(w community.World, c games.Command, _ args.None) (games.Outcome, error) {
			return In(w).enterCode(c.Text)
		})
	}
	command(rt, TakePart, only(World.takePart))
	command(rt, leaveEvent, only(World.leaveCup))
	command(rt, GetReady, func(s World, e *Event, a Readied) (games.Outcome, error) { return s.getReady(e, a.Side) })
	routeHost(rt)
	routeOccasions(rt)

	args.Show(rt, kindsPlace, func(w community.World, a audience) games.Screen { return In(w).kindsScreen(a) })
	args.View(rt, setupPlace, func(w community.World, p Plan) (games.Screen, error) { return In(w).setupScreen(p) })
	view(rt, cardPlace, func(s World, e *Event, _ games.ContestID) (games.Screen, error) { return s.cardScreen(e), nil })
	view(rt, standingsPlace, func(s World, e *Event, a paged) (games.Screen, error) { return s.standingsScreen(e, a.Page), nil })
	view(rt, callPlace, only(World.callScreen))

	wake(rt, tick, World.tick)
	wake(rt, look, World.tick)
	wake(rt, redrawCard, func(s World, e *Event) error { s.Refresh(e.Topic()); return nil })
	wake(rt, callAbsent, func(s World, e *Event) error { s.callAbsent(e); return nil })
	wake(rt, repeat, func(s World, e *Event) error { s.repeat(e); return nil })
	wake(rt, purge, func(s World, e *Event) error { s.purge(e); return nil })
}

// only fits a function that needs nothing but the event to command and view.
func only[T any](do func(World, *Event) (T, error)) func(World, *Event, games.ContestID) (T, error) {
	return func(s World, e *Event, _ games.ContestID) (T, error) { return do(s, e) }
}

// eventIn reads the event that some arguments name.
func eventIn[A any](w community.World, a A) (Event, bool) {
	return EventOf(args.Decode[games.ContestID](args.Encode(a))).Get(w)
}

// command adds a command that changes an event, which is then saved.
func command[A any](rt *community.Router, verb args.Verb[A], do func(World, *Event, A) (games.Outcome, error)) {
	args.Handle(rt, verb, func(w community.World, _ games.Command, a A) (games.Outcome, error) {
		e, found := eventIn(w, a)
		if !found {
			return games.Outcome{}, games.RefuseAt(games.At(""), games.T("event.refusal.gone"))
		}
		outcome, err := do(In(w), &e, a)
		if err == nil {
			In(w).Save(&e)
		}
		return outcome, err
	})
}

// view adds a screen of an event. It is secret in a chat that is not to know of the event.
func view[A any](rt *community.Router, place args.Place[A], show func(World, *Event, A) (games.Screen, error)) {
	args.View(rt, place, func(w community.World, a A) (games.Screen, error) {
		e, found := eventIn(w, a)
		if !found {
			return games.Screen{}, games.ErrOutdated
		}
		screen, err := show(In(w), &e, a)
		screen.Secret = !In(w).KnownHere(&e)
		return screen, err
	})
}

// wake adds a timer of an event.
func wake(rt *community.Router, verb idVerb, do func(World, *Event) error) {
	args.Wake(rt, verb, func(w community.World, id games.ContestID) error {
		if e, found := EventOf(id).Get(w); found {
			return do(In(w), &e)
		}
		return nil
	})
}
