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
	barGame  args.Verb[switched] = "bar"
	setNews  args.Verb[off]      = "news"
	setLocal args.Verb[off]      = "local"
	showPlay args.Verb[off]      = "show"

	// maxBroadcastChats keeps the start of a broadcast to one short transaction.
	maxBroadcastChats = 2000
)

// groupMenu is the menu of a group's own admins.
func groupMenu() menu.Menu {
	var rt menu.Router
	groupSetting(&rt, setLang, func(w menu.World, s *people.Settings, number int) (valid bool) {
		s.Lang, valid = menu.LangOf(w, number)
		return valid
	})
	groupSetting(&rt, barGame, func(w menu.World, s *people.Settings, a switched) bool {
		game, hosted := menu.Pick(w.Hosted(), a.Item)
		if hosted {
			s.Barred = menu.Toggled(s.Barred, game.Info().Name, a.Off)
		}
		return hosted
	})
	groupSetting(&rt, setNews, func(_ menu.World, s *people.Settings, quiet off) bool { s.Quiet = quiet; return true })
	groupSetting(&rt, showPlay, func(_ menu.World, s *people.Settings, hidden off) bool { s.ShowsPlay = !hidden; return true })
	args.Handle(&rt, setLocal, func(w menu.World, _ games.Command, shared off) (games.Outcome, error) {
		people.SetLocal(w, w.Chat(), !shared)
		return games.Outcome{}, nil
	})
	args.Handle(&rt, setBroadcasts, func(w menu.World, _ games.Command, refused off) (games.Outcome, error) {
		return games.Outcome{}, takeBroadcasts(w, !refused)
	})
	m := newMenu(menu.GroupMenu, &rt, games.Entry{Command: "group", About: games.T("home.about.group"), For: games.GroupAdmins})
	m.View, m.NeedsRights, m.Managed = viewGroup, true, func(games.Verb) bool { return true }
	m.Handle = func(w menu.World, c games.Command) (games.Outcome, error) {
		switch {
		case !w.Chat().Group():
			return games.Outcome{}, games.ErrOutdated
		case !w.Manages():
			return games.Outcome{}, games.Refuse(games.T("home.group.admins"))
		}
		return rt.Handle(w, c)
	}
	return m
}

// groupSetting adds a command that changes the chat's settings, if its arguments are valid.
func groupSetting[A any](rt *menu.Router, verb args.Verb[A], change func(menu.World, *people.Settings, A) (valid bool)) {
	args.Handle(rt, verb, func(w menu.World, _ games.Command, a A) (games.Outcome, error) {
		settings := people.Rules(w, w.Chat())
		if !change(w, &settings, a) {
			return games.Outcome{}, games.ErrOutdated
		}
		people.PutSettings(w, w.Chat(), settings)
		return games.Outcome{}, nil
	})
}

// takeBroadcasts has the admins' broadcasts posted in this chat and topic, or not.
func takeBroadcasts(w menu.World, on bool) error {
	chats := slices.DeleteFunc(menu.BroadcastChats.Value(w), func(c games.Chat) bool { return c.ID == w.Chat().ID })
	if on && len(chats) >= maxBroadcastChats {
		return games.Refuse(games.T("home.group.full").N("most", maxBroadcastChats))
	}
	menu.BroadcastChats.Put(w, menu.Toggled(chats, w.Chat(), on))
	return nil
}

func viewGroup(r menu.World, at games.Place) (s games.Screen, _ error) {
	settings, local := people.SettingsOf(r, r.Chat())
	if !r.Chat().Group() {
		s.Say(games.T("home.group.private"))
		s.Row(ui.Menu())
		return s, nil
	}
	if at.Name == string(languagesPlace) {
		return languagesScreen(r, settings.Lang, games.At("")), nil
	}
	s.Say(games.T("home.group.title"))
	var only games.Button
	if r.Chat().Thread != "" || people.RootOf(r, r.Chat().ID) != r.Chat().ID {
		only = ui.Switch(games.T("home.group.local"), local, setLocal.Verb())
		s.Say(games.T("home.group.shared"))
	}
	community := games.Go(games.T("home.group.community"), games.Place{Game: menu.EventMenu, Name: "community"})
	s.Row(append(langRow(r, settings.Lang), only)...)
	var switches []games.Button
	for i, game := range r.Hosted() {
		switches = append(switches, ui.Switch(game.Info().Title, !settings.Bars(game.Info().Name), barGame.Verb(), i))
	}
	inTwoRows(&s, switches)
	broadcasts := slices.ContainsFunc(menu.BroadcastChats.Value(r), func(c games.Chat) bool { return c.ID == r.Chat().ID })
	s.Row(ui.Switch(games.T("home.group.news"), !settings.Quiet, setNews.Verb()),
		ui.Switch(games.T("home.broadcasts"), broadcasts, setBroadcasts.Verb()))
	s.Row(ui.Switch(games.T("home.group.play"), settings.ShowsPlay, showPlay.Verb()), community, ui.Menu())
	return s, nil
}
