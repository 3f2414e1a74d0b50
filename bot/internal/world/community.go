package world

import (
	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
)

// Standing is what only the platform knows about a tap.
type Standing struct {
	// Manages tells that the user runs the group.
	Manages bool
	Role    bot.Role
	// Presence holds what the platforms have just said of the user in some groups and servers.
	Presence map[games.ChatID]bot.Presence
}

// TellCommunities runs code of the menu of communities, if that is hosted.
func TellCommunities(t *txn.Tx, scope Scope, tell func(menu.Communities, *World) error) error {
	communities := t.Host.Communities
	if communities == nil {
		return nil
	}
	scope.Game = communities.Name
	return Attempt(t, scope, func(w *World) error { return tell(communities.Communities, w) })
}

// NotePresence passes on what a platform has said of a player in a group or a server.
func NotePresence(t *txn.Tx, root games.ChatID, p games.PlayerID, presence bot.Presence) error {
	return TellCommunities(t, Scope{Player: p}, func(c menu.Communities, w *World) error { return c.Answer(w, root, presence) })
}

// MemberQuestion returns what a platform must be asked to learn whether a player is in a group or a server.
func MemberQuestion(t *txn.Tx, root games.Chat, p games.PlayerID) bot.MemberQuestion {
	address := people.GroupOf(root.ID).Value(t).Address
	return bot.MemberQuestion{
		Chat: address, User: people.Of(p).Value(t).UserOn(root.Platform),
		Server: people.ServerAt(root.Platform, address).Value(t) == root.ID,
	}
}

// Communities implements menu.World.
func (w *World) Communities() menu.Communities {
	if w.Host.Communities == nil {
		return nil
	}
	return w.Host.Communities.Communities
}

// ServerRole implements menu.World.
func (w *World) ServerRole() (menu.Role, games.Text) {
	if w.scope.Role.ID == "" && w.scope.Role.Refusal.IsZero() {
		return menu.Role{}, games.T("bot.role.none")
	}
	return menu.Role{ID: w.scope.Role.ID, Name: w.scope.Role.Name}, w.scope.Role.Refusal
}

// GiveRole implements menu.World.
func (w *World) GiveRole(server games.Chat, p games.PlayerID, role string, give bool) {
	if user := people.Of(p).Value(w).UserOn(server.Platform); user != "" {
		change := bot.RoleChange{Server: people.GroupOf(server.ID).Value(w).Address, User: user, Role: role, Give: give}
		outbox.Enqueue(w.Tx, server.Platform, outbox.Ordinary, outbox.Item{Player: p, Role: &change})
	}
}

// AskMember implements menu.World.
func (w *World) AskMember(root games.Chat, p games.PlayerID, urgent bool) bool {
	if !w.Host.ChecksMembers(root.Platform) {
		return false
	}
	class := outbox.RollCall
	if urgent {
		class = outbox.Ordinary
	}
	outbox.Enqueue(w.Tx, root.Platform, class, outbox.Item{Player: p, MemberOf: root.ID})
	return true
}
