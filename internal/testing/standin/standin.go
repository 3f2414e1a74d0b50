// Package standin holds strict stand-ins for Telegram and Discord, and the chats as people see them. They run in
// memory, on whatever clock the test has. What only a faulty bot would send fails the test.
package standin

import "gatehouse/games"

// The platforms.
const (
	Telegram games.Platform = "telegram"
	Discord  games.Platform = "discord"
)

// A Person is a user of one platform.
type Person struct {
	// User is the platform's id, and Name and Lang are what the platform says of them.
	User, Name, Lang string
	Platform         games.Platform
}

// Private returns the person's private chat.
func (p Person) Private() Room { return Room{p.Platform, p.User} }

// A Group is a group chat or a channel.
type Group struct {
	// ID is the platform's id, and Thread a forum topic or a thread.
	ID, Thread string
	// Server is the Discord server that a channel is in. Without one, the channel is in a server of its own.
	Server string
	// Admins lists the users who run it.
	Admins []string
	// Left lists those who are no longer in it. With NoMembers, the platform refuses to tell.
	Left      []string
	NoMembers bool
	// Guest is a Discord server that has not added the app, which its users have on their accounts. With NoApps, what it
	// posts there is hidden. Friends is the same for a direct message between users.
	Guest, NoApps, Friends bool
	// Deleted is a Discord channel that is gone.
	Deleted bool
	// These say what the bot may not do there: write at all, show pictures, or hide a message on Telegram.
	NoWriting, NoPictures, NoHiding bool
	// Closed is a topic or thread that takes no more messages.
	Closed string
}

// An Action is a typed line, a pressed button or the answer to a question.
type Action struct {
	Person
	Group *Group // nil in private
	Text  string
	// Button is pressed On a message. A line that is an Answer replies to that message, or without one to the last question.
	On     Message
	Button string
	Answer bool
}

// Room returns the chat in which the action happens.
func (a Action) Room() Room {
	if a.Group != nil {
		return Room{a.Platform, a.Group.ID}
	}
	return a.Private()
}
