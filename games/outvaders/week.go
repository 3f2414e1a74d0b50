package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/weekly"
)

var table = weekly.Table{Name: "outvaders", Title: games.T("outvaders.title"), Rules: games.T("outvaders.week")}

func (game) Wake(w games.World, _ games.Timer) error {
	table.Close(w)
	return nil
}

func weeklyButton(r games.Reader, s save) games.Button {
	switch {
	case s.flying():
		return games.Button{}
	case s.Attempted < games.WeekOf(r.Now()):
		return games.Do(games.T("outvaders.button.weekly"), compete)
	}
	return games.Do(games.T("outvaders.button.practice"), compete)
}
