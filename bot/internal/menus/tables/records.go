package tables

import (
	"fmt"
	"slices"
	"strings"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
)

// stands reports whether a record is still one that a community's table shows.
func (s World) stands(id games.ChatID, game string, record community.Best) bool {
	p := record.Player
	return s.Ranks(p) && slices.Contains(s.CommunitiesOf(p, true), id) && ScoresOf(p, game).Value(s).Best >= record.Score
}

// bestIn returns the best week that a community's table of a game shows.
func (s World) bestIn(id games.ChatID, game string) community.Best {
	if rows := s.ranked(s.Shown(id), game, allTime, games.WeekOf(s.Now())); len(rows) > 0 {
		return community.Best{Player: rows[0].Member, Score: rows[0].Score}
	}
	return community.Best{}
}

// CheckRecords passes the records of a player who has left a community to whoever is best there now.
func (s World) CheckRecords(id games.ChatID, p games.PlayerID) {
	c := community.SharedOf(id).Value(s)
	for game, record := range c.Records {
		if record.Player == p && !s.stands(id, game, record) {
			c.Records[game] = s.bestIn(id, game)
			community.SharedOf(id).Put(s, c)
		}
	}
}

// hearRecord tells of a record that has changed hands. Its holder's own improvements are no news.
func (s World) hearRecord(h community.Game, result community.Best) {
	for _, id := range s.CommunitiesOf(result.Player, true) {
		c := community.SharedOf(id).Value(s)
		old := c.Records[h.Name]
		if old.Player != games.Nobody && !s.stands(id, h.Name, old) {
			old = s.bestIn(id, h.Name)
			c.Records[h.Name] = old
			community.SharedOf(id).Put(s, c)
		}
		if result.Score <= old.Score {
			continue
		}
		if c.Records == nil {
			c.Records = map[string]community.Best{}
		}
		c.Records[h.Name] = result
		if old.Player != games.Nobody && old.Player != result.Player {
			s.Tell(id, &c, games.T("event.news.record").With("name", games.Who(result.Player)).With("game", h.Title).
				N("score", result.Score).With("other", games.Who(old.Player)).N("old", old.Score), h.Name)
		}
		community.SharedOf(id).Put(s, c)
	}
}

// HearFirst tells each of a player's communities of a feat, if nobody there has done it before.
func (s World) HearFirst(heard games.Event, news games.Text) {
	first := fmt.Sprint(heard.Name, "/", heard.Amount)
	game, _, _ := strings.Cut(heard.Name, ".")
	for _, id := range s.CommunitiesOf(heard.Player, true) {
		if c := community.SharedOf(id).Value(s); !slices.Contains(c.Firsts, first) {
			c.Firsts = append(c.Firsts, first)
			s.Tell(id, &c, news.With("name", games.Who(heard.Player)), game)
			community.SharedOf(id).Put(s, c)
		}
	}
}
