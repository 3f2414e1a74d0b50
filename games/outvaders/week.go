package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/board"
)

var table = board.Weekly{Name: "outvaders", Title: games.T("outvaders.title"), Rules: games.T("outvaders.week")}

func (game) Wake(w games.World, t games.Timer) error {
	switch t.Verb {
	case board.CloseVerb, board.CatchUpVerb:
		table.Wake(w, t)
	}
	return nil
}

func weeklyButton(r games.Reader, s save) games.Button {
	switch {
	case s.flying():
		return games.Button{}
	case s.Attempted < table.Week(r):
		return games.Do(games.T("outvaders.button.weekly"), compete)
	}
	return games.Do(games.T("outvaders.button.practice"), compete)
}
