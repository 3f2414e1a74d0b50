// Package games is the contract between a game and the engine.
//
// A game changes a World in Handle and describes a Screen in View. It knows no
// platform, holds no state of its own and writes no sentence: words are Texts,
// which name messages in the locale files.
package games

import "errors"

// A Game is anything with screens and buttons, the menus included.
type Game interface {
	Info() Info
	// Handle changes the world, or refuses with a reason. On any error nothing
	// is changed. Whatever a command carries can be forged, so Handle checks
	// every rule itself.
	Handle(w World, c Command) (Outcome, error)
	// View describes a place to r.Player(), showing only what they may know.
	// The place can be forged too. The place without a name is wherever the
	// player is, and must always exist.
	View(r Reader, at Place) (Screen, error)
}

// Info describes a game. It is read once, at start-up.
type Info struct {
	// Name is a short lowercase word. It starts the game's button data.
	Name string
	// Title and Pitch present the game on /start. A menu has neither.
	Title, Pitch Text
	// Entries are the game's chat commands.
	Entries []Entry
	// Help and Top name the places that /help and /top lead to, if any.
	Help, Top string
	// Colour marks the game's cards.
	Colour Colour
	// Banner stands on the screens that have no picture of their own.
	Banner Picture
	// Questions holds the prompt of each verb that takes typed text. Its first
	// line is a title of at most 45 characters, its second a hint of at most 100.
	Questions map[Verb]Text
	// Schedule lists what happens by the calendar. It needs a Waker.
	Schedule []Cron
}

// An Entry is a chat command, which shows a place in a new message.
type Entry struct {
	Command string // without the slash
	About   Text   // at most 100 characters
	Place   string // empty for wherever the player is
	// Verb, if set, is handled with whatever is typed after the command.
	Verb Verb
	// For tells whose menu of commands lists it. Anybody can still send it.
	For Audience
}

// An Audience is those whom a chat command is meant for.
type Audience int

// The audiences.
const (
	Everybody Audience = iota
	GroupAdmins
	BotAdmins
)

// A Verb names what a command does, in at most 16 letters from a to z.
type Verb string

// Args are the small arguments of a command or place: ids, amounts, choices.
type Args []int

// At returns argument i, or 0 if there is none.
func (a Args) At(i int) int {
	if i < len(a) {
		return a[i]
	}
	return 0
}

// A Command is one thing that a player asks for.
type Command struct {
	Verb Verb
	Args Args
	// Topic is set when the button was stamped with Button.On.
	Topic Topic
	// Late tells that the button stood on an earlier screen of this scene, so the player has not
	// seen the present one. Refuse the move if that would warn of it, or if it now means something else.
	Late bool
	// Text is what the player typed: trimmed, without control characters, at most MaxTyped characters.
	Text string
}

// MaxTyped is the longest typed answer in characters.
const MaxTyped = 900

// A Place is a screen's name and arguments.
type Place struct {
	Game string `cbor:",omitempty"` // empty for the game that names the place
	Name string `cbor:",omitempty"` // lowercase letters; empty for wherever the player is
	Args Args   `cbor:",omitempty"`
}

// At returns a place in the same game.
func At(name string, args ...int) Place { return Place{Name: name, Args: args} }

// Home returns the menu of the games.
func Home() Place { return Place{Game: "home"} }

// An Outcome says what the player sees after a command.
type Outcome struct {
	// Place is shown next: on the tapped message if it is the player's own,
	// and in a new message if the button was open to all.
	Place Place
	// Stay, for an open button, shows no place but only the toast.
	Stay bool
	// Toast is a passing remark of at most 200 characters.
	Toast Text
	// NewScene outdates the Repeatable buttons sent so far. Other buttons always do.
	NewScene bool
}

// Show is the outcome that leads to a place in the same game.
func Show(name string, args ...int) Outcome { return Outcome{Place: At(name, args...)} }

// A Refusal is the error of a command that breaks a rule.
type Refusal struct {
	// Why says what is missing and where to get it, in at most 200 characters.
	Why Text
	// Place, if set, is shown as well.
	Place *Place
}

func (r *Refusal) Error() string { return "refused: " + r.Why.Value }

// Refuse returns a refusal that leaves the screen as it is.
func Refuse(why Text) error { return &Refusal{Why: why} }

// RefuseAt returns a refusal that also shows a place, for when the screen is no longer true.
func RefuseAt(at Place, why Text) error { return &Refusal{Why: why, Place: &at} }

// ErrOutdated is the error of a command or place that makes no sense now:
// forged, or left over from an earlier scene. The player gets a current screen.
var ErrOutdated = errors.New("outdated")
