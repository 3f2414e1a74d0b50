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
	// MaxOptions is the most options of a Choice.
	MaxOptions = 25
)

// A Screen is one message, as plain data.
type Screen struct {
	// Title heads the screen. In the plain form it is a bold first line, and such a first line of Lines serves as one.
	// Of a message with several lines only the first is the title, and the others come before Lines.
	Title Text
	// Lines that say nothing are left out.
	Lines []Text
	// Fields holds rows of at most three labelled values. In the plain form each row is a line, after Lines.
	Fields [][]Field
	// Colour is the game's if left zero.
	Colour Colour
	// Choice is set by Choose.
	Choice *Choice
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

// A Colour is 0xRRGGBB. It marks the edge of a card, where a platform has cards.
type Colour uint32

// A Field is a labelled value, such as a health bar.
type Field struct{ Name, Value Text }

// Labelled returns a field.
func Labelled(name, value Text) Field { return Field{name, value} }

// FieldRow adds fields that stand side by side. One without a value is left out.
func (s *Screen) FieldRow(fields ...Field) { s.Fields = append(s.Fields, fields) }

// A Choice is a list that a platform with select menus shows in place of Rows[From:To].
type Choice struct {
	Prompt   Text
	Options  []Button
	From, To int
}

// Choose adds a choice from at most MaxOptions buttons, of which a screen has one. rows is its plain
// form: as a rule one page of the options, and the buttons that turn the page.
func (s *Screen) Choose(prompt Text, options []Button, rows ...[]Button) {
	s.Choice = &Choice{Prompt: prompt, Options: options, From: len(s.Rows), To: len(s.Rows) + len(rows)}
	s.Rows = append(s.Rows, rows...)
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
	// Alt describes the picture to a screen reader. Left zero, it is the screen's title or the game's.
	Alt Text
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
