package home

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const (
	setLang       games.Verb = "lang"
	setPictures   games.Verb = "pictures"
	setMuted      games.Verb = "mute"
	setBroadcasts games.Verb = "broadcasts"
	setRoute      games.Verb = "route"
)

var (
	settingsPlace = games.Place{Game: games.Home().Game, Name: "settings"}
	noticeKinds   = []games.NoticeKind{games.TurnNotice, games.WeekNotice, games.GuildNotice, games.GoodsNotice, games.AwardNotice}
)

// pick returns the item that a button's argument names.
func pick[T any](items []T, i int) (item T, found bool) {
	if i < 0 || i >= len(items) {
		return item, false
	}
	return items[i], true
}

// routes lists where a player's notices can go, in a steady order. The first is wherever they last played.
func routes(player people.Player) []people.Account {
	accounts := []people.Account{{}}
	for _, contact := range slices.SortedFunc(slices.Values(player.Contacts), people.Contact.Compare) {
		accounts = append(accounts, contact.Account)
	}
	return accounts
}

func changeSetting(w games.World, c games.Command) (games.Outcome, error) {
	player, choice, place := people.Of(w.Player()).Value(w), c.Args.At(0), "settings"
	valid := false
	switch c.Verb {
	case setLang:
		player.Lang, valid = menu.LangOf(menu.Of(w), choice)
		player.LangChosen = true
	case setPictures:
		player.Pictures, valid = new(choice != 0), true
	case setMuted:
		var kind games.NoticeKind
		kind, valid = pick(noticeKinds, choice)
		player.Muted, place = menu.Toggled(player.Muted, kind, c.Args.At(1) != 0), "notices"
	case setBroadcasts:
		player.Broadcasts, valid, place = choice == 0, true, "notices"
	case setRoute:
		player.NoticesTo, valid = pick(routes(player), choice)
		place = "notices"
	}
	if !valid {
		return games.Outcome{}, games.ErrOutdated
	}
	people.Of(w.Player()).Put(w, player)
	return games.Show(place), nil
}

func settingsScreen(d menu.World) (s games.Screen) {
	player := people.Of(d.Player()).Value(d)
	s.Say(games.T("home.settings"))
	s.Row(langRow(d, player.Lang)...)
	on := player.SeesPictures(d.PicturesByDefault())
	s.Row(games.Do(ui.Ticked(games.T("home.button.pictures"), on), setPictures, 1).Repeatable(), games.Do(ui.Ticked(games.T("home.button.text"), !on), setPictures, 0).Repeatable())
	s.Row(games.Go(games.T("home.button.notices"), games.At("notices")), games.Go(games.T("home.button.account"), games.Place{Game: menu.AccountMenu}))
	if d.Chat().Group() {
		s.Row(games.Go(games.T("home.button.group"), games.Place{Game: menu.GroupMenu}))
	}
	return s
}

func platformName(a people.Account) games.Text {
	switch a.Platform {
	case "telegram":
		return games.Sym("Telegram")
	case "discord":
		return games.Sym("Discord")
	}
	return games.Sym(a.String())
}

func noticesScreen(d menu.World) (s games.Screen) {
	player := people.Of(d.Player()).Value(d)
	s.Say(games.T("home.notices.title"))
	var switches, places []games.Button
	for i, kind := range noticeKinds {
		switches = append(switches, ui.Switch(games.T("home.notices.kind."+string(kind)), !slices.Contains(player.Muted, kind), setMuted, i))
	}
	if slices.ContainsFunc(player.Contacts, func(c people.Contact) bool { return d.NoBulkMessages(c.Platform) }) {
		switches = append(switches, ui.Switch(games.T("home.broadcasts"), player.Broadcasts, setBroadcasts))
	}
	s.Grid(2, switches...)
	if player.Linked() {
		s.Say(games.T("home.notices.where"))
		for i, route := range routes(player) {
			label := platformName(route)
			if i == 0 {
				label = games.T("home.notices.last")
			}
			places = append(places, games.Do(ui.Ticked(label, route == player.NoticesTo), setRoute, i).Repeatable())
		}
		s.Row(places...)
	}
	s.Row(ui.Back(settingsPlace), ui.Menu())
	return s
}
