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
	// Role returns that very account's role, and RoleOf any account's. Admin reports whether it is an owner.
	Role() people.Role
	RoleOf(a people.Account) people.Role
	Admin() bool
	// Manages reports whether it runs the group. Only the Handle of a managed verb is told.
	Manages() bool
	// ServerRole returns the server's role that a typed answer names, or why the bot cannot give it. Only a managed verb is told.
	ServerRole() (Role, games.Text)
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
	// Catalog holds the languages that the bot speaks, without the owner's own words.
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
	// Configured reports whether an account is in the admins setting. SetRole changes the role of any other.
	Configured(a people.Account) bool
	SetRole(a people.Account, role people.Role)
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
