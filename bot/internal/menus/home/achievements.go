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
const achievementsPage = 7

// streakAwards are those for the streaks of daily tasks. They stand after those of all games.
func streakAwards() games.Awards {
	return games.Awards{Order: math.MaxInt, Achievements: []games.Achievement{
		{
			Name: "habit", Event: streakEvent, Measure: games.Highest, Goal: 3,
			Label: games.T("profile.feat.habit.name"), About: games.T("profile.feat.habit.goal"),
		},
		{
			Name: "regular", Event: streakEvent, Measure: games.Highest, Goal: 7, Title: true,
			Label: games.T("profile.feat.regular.name"), About: games.T("profile.feat.regular.goal"),
		},
		{
			Name: "keeper", Event: streakEvent, Measure: games.Highest, Goal: 30, Title: true,
			Label: games.T("profile.feat.keeper.name"), About: games.T("profile.feat.keeper.goal"),
		},
	}}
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

// reached returns how far the player has come with an achievement, up to its goal.
func (r *record) reached(a menu.Achievement) int {
	t := r.Tallies[a.Event]
	switch {
	case a.Measure != games.Lowest:
		return min(t.measure(a.Measure), a.Goal)
	case t.Times > 0 && t.Least <= a.Goal:
		return a.Goal
	}
	return 0
}

// earn marks the achievements that are newly reached, and returns a notice for each.
func (r *record) earn(awards *menu.Awards) (news []games.Notice) {
	for _, a := range awards.Achievements {
		if r.has(a) || r.reached(a) < a.Goal {
			continue
		}
		r.Earned[a.Name] = r.Day
		r.Stars += achievementStars
		text := games.T("profile.feats.earned")
		if a.Title {
			text = games.T("profile.feats.titled")
			r.Title = cmp.Or(r.Title, a.Name)
		}
		news = append(news, games.Notice{Text: text.With("name", a.Label), Label: games.T("profile.button.feats"), Place: games.At("feats")})
	}
	return news
}

func achievementsScreen(w menu.World, asked int) (s games.Screen) {
	r, all := recordToday(w, w.Player()), w.Awards().Achievements
	page := ui.Paged(len(all), achievementsPage, asked)
	s.Say(games.T("profile.feats.title").N("earned", r.countEarned(w.Awards())).N("of", len(all)).N("stars", achievementStars))
	s.Picture = shelves(w, r, looks.Worn(w, w.Player(), menu.ProfileMenu))
	s.Say(games.Gap())
	shown := all[page.From:page.To]
	for i, a := range shown {
		if i == 0 || a.Game != shown[i-1].Game {
			heading := games.T("profile.button.tasks")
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
	s.Row(ui.Back(games.At("")), ui.Menu())
	return s
}

func (r *record) achievementLine(a menu.Achievement) games.Text {
	mark, name, goal := "▫️", a.Label, a.About.N("n", a.Goal)
	if a.Title {
		name = games.Join(" ", name, games.Sym("👑"))
	}
	if r.has(a) {
		mark = "🏅"
	} else if reached := r.reached(a); reached > 0 {
		goal = games.Join(" ", goal, ui.Meter(reached, a.Goal, meterCells))
	}
	return games.Join(" ", games.Sym(mark), games.Join(" — ", name, goal))
}
