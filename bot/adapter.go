package bot

import (
	"context"
	"errors"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

// An Adapter connects the engine to one platform.
type Adapter interface {
	Platform() games.Platform
	// Run hands taps to the engine until ctx ends, and then finishes its sends.
	// It outlasts outages, and returns an error only if trying again is useless.
	Run(ctx context.Context, e Engine) error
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

// A Presence is what a platform says of a user in a group.
type Presence = menu.Presence

// The answers of a MemberChecker. Untold is that of a platform which refuses to say.
const (
	Untold  = menu.Untold
	Present = menu.Present
	Absent  = menu.Absent
)

// A MemberQuestion asks whether a user is in a group, or in a server if Server is set.
type MemberQuestion struct {
	Chat, User string
	Server     bool
}

// A MemberChecker is an adapter whose platform knows who is in a group.
type MemberChecker interface {
	// CheckMember waits for the platform. An error means that asking again may help.
	CheckMember(ctx context.Context, q MemberQuestion) (Presence, error)
}

// A Shelf is where an adapter stores the updates that it has confirmed to its platform and may yet hand in.
// While one lies there, no id of that platform's taps is forgotten, so it counts once however late it comes.
type Shelf string

// The shelves: for commands that wait behind a crowd, and for updates that are slow or have failed.
const (
	CrowdShelf  Shelf = "crowd"
	ParkedShelf Shelf = "parked"
)

// Prefix returns what the keys of a platform's shelf begin with.
func (s Shelf) Prefix(platform games.Platform) string {
	return "platform/" + string(platform) + "/" + string(s) + "/"
}
