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
)

// profile is a player's card across the games, with their achievements and daily tasks.
type profile struct{}

func (profile) Info() games.Info {
	return games.Info{
		Name: profileName, Banner: banner(), Colour: menu.Colour, Entries: []games.Entry{{Command: "profile", About: games.T("home.about.profile")}},
		Questions: map[games.Verb]games.Text{setName: games.T("profile.ask")},
	}
}

func (profile) Handle(w games.World, c games.Command) (games.Outcome, error) {
	switch c.Verb {
	case setName:
		player := people.Of(w.Player()).Value(w)
		if player.NameFixed.After(w.Now()) {
			return games.Outcome{}, games.Refuse(games.T("profile.fixed").With("left", games.Countdown(player.NameFixed)))
		}
		name, err := typed.Name(c.Text)
		if err != nil {
			return games.Outcome{}, err
		}
		player.Rename(w, w.Player(), name)
		player.NameChosen = true
		people.Of(w.Player()).Put(w, player)
	case setTitle:
		return games.Outcome{}, wearTitle(menu.Of(w), c.Args.At(0))
	default:
		return games.Outcome{}, games.ErrOutdated
	}
	return games.Outcome{}, nil
}

func (profile) View(r games.Reader, at games.Place) (games.Screen, error) {
	switch w := menu.Of(r); at.Name {
	case "":
		return profileScreen(w), nil
	case "tasks":
		return tasksScreen(w), nil
	case "feats":
		return achievementsScreen(w, at.Args.At(0)), nil
	case "titles":
		return titlesScreen(w, at.Args.At(0)), nil
	}
	return games.Screen{}, games.ErrOutdated
}

func profileScreen(w menu.World) (s games.Screen) {
	r := recordToday(w, w.Player())
	s.Picture = shelves(w, r)
	name := games.Bold(games.Who(w.Player()))
	if worn, found := w.Awards().Achievement(r.Title); found {
		name = games.Join(" · 👑 ", name, worn.Label)
	}
	s.Say(games.Join(" ", games.Sym("👤"), name))
	s.Say(games.T("profile.sum").N("stars", r.Stars).N("earned", r.countEarned(w.Awards())).N("of", len(w.Awards().Achievements)).N("days", r.Streak))
	for _, game := range w.Hosted() {
		info := game.Info()
		if awards := w.Awards().ByGame[info.Name]; !awards.Summary.IsZero() {
			s.FieldRow(games.Labelled(info.Title, r.summary(awards)))
		}
	}
	s.Row(games.Go(games.T("profile.button.tasks"), tasksPlace), games.Go(games.T("profile.button.feats"), games.At("feats")))
	fixed := people.Of(w.Player()).Value(w).NameFixed
	rename := games.Ask(games.T("profile.button.name"), setName).OffIf(fixed.After(w.Now()), games.T("profile.fixed").With("left", games.Countdown(fixed)))
	s.Row(rename, games.Go(games.T("profile.button.title"), games.At("titles")))
	s.Row(games.Go(games.T("home.button.account"), games.Place{Game: menu.AccountMenu}), ui.Menu())
	return s
}

// summary returns a game's line of the profile, with the player's numbers in it.
func (r *record) summary(awards games.Awards) games.Text {
	line := awards.Summary
	for _, stat := range awards.Stats {
		line = line.N(stat.Placeholder, r.Tallies[stat.Event].measure(stat.Measure))
	}
	return line
}
