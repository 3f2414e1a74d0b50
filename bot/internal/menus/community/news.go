package community

import (
	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

const (
	// newsADay is the most unasked messages.
	newsADay = 3
	// IdleDays is how long after the last tap in a community they stop.
	IdleDays = 7
)

// MayTell spends one of a community's unasked messages of the day, and returns the chats that take it.
// The caller stores the community.
func (s World) MayTell(id games.ChatID, c *Shared) (chats []games.Chat) {
	today := games.DayOf(s.Now())
	if c.NewsDay < today {
		c.NewsDay, c.News = today, 0
	}
	if c.News >= newsADay || c.Played < today-IdleDays {
		return nil
	}
	c.News++
	for _, rootID := range s.Roots(id) {
		if home := RootOf(rootID).Value(s).Home; !people.Rules(s, home).Quiet {
			chats = append(chats, home)
		}
	}
	return chats
}

// Tell sends news of a game to those chats of a community that take news and have the game switched on.
func (s World) Tell(id games.ChatID, c *Shared, news games.Text, game string) {
	for _, chat := range s.MayTell(id, c) {
		if !people.Rules(s, chat).Bars(game) {
			s.Announce(chat, games.Notice{Text: news, Label: games.T("bot.play"), Place: games.Place{Game: game}})
		}
	}
}
