package home

import (
	"cmp"
	"math"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/ui"
)

// achievementsPage is how many achievements fit under a picture.
const achievementsPage = 5

// ownAwards are those for streaks and chapters. They stand after those of all games.
func ownAwards() games.Awards {
	feat := func(name, event string, goal int, title bool) games.Achievement {
		return games.Achievement{
			Name: name, Event: event, Measure: games.Highest, Goal: goal, Title: title,
			Label: games.T("profile.feat." + name + ".name"), About: games.T("profile.feat." + name + ".goal"),
		}
	}
	return games.Awards{
		Order: math.MaxInt,
		Achievements: []games.Achievement{
			feat("habit", streakEvent, 3, false), feat("regular", streakEvent, 7, true), feat("keeper", streakEvent, 30, true),
			feat("hand", chapterEvent, 3, true), feat("envoy", chapterEvent, 6, true), feat("fifth", chapterEvent, games.Chapters, true),
		},
		Missions: []games.Mission{{
			Name: menu.ProfileMenu + ".day", Chapter: 3, Order: math.MaxInt, Event: streakEvent, Goal: 1, Place: games.At("day"),
			About: games.T("profile.mission.about"), Label: games.T("profile.button.day"),
		}},
	}
}

func (r *record) has(a menu.Achievement) bool {
	_, earned := r.Earned[a.Name]
	return earned
}

// countEarned leaves out the achievements of games that are no longer hosted.
func (r *record) countEarned(awards *menu.Awards) (earned int) {
	for _, a := range awards.Achievements {
		if r.has(a) {
			earned++
		}
	}
	return earned
}

// earn marks the achievements that are newly reached, and returns a notice for each.
func (r *record) earn(awards *menu.Awards) (news []games.Notice) {
	for _, a := range awards.Achievements {
		if r.has(a) || !r.Tallies[a.Event].meets(a.Measure, a.Goal) {
			continue
		}
		r.Earned[a.Name] = r.Day
		r.Stars += achievementStars
		text := games.T("profile.feats.earned")
		if a.Title {
			text = games.T("profile.feats.titled")
			r.Title = cmp.Or(r.Title, a.Name)
		}
		news = append(news, games.Notice{Text: text.With("name", a.Label),
			Label: games.T("profile.button.feats"), Place: games.At("feats")})
	}
	return news
}

func achievementsScreen(w menu.World, asked int) (s games.Screen) {
	r, all := recordToday(w, w.Player()), w.Awards().Achievements
	page := ui.Paged(len(all), achievementsPage, asked)
	s.Say(games.T("profile.feats.title").N("earned", r.countEarned(w.Awards())).N("of", len(all)).N("stars", achievementStars))
	s.Picture = shelves(w, r, looks.Worn(w, w.Player(), menu.ProfileMenu))
	shown := all[page.From:page.To]
	for i, a := range shown {
		if i == 0 || a.Game != shown[i-1].Game {
			heading := games.T("profile.button.goals")
			if game := w.Game(a.Game); game != nil {
				heading = game.Info().Title
			} else if a.Game == menu.EventMenu {
				heading = games.T("event.button.events")
			}
			s.Say(games.Bold(heading))
		}
		s.Say(r.achievementLine(a))
	}
	s.Row(page.Turners(games.At("feats"))...)
	s.Row(ui.Back(goalsPlace.At()), ui.Menu())
	return s
}

func (r *record) achievementLine(a menu.Achievement) games.Text {
	mark, name, goal := "▫️", a.Label, a.About.N("n", a.Goal)
	if a.Title {
		name = games.Join(" ", name, games.Sym("👑"))
	}
	if r.has(a) {
		mark = "🏅"
	} else if reached := r.Tallies[a.Event].measure(a.Measure); reached > 0 && a.Measure != games.Lowest {
		goal = games.Join(" ", goal, ui.Meter(reached, a.Goal, meterCells))
	}
	return games.Join(" ", games.Sym(mark), games.Join(" — ", name, goal))
}
