package bot

import (
	"context"
	"errors"

	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// An Adapter connects the engine to one platform.
type Adapter interface {
	Platform() games.Platform
	// Run hands taps to the engine until ctx ends, and then finishes its sends.
	// It outlasts outages, and returns an error only if trying again is useless.
	Run(ctx context.Context, e *Engine) error
	// Send queues a message that answers no tap, and returns at once.
	Send(m *Message)
}

// Traits are what sets a platform apart for the engine.
type Traits struct {
	// HiddenMessages tells that one member of a group can be shown a message. Solo play then goes into those.
	HiddenMessages bool
	// NoToasts tells that a remark needs a screen to stand on, so a refusal redraws the tapped one.
	NoToasts bool
	// NoBulkMessages tells that the platform punishes unasked private messages, so a broadcast goes only to those who asked.
	NoBulkMessages bool
}

// A Described adapter has traits. Any other has none of them.
type Described interface{ Traits() Traits }

// ErrUnreachable is the end of a message to a chat that has blocked the bot or shut it out.
var ErrUnreachable = errors.New("the chat cannot be reached")

// ErrSuperseded is the end of an edit that a newer one for the same message replaced.
var ErrSuperseded = errors.New("a newer screen took its place")

// ErrNoPass is the end of a message to a group whose Pass has run out. A card is redrawn at the next tap on it.
var ErrNoPass = errors.New("the bot can write there only in answer to a tap")

// ErrRejected is the end of a message that sending again would not help.
var ErrRejected = errors.New("the platform rejected the message")

// A User is a person as a platform names them.
type User struct {
	ID, Name string
	Language string // an IETF tag, if known
}

// An Address is a place for a message on one platform.
type Address struct {
	// Chat is the platform's id of a group. In private it is empty, and User names the chat.
	Chat   string `cbor:",omitempty"`
	Thread string `cbor:",omitempty"`
	User   string `cbor:",omitempty"`
	// Channel is the platform's id of the private chat, where that is not User. The engine keeps it once it is told.
	Channel string `cbor:",omitempty"`
	// Message is the message to edit; empty for a new one.
	Message string `cbor:",omitempty"`
	// Media tells that the message has a picture.
	Media bool `cbor:",omitempty"`
	// Hidden tells that only User sees the message.
	Hidden bool `cbor:",omitempty"`
	// Grant is whatever else the adapter needs to edit the message. It is never logged.
	Grant string `cbor:",omitempty"`
}

// A Tap is anything that a player does: a command, a button, or typed text.
type Tap struct {
	Platform games.Platform
	// ID is the platform's id of the update. A second tap with it changes nothing.
	ID   string
	From User
	// At is where it happened; for a button, with its message if that can be edited.
	At Address
	// Command is a chat command without the slash. Text is what follows it.
	Command string
	// Button is a button's data. With Answered, Text answers its question.
	Button   string
	Answered bool
	// Text alone is a typed message. In a group it counts only as a reply to the bot.
	Text string
	// Line is the id of the typed message, and Quotes that of the bot's message which it replies to.
	// Edited tells that the user has changed a line that was sent before.
	Line, Quotes string
	Edited       bool
	// Quoted is the text of the message that it replies to, if the platform tells it.
	Quoted string
	// Whispered tells that nobody else in the group saw the line, so it was meant for the bot.
	Whispered bool
	// Server is the platform's id of the server that the group is a channel of, if any.
	Server string
	// GroupName is the name of that server, or else of the group, if the platform has told it.
	GroupName string
	// Role looks up a role of that server by its name. It may ask the platform.
	Role func(name string) Role
	// Pass, if set, tells that the bot is no member of the group, and is what lets it post there for a while. It is never logged.
	// At.Grant then lets it edit the tapped message.
	Pass string
	// NoPictures tells that the group does not let the bot show pictures.
	NoPictures bool
	// Manages reports whether the user runs the group. It may ask the platform, so it is called only where it matters.
	Manages func() bool
}

// A Role is one of a server's.
type Role struct {
	ID, Name string
	// Refusal says why the bot will not give it, or that there is none of that name.
	Refusal games.Text
}

// A RoleChange gives a user a role in a server, or takes it.
type RoleChange struct {
	Server, User, Role string
	Give               bool
}

// A RoleGiver is an adapter whose platform has roles.
type RoleGiver interface {
	// ChangeRole returns at once, and then calls done as Message.Done would be.
	ChangeRole(change RoleChange, done func(error))
}

// A Reply is the engine's answer to a tap. By then the tap has committed, or failed for good.
type Reply struct {
	// Toast is a passing remark for the player alone.
	Toast string
	// Refused tells that the toast explains why nothing changed.
	Refused bool
	// Message is what to show, if anything. The adapter must call its Done.
	Message *Message
	// Question asks the player to type.
	Question *Question
	// Cancelled tells that the tap has closed a question. If it was made on the message that asks, that can go.
	Cancelled bool
	// Ignored tells that the tap was the second of a double tap. It is refused without a word, so that the first one's remark stays.
	Ignored bool
	// Posts tells that the bot is to write to the group by itself, so that a right which it lacks there matters now.
	Posts bool
	// Failed tells that the store did not take the tap. The toast says so.
	Failed bool
	// Shunned tells that the player is banned and knows why. They get no more of an answer than the platform demands.
	Shunned bool
}

// A Question is a request for typed text.
type Question struct {
	Title, Hint string
	// ID is for Engine.Asked.
	ID int `json:"-"`
	// Cancel closes it, where the platform has no such button of its own.
	Cancel Key
}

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

	done func(sent Address, err error)
	// shows is what it was drawn from.
	shows *panel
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

// A Command is a chat command to register, with its description in each language.
type Command struct {
	Name  string
	About map[string]string
	// Words tells that text may follow it.
	Words bool
	For   games.Audience
}
