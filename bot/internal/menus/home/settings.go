package home

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

const (
	setLang       args.Verb[int]      = "lang"
	setPictures   args.Verb[bool]     = "pictures"
	setMuted      args.Verb[switched] = "mute"
	setBroadcasts args.Verb[off]      = "broadcasts"
	setRoute      args.Verb[int]      = "route"
)

// off is the argument of a ui.Switch, which is true if the tap switches it off.
type off = bool

// switched is that of one in a list.
type switched struct {
	Item int
	Off  off
}

var (
	settingsPlace = games.Place{Game: games.Home().Game, Name: "settings"}
	noticeKinds   = []games.NoticeKind{games.TurnNotice, games.WeekNotice, games.GuildNotice, games.GoodsNotice, games.AwardNotice}
)

// routes lists where a player's notices can go, in a steady order. The first is wherever they last played.
func routes(player people.Player) []people.Account {
	accounts := []people.Account{{}}
	for _, contact := range slices.SortedFunc(slices.Values(player.Contacts), people.Contact.Compare) {
		accounts = append(accounts, contact.Account)
	}
	return accounts
}

func routeSettings(rt *menu.Router) {
	args.Plain(rt, "settings", settingsScreen)
	args.Plain(rt, "notices", noticesScreen)
	setting(rt, setLang, "settings", func(w menu.World, p *people.Player, number int) (valid bool) {
		p.Lang, valid = menu.LangOf(w, number)
		p.LangChosen = true
		return valid
	})
	setting(rt, setPictures, "settings", func(_ menu.World, p *people.Player, on bool) bool { p.Pictures = &on; return true })
	setting(rt, setBroadcasts, "notices", func(_ menu.World, p *people.Player, none off) bool { p.Broadcasts = !none; return true })
	setting(rt, setMuted, "notices", func(_ menu.World, p *people.Player, a switched) bool {
		kind, valid := menu.Pick(noticeKinds, a.Item)
		p.Muted = menu.Toggled(p.Muted, kind, a.Off)
		return valid
	})
	setting(rt, setRoute, "notices", func(_ menu.World, p *people.Player, route int) (valid bool) {
		p.NoticesTo, valid = menu.Pick(routes(*p), route)
		return valid
	})
}

// setting adds a command that changes the player's settings, if its arguments are valid, and then shows a place.
func setting[A any](rt *menu.Router, verb args.Verb[A], place string, change func(menu.World, *people.Player, A) (valid bool)) {
	args.Handle(rt, verb, func(w menu.World, _ games.Command, a A) (games.Outcome, error) {
		player := people.Of(w.Player()).Value(w)
		if !change(w, &player, a) {
			return games.Outcome{}, games.ErrOutdated
		}
		people.Of(w.Player()).Put(w, player)
		return games.Show(place), nil
	})
}

func settingsScreen(d menu.World) (s games.Screen) {
	player := people.Of(d.Player()).Value(d)
	s.Say(games.T("home.settings"))
	s.Row(langRow(d, player.Lang)...)
	on := player.SeesPictures(d.PicturesByDefault())
	s.Row(setPictures.Do(ui.Ticked(games.T("home.button.pictures"), on), true).Repeatable(),
		setPictures.Do(ui.Ticked(games.T("home.button.text"), !on), false).Repeatable())
	s.Row(games.Go(games.T("home.button.notices"), games.At("notices")),
		games.Go(games.T("home.button.account"), games.Place{Game: menu.AccountMenu}))
	if d.Chat().Group() {
		s.Row(games.Go(games.T("home.button.group"), games.Place{Game: menu.GroupMenu}))
	}
	s.Row(games.Go(games.T("home.button.help"), games.At("help")), ui.Menu())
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
		switches = append(switches, ui.Switch(games.T("home.notices.kind."+string(kind)),
			!slices.Contains(player.Muted, kind), setMuted.Verb(), i))
	}
	if slices.ContainsFunc(player.Contacts, func(c people.Contact) bool { return d.NoBulkMessages(c.Platform) }) {
		switches = append(switches, ui.Switch(games.T("home.broadcasts"), player.Broadcasts, setBroadcasts.Verb()))
	}
	s.Grid(2, switches...)
	if player.Linked() {
		s.Say(games.T("home.notices.where"))
		for i, route := range routes(player) {
			label := platformName(route)
			if i == 0 {
				label = games.T("home.notices.last")
			}
			places = append(places, setRoute.Do(ui.Ticked(label, route == player.NoticesTo), i).Repeatable())
		}
		s.Row(places...)
	}
	s.Row(ui.Back(settingsPlace), ui.Menu())
	return s
}
