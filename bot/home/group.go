package home

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const (
	barGame  games.Verb = "bar"
	setNews  games.Verb = "news"
	setLocal games.Verb = "local"
	showPlay games.Verb = "show"

	// maxBroadcastChats keeps the start of a broadcast to one short transaction.
	maxBroadcastChats = 2000
)

// group is the menu of a group's own admins.
type group struct{}

func (group) Info() games.Info {
	return games.Info{Name: menu.GroupMenu, Banner: banner(), Colour: menu.Colour, Entries: []games.Entry{{Command: "group", About: games.T("home.about.group"), For: games.GroupAdmins}}}
}

func (group) Handle(w games.World, c games.Command) (games.Outcome, error) {
	d, settings, valid := menu.Of(w), people.Rules(w, w.Chat()), w.Chat().Group()
	if !valid {
		return games.Outcome{}, games.ErrOutdated
	}
	if !d.Manages() {
		return games.Outcome{}, games.Refuse(games.T("home.group.admins"))
	}
	switch game, hosted := pick(d.Hosted(), c.Args.At(0)); {
	case c.Verb == setLang:
		settings.Lang, valid = menu.LangOf(d, c.Args.At(0))
	case c.Verb == barGame && hosted:
		settings.Barred = menu.Toggled(settings.Barred, game.Info().Name, c.Args.At(1) != 0)
	case c.Verb == setNews:
		settings.Quiet = c.Args.At(0) != 0
	case c.Verb == setLocal:
		people.SetLocal(w, w.Chat(), c.Args.At(0) == 0)
		return games.Outcome{}, nil
	case c.Verb == showPlay:
		settings.ShowsPlay = c.Args.At(0) == 0
	case c.Verb == setBroadcasts:
		return games.Outcome{}, takeBroadcasts(w, c.Args.At(0) == 0)
	default:
		valid = false
	}
	if !valid {
		return games.Outcome{}, games.ErrOutdated
	}
	people.PutSettings(w, w.Chat(), settings)
	return games.Outcome{}, nil
}

// takeBroadcasts has the admins' broadcasts posted in this chat and topic, or not.
func takeBroadcasts(w games.World, on bool) error {
	chats := slices.DeleteFunc(menu.BroadcastChats.Value(w), func(c games.Chat) bool { return c.ID == w.Chat().ID })
	if on && len(chats) >= maxBroadcastChats {
		return games.Refuse(games.T("home.group.full").N("most", maxBroadcastChats))
	}
	menu.BroadcastChats.Put(w, menu.Toggled(chats, w.Chat(), on))
	return nil
}

func (group) View(r games.Reader, at games.Place) (s games.Screen, _ error) {
	settings, local := people.SettingsOf(r, r.Chat())
	if !r.Chat().Group() {
		s.Say(games.T("home.group.private"))
		s.Row(ui.Menu())
		return s, nil
	}
	if at.Name == languagesPlace {
		return languagesScreen(menu.Of(r), settings.Lang, games.At("")), nil
	}
	s.Say(games.T("home.group.title"))
	var only, community games.Button
	if r.Chat().Thread != "" || people.RootOf(r, r.Chat().ID) != r.Chat().ID {
		only = ui.Switch(games.T("home.group.local"), local, setLocal)
		s.Say(games.T("home.group.shared"))
	}
	if menu.Of(r).Communities() != nil {
		community = games.Go(games.T("home.group.community"), games.Place{Game: menu.EventMenu, Name: "community"})
	}
	s.Row(append(langRow(menu.Of(r), settings.Lang), only)...)
	var switches []games.Button
	for i, game := range menu.Of(r).Hosted() {
		switches = append(switches, ui.Switch(game.Info().Title, !settings.Bars(game.Info().Name), barGame, i))
	}
	inTwoRows(&s, switches)
	broadcasts := slices.ContainsFunc(menu.BroadcastChats.Value(r), func(c games.Chat) bool { return c.ID == r.Chat().ID })
	s.Row(ui.Switch(games.T("home.group.news"), !settings.Quiet, setNews), ui.Switch(games.T("home.broadcasts"), broadcasts, setBroadcasts))
	s.Row(ui.Switch(games.T("home.group.play"), settings.ShowsPlay, showPlay), community, ui.Menu())
	return s, nil
}
