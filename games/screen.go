package games

import (
	"image"
	"time"
)

// A screen fits the tighter platform.
const (
	MaxRows    = 5
	MaxColumns = 5
	// MaxCaption is the most UTF-16 units under a picture.
	MaxCaption = 1024
	// MaxText is the most UTF-16 units without one.
	MaxText = 2000
)

// A Screen is one message, as plain data.
type Screen struct {
	// Lines that say nothing are left out.
	Lines []Text
	// Rows holds moves first and navigation last. Empty rows are left out.
	Rows [][]Button
	// Picture is the game's banner if left zero.
	Picture Picture
	// File is sent beside the screen.
	File *File
	// Topic makes the message a panel, which World.Refresh redraws.
	Topic Topic
	// Secret keeps the screen from a group: it goes to the private chat, or
	// where the platform can, into a message that only the player sees.
	Secret bool
}

// Say adds lines.
func (s *Screen) Say(lines ...Text) { s.Lines = append(s.Lines, lines...) }

// Row adds a row of buttons.
func (s *Screen) Row(buttons ...Button) { s.Rows = append(s.Rows, buttons) }

// Grid adds buttons in rows of the given width.
func (s *Screen) Grid(width int, buttons ...Button) {
	for len(buttons) > 0 {
		n := min(width, len(buttons))
		s.Row(buttons[:n:n]...)
		buttons = buttons[n:]
	}
}

// A Picture is pixel art, painted only if the screen is really sent, after the
// transaction has ended. The engine enlarges it by a whole factor to about 720
// pixels, so paint it about 240 wide.
type Picture struct {
	// Key, if set, names a picture that never changes, which is then painted once.
	Key string
	// Labels are worded in the viewer's language and handed to Paint or Animate.
	Labels []Text
	Paint  func(labels []string) *image.Paletted
	// Animate, set in place of Paint, makes a looping animation.
	Animate func(labels []string) []Frame
}

// A Frame is one image of an animation.
type Frame struct {
	Image *image.Paletted
	Shown time.Duration
}

// A File is a document for the player to keep.
type File struct {
	Name string
	Data []byte
}

// A Button goes to a place, gives a command, asks for text or opens a link.
// Build one with Go, Do, Ask or Link. Its data must fit 64 bytes, which leaves
// room for a verb of 8 letters, one id and a few small arguments.
type Button struct {
	Label Text
	Place Place
	Verb  Verb
	Args  Args
	URL   string
	Topic Topic

	Asks, Repeats, Public, Stressed bool
}

// Go returns a button that shows a place and changes nothing. It never goes out of date.
func Go(label Text, to Place) Button { return Button{Label: label, Place: to} }

// Do returns a button that gives a command. It is good once: the player's next
// accepted command in this game outdates it.
func Do(label Text, verb Verb, args ...int) Button {
	return Button{Label: label, Verb: verb, Args: args}
}

// Ask returns a button that asks the verb's question of Info.Questions, and
// gives the command with the answer. It is good once.
func Ask(label Text, verb Verb, args ...int) Button {
	return Button{Label: label, Verb: verb, Args: args, Asks: true}
}

// Link returns a button that opens an address. Without an address it is left out.
func Link(label Text, url string) Button {
	if url == "" {
		return Button{}
	}
	return Button{Label: label, URL: url}
}

// Repeatable keeps the button good while its scene lasts, so that fast taps all count.
func (b Button) Repeatable() Button { b.Repeats = true; return b }

// Open lets anybody tap the button, any number of times. The tapped message
// stays; it changes only through World.Refresh.
func (b Button) Open() Button { b.Public = true; return b }

// On stamps the button with a topic and not the player: it is good until the
// topic is refreshed, which accepting it does too.
func (b Button) On(t Topic) Button { b.Topic = t; return b }

// Primary marks the obvious next move, where a platform can show that.
func (b Button) Primary() Button { b.Stressed = true; return b }
