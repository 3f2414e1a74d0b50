package community

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/omen"
	"gatehouse/games/kit/ui"
)

const (
	// newsADay is the most unasked messages, and idleDays how long after the last tap there they stop.
	newsADay = 3
	idleDays = 7
)

// mayTell spends one of a community's unasked messages of the day, and returns the chats that take it. The caller stores the community.
func (s world) mayTell(id games.ChatID, c *community) (chats []games.Chat) {
	today := games.DayOf(s.Now())
	if c.NewsDay < today {
		c.NewsDay, c.News = today, 0
	}
	if c.News >= newsADay || c.Played < today-idleDays {
		return nil
	}
	c.News++
	for _, rootID := range s.roots(id) {
		if home := rootOf(rootID).Value(s).Home; !people.Rules(s, home).Quiet {
			chats = append(chats, home)
		}
	}
	return chats
}

func (s world) tell(id games.ChatID, c *community, news games.Text, game string) {
	for _, chat := range s.mayTell(id, c) {
		if !people.Rules(s, chat).Bars(game) {
			s.Announce(chat, games.Notice{Text: news, Label: games.T("bot.play"), Place: games.Place{Game: game}})
		}
	}
}

// stands reports whether a record is still one that a community's table shows.
func (s world) stands(id games.ChatID, game string, record best) bool {
	p := record.Player
	return s.ranks(p) && slices.Contains(s.communitiesOf(p, true), id) && scoresOf(p, game).Value(s).Best >= record.Score
}

// bestIn returns the best week that a community's table of a game shows.
func (s world) bestIn(id games.ChatID, game string) best {
	if rows := s.ranked(s.shown(id), game, allTime, games.WeekOf(s.Now())); len(rows) > 0 {
		return best{rows[0].Member, rows[0].Score}
	}
	return best{}
}

// checkRecords passes the records of a player who has left a community to whoever is best there now.
func (s world) checkRecords(id games.ChatID, p games.PlayerID) {
	c := communityOf(id).Value(s)
	for game, record := range c.Records {
		if record.Player == p && !s.stands(id, game, record) {
			c.Records[game] = s.bestIn(id, game)
			communityOf(id).Put(s, c)
		}
	}
}

// hearRecord tells of a record that has changed hands. Its holder's own improvements are no news.
func (s world) hearRecord(h hostedGame, result best) {
	for _, id := range s.communitiesOf(result.Player, true) {
		c := communityOf(id).Value(s)
		old := c.Records[h.name]
		if old.Player != games.Nobody && !s.stands(id, h.name, old) {
			old = s.bestIn(id, h.name)
			c.Records[h.name] = old
			communityOf(id).Put(s, c)
		}
		if result.Score <= old.Score {
			continue
		}
		if c.Records == nil {
			c.Records = map[string]best{}
		}
		c.Records[h.name] = result
		if old.Player != games.Nobody && old.Player != result.Player {
			s.tell(id, &c, games.T("event.news.record").With("name", games.Who(result.Player)).With("game", h.title).
				N("score", result.Score).With("other", games.Who(old.Player)).N("old", old.Score), h.name)
		}
		communityOf(id).Put(s, c)
	}
}

func (s world) hearFirst(heard games.Event, news games.Text) {
	first := fmt.Sprint(heard.Name, "/", heard.Amount)
	game, _, _ := strings.Cut(heard.Name, ".")
	for _, id := range s.communitiesOf(heard.Player, true) {
		if c := communityOf(id).Value(s); !slices.Contains(c.Firsts, first) {
			c.Firsts = append(c.Firsts, first)
			s.tell(id, &c, news.With("name", games.Who(heard.Player)), game)
			communityOf(id).Put(s, c)
		}
	}
}

// postDigests posts one community's digest, and comes again for the next.
func (s world) postDigests(after games.ChatID) {
	id, found := s.nextRoot(after)
	if !found {
		return
	}
	s.Set(games.Timer{Name: string(digest), Verb: digest, Args: games.Args{int(id)}, At: s.Now()})
	if s.communityID(id) != id || !s.lively(id, idleDays) {
		return
	}
	c, week := communityOf(id).Value(s), games.WeekOf(s.Now())-1
	if _, podium := s.weekResults(id, week); len(podium) > 0 {
		for _, chat := range s.mayTell(id, &c) {
			s.Post(chat, games.At("digest", int(week)))
		}
		communityOf(id).Put(s, c)
	}
}

func (s world) digestScreen(week games.Week) (screen games.Screen) {
	_, id := s.here()
	tables, podium := s.weekResults(id, week)
	screen.Title = games.T("event.news.digest").With("from", games.Date(week.Sunday()))
	screen.Picture = podiumPicture(winnersOf(podium))
	for i, r := range podium {
		screen.Say(games.Join(" ", ui.Rank(i+1), games.Who(r.Player), games.Sym("·"), games.T("event.news.points").N("n", r.Score)))
	}
	for i, rows := range tables {
		if len(rows) > 0 {
			screen.FieldRow(games.Labelled(s.hosted[i].title, games.Join(" · ", games.Who(rows[0].Member), games.Num(rows[0].Score))))
		}
	}
	var omens []games.Text
	for _, h := range s.hosted {
		if id := omen.Of(s, h.name, len(h.omens), week+1); id != omen.None {
			omens = append(omens, h.omens[id-1].Label)
		}
	}
	if len(omens) > 0 {
		screen.Say(games.T("event.news.omens").With("omens", games.Join(", ", omens...)))
	}
	screen.Row(games.Go(games.T("bot.play"), games.Home()).Primary(), games.Go(games.T("season.button.open"), games.Place{Game: menu.SeasonMenu}))
	return screen
}

// podiumPoints is what the first places of each game add to a digest's podium.
var podiumPoints = []int{5, 3, 2, 1}

// weekResults returns a community's tables of a week by game, and the podium over all of them.
func (s world) weekResults(id games.ChatID, week games.Week) (tables [][]row, podium []placing) {
	players := s.shown(id)
	for _, h := range s.hosted {
		rows := s.ranked(players, h.name, thisWeek, week)
		tables = append(tables, rows)
		for place, r := range rows[:min(len(rows), len(podiumPoints))] {
			i := slices.IndexFunc(podium, func(other placing) bool { return other.Player == r.Member })
			if i < 0 {
				i = len(podium)
				podium = append(podium, placing{Player: r.Member})
			}
			podium[i].Score += podiumPoints[place]
		}
	}
	slices.SortStableFunc(podium, func(a, b placing) int { return cmp.Compare(b.Score, a.Score) })
	return tables, podium[:min(len(podium), podiumSize)]
}
