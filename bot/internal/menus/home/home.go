// Package home holds the players' menus that belong to no game: the start,
// the settings, the profile, the account, the privacy policy and a group's settings.
package home

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

// Menus returns the menus, which an engine hosts beside its games.
func Menus() []menu.Menu {
	return []menu.Menu{startMenu(), profileMenu(), accountMenu(), groupMenu(), privacyMenu()}
}

func newMenu(name string, rt *menu.Router, entries ...games.Entry) menu.Menu {
	banner := namedBanner(menu.DefaultName)
	return menu.Menu{Info: games.Info{Name: name, Banner: banner, Colour: menu.Colour, Entries: entries},
		Handle: rt.Handle, View: rt.View}
}

// startMenu is the menu of the games, with the help, the tables, the settings and the inbox.
func startMenu() menu.Menu {
	var rt menu.Router
	args.Plain(&rt, "", func(w menu.World) games.Screen { return startScreen(w, greeting(w)) })
	args.Plain(&rt, "lost", func(w menu.World) games.Screen { return startScreen(w, games.T("home.lost")) })
	args.Plain(&rt, "unknown", func(w menu.World) games.Screen { return startScreen(w, games.T("home.unknown")) })
	args.Plain(&rt, "help", helpScreen)
	args.Plain(&rt, "top", topScreen)
	args.Plain(&rt, "id", idScreen)
	args.Handle(&rt, openGoals, catchUp)
	routeSettings(&rt)
	routeLanguages(&rt)
	routeInbox(&rt)
	m := newMenu(games.Home().Game, &rt,
		games.Entry{Command: "start", About: games.T("home.about.start")},
		games.Entry{Command: "top", About: games.T("home.about.top"), Place: "top"},
		games.Entry{Command: "help", About: games.T("home.about.help"), Place: "help"},
		games.Entry{Command: "lang", About: games.T("home.about.lang"), Place: "settings"},
		games.Entry{Command: "id", About: games.T("home.about.id"), Place: "id"},
	)
	m.Records, m.Greet = records(), askLanguage
	return m
}

func topScreen(w menu.World) (s games.Screen) {
	s.Say(games.T("home.top").With("left", games.Countdown((games.WeekOf(w.Now()) + 1).Start(w.Zone()))))
	listGames(w, &s, func(game games.Game) games.Place { return tablePlace(w, game) })
	s.Row(games.Go(games.T("season.button.open"), games.Place{Game: menu.SeasonMenu, Name: "top"}), ui.Menu())
	return s
}

func idScreen(w menu.World) (s games.Screen) {
	s.Say(games.T("home.id").With("account", games.Sym(w.Account().String())).With("player", games.Sym(w.Player().String())))
	if w.Role() != people.NoRole {
		s.Say(games.T("home.admin"))
	}
	s.Row(games.Copy(games.T("home.button.copy"), w.Account().String()))
	s.Row(ui.Menu())
	return s
}

// openGames returns the games that the player can play here and now.
func openGames(d menu.World) (open []games.Game) {
	switches, here := menu.ReadSwitches(d), people.Rules(d, d.Chat())
	for _, game := range d.Hosted() {
		if name := game.Info().Name; (!switches.Closed(name) || d.Role() != people.NoRole) && !here.Bars(name) {
			open = append(open, game)
		}
	}
	return open
}

// inTwoRows lays out the buttons of the games, however many there are.
func inTwoRows(s *games.Screen, buttons []games.Button) {
	s.Grid(max(2, (len(buttons)+1)/2), buttons...)
}

// maxWaiting keeps the reminders of four games within one caption.
const maxWaiting = 150

// greeting has the world's name, and for a newcomer the owner's own welcome.
func greeting(w menu.World) games.Text {
	name := games.Who(w.Player())
	if w.Played(w.Player()) {
		return games.T("home.again").With("name", name)
	}
	welcome := games.T("home.welcome").With("name", name).With("world", menu.WorldName(w))
	if own := menu.WelcomeRecord.Value(w); own != "" {
		return games.Join("\n", welcome, menu.Written(own))
	}
	if hasJourney(w) {
		return games.Join("\n", welcome, games.T("home.premise"))
	}
	return welcome
}

func startScreen(w menu.World, opening games.Text) (s games.Screen) {
	t, news := travelled(w)
	if name := menu.ReadSwitches(w).Name; name != "" {
		s.Picture = namedBanner(name)
	}
	s.Say(opening)
	about, lead := t.nextStep()
	s.Row(lead)
	addGames(w, &s, t.chapters() == 0, about.IsZero())
	// One boost is enough here, since each shows on the screens that it affects.
	boosts := menu.Boosts(w.Hosted())
	if i := slices.IndexFunc(boosts, func(b games.Boost) bool { return b.Percent(w) > 0 }); i >= 0 {
		s.Say(boosts[i].Line(w))
	}
	if !about.IsZero() {
		s.Say(games.Gap(), about)
	}
	goals := goalsButton(games.T("profile.button.goals"))
	if _, unread := t.unread(); unread {
		goals.Label = games.Join(" ", goals.Label, games.Sym("🆕"))
	}
	if len(news) > 0 {
		goals = openGoals.Do(goals.Label).Repeatable()
	}
	profile := games.Go(games.T("home.button.profile"), games.Place{Game: menu.ProfileMenu})
	events := games.Go(games.T("event.button.events"), games.Place{Game: menu.EventMenu})
	settings := games.Go(games.T("home.button.settings"), games.At("settings"))
	if !w.Played(w.Player()) && w.CanLink() && !people.Of(w.Player()).Value(w).Linked() {
		s.Row(goals, games.Go(games.T("home.button.elsewhere"), linkPlace))
		s.Row(events, inboxButton(w), settings)
		return s
	}
	s.Row(goals, profile, events)
	s.Row(inboxButton(w), games.Go(games.T("home.button.top"), games.At("top")), settings)
	return s
}

// addGames says what waits in each game, or else pitches it to a beginner. With highlight, the games where something waits
// are highlighted, or all if nothing does.
func addGames(w menu.World, s *games.Screen, beginner, highlight bool) {
	stress := highlight
	var play []games.Button
	var lines []games.Text
	for _, game := range openGames(w) {
		info := game.Info()
		var about games.Text
		if beginner {
			about = info.Pitch
		}
		button := games.Go(info.Title, games.Place{Game: info.Name})
		if reminder, reminds := game.(games.Reminder); reminds {
			if waiting := reminder.Status(w.As(info.Name, w.Player())); len(waiting) > 0 {
				about, button.Stressed, stress = games.Clip(games.Join(" ", waiting...), maxWaiting), highlight, false
			}
		}
		if !about.IsZero() {
			lines = append(lines, games.Join(" — ", games.Bold(info.Title), about))
		}
		play = append(play, button)
	}
	for i := 0; i < len(play) && stress; i++ {
		play[i] = play[i].Primary()
	}
	if len(lines) > 0 {
		s.Say(games.Gap(), games.Join("\n", lines...))
	}
	inTwoRows(s, play)
}

func helpScreen(d menu.World) (s games.Screen) {
	var commands []games.Text
	for _, game := range openGames(d) {
		for _, entry := range game.Info().Entries {
			commands = append(commands, games.Slash(entry.Command))
		}
	}
	s.Say(games.T("home.help.intro"), games.Gap(), games.Join(" ", commands...), games.T("home.help.menus"))
	listGames(d, &s, func(game games.Game) games.Place { return games.Place{Game: game.Info().Name, Name: game.Info().Help} })
	s.Row(ui.Menu())
	return s
}

// tablePlace returns a game's table by scope and period if it reports scores, and else its own.
func tablePlace(d menu.World, game games.Game) games.Place {
	info := game.Info()
	if communal, is := game.(games.Communal); is && !communal.Activity().Table.IsZero() {
		i := slices.IndexFunc(d.Hosted(), func(other games.Game) bool { return other.Info().Name == info.Name })
		return games.Place{Game: menu.EventMenu, Name: "top", Args: games.Args{i}}
	}
	return games.Place{Game: info.Name, Name: info.Top}
}

// listGames adds a button for each game that has the place which pick names.
func listGames(d menu.World, s *games.Screen, pick func(games.Game) games.Place) {
	var buttons []games.Button
	for _, game := range openGames(d) {
		if at := pick(game); at.Name != "" {
			buttons = append(buttons, games.Go(game.Info().Title, at))
		}
	}
	inTwoRows(s, buttons)
}
