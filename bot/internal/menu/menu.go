// Package menu is what the engine offers its own menus beyond the contract of the games.
package menu

import (
	"slices"
	"strconv"
	"time"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/locales"
)

// Engine is the name under which the engine keeps its own timers.
const Engine = "engine"

// The names of the menus, by which they link to each other.
const (
	AccountMenu = "account"
	ProfileMenu = "profile"
	GroupMenu   = "group"
	ReportMenu  = "report"
	AdminMenu   = "admin"
)

// Page is the local page's platform, whose made-up players can link with each other.
const Page games.Platform = "web"

// A World is a games.World as a menu sees it. In a View, what it writes is dropped.
type World interface {
	games.World
	games.AccountReader
	// For is As for a menu.
	For(name string, p games.PlayerID) World
	// Account is the one that taps or looks.
	Account() people.Account
	// Admin reports whether that very account is an admin.
	Admin() bool
	// Manages reports whether it runs the group. Only the Handle of a managed verb is told.
	Manages() bool
	// Role returns the server's role that a typed answer names, or why the bot cannot give it. Only a managed verb is told.
	Role() (Role, games.Text)
	// GiveRole gives a player a role in a server, or takes it, if they are on its platform.
	GiveRole(server games.Chat, p games.PlayerID, role string, give bool)
	// AskMember has a platform asked whether a player is in one of its groups or servers. Communities.Answer gets the answer.
	// A question that is not urgent waits behind all messages. It reports false for a platform that cannot be asked.
	AskMember(root games.Chat, p games.PlayerID, urgent bool) bool
	// Repost is Post for a board that takes the place of those which show its topic in that chat.
	Repost(to games.Chat, t games.Topic, at games.Place)
	// Turn shows a place on the hidden messages in which a player follows a topic in a group. It reports whether there are any.
	Turn(p games.PlayerID, t games.Topic, to games.Place) bool
	// Clock is the present time, also in a timer that runs late.
	Clock() time.Time
	// RealNow is Now without the shift of the games' clock.
	RealNow() time.Time
	// Retention is how long old history is kept, or 0 for ever.
	Retention() time.Duration
	// Communities returns the menu of communities and events, or nil if it is not hosted.
	Communities() Communities
	// Menus returns the games and the menus, and Hosted the games alone.
	Menus() []Menu
	Hosted() []games.Game
	// Game returns the hosted game of a name, or nil.
	Game(name string) games.Game
	// Awards returns the achievements and tasks of all games. It is not to be changed.
	Awards() *Awards
	// Platforms lists those that run.
	Platforms() []games.Platform
	// CanLink reports whether a person could have a second account.
	CanLink() bool
	// Catalog holds the languages that the bot speaks.
	Catalog() locales.Catalog
	// PicturesByDefault is the setting for players who have not chosen.
	PicturesByDefault() bool
	// Played reports whether a player has made a move in any game.
	Played(p games.PlayerID) bool
	// LastScreen returns the words and buttons of what the player was last shown.
	LastScreen() games.Text
	// Wording returns what words a text in a player's language.
	Wording(p games.PlayerID) func(games.Text) string
	// Say words a text in a language.
	Say(lang locales.Lang, text games.Text) string
	// Erase takes a player out of every game and removes all that is theirs.
	Erase(p games.PlayerID) error
	// SendTo is Send for one account, and Admins lists all admins.
	SendTo(to people.Account, at games.Place)
	Admins() []people.Account
	// Configured reports whether an account is in the admins setting. Appoint makes any other an admin.
	// Dismiss undoes that, and reports whether it was one.
	Configured(a people.Account) bool
	Appoint(a people.Account)
	Dismiss(a people.Account) bool
	// Broadcast queues a notice behind all other sends, and BroadcastTo one for a group. Backlog counts those
	// that wait on a platform, and Recall drops them.
	Broadcast(p games.PlayerID, to people.Account, n games.Notice)
	BroadcastTo(group games.Chat, n games.Notice)
	// Policy returns the privacy policy, and its public address if it has one.
	Policy() (text games.Text, url string)
	// Call is Post for a screen with a deadline, which goes ahead of a group's cards and news.
	Call(to games.Chat, at games.Place)
	// NoBulkMessages reports whether a platform's users get a broadcast as a message only if they have asked to.
	NoBulkMessages(platform games.Platform) bool
	Backlog(platform games.Platform) int
	Recall(platform games.Platform)
}

// Switches is what admins have turned off.
type Switches struct {
	Maintenance bool     `cbor:",omitempty"`
	Off         []string `cbor:",omitempty"`
	// Resumed is when play last became possible again. A deadline from before runs afresh from then.
	Resumed time.Time
	// Closures holds the last times of maintenance, whose days count against no streak. One that goes on has no end yet.
	Closures []Closure `cbor:",omitempty"`
}

// A Closure is the first and the last day of a time of maintenance.
type Closure struct{ From, To games.Day }

// keptClosures is more than any streak has to bridge.
const keptClosures = 8

// SetMaintenance switches maintenance on or off.
func (s *Switches) SetMaintenance(on bool, now time.Time) {
	today := games.DayOf(now)
	switch last := len(s.Closures) - 1; {
	case on && !s.Maintenance:
		s.Closures = append(s.Closures[max(0, last+2-keptClosures):], Closure{From: today})
	case !on && last >= 0 && s.Closures[last].To == 0:
		s.Closures[last].To = today
	}
	s.Maintenance = on
	if !on {
		s.Resumed = now
	}
}

// WasClosed reports whether there was maintenance on a day.
func (s Switches) WasClosed(day games.Day) bool {
	return slices.ContainsFunc(s.Closures, func(c Closure) bool { return c.From <= day && (day <= c.To || c.To == 0) })
}

// Colour is that of the menus' cards.
const Colour games.Colour = 0x00d7d7

// BroadcastChats is the record of the groups that have asked for the admins' broadcasts.
const BroadcastChats = games.Record[[]games.Chat]("world/broadcastchats")

// SwitchesRecord is read by every tap.
const SwitchesRecord = games.Record[Switches]("world/switches")

// Closed reports whether players cannot play a game now.
func (s Switches) Closed(game string) bool { return s.Maintenance || slices.Contains(s.Off, game) }

// The counters of activity.
const (
	// Players counts all players.
	Players = "stats/players"
	// Active and Joined name a day's counters, as a game's name does for those who played it.
	Active = "+active"
	Joined = "+joined"
)

// Counter returns the key of a day's counter.
func Counter(day games.Day, name string) string {
	return "stats/" + strconv.Itoa(int(day)) + "/" + name
}

// Toggled returns a list with an item put in or taken out.
func Toggled[T comparable](list []T, item T, in bool) []T {
	list = slices.DeleteFunc(list, func(other T) bool { return other == item })
	if in {
		return append(list, item)
	}
	return list
}
