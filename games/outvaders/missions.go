package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/solo"
)

const missionOrder, missionJumps = 40, 9

// mission fills in what a mission's id decides. done tells from a save that its player has done it.
func mission(id string, m games.Mission, done func(*save) bool) games.Mission {
	m.Name, m.Order, m.Place.Game = "outvaders."+id, missionOrder, "outvaders"
	m.About, m.Label = games.T("outvaders.mission."+id+".about"), games.T("outvaders.mission."+id+".label")
	m.Done = func(r games.Reader) bool { return done(new(saveOf(r.Player()).Value(r))) }
	return m
}

func missions() []games.Mission {
	won := func(s *save) bool { return s.Wins > 0 }
	week := games.Mission{Chapter: 4, Event: "outvaders" + games.WeekScoreEvent, Goal: 1, Place: solo.Top.At(solo.TopArgs{})}
	return []games.Mission{
		mission("battle", games.Mission{Chapter: 1, Event: "outvaders.battle", Goal: 1}, won),
		mission("station", games.Mission{Chapter: 2, Event: "outvaders.bought", Goal: 1}, won),
		mission("signal", games.Mission{Chapter: 3, Event: "outvaders.signal", Goal: 1}, won),
		// A ranked attempt that scored nothing counts too, since the week gives no other.
		mission("week", week, func(s *save) bool { return s.Attempted > 0 && (!s.flying() || !s.Ranked) }),
		mission("far", games.Mission{Chapter: 6, Event: "outvaders.jump", Measure: games.Highest, Goal: missionJumps}, won),
		mission("gate", games.Mission{Chapter: 7, Event: "outvaders.won", Goal: 1}, won),
	}
}
