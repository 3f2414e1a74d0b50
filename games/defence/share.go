package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/share"
)

func (v *view) shareButton() games.Button {
	if !v.inMatch || v.m.Stage != finished {
		return games.Button{}
	}
	return share.Button(publish, int(v.m.ID))
}

// result is the finished match as others are shown it.
func (m *match) result(w games.World, side rules.Side) share.Result {
	v := newView(w, profileOf(w.Player()).Value(w), m)
	id, s := "defence.told."+endingID(side == m.Winner)+"."+sideLabels[side].id, &v.now
	switch m.Mode {
	case endlessMode:
		id = "defence.told.endless"
	case localMode:
		id = "defence.told.local." + sideLabels[m.Winner].id
	default:
	}
	text := games.T(id).With("name", games.Who(w.Player())).With("foe", m.name(side.Other())).With("map", boardName(s.Terms)).
		N("wave", s.Wave).N("waves", s.Waves()).N("base", s.Base).N("held", s.Survived())
	return share.Result{Game: "defence", Text: text, Scene: share.Pack(w, v.scene()), Score: s.Fought()}
}

// SharedPicture implements games.Sharer.
func (game) SharedPicture(scene []byte) games.Picture {
	return share.Picture(scene, func(scene art.Scene) games.Picture {
		var screen games.Screen
		showBoard(&screen, scene)
		return screen.Picture
	})
}

// Activity implements games.Communal. A wave takes about a minute.
func (game) Activity() games.Activity {
	return games.Activity{
		Blows:  map[string]int{"defence.wave": 5, "defence.played": 5},
		Firsts: map[string]func(int) games.Text{"defence.won": firstWin},
		Table:  games.T("defence.counted"), Rivals: rivals,
	}
}

// firstWin words a community's first win over a level of bot, or over a person.
func firstWin(level int) games.Text {
	if level < int(bots.Easy) || level > int(bots.Hard) {
		return games.T("defence.first.person")
	}
	return games.T("defence.first.bot").With("bot", games.T("defence.bot."+levelNames[level]))
}
