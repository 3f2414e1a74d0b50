package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/defence/internal/screens"
	"gatehouse/games/kit/share"
)

// shareResult posts a finished match for others to see.
func shareResult(m *duel.Match, w games.World, side rules.Side) (games.Outcome, error) {
	if m.Stage != duel.Finished {
		return games.Outcome{}, games.ErrOutdated
	}
	id, s := "defence.told."+names.EndingID(side == m.Winner)+"."+names.Sides[side].ID, &m.State
	switch m.Mode {
	case route.EndlessMode:
		id = "defence.told.endless"
	case route.LocalMode:
		id = "defence.told.local." + names.Sides[m.Winner].ID
	default:
	}
	text := games.T(id).With("name", games.Who(w.Player())).With("foe", m.Name(side.Other())).With("map", names.Board(s.Terms)).
		N("wave", s.Wave).N("waves", s.Waves()).N("base", s.Base).N("held", s.Survived())
	scene := share.Pack(w, screens.SceneOf(w, m))
	return share.Post(w, share.Result{Game: "defence", Text: text, Scene: scene, Score: s.Fought()}), nil
}

// SharedPicture implements games.Sharer.
func (game) SharedPicture(scene []byte) games.Picture {
	return share.Picture(scene, screens.BoardPicture)
}

// Activity implements games.Communal. Moves wound, and not waves, so that losing fast earns nothing.
func (game) Activity() games.Activity {
	return games.Activity{
		Blows:  map[string]int{"defence.moves": 1, "defence.won": 1},
		Firsts: map[string]func(int) games.Text{"defence.won": firstWin},
		Table:  games.T("defence.counted"), Rivals: duel.Rivals,
	}
}

// firstWin words a community's first win over a level of bot, or over a person.
func firstWin(level int) games.Text {
	if level < int(bots.Easy) || level > int(bots.Hard) {
		return games.T("defence.first.person")
	}
	return games.T("defence.first.bot").With("bot", games.T("defence.bot."+names.Levels[level]))
}
