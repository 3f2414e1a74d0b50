package slash

import (
	"gatehouse/games"
	"gatehouse/games/kit/solo"
)

const (
	missionOrder = 20
	// The goals of the missions that count something.
	missionMoves, missionKills, missionStyle = 3, 2, 3000
)

// mission fills in what a mission's id decides. done tells from a save that its player has done it.
func mission(id string, m games.Mission, done func(*save) bool) games.Mission {
	m.Name, m.Order, m.Place.Game = "slash."+id, missionOrder, "slash"
	m.About, m.Label = games.T("slash.mission."+id+".about"), games.T("slash.mission."+id+".label")
	m.Done = func(r games.Reader) bool { return done(new(saveOf(r.Player()).Value(r))) }
	return m
}

func missions() []games.Mission {
	won := func(s *save) bool { return s.Wins > 0 }
	ranked := mission("week", games.Mission{
		Chapter: 5, Event: "slash" + games.WeekScoreEvent, Goal: 1, Place: solo.Top.At(solo.TopArgs{}),
	}, nil)
	ranked.Done = func(r games.Reader) bool { return len(table.Results(r)) > 0 }
	return []games.Mission{
		mission("room", games.Mission{Chapter: 1, Event: "slash.room", Goal: 1}, won),
		mission("moves", games.Mission{Chapter: 2, Event: "slash.learnt", Measure: games.Highest, Goal: missionMoves, Place: hall.At()},
			func(s *save) bool { return s.Learnt.Count() >= missionMoves }),
		mission("blast", games.Mission{Chapter: 4, Event: "slash.blast", Measure: games.Highest, Goal: missionKills}, won),
		ranked,
		mission("style", games.Mission{Chapter: 7, Event: "slash.run", Measure: games.Highest, Goal: missionStyle},
			func(s *save) bool { return s.Best >= missionStyle }),
		mission("boss", games.Mission{Chapter: 8, Event: "slash.won", Goal: 1}, won),
	}
}
