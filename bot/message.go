package bot

import (
	"context"
	"strings"

	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// A Picture is an image that is painted when it is first needed.
type Picture struct {
	// Name ends in .png, or in .gif for an animation.
	Name string
	// Data returns the file. It is nil if painting failed, which has been logged.
	Data func() []byte
}

// Animated reports whether the picture moves.
func (p *Picture) Animated() bool { return strings.HasSuffix(p.Name, ".gif") }

// A Span is a run of text in one style. Its text is never markup.
type Span = words.Span

// A Key is a button as it is sent: with either data or an address.
type Key struct {
	Label   string `json:"label"`
	Data    string `json:"data,omitempty"`
	URL     string `json:"url,omitempty"`
	Primary bool   `json:"primary,omitempty"`
	// Danger marks what destroys, and Disabled what cannot be used now.
	Danger   bool `json:"danger,omitempty"`
	Disabled bool `json:"disabled,omitempty"`
	// Copy is a text to copy. A platform that cannot do that may leave the key out; its data only redraws the screen.
	Copy string `json:"copy,omitempty"`
	// Inline is the query of Engine.Inline by which the player can send to another chat what URL opens.
	Inline string `json:"inline,omitempty"`
}

// A Card is a message's text in its parts.
type Card struct {
	Title  []Span       `json:"title,omitempty"`
	Body   []Span       `json:"body,omitempty"`
	Fields [][]Field    `json:"fields,omitempty"`
	Colour games.Colour `json:"colour,omitempty"`
}

// A Field is a labelled value.
type Field struct {
	Name  string `json:"name"`
	Value []Span `json:"value"`
}

// A Choice is a select menu, which may stand in place of a message's Rows[From:To].
type Choice struct {
	Prompt  string `json:"prompt"`
	Options []Key  `json:"options"`
	From    int    `json:"from"`
	To      int    `json:"to"`
}

// A Message is a worded screen on its way to a chat.
type Message struct {
	To Address
	// Text and Rows are the whole screen in its plain form.
	Text []Span
	Rows [][]Key
	// Card is the same text in parts, and nil for a notice. Choice is nil unless the screen has a long list.
	Card    *Card
	Choice  *Choice
	Picture *Picture // nil for none
	// Alt describes the picture.
	Alt  string
	File *games.File
	// Secret is set on a screen that the rest of a group is not to see.
	Secret *Secret
	// Lang is the language that it is worded in.
	Lang string
	// Live tells that Done needs the id of the message, to redraw it later.
	Live bool
	// Unhurried tells that the message is to give way to others where the platform's limits are tight.
	Unhurried bool
	// Pass is that of the latest tap in its group.
	Pass string
	// Reword, if set, words the message anew for a group that refuses pictures. DropPicture calls it.
	Reword func(context.Context) error

	done func(sent Address, err error)
}

// A Secret is what a group gets in place of a secret screen, where a message cannot be hidden.
type Secret struct {
	Hint string
	// Open leads to the screen in the private chat.
	Open Key
	// Here brings the screen anew, for a platform that can hide only the answer to a button.
	Here Key
}

// Done tells the engine where the message stands now, or why it was not sent.
func (m *Message) Done(sent Address, err error) {
	if m.done != nil {
		m.done(sent, err)
	}
}

// OnDone adds to what Done does.
func (m *Message) OnDone(then func(sent Address, err error)) {
	first := m.done
	m.done = func(sent Address, err error) {
		if first != nil {
			first(sent, err)
		}
		then(sent, err)
	}
}

// DropPicture turns the message into its text form after its group has refused the picture. That group then gets
// text for the rest of the day.
func (m *Message) DropPicture(ctx context.Context) error {
	if m.Picture = nil; m.Reword == nil {
		return nil
	}
	return m.Reword(ctx)
}

// A Command is a chat command to register, with its description in each language.
type Command struct {
	Name  string
	About map[string]string
	// Words tells that text may follow it.
	Words bool
	For   games.Audience
}
