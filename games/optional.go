package games

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"gatehouse/store"
)

// A Localized game brings its own messages.
type Localized interface {
	// Locales returns a folder for each language, as in "en/well.yaml". What one lacks is said in English.
	Locales() fs.FS
}

// A Waker is a game with timers or a schedule.
type Waker interface {
	// Wake handles a timer that is due. No button can reach it, and w.Player()
	// is Nobody. If it fails it is tried again later.
	Wake(w World, t Timer) error
}

// A Thinker is a Waker with timers that need slow work first, such as a bot's turn.
type Thinker interface {
	Waker
	// Think runs on a snapshot, outside the writer. Its result reaches Wake as
	// t.Thought, unless the timer was set anew or cancelled meanwhile.
	Think(r Reader, t Timer) (Args, error)
}

// A Listener hears the events of all games, in the transaction that emits them.
type Listener interface {
	Hear(w World, e Event) error
}

// A Reminder is a game that can say what waits for a player.
type Reminder interface {
	// Status returns a few short lines for /start, about r.Player().
	Status(r Reader) []Text
}

// A Recognizer is a game with codes that people paste into the chat.
type Recognizer interface {
	// Recognize returns the place that a line stands for. It is asked about private lines that answer no question.
	Recognize(r Reader, line string) (at Place, known bool)
}

// A Challenger is a game in which a player can take on another from their profile.
type Challenger interface {
	// Challenges returns at most two buttons for r.Player() on another's profile. Each is made by Go, and leads into the game.
	Challenges(r Reader, other PlayerID) []Button
}

// An Aborter is a game that an admin can end for a player who is stuck.
type Aborter interface {
	// Abort ends whatever w.Player() has under way, and keeps what they own.
	// It returns ErrNothingToEnd if there is nothing.
	Abort(w World) error
}

// ErrNothingToEnd is the error of Aborter.Abort for a player who has nothing under way.
var ErrNothingToEnd = errors.New("nothing to end")

// An Excluder is a game with tables or prizes, which a player must leave while they are banned.
type Excluder interface {
	// Exclude takes w.Player() out of every table and prize, and keeps their results for Readmit.
	Exclude(w World) error
	// Readmit puts their results back. Prizes that were paid meanwhile stay as they are.
	Readmit(w World) error
}

// An Exporter is a game that can hand a player their data.
type Exporter interface {
	// Export returns all that the game holds about r.Player(), for encoding/json,
	// or nil. It leaves out dice and whatever else is still hidden from them.
	Export(r Reader) any
}

// A Forgetter is a game that holds something of a player's outside their own keys.
type Forgetter interface {
	// Forget takes w.Player() out of all that is shared, and leaves that whole
	// for the others. Afterwards their purse is emptied and every key under
	// PlayerID.Key is removed.
	Forget(w World) error
}

// A Managed game has tools for admins.
type Managed interface {
	Tools() []Tool
}

// A Tool is one thing that an admin can do, by a button or as "/admin NAME WORDS".
type Tool struct {
	Name  Verb // at most 8 letters
	Label Text
	// Question asks for the words, as in Info.Questions. A tool without one takes none.
	Question Text
	// Looks marks a tool that changes nothing, and so is not audited.
	Looks bool
	// Moderates lets moderators use it too. Any other is for owners.
	Moderates bool
	// Target, if set, returns the player whom a use with some words is about. A moderator cannot use it on staff.
	Target func(r Reader, words string) PlayerID
	// Undo, if set, is called before Use. It returns the words with which the tool of a name takes that use back, or no name.
	Undo func(r Reader, words string) (tool Verb, with string)
	// Use returns what was done or found, or a refusal. w.Player() is the admin.
	Use func(w World, words string) (Text, error)
}

// A Checker is a game that can prove its stored state sound, for `gatehouse check`.
type Checker interface {
	Check(r store.Reader) error
}

// A Simulator is a game with balance targets, for `gatehouse simulate`.
type Simulator interface {
	// Simulate plays seeded games for less than half a minute.
	Simulate(ctx context.Context) ([]Figure, error)
}

type fullSamples struct{}

// WithFullSamples returns the context of `gatehouse simulate --full`.
func WithFullSamples(ctx context.Context) context.Context {
	return context.WithValue(ctx, fullSamples{}, true)
}

// FullSamples reports whether a Simulator may take as long as its samples need.
// It returns the same figures with the same targets either way.
func FullSamples(ctx context.Context) bool { return ctx.Value(fullSamples{}) != nil }

// A Figure is a measured value beside its target, which includes both ends.
// An open end is infinite.
type Figure struct {
	Name      string
	Value     float64
	Unit      string
	Low, High float64
	// KnownMiss is set by KnownMisses.
	KnownMiss bool
}

// KnownMisses marks the figures that are known to miss their targets, by their whole names. `gatehouse simulate`
// prints such a miss, and fails on any other. A name that no figure has is an error.
func KnownMisses(figures []Figure, names ...string) ([]Figure, error) {
	for _, name := range names {
		i := slices.IndexFunc(figures, func(f Figure) bool { return f.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("the known miss %q is not among the figures", name)
		}
		figures[i].KnownMiss = true
	}
	return figures, nil
}

// Met reports whether the value is on target.
func (f Figure) Met() bool { return f.Low <= f.Value && f.Value <= f.High }

// A Piloted game has a bot that can play in a player's place. The simulations that span all games use it.
type Piloted interface {
	// Pilot returns the command that the bot would give next, from wherever r.Player() is. It begins new runs by itself.
	Pilot(r Reader) Command
}
