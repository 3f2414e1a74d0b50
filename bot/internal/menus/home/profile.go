package home

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

const (
	setName  args.PlainVerb = "name"
	setTitle args.Verb[int] = "title"
)

// profileMenu is a player's card across the games, with their achievements and daily tasks.
func profileMenu() menu.Menu {
	var rt menu.Router
	args.Handle(&rt, setName, rename)
	args.Handle(&rt, setTitle, wearTitle)
	args.Handle(&rt, wearLook, changeLook)
	args.Handle(&rt, takeOff, changeLook)
	args.Plain(&rt, "", profileScreen)
	args.View(&rt, menu.PlayerPlace, playerScreen)
	args.Plain(&rt, "looks", lookSetsScreen)
	args.View(&rt, lookPlace, lookScreen)
	routeGoals(&rt)
	args.View(&rt, rackPlace, rackScreen)
	args.Show(&rt, args.Place[int]("feats"), achievementsScreen)
	args.Show(&rt, args.Place[int]("titles"), titlesScreen)
	m := newMenu(menu.ProfileMenu, &rt, games.Entry{Command: "profile", About: games.T("home.about.profile")})
	m.Questions = map[games.Verb]games.Text{setName.Verb(): games.T("profile.ask")}
	m.Awards, m.Looks, m.Hear, m.Export = ownAwards, frameLooks, hear, exportRecord
	return m
}

func rename(w menu.World, c games.Command, _ args.None) (games.Outcome, error) {
	player := people.Of(w.Player()).Value(w)
	if player.NameFixed.After(w.Now()) {
		return games.Outcome{}, games.Refuse(games.T("profile.fixed").With("left", games.Countdown(player.NameFixed)))
	}
	name, err := typed.Name(c.Text)
	if err != nil {
		return games.Outcome{}, err
	}
	if err := w.CheckText(name); err != nil {
		return games.Outcome{}, err
	}
	player.Rename(w, w.Player(), name)
	player.NameChosen = true
	people.Of(w.Player()).Put(w, player)
	return games.Outcome{}, nil
}

// shownHonours keeps a champion of many chats within a caption.
const shownHonours = 4

// playerCard returns what anybody may see of a player.
func playerCard(w menu.World, p games.PlayerID) (s games.Screen) {
	r := recordToday(w, p)
	s.Picture = shelves(w, r, looks.Worn(w, p, menu.ProfileMenu))
	name := games.Bold(games.Who(p))
	if worn, found := w.Awards().Achievement(r.Title); found {
		name = games.Join(" · 👑 ", name, worn.Label)
	}
	s.Say(games.Join(" ", games.Sym("👤"), name))
	s.Say(games.T("profile.sum").N("stars", r.Stars).N("earned", r.countEarned(w.Awards())).
		N("of", len(w.Awards().Achievements)).N("days", r.Streak))
	honours := menu.HonoursOf(p).Value(w)
	for _, honour := range honours[max(0, len(honours)-shownHonours):] {
		s.Say(games.Join(" ", games.Sym("👑"), honour.Text))
	}
	for _, info := range w.Menus() {
		awards := w.Awards().ByGame[info.Name]
		counted := slices.ContainsFunc(awards.Stats, func(stat games.Stat) bool { return r.Tallies[stat.Event].Times > 0 })
		switch {
		case awards.Summary.IsZero(), !counted && len(awards.Stats) > 0: // a line appears once it has something to say
		case !info.Title.IsZero():
			s.FieldRow(games.Labelled(info.Title, r.summary(awards)))
		default:
			s.Say(r.summary(awards))
		}
	}
	return s
}

func playerScreen(w menu.World, p games.PlayerID) (s games.Screen, _ error) {
	if p == w.Player() {
		return profileScreen(w), nil
	}
	if player, found := people.Of(p).Get(w); !found || player.Banned(w.Now()) {
		s.Say(games.T("profile.gone"))
	} else {
		s = playerCard(w, p)
		s.Grid(1, challenges(w, p)...)
		s.Row(games.Go(games.T("profile.button.report"), menu.Within(menu.ReportMenu, menu.NamePlace.At(p))))
	}
	s.Row(games.Go(games.T("home.button.top"), games.Place{Game: games.Home().Game, Name: "top"}), ui.Menu())
	return s, nil
}

// challenges returns the buttons by which the games offer to take another player on, as many as the card has rows for.
func challenges(w menu.World, other games.PlayerID) (buttons []games.Button) {
	const most = games.MaxRows - 2
	for _, m := range w.Menus() {
		if game, offers := m.Game.(games.Challenger); offers {
			for _, button := range game.Challenges(w.For(m.Name, w.Player()), other) {
				button.Place = menu.Within(m.Name, button.Place)
				buttons = append(buttons, button)
			}
		}
	}
	return buttons[:min(len(buttons), most)]
}

func profileScreen(w menu.World) games.Screen {
	s := playerCard(w, w.Player())
	s.Row(goalsButton(games.T("profile.button.goals")), games.Go(games.T("profile.button.feats"), games.At("feats")))
	fixed := people.Of(w.Player()).Value(w).NameFixed
	rename := setName.Ask(games.T("profile.button.name")).
		OffIf(fixed.After(w.Now()), games.T("profile.fixed").With("left", games.Countdown(fixed)))
	s.Row(rename, games.Go(games.T("profile.button.title"), games.At("titles")),
		games.Go(games.T("season.button.looks"), menu.LooksPlace))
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
