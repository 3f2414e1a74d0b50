package world

import (
	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/locales"
)

// MeetGroup returns a group's id. A new group speaks its first player's language.
func MeetGroup(t *txn.Tx, tap bot.Tap, lang locales.Lang) games.ChatID {
	address := people.GroupAt(tap.Platform, tap.At.Chat)
	_, known := address.Get(t)
	id := groupAt(t, address, tap.At.Chat, lang)
	if group := people.GroupOf(id).Value(t); tap.Server != "" && group.Server == 0 {
		group.Server = groupAt(t, people.ServerAt(tap.Platform, tap.Server), tap.Server, group.Lang)
		// A channel that was set up by itself keeps its settings.
		untouched := len(group.Barred) == 0 && !group.Quiet && !group.ShowsPlay
		group.Inherits = !known || untouched && group.Lang == people.GroupOf(group.Server).Value(t).Lang
		people.GroupOf(id).Put(t, group)
	}
	reachGroup(t, id, true)
	if tap.GroupName != "" {
		nameGroup(t, people.RootOf(t, id), tap.GroupName)
	}
	if tap.NoPictures {
		BarPictures(t, id)
	}
	return id
}

// groupAt returns the id that an address stands for, and stores a group for a new one.
func groupAt(t *txn.Tx, key games.Record[games.ChatID], address string, lang locales.Lang) games.ChatID {
	id, known := key.Get(t)
	if !known {
		id = games.ChatID(t.NewID())
		key.Put(t, id)
		people.GroupOf(id).Put(t, people.Group{Address: address, Settings: people.Settings{Lang: lang}, Met: games.DayOf(t.Now())})
	}
	return id
}

// nameGroup runs at each tap in a server, so it cleans only a name that is not the stored one.
func nameGroup(t *txn.Tx, id games.ChatID, raw string) {
	group := people.GroupOf(id).Value(t)
	if group.Name == raw {
		return
	}
	if name := typed.Clean(raw); group.Name != name {
		group.Name = name
		people.GroupOf(id).Put(t, group)
	}
}

// BarPictures has a group get the text form for the rest of the day.
func BarPictures(t *txn.Tx, id games.ChatID) {
	tomorrow := games.DayOf(t.Now()) + 1
	if group, found := people.GroupOf(id).Get(t); found && group.TextUntil != tomorrow {
		group.TextUntil = tomorrow
		people.GroupOf(id).Put(t, group)
	}
}

func reachGroup(t *txn.Tx, id games.ChatID, reachable bool) {
	if group, found := people.GroupOf(id).Get(t); found && group.Unreachable == reachable {
		group.Unreachable = !reachable
		people.GroupOf(id).Put(t, group)
	}
}

// Reach records whether a user or a group takes messages.
func Reach(t *txn.Tx, platform games.Platform, at bot.Address, reachable bool) {
	switch {
	case at.Chat == "":
		ChangeContact(t, people.Account{Platform: platform, User: at.User}, func(c *people.Contact) { c.Unreachable = !reachable })
	case reachable:
		reachGroup(t, people.GroupAt(platform, at.Chat).Value(t), true)
	default:
		loseGroup(t, games.Chat{Platform: platform, ID: people.GroupAt(platform, at.Chat).Value(t)})
	}
}

// ChangeContact changes what is stored about an account, if it has a player.
func ChangeContact(t *txn.Tx, account people.Account, change func(*people.Contact)) {
	key := people.Of(account.Owner().Value(t))
	player := key.Value(t)
	i := player.Contact(account)
	if i < 0 {
		return
	}
	before := player.Contacts[i]
	change(&player.Contacts[i])
	if player.Contacts[i] != before {
		key.Put(t, player)
	}
}

// loseGroup stops the posts to a group, and has the menu of communities find them another place.
func loseGroup(t *txn.Tx, chat games.Chat) {
	if group, found := people.GroupOf(chat.ID).Get(t); !found || group.Unreachable {
		return
	}
	reachGroup(t, chat.ID, false)
	if err := TellCommunities(t, Scope{Chat: chat}, func(c menu.Communities, w *World) error { c.Lost(w); return nil }); err != nil {
		t.Host.Log.Error("the cards of a lost chat were not moved", "cause", err)
	}
}
