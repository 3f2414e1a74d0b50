package eventsim

import (
	"context"
	"slices"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/chats"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

// A mishap is something that changes under an event. happen reports whether it could.
type mishap struct {
	name   string
	happen func(se *simEvent, user string) bool
}

var mishaps = []mishap{
	{"Bans", (*simEvent).ban},
	{"Bans lifted", (*simEvent).pardon},
	{"Accounts deleted", (*simEvent).deleteAccount},
	{"Accounts linked", (*simEvent).linkAccounts},
	{"Accounts unlinked", (*simEvent).unlinkAccounts},
	{"Reported departures", func(se *simEvent, user string) bool { return se.leaveChat(user, true) }},
	{"Silent departures", func(se *simEvent, user string) bool { return se.leaveChat(user, false) }},
	{"Members who hid", (*simEvent).hide},
	{"Players removed by the host", (*simEvent).remove},
	{"Extensions", (*simEvent).extend},
	{"Chats unlinked", (*simEvent).unlinkChats},
	{"Servers that added the bot", (*simEvent).addToServer},
	{"Channels deleted", (*simEvent).deleteChannel},
	{"Restarts", func(se *simEvent, _ string) bool { return se.outage(time.Duration(se.luck.IntN(600)) * time.Second) }},
	{"Outages of days", func(se *simEvent, _ string) bool { return se.outage(time.Duration(24+se.luck.IntN(200)) * time.Hour) }},
}

// mishap brings one about, once in so many times, while the event is open.
func (se *simEvent) mishap(odds int) {
	if se.luck.IntN(odds) != 0 || !se.event(se.id).Phase.Open() {
		return
	}
	users := slices.DeleteFunc(slices.Clone(se.users), func(user string) bool { return se.gone[user] })
	entrants := slices.DeleteFunc(slices.Clone(users), func(user string) bool { return !se.entered[user] })
	if len(entrants) > 0 && se.chance(75) {
		users = entrants
	}
	if len(users) == 0 {
		return
	}
	// Of two kinds it takes the rarer so far, so that even a short run has them all.
	m, other := mishaps[se.luck.IntN(len(mishaps))], mishaps[se.luck.IntN(len(mishaps))]
	if se.tally.mishaps[other.name] < se.tally.mishaps[m.name] {
		m = other
	}
	if m.happen(se, users[se.luck.IntN(len(users))]) {
		se.tally.mishaps[m.name]++
	}
	se.pass(0)
}

func (se *simEvent) ban(user string) bool {
	se.banned[user] = true
	se.excused[user] = se.excused[user] || se.event(se.id).Cup != nil
	se.setBan(se.player(user), people.Forever)
	return true
}

func (se *simEvent) pardon(string) bool {
	i := slices.IndexFunc(se.users, func(user string) bool { return se.banned[user] })
	if i >= 0 {
		se.banned[se.users[i]] = false
		se.setBan(se.player(se.users[i]), time.Time{})
	}
	return i >= 0
}

func (se *simEvent) setBan(p games.PlayerID, until time.Time) {
	se.as(simClerk, func(s community.World) error {
		player := people.Of(p).Value(s)
		player.Ban.Until = until
		people.Of(p).Put(s, player)
		return menu.SetRanked(s, p, until.IsZero())
	})
}

func (se *simEvent) deleteAccount(user string) bool {
	if se.banned[user] {
		return false
	}
	se.gone[user] = true
	se.as(user, func(s community.World) error { return s.Erase(s.Player()) })
	return true
}

func accountButton(kind wire.Kind, verb string, args ...int) string {
	return wire.Button{Game: menu.AccountMenu, Kind: kind, Name: verb, Args: args}.String()
}

// linkAccounts has a user join a new account on the other platform, whose player is the one that stays.
func (se *simEvent) linkAccounts(user string) bool {
	if se.banned[user] || se.linked[user] {
		return false
	}
	other := bot.Tap{Platform: simOtherPlatform, From: bot.User{ID: user}, Button: accountButton(wire.Once, "issue")}
	keys := slices.Concat(se.tap(other).Message.Rows...)
	code := keys[slices.IndexFunc(keys, func(k bot.Key) bool { return k.Copy != "" })].Copy
	se.answer(user, "", accountButton(wire.Ask, "enter"), code)
	stays := se.owner(simOtherPlatform, user)
	se.press(user, "", accountButton(wire.Once, "agree", int(stays), 1))
	other.Button = accountButton(wire.Once, "finish")
	se.tap(other)
	se.linked[user] = se.player(user) == stays
	return se.linked[user]
}

func (se *simEvent) unlinkAccounts(user string) bool {
	se.linkAccounts(user)
	return se.linked[user] && !se.press(user, "", accountButton(wire.Once, "unlink")).Refused
}

func (se *simEvent) leaveChat(user string, told bool) bool {
	se.gone[user], se.left[user] = true, true
	if chat := se.chatOf(user); told && se.servers[chat] == "" {
		se.fail(se.engine.MemberLeft(context.Background(), simPlatform, chat, user))
	}
	return true
}

func (se *simEvent) hide(user string) bool {
	return !se.command(user, se.chatOf(user), chats.SetHidden.Do(label, false)).Refused
}

func (se *simEvent) remove(user string) bool {
	removal := events.RemoveEntry.Do(label, events.Removal{Event: se.id, Player: se.player(user)})
	removed := !se.command(simAdmin, se.group, removal).Refused
	se.excused[user] = se.excused[user] || removed
	return removed
}

func (se *simEvent) extend(string) bool {
	extended := !se.command(simAdmin, se.group, events.ExtendEvent.Do(label, se.id)).Refused
	se.restate()
	return extended
}

// unlinkChats has the chat that did not begin the event end the link.
func (se *simEvent) unlinkChats(string) bool {
	if se.partner == "" || se.parted {
		return false
	}
	se.parted = !se.command(simAdmin, se.partner, chats.Unlink.Do(label)).Refused
	return se.parted
}

// addToServer makes the group a channel of a server, as when the bot is added where only a user had installed it.
func (se *simEvent) addToServer(string) bool {
	if se.servers[se.group] != "" {
		return false
	}
	se.servers[se.group] = se.newID()
	se.command(simAdmin, se.group, chats.SetHidden.Do(label, true))
	return true
}

// deleteChannel moves everybody to another channel, in which the card must then appear.
func (se *simEvent) deleteChannel(user string) bool {
	se.addToServer(user)
	se.pass(events.RedrawGap)
	old := se.group
	se.deleted[old], se.group = true, se.newID()
	se.servers[se.group] = se.servers[old]
	se.as(simClerk, func(s community.World) error {
		e := events.EventOf(se.id).Value(s)
		events.In(s).RedrawSoon(&e)
		return nil
	})
	se.pass(events.RedrawGap)
	se.command(simAdmin, se.group, chats.SetHidden.Do(label, true))
	se.pass(0)
	se.tally.cardless += boolToInt(se.event(se.id).Phase.Open() && !se.carded[se.group])
	return true
}

// outage stops the bot for a time, which the event must get back.
func (se *simEvent) outage(span time.Duration) bool {
	before := se.event(se.id)
	left := before.Ends.Sub(se.now)
	se.restart(span)
	after := se.event(se.id)
	// An outage that is shorter than the time between two looks may go unseen.
	se.tally.shortened += boolToInt(after.Phase != before.Phase || span >= events.LongestLook && after.Ends.Sub(se.now) < left)
	se.pass(events.Grace)
	se.restate()
	return true
}
