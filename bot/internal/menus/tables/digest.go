package tables

import (
	"cmp"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/games"
	"gatehouse/games/kit/omen"
	"gatehouse/games/kit/ui"
)

// postDigests posts one community's digest, and comes again for the next.
func (s World) postDigests(after games.ChatID) {
	id, found := s.NextRoot(after)
	if !found {
		return
	}
	s.Set(Digest.Timer(string(Digest), id, s.Now()))
	if s.CommunityID(id) != id || !s.Lively(id, community.IdleDays) {
		return
	}
	c, week := community.SharedOf(id).Value(s), games.WeekOf(s.Now())-1
	if _, podium := s.weekResults(id, week); len(podium) > 0 {
		for _, chat := range s.MayTell(id, &c) {
			s.Post(chat, digestPlace.At(week))
		}
		community.SharedOf(id).Put(s, c)
	}
}

func (s World) digestScreen(week games.Week) (screen games.Screen) {
	_, id := s.Here()
	tables, podium := s.weekResults(id, week)
	screen.Title = games.T("event.news.digest").With("from", games.Date(week.Sunday()))
	screen.Picture = community.PodiumPicture(community.WinnersOf(podium))
	scene, page := story.Recap(s, week)
	if !scene.IsZero() {
		screen.Say(scene, games.Gap())
	}
	for i, r := range podium {
		screen.Say(games.Join(" ", ui.Rank(i+1), games.Who(r.Player), games.Sym("·"), games.T("event.news.points").N("n", r.Score)))
	}
	for i, rows := range tables {
		if len(rows) > 0 {
			screen.FieldRow(games.Labelled(s.Games[i].Title, games.Join(" · ", games.Who(rows[0].Member), games.Num(rows[0].Score))))
		}
	}
	var omens []games.Text
	for _, h := range s.Games {
		if id := omen.Of(s, h.Name, len(h.Omens), week+1); id != omen.None {
			omens = append(omens, h.Omens[id-1].Label)
		}
	}
	if len(omens) > 0 {
		screen.Say(games.T("event.news.omens").With("omens", games.Join(", ", omens...)))
	}
	screen.Row(games.Go(games.T("bot.play"), games.Home()).Primary(), page)
	screen.Row(games.Go(games.T("season.button.open"), games.Place{Game: menu.SeasonMenu}))
	return screen
}

// podiumPoints is what the first places of each game add to a digest's podium.
var podiumPoints = []int{5, 3, 2, 1}

// weekResults returns a community's tables of a week by game, and the podium over all of them.
func (s World) weekResults(id games.ChatID, week games.Week) (tables [][]community.Row, podium []community.Placing) {
	players := s.Shown(id)
	for _, h := range s.Games {
		rows := s.ranked(players, h.Name, ThisWeek, week)
		tables = append(tables, rows)
		for place, r := range rows[:min(len(rows), len(podiumPoints))] {
			i := slices.IndexFunc(podium, func(other community.Placing) bool { return other.Player == r.Member })
			if i < 0 {
				i = len(podium)
				podium = append(podium, community.Placing{Player: r.Member})
			}
			podium[i].Score += podiumPoints[place]
		}
	}
	slices.SortStableFunc(podium, func(a, b community.Placing) int { return cmp.Compare(b.Score, a.Score) })
	return tables, podium[:min(len(podium), community.PodiumSize)]
}
