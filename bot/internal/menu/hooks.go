package menu

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/store"
)

// A Menu is all that the engine knows of a game, or of one of the bot's own menus. Any part but
// the name may be left out. The parts are those of the optional interfaces of package games.
type Menu struct {
	games.Info
	// Game is the game that Of has made it from, and nil for one of the bot's own menus.
	Game games.Game

	Handle    func(World, games.Command) (games.Outcome, error)
	View      func(World, games.Place) (games.Screen, error)
	Wake      func(World, games.Timer) error
	Think     func(World, games.Timer) (games.Args, error)
	Hear      func(World, games.Event) error
	Recognize func(w World, line string) (games.Place, bool)

	Export                   func(World) any
	Forget, Exclude, Readmit func(World) error
	Awards                   func() games.Awards
	Looks                    func() (kind games.Text, all []games.Look)

	Records    []games.Claim
	Migrations []Migration
	Prune      func(w World, before time.Time, cursor string) (next string)
	Repair     func(World, games.Repair) error

	Privileges
}

// Privileges are what only the bot's own menus can ask of the engine.
type Privileges struct {
	// Start runs whenever the server starts.
	Start func(World)
	// Intercept sees each typed line, and the words after a command, before bans and maintenance apply. If it takes them,
	// its writes stay, and its outcome is the answer. One whose place names no game is a refusal.
	Intercept func(w World, text string) (outcome games.Outcome, taken bool)
	// Greet returns the place to show a player at their first tap ever, or their first of a day. As a rule that is Arrival.Going.
	Greet func(World, Arrival) games.Place
	// FirstButton returns a button to add to the first screen that a player ever sees, or the zero one.
	FirstButton func(w World, at games.Place) games.Button
	// Played is told of a player's accepted commands: at their first of an hour in a game, and after every few dozen.
	Played func(w World, taps int)
	// Managed reports whether a verb is for a group's admins, so that World.Manages must be known.
	Managed func(games.Verb) bool
	// Communities is set by the menu that keeps the members of groups.
	Communities Communities

	// OpenToAll admits a player in private even if they are banned, or the bot is in maintenance.
	OpenToAll bool
	// OpenToStrangers admits a player who is in none of the communities that may play.
	OpenToStrangers bool
	// NeverPauses keeps its deadlines running in maintenance.
	NeverPauses bool
	// Unremembered keeps its screens from counting as what the player was last shown.
	Unremembered bool
	// NeedsRights has the adapter say which rights the bot lacks in a group that opens it.
	NeedsRights bool
}

// An Arrival is a player's first tap of a day.
type Arrival struct {
	// Newcomer marks their first tap ever. Otherwise they were last here so many days ago.
	Newcomer bool
	Away     int
	// Language is the platform's tag.
	Language string
	// Going is what the tap would show, if anything, and Asked tells that it asks them a question.
	Going games.Place
	Asked bool
}

// A Migration is a games.Migration that gets a menu's World.
type Migration struct {
	About string
	Keys  games.Pattern
	Run   func(World, store.Entry) error
}

// Migrations converts a game's migrations.
func Migrations(steps ...games.Migration) (all []Migration) {
	for _, step := range steps {
		all = append(all, Migration{step.About, step.Keys, func(w World, entry store.Entry) error { return step.Run(w, entry) }})
	}
	return all
}

// Of returns a game as the engine hosts it.
func Of(game games.Game) Menu {
	m := Menu{
		Info: game.Info(), Game: game,
		Handle: func(w World, c games.Command) (games.Outcome, error) { return game.Handle(w, c) },
		View:   func(w World, at games.Place) (games.Screen, error) { return game.View(w, at) },
	}
	if g, is := game.(games.Waker); is {
		m.Wake = func(w World, t games.Timer) error { return g.Wake(w, t) }
	}
	if g, is := game.(games.Thinker); is {
		m.Think = func(w World, t games.Timer) (games.Args, error) { return g.Think(w, t) }
	}
	if g, is := game.(games.Listener); is {
		m.Hear = func(w World, e games.Event) error { return g.Hear(w, e) }
	}
	if g, is := game.(games.Recognizer); is {
		m.Recognize = func(w World, line string) (games.Place, bool) { return g.Recognize(w, line) }
	}
	if g, is := game.(games.Exporter); is {
		m.Export = func(w World) any { return g.Export(w) }
	}
	if g, is := game.(games.Forgetter); is {
		m.Forget = func(w World) error { return g.Forget(w) }
	}
	if g, is := game.(games.Excluder); is {
		m.Exclude, m.Readmit = func(w World) error { return g.Exclude(w) }, func(w World) error { return g.Readmit(w) }
	}
	if g, is := game.(games.Awarder); is {
		m.Awards = g.Awards
	}
	if g, is := game.(games.LookSeller); is {
		m.Looks = g.Looks
	}
	if g, is := game.(games.RecordOwner); is {
		m.Records = g.Records()
	}
	if g, is := game.(games.Migrator); is {
		m.Migrations = Migrations(g.Migrations()...)
	}
	if g, is := game.(games.Pruner); is {
		m.Prune = func(w World, before time.Time, cursor string) string { return g.Prune(w, before, cursor) }
	}
	if g, is := game.(games.Repairer); is {
		m.Repair = func(w World, r games.Repair) error { return g.Repair(w, r) }
	}
	return m
}

// SetRanked takes a player out of the tables of all games and menus, or puts them back.
func SetRanked(w World, p games.PlayerID, ranked bool) error {
	for _, m := range w.Menus() {
		change := m.Exclude
		if ranked {
			change = m.Readmit
		}
		if change == nil {
			continue
		}
		if err := change(w.For(m.Name, p)); err != nil {
			return err
		}
	}
	return nil
}

// Within names the game of a place that left it out.
func Within(game string, at games.Place) games.Place {
	if at.Game == "" {
		at.Game = game
	}
	return at
}

// A Router serves a menu's commands, places and timers.
type Router = args.Routes[World, World]
