package race

import (
	"errors"
	"slices"
	"strings"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

const (
	// An attempt's verbs and places are the game's own after this mark, with the contest as the first argument.
	// A game's own names are made of letters, so none of them can be taken for one of these.
	mark = "_"
	// mainPlace is the attempt's place without a name.
	mainPlace = "race"
	// helpPlace is the same in every run, so it does not name the contest.
	helpPlace = "help"
	// titleUnits keeps a contest's name to a line or two.
	titleUnits = 60
)

// Commands reports whether a command belongs to an attempt.
func Commands(c games.Command) bool { return strings.HasPrefix(string(c.Verb), mark) }

// Shows reports whether a place belongs to an attempt. The game must not have a place of its own that is named "race".
func Shows(at games.Place) bool { return at.Name == mainPlace || strings.HasPrefix(at.Name, mark) }

func (a Attempts[R]) place(id games.ContestID) games.Place {
	return games.Place{Game: a.Game, Name: mainPlace, Args: withContest(id, nil)}
}

func withContest(id games.ContestID, own games.Args) games.Args {
	return slices.Concat(games.Args{int(id)}, own)
}

// cutContest undoes withContest.
func cutContest(all games.Args) (id games.ContestID, own games.Args) {
	return args.Decode[games.ContestID](all), all[min(1, len(all)):]
}

// inside returns the attempt's version of a place. A place that names its game is left as it is, and so leads out of the attempt.
func inside(id games.ContestID, at games.Place) games.Place {
	if at.Game != "" {
		return at
	}
	if at.Name == "" {
		return games.At(mainPlace, withContest(id, at.Args)...)
	}
	return games.At(mark+at.Name, withContest(id, at.Args)...)
}

type (
	// A Handler serves a command of an attempt as if it were one of an ordinary run.
	Handler[R any] = func(*Entry[R], games.Command) (games.Outcome, error)
	// A Viewer describes a place of an attempt as if it were one of an ordinary run.
	Viewer[R any] = func(*Entry[R], games.Place) (games.Screen, error)
)

// Handle gives the game a command of an attempt, and stores the attempt.
func (a Attempts[R]) Handle(w games.World, c games.Command, handle Handler[R]) (games.Outcome, error) {
	id, own := cutContest(c.Args)
	e, found := a.record(w.Player(), id).Get(w)
	if !found {
		return games.Outcome{}, games.ErrOutdated
	}
	if !e.closed(w).IsZero() {
		return games.Outcome{Place: a.place(id), NewScene: true}, nil // its screen says why
	}
	c.Verb, c.Args = c.Verb[len(mark):], own
	outcome, err := handle(&e, c)
	if refusal, refused := errors.AsType[*games.Refusal](err); refused && refusal.Place != nil {
		return outcome, games.RefuseAt(inside(id, *refusal.Place), refusal.Why)
	}
	if err != nil {
		return outcome, err
	}
	e.Moved = w.Now()
	a.record(w.Player(), id).Put(w, e)
	outcome.Place = inside(id, outcome.Place)
	return outcome, nil
}

// View has the game describe a place of an attempt, and names the contest on it.
func (a Attempts[R]) View(r games.Reader, at games.Place, view Viewer[R]) (screen games.Screen, err error) {
	id, own := cutContest(at.Args)
	e, found := a.record(r.Player(), id).Get(r)
	if !found {
		screen.Say(games.T("kit.race.gone"))
		screen.Row(ui.HelpExits()...)
		return screen, nil
	}
	if why := e.closed(r); !why.IsZero() {
		screen.Title = games.Clip(e.Attempt.Title, titleUnits)
		screen.Say(why)
		screen.Row(BackButton(e.Attempt).Primary(), ui.Menu())
		return screen, nil
	}
	if at.Name == mainPlace {
		at.Name = mark
	}
	at = games.At(at.Name[len(mark):], own...)
	screen, err = view(&e, at)
	if at.Name != helpPlace {
		screen.Say(games.Clip(e.Attempt.Title, titleUnits))
	}
	for i, row := range screen.Rows {
		screen.Rows[i] = carry(id, row)
	}
	if screen.Choice != nil {
		screen.Choice.Options = carry(id, screen.Choice.Options)
	}
	return screen, err
}

// carry returns copies of buttons that name the contest.
func carry(id games.ContestID, buttons []games.Button) []games.Button {
	buttons = slices.Clone(buttons)
	for i, b := range buttons {
		switch {
		case b.Label.IsZero(), b.URL != "", b.Copies != "":
		case b.Verb != "":
			buttons[i].Verb, buttons[i].Args = mark+b.Verb, withContest(id, b.Args)
		default:
			buttons[i].Place = inside(id, b.Place)
		}
	}
	return buttons
}

// BackButton leads from an attempt to its contest.
func BackButton(a games.Attempt) games.Button { return games.Go(games.T("kit.race.back"), a.Back) }
