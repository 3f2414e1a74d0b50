package bot

import (
	"strings"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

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

// Account returns the account that taps.
func (t Tap) Account() people.Account { return people.Account{Platform: t.Platform, User: t.From.ID} }

// A Role is one of a server's.
type Role struct {
	ID, Name string
	// Refusal says why the bot will not give it, or that there is none of that name.
	Refusal games.Text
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

// CancelData starts the data of a Question's Cancel button.
const CancelData = "engine-cancel-"

// IsCancel reports whether a button's data is that of a Question's Cancel.
func IsCancel(data string) bool { return strings.HasPrefix(data, CancelData) }
