package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/games"
)

const (
	// justJoined tells a server that has added the bot from the others, which all come again with each session.
	justJoined = time.Hour
	// roleLimit is how long a tap waits for a server's roles.
	roleLimit = 5 * time.Second

	// moderating holds the permissions that no prize may carry.
	moderating = managing | discordgo.PermissionKickMembers | discordgo.PermissionBanMembers | discordgo.PermissionManageRoles |
		discordgo.PermissionManageMessages | discordgo.PermissionManageWebhooks |
		discordgo.PermissionManageNicknames | discordgo.PermissionManageThreads |
		discordgo.PermissionModerateMembers | discordgo.PermissionMentionEveryone |
		discordgo.PermissionViewAuditLogs | discordgo.PermissionManageEvents |
		discordgo.PermissionManageGuildExpressions | discordgo.PermissionVoiceMuteMembers |
		discordgo.PermissionVoiceDeafenMembers | discordgo.PermissionVoiceMoveMembers
)

func (a *Adapter) serverName(id string) string {
	told, _ := a.serverNames.Load(id)
	name, _ := told.(string)
	return name
}

// welcome notes a server's name, and greets one that has just added the bot, in its system channel.
// One without is greeted at its first command.
func (a *Adapter) welcome(data json.RawMessage) {
	var server struct {
		ID      string
		Name    string
		Joined  time.Time `json:"joined_at"`
		Channel string    `json:"system_channel_id"`
		Locale  string    `json:"preferred_locale"`
	}
	if json.Unmarshal(data, &server) != nil {
		return
	}
	a.serverNames.Store(server.ID, server.Name)
	if server.Channel == "" || time.Since(server.Joined) > justJoined || !a.working.Begin() {
		return
	}
	go func() {
		defer a.working.Done()
		added := bot.Tap{
			Platform: platform, Server: server.ID, GroupName: server.Name,
			At: bot.Address{Chat: server.Channel}, From: bot.User{Language: server.Locale},
		}
		_ = a.engine.Welcome(a.sending, added) // the engine alerts of a failure, and the first command makes up for it
	}()
}

// findRole returns a server's role by its name, id or mention, with the reason why the bot will not give it, if any.
func (a *Adapter) findRole(ctx context.Context, server, name string) (bot.Role, error) {
	var roles []discordgo.Role
	var self identified
	var member struct{ Roles []string }
	err := errors.Join(
		rest(ctx, a, http.MethodGet, discordgo.EndpointGuildRoles(server), noBody, nil, &roles),
		rest(ctx, a, http.MethodGet, discordgo.EndpointUser("@me"), noBody, nil, &self),
	)
	if err == nil {
		err = rest(ctx, a, http.MethodGet, discordgo.EndpointGuildMember(server, self.ID), noBody, nil, &member)
	}
	if err != nil {
		return bot.Role{}, err
	}
	highest, rights := 0, int64(0)
	for _, role := range roles {
		if role.ID == server || slices.Contains(member.Roles, role.ID) { // everybody has the role with the server's id
			highest, rights = max(highest, role.Position), rights|role.Permissions
		}
	}
	name = strings.TrimSpace(name)
	named := slices.DeleteFunc(roles, func(role discordgo.Role) bool {
		return !strings.EqualFold(role.Name, name) && !strings.EqualFold("@"+role.Name, name) && role.ID != strings.Trim(name, "<@&>")
	})
	if len(named) != 1 {
		return bot.Role{Refusal: games.T("bot.role.unknown")}, nil
	}
	role, found := named[0], bot.Role{ID: named[0].ID, Name: named[0].Name}
	switch {
	case role.Permissions&moderating != 0:
		found.Refusal = games.T("bot.role.moderator")
	case role.Managed || role.ID == server:
		found.Refusal = games.T("bot.role.managed")
	case rights&(discordgo.PermissionManageRoles|discordgo.PermissionAdministrator) == 0 || role.Position >= highest:
		found.Refusal = games.T("bot.role.above")
	}
	return found, nil
}

func (a *Adapter) lookUpRole(server, name string) bot.Role {
	ctx, cancel := context.WithTimeout(a.sending, roleLimit)
	defer cancel()
	role, err := a.findRole(ctx, server, name)
	if err != nil {
		a.warn("cannot look up a server's roles", err)
		role.Refusal = games.T("bot.role.unread")
	}
	return role
}

type roleChange struct {
	bot.RoleChange
	done func(error)
}

var _ bot.RoleGiver = (*Adapter)(nil)

// ChangeRole implements bot.RoleGiver.
func (a *Adapter) ChangeRole(change bot.RoleChange, done func(error)) {
	a.sends.Push(change.Server+"/roles", false, &send{role: &roleChange{change, done}})
}

// changeRole checks a role again before it gives it, since it may have gained permissions since it was picked.
func (a *Adapter) changeRole(change bot.RoleChange) (err error) {
	var role bot.Role
	method := http.MethodDelete
	if change.Give {
		method = http.MethodPut
		role, err = a.findRole(a.sending, change.Server, change.Role)
	}
	if err == nil && role.Refusal.IsZero() {
		route := discordgo.EndpointGuildMemberRole(change.Server, change.User, change.Role)
		err = rest(a.sending, a, method, route, noBody, nil, noResult)
	}
	switch {
	case code(err) == discordgo.ErrCodeUnknownMember: // a winner from the linked group, or one who has left
		return nil
	case status(err)/100 == 4, !role.Refusal.IsZero():
		why := cmp.Or(role.Refusal.Value, "bot.role.above")
		a.engine.Alert(games.T("bot.alert.role").With("server", games.Sym(change.Server)).With("cause", games.T(why)))
		return bot.ErrRejected
	}
	return err
}
