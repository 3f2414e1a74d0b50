package standin

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// botRole is the bot's own, which may manage roles and stands at botPosition.
const botRole, botPosition = "500", 5

// AddRole makes or replaces a role, in every server.
func (s *DiscordServer) AddRole(id, name string, position int, permissions int64) {
	s.locked(func() {
		s.roles = slices.DeleteFunc(s.roles, func(role Object) bool { return role["id"] == id })
		rights := strconv.FormatInt(permissions, 10)
		s.roles = append(s.roles, Object{"id": id, "name": name, "position": position, "permissions": rights})
	})
}

// Holds reports whether a user has been given a role.
func (s *DiscordServer) Holds(user, role string) (held bool) {
	s.locked(func() { held = s.held[user+"/"+role] })
	return held
}

// AddBot tells the bot that it has been in a channel's server since some time, with that channel as the system channel.
func (s *DiscordServer) AddBot(g *Group, locale string, since time.Time) {
	s.locked(func() {
		s.channels[g.ID] = g
		server := cmp.Or(g.Server, g.ID)
		s.dispatch("GUILD_CREATE", Object{"id": server, "system_channel_id": g.ID, "preferred_locale": locale, "joined_at": since})
	})
}

func (s *DiscordServer) byServer(method string, path []string) (any, refusal) {
	switch {
	case path[2] == "roles":
		return append([]Object{
			{"id": botRole, "name": BotName, "managed": true, "position": botPosition, "permissions": "268435456"},
		}, s.roles...), refusal{}
	case method == http.MethodGet:
		for _, g := range s.channels {
			if here := cmp.Or(g.Server, g.ID) == path[1]; here && g.NoMembers {
				return nil, refusal{http.StatusForbidden, 50001}
			} else if here && slices.Contains(g.Left, path[3]) {
				return nil, refusal{http.StatusNotFound, 10007}
			}
		}
		return Object{"roles": []string{botRole}}, refusal{}
	}
	s.held[path[3]+"/"+path[5]] = method == http.MethodPut
	return nil, refusal{}
}
