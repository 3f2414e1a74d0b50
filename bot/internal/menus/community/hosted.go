package community

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// A Game is a game, with what it offers to communities.
type Game struct {
	games.Game
	games.Activity
	Name  string
	Title games.Text
	Omens []games.Omen
}

// Games lists them in the order of the menu. A button names one by its place in it.
type Games []Game

// Named returns the game with a name, if it is hosted.
func (all Games) Named(name string) (Game, bool) {
	return menu.Pick(all, slices.IndexFunc(all, func(h Game) bool { return h.Name == name }))
}

// Racer returns the game with a name, if it is hosted and holds races.
func (all Games) Racer(name string) (games.Racer, bool) {
	h, _ := all.Named(name)
	racer, races := h.Game.(games.Racer)
	return racer, races
}

// FirstGame returns the first hosted game that implements an interface.
func FirstGame[T any](all Games) (game T, name string, found bool) {
	for _, h := range all {
		if game, found = h.Game.(T); found {
			return game, h.Name, true
		}
	}
	return game, "", false
}

// Attempt begins or resumes the player's attempt in a game.
func (s World) Attempt(game string, a games.Attempt) (games.Outcome, error) {
	racer, races := s.Games.Racer(game)
	if !races || !s.Playable(game) {
		return games.Outcome{}, games.Refuse(games.T("event.refusal.closed"))
	}
	at, err := racer.Attempt(s.As(game, s.Player()), a)
	at.Game = game
	return games.Outcome{Place: at}, err
}

// Playable reports whether a game is switched on, for the bot and in this chat.
func (s World) Playable(game string) bool {
	return !menu.ReadSwitches(s).Closed(game) && !people.Rules(s, s.Chat()).Bars(game)
}

// Team returns a player's guild, if they are in one.
func (s World) Team(p games.PlayerID) (games.Team, bool) {
	if game, name, found := FirstGame[games.Teamed](s.Games); found {
		return game.TeamOf(s.As(name, p), p)
	}
	return games.Team{}, false
}

// Host reads what some games offer to communities.
func Host(hosted []games.Game) (all Games) {
	for _, game := range hosted {
		h := Game{Game: game, Name: game.Info().Name, Title: game.Info().Title}
		if communal, is := game.(games.Communal); is {
			h.Activity = communal.Activity()
		}
		if omened, is := game.(games.Omened); is {
			h.Omens = omened.Omens()
		}
		if !h.Title.IsZero() {
			all = append(all, h)
		}
	}
	return all
}
