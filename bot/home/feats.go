package home

import (
	"cmp"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

// featsPage is how many achievements fit under a picture.
const featsPage = 7

// A measure is the part of a tally that an achievement looks at.
type measure int

const (
	times measure = iota // so many events
	most                 // an amount of at least the goal
	place                // an amount of at most the goal
)

// A feat is an achievement. Its name is stored, and the name of a titled one can be worn.
type feat struct {
	name    string
	event   eventName
	measure measure
	goal    int
	titled  bool
}

var feats = []feat{
	{"blood", "outvaders.battle", times, 1, false},
	{"ace", "outvaders.battle", times, 100, true},
	{"gate", "outvaders.won", times, 1, false},
	{"deep", "outvaders.won", most, 3, true},
	{"admiral", "outvaders.won", times, 10, true},
	{"podium", "outvaders.placed", place, 3, false},

	{"threshold", "portal.started", times, 1, false},
	{"brawler", "portal.band", times, 100, true},
	{"caver", "portal.level", most, 5, false},
	{"abyss", "portal.level", most, 20, true},
	{"looter", "portal.chest", times, 25, false},
	{"smith", "portal.crafted", times, 10, true},
	{"merchant", "portal.sold", times, 1, false},
	{"landlord", "portal.holding", most, 4, true},
	{"fellow", "portal.guild", times, 1, false},
	{"helper", "portal.helped", times, 10, true},
	{"prize", "portal.prize", times, 1, false},
	{"champion", "portal.prize", place, 1, true},

	{"duelist", "defence.won", times, 1, false},
	{"outwit", "defence.won", most, 3, true},
	{"veteran", "defence.played", times, 25, false},
	{"strategist", "defence.rated", most, 1200, true},
	{"wall", "defence.endless", most, 15, true},
	{"mapper", "defence.map", times, 1, false},

	{"scrap", "slash.room", times, 1, false},
	{"wrecker", "slash.room", times, 100, true},
	{"bomber", "slash.blast", most, 3, true},
	{"slayer", "slash.won", times, 1, false},
	{"stylish", "slash.run", most, 8000, true},
	{"sensei", "slash.master", times, 1, true},

	{"habit", streakEvent, most, 3, false},
	{"regular", streakEvent, most, 7, true},
	{"keeper", streakEvent, most, 30, true},
}

func (f feat) label() games.Text { return games.T("profile.feat." + f.name + ".name") }

// reached returns how far a record has come, up to the goal.
func (f feat) reached(r *record) int {
	switch t := r.Tallies[f.event]; {
	case f.measure == times:
		return min(t.Times, f.goal)
	case f.measure == most:
		return min(t.Most, f.goal)
	case t.Times > 0 && t.Least <= f.goal:
		return f.goal
	}
	return 0
}

// earn marks what the record has newly reached, and returns the news.
func (r *record) earn() (news []games.Notice) {
	for _, f := range feats {
		if _, had := r.Earned[f.name]; had || f.reached(r) < f.goal {
			continue
		}
		r.Earned[f.name], r.Stars = r.Day, r.Stars+featStars
		text := games.T("profile.feats.earned")
		if f.titled {
			text, r.Title = games.T("profile.feats.titled"), cmp.Or(r.Title, f.name)
		}
		news = append(news, games.Notice{Text: text.With("name", f.label()), Label: games.T("profile.button.feats"), Place: games.At("feats")})
	}
	return news
}

// featsOf returns the achievements that can be had on this server.
func featsOf(d menu.World) []feat {
	return slices.DeleteFunc(slices.Clone(feats), func(f feat) bool { return f.event != streakEvent && d.Game(f.event.game()) == nil })
}

func featsScreen(d menu.World, asked int) (s games.Screen) {
	r, all := recordToday(d, d.Player()), featsOf(d)
	page := ui.Paged(len(all), featsPage, asked)
	s.Say(games.T("profile.feats.title").N("earned", len(r.Earned)).N("of", len(all)).N("stars", featStars))
	s.Picture = shelves(d, r)
	heading := ""
	for _, f := range all[page.From:page.To] {
		if name := f.event.game(); name != heading {
			title := games.T("profile.button.tasks")
			heading = name
			if f.event != streakEvent {
				title = d.Game(name).Info().Title
			}
			s.Say(games.Gap(), games.Bold(title))
		}
		mark, name, goal := "▫️", f.label(), games.T("profile.feat."+f.name+".goal").N("n", f.goal)
		if f.titled {
			name = games.Join(" ", name, games.Sym("👑"))
		}
		if _, had := r.Earned[f.name]; had {
			mark = "🏅"
		} else if reached := f.reached(&r); reached > 0 {
			goal = games.Join(" · ", goal, games.Join("/", games.Num(reached), games.Num(f.goal)))
		}
		s.Say(games.Join(" ", games.Sym(mark), games.Join(" — ", name, goal)))
	}
	s.Row(page.Turners(games.At("feats"))...)
	s.Row(ui.Back(games.At("")), ui.Menu())
	return s
}
