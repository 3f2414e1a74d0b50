// Package home holds the menus that belong to no game: /start, /help, /top, /lang and /id.
package home

import (
	"slices"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/locales"
)

const (
	setLang     games.Verb = "lang"
	setPictures games.Verb = "pictures"

	// inboxPage is how many notices fit under a picture.
	inboxPage = 3
)

type menu struct {
	games    []games.Game
	pictures bool
	admins   []string
}

// New returns the menu of the given games. pictures is the default for
// players who have not chosen, and admins lists accounts as "telegram:42".
func New(hosted []games.Game, pictures bool, admins []string) games.Game {
	return menu{hosted, pictures, admins}
}

func (menu) Info() games.Info {
	return games.Info{
		Name: games.Home().Game, Banner: games.Picture{Key: "home", Paint: banner},
		Entries: []games.Entry{
			{Command: "start", About: games.T("home.about.start")},
			{Command: "top", About: games.T("home.about.top"), Place: "top"},
			{Command: "help", About: games.T("home.about.help"), Place: "help"},
			{Command: "lang", About: games.T("home.about.lang"), Place: "settings"},
			{Command: "id", About: games.T("home.about.id"), Place: "id"},
		},
	}
}

func (menu) Handle(w games.World, c games.Command) (games.Outcome, error) {
	player, choice := people.Of(w.Player()).Value(w), c.Args.At(0)
	switch {
	case c.Verb == setLang && choice >= 0 && choice < len(locales.Langs()):
		player.Lang, player.LangChosen = locales.Langs()[choice], true
	case c.Verb == setPictures:
		player.Pictures = new(choice != 0)
	default:
		return games.Outcome{}, games.ErrOutdated
	}
	people.Of(w.Player()).Put(w, player)
	return games.Show("settings"), nil
}

func (m menu) View(r games.Reader, at games.Place) (s games.Screen, err error) {
	switch at.Name {
	case "", "lost":
		return m.start(r, at.Name == "lost"), nil
	case "help":
		s.Say(games.T("home.help"))
		m.list(&s, func(info games.Info) string { return info.Help })
	case "top":
		s.Say(games.T("home.top").With("left", games.Span(games.WeekOf(r.Now()).Left(r.Now()))))
		m.list(&s, func(info games.Info) string { return info.Top })
	case "settings":
		s = m.settings(r)
	case "id":
		account := people.Of(r.Player()).Value(r).Account.String()
		s.Say(games.T("home.id").With("account", games.Sym(account)).With("player", games.Sym(r.Player().String())))
		if slices.Contains(m.admins, account) {
			s.Say(games.T("home.admin"))
		}
	case "inbox":
		s = inbox(r, at.Args.At(0))
	default:
		return s, games.ErrOutdated
	}
	s.Row(ui.Menu())
	return s, nil
}

func (m menu) start(r games.Reader, lost bool) (s games.Screen) {
	if lost {
		s.Say(games.T("home.lost"))
	} else {
		s.Say(games.T("home.welcome").With("name", games.Who(r.Player())))
	}
	var play []games.Button
	for _, game := range m.games {
		info := game.Info()
		s.Say(games.Gap(), games.Bold(info.Title), info.Pitch)
		if reminder, reminds := game.(games.Reminder); reminds {
			s.Say(reminder.Status(r)...)
		}
		play = append(play, games.Go(info.Title, games.Place{Game: info.Name}).Primary())
	}
	s.Grid(2, play...)
	s.Row(games.Go(games.T("home.button.top"), games.At("top")), games.Go(games.T("home.button.help"), games.At("help")))
	last := []games.Button{games.Go(games.T("home.button.settings"), games.At("settings"))}
	if len(people.Inbox(r, r.Player())) > 0 {
		last = append(last, games.Go(games.T("home.button.inbox"), games.At("inbox")))
	}
	s.Row(last...)
	return s
}

// list adds a button for each game that has the place which pick names.
func (m menu) list(s *games.Screen, pick func(games.Info) string) {
	var buttons []games.Button
	for _, game := range m.games {
		if info := game.Info(); pick(info) != "" {
			buttons = append(buttons, games.Go(info.Title, games.Place{Game: info.Name, Name: pick(info)}))
		}
	}
	s.Grid(2, buttons...)
}

func (m menu) settings(r games.Reader) (s games.Screen) {
	player := people.Of(r.Player()).Value(r)
	s.Say(games.T("home.settings"))
	var langs []games.Button
	for i, lang := range locales.Langs() {
		langs = append(langs, games.Do(ui.Ticked(games.T("home.lang."+string(lang)), lang == player.Lang), setLang, i))
	}
	s.Row(langs...)
	on := player.SeesPictures(m.pictures)
	s.Row(games.Do(ui.Ticked(games.T("home.button.pictures"), on), setPictures, 1), games.Do(ui.Ticked(games.T("home.button.text"), !on), setPictures, 0))
	return s
}

func inbox(r games.Reader, page int) (s games.Screen) {
	letters := people.Inbox(r, r.Player())
	pages := max(1, (len(letters)+inboxPage-1)/inboxPage)
	page = min(max(page, 0), pages-1)
	s.Secret = true
	s.Say(games.T("home.inbox").N("page", page+1).N("pages", pages))
	for _, letter := range letters[page*inboxPage : min(len(letters), (page+1)*inboxPage)] {
		s.Say(games.Gap(), games.Bold(games.Date(games.DayOf(letter.At.In(r.Now().Location())))), letter.Notice.Text)
		s.Row(games.Go(letter.Notice.Label, letter.Notice.Place))
	}
	if pages > 1 {
		s.Row(games.Go(games.Sym("◀️"), games.At("inbox", (page+pages-1)%pages)), games.Go(games.Sym("▶️"), games.At("inbox", (page+1)%pages)))
	}
	return s
}
