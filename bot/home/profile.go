package home

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

const (
	profileName = "profile"

	setName  games.Verb = "name"
	setTitle games.Verb = "title"

	titlesPage = 6
)

// profile is a player's card across the games, with their achievements and daily tasks.
type profile struct{}

func (profile) Info() games.Info {
	return games.Info{
		Name: profileName, Banner: banner(), Entries: []games.Entry{{Command: "profile", About: games.T("home.about.profile")}},
		Questions: map[games.Verb]games.Text{setName: games.T("profile.ask")},
	}
}

func (profile) Handle(w games.World, c games.Command) (games.Outcome, error) {
	switch c.Verb {
	case setName:
		player := people.Of(w.Player()).Value(w)
		if player.NameFixed.After(w.Now()) {
			return games.Outcome{}, games.Refuse(games.T("profile.fixed").With("left", games.Span(player.NameFixed.Sub(w.Now()))))
		}
		name, err := typed.Name(c.Text)
		if err != nil {
			return games.Outcome{}, err
		}
		player.Rename(w, w.Player(), name)
		player.NameChosen = true
		people.Of(w.Player()).Put(w, player)
	case setTitle:
		r := recordOf(w.Player()).Value(w)
		f, chosen := pick(feats, c.Args.At(0))
		if _, earned := r.Earned[f.name]; chosen && (!earned || !f.titled) {
			return games.Outcome{}, games.ErrOutdated
		}
		r.Title = f.name
		recordOf(w.Player()).Put(w, r)
	default:
		return games.Outcome{}, games.ErrOutdated
	}
	return games.Outcome{}, nil
}

func (profile) View(r games.Reader, at games.Place) (games.Screen, error) {
	switch d := menu.Of(r); at.Name {
	case "":
		return profileScreen(d), nil
	case "tasks":
		return tasksScreen(d), nil
	case "feats":
		return featsScreen(d, at.Args.At(0)), nil
	case "titles":
		return titlesScreen(d, at.Args.At(0)), nil
	}
	return games.Screen{}, games.ErrOutdated
}

// summaries holds each game's line of the profile.
var summaries = map[string]func(map[eventName]tally) games.Text{
	"outvaders": func(t map[eventName]tally) games.Text {
		return games.T("profile.game.outvaders").N("battles", t["outvaders.battle"].Times).N("runs", t["outvaders.won"].Times)
	},
	"portal": func(t map[eventName]tally) games.Text {
		return games.T("profile.game.portal").N("raids", t["portal.started"].Times).N("level", t["portal.level"].Most).N("prizes", t["portal.prize"].Times)
	},
	"defence": func(t map[eventName]tally) games.Text {
		return games.T("profile.game.defence").N("won", t["defence.won"].Times).N("played", t["defence.played"].Times)
	},
	"slash": func(t map[eventName]tally) games.Text {
		return games.T("profile.game.slash").N("rooms", t["slash.room"].Times).N("best", t["slash.run"].Most)
	},
}

func profileScreen(d menu.World) (s games.Screen) {
	r := recordToday(d, d.Player())
	s.Picture = shelves(d, r)
	name := games.Bold(games.Who(d.Player()))
	if r.Title != "" {
		name = games.Join(" · 👑 ", name, feat{name: r.Title}.label())
	}
	s.Say(games.Join(" ", games.Sym("👤"), name))
	s.Say(games.T("profile.sum").N("stars", r.Stars).N("earned", len(r.Earned)).N("of", len(featsOf(d))).N("days", r.Streak))
	for _, game := range d.Hosted() {
		if summary := summaries[game.Info().Name]; summary != nil {
			s.Say(games.Gap(), games.Bold(game.Info().Title), summary(r.Tallies))
		}
	}
	s.Row(games.Go(games.T("profile.button.tasks"), tasksPlace), games.Go(games.T("profile.button.feats"), games.At("feats")))
	s.Row(games.Ask(games.T("profile.button.name"), setName), games.Go(games.T("profile.button.title"), games.At("titles")))
	s.Row(games.Go(games.T("home.button.account"), games.Place{Game: menu.AccountMenu}), ui.Menu())
	return s
}

func titlesScreen(d menu.World, asked int) (s games.Screen) {
	r := recordOf(d.Player()).Value(d)
	titles := []games.Button{games.Do(ui.Ticked(games.T("profile.titles.none"), r.Title == ""), setTitle, -1)}
	for i, f := range feats {
		if _, earned := r.Earned[f.name]; earned && f.titled {
			titles = append(titles, games.Do(ui.Ticked(f.label(), r.Title == f.name), setTitle, i))
		}
	}
	page := ui.Paged(len(titles), titlesPage, asked)
	s.Say(games.T("profile.titles.title"))
	s.Grid(2, titles[page.From:page.To]...)
	s.Row(page.Turners(games.At("titles"))...)
	s.Row(ui.Back(games.At("")), games.Go(games.T("profile.button.feats"), games.At("feats")))
	return s
}
