package standin

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// channelOf returns an action's channel: a private one has the user's id after a 7.
func channelOf(a Action) string {
	if a.Group != nil {
		return cmp.Or(a.Group.Thread, a.Group.ID)
	}
	return "7" + a.User
}

// rights returns the bot's permissions in a channel.
func (g Group) rights() int64 {
	rights := int64(discordgo.PermissionViewChannel)
	if !g.NoWriting {
		rights |= discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads
	}
	if !g.NoPictures {
		rights |= discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
	}
	return rights
}

// asGuest changes an interaction to one of an app that is only on the user's account, if the group is such a chat.
func (g Group) asGuest(event, user Object) {
	if !g.Guest && !g.Friends {
		return
	}
	event["authorizing_integration_owners"] = Object{"1": user["id"]}
	if g.Friends {
		event["user"], event["context"] = user, 2
		delete(event, "guild_id")
		delete(event, "member")
	} else if !g.NoApps {
		member := event["member"].(Object)
		member["permissions"] = strconv.FormatInt(atoi(member["permissions"].(string))|discordgo.PermissionUseExternalApps, 10)
	}
}

// open returns a new interaction's JSON, or nil for what Discord does not tell a bot.
func (s *DiscordServer) open(a Action) Object {
	id := strconv.Itoa(len(s.interactions) + 5_000_000)
	user := Object{"id": a.User, "username": "user" + a.User, "global_name": a.Name}
	event := Object{
		"id": id, "application_id": "77", "token": Secret + id,
		"channel_id": channelOf(a), "locale": a.Lang, "user": user, "context": 1,
	}
	if g := a.Group; g != nil {
		permissions := "0"
		if slices.Contains(g.Admins, a.User) {
			permissions = "32" // Manage Server
		}
		member := Object{"user": user, "permissions": permissions}
		event["guild_id"], event["context"], event["member"] = cmp.Or(g.Server, g.ID), 0, member
		event["app_permissions"] = strconv.FormatInt(g.rights(), 10)
		if g.Thread != "" {
			event["channel"] = Object{"type": 11, "parent_id": g.ID}
		}
		s.channels[g.ID], s.channels[channelOf(a)] = g, g
		delete(event, "user")
		g.asGuest(event, user)
	}
	line, isCommand := strings.CutPrefix(a.Text, "/")
	switch {
	case a.Answer:
		a.On, a.Button = s.modals[a.User].On, s.modals[a.User].Button
		input := Object{"type": 4, "custom_id": "text", "value": a.Text}
		event["type"], event["data"] = 5, Object{"custom_id": a.Button, "components": []Object{{"type": 18, "component": input}}}
	case slices.ContainsFunc(a.On.Buttons(), func(b Button) bool { return b.Option && b.Data == a.Button }):
		event["type"], event["data"] = 3, Object{"id": 2, "custom_id": "choice", "component_type": 3, "values": []string{a.Button}}
	case a.Button != "":
		event["type"], event["data"] = 3, Object{"id": 2, "custom_id": a.Button, "component_type": 2}
	case isCommand:
		name, words, typed := strings.Cut(line, " ")
		data := Object{"id": "1", "name": name, "type": 1}
		if name == "launch" {
			data["type"] = 4
		}
		if typed {
			data["options"] = []Object{{"name": "text", "type": 3, "value": words}}
		}
		event["type"], event["data"] = 2, data
	default:
		return nil
	}
	if a.On.ID != "" {
		event["message"] = discordMessage(a.On)
	}
	s.interactions[Secret+id] = &interaction{Action: a, created: time.Now()}
	return event
}

// Act hands the bot an action, and returns what delivers the same interaction again.
func (s *DiscordServer) Act(a Action) (again func()) {
	var event Object
	s.locked(func() { event = s.open(a) })
	deliver := func() {
		if event != nil {
			s.locked(func() { s.dispatch("INTERACTION_CREATE", event) })
		}
	}
	deliver()
	return deliver
}

// Unanswered returns how many interactions have had no first response.
func (s *DiscordServer) Unanswered() (n int) {
	s.locked(func() {
		for _, i := range s.interactions {
			if i.first == 0 {
				n++
			}
		}
	})
	return n
}
