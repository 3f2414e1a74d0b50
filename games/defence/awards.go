package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

// Awards implements games.Awarder. Its message ids under "profile." are stored in inboxes and reports, so they stay.
func (game) Awards() games.Awards {
	return games.Awards{
		Order: 3,
		Achievements: []games.Achievement{
			{
				Name: "duelist", Event: "defence.won", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.duelist.name"), About: games.T("profile.feat.duelist.goal"),
			},
			{
				Name: "outwit", Event: "defence.won", Measure: games.Highest, Goal: 3, Title: true,
				Label: games.T("profile.feat.outwit.name"), About: games.T("profile.feat.outwit.goal"),
			},
			{
				Name: "veteran", Event: "defence.played", Measure: games.Times, Goal: 25,
				Label: games.T("profile.feat.veteran.name"), About: games.T("profile.feat.veteran.goal"),
			},
			{
				Name: "strategist", Event: "defence.rated", Measure: games.Highest, Goal: 1200, Title: true,
				Label: games.T("profile.feat.strategist.name"), About: games.T("profile.feat.strategist.goal"),
			},
			{
				Name: "wall", Event: "defence.endless", Measure: games.Highest, Goal: 15, Title: true,
				Label: games.T("profile.feat.wall.name"), About: games.T("profile.feat.wall.goal"),
			},
			{
				Name: "mapper", Event: "defence.map", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.mapper.name"), About: games.T("profile.feat.mapper.goal"),
			},
		},
		Tasks: []games.Task{
			{Name: "waves", Event: "defence.wave", Times: 4, About: games.T("profile.task.waves")},
			{Name: "match", Event: "defence.played", Times: 1, About: games.T("profile.task.match")},
		},
		Missions: missions(),
		Summary:  games.T("profile.game.defence"),
		Stats: []games.Stat{
			{Placeholder: "won", Event: "defence.won", Measure: games.Times},
			{Placeholder: "played", Event: "defence.played", Measure: games.Times},
		},
	}
}

// missionOrder places the game's missions within a chapter.
const missionOrder = 30

func missions() []games.Mission {
	profile := func(r games.Reader) duel.Profile { return duel.ProfileOf(r.Player()).Value(r) }
	againstBot := route.SetupPlace.At(route.BotMode)
	all := []games.Mission{
		{
			Name: "waves", Chapter: 1, Event: "defence.wave", Goal: 2, Place: route.CurrentPlace.At(),
			Done: func(r games.Reader) bool { return profile(r).Matches() > 0 },
		},
		{
			Name: "win", Chapter: 2, Event: "defence.won", Goal: 1, Place: againstBot,
			Done: func(r games.Reader) bool { return profile(r).Won > 0 },
		},
		{
			Name: "attack", Chapter: 3, Event: "defence.attacked", Goal: 1, Place: againstBot,
			Done: func(r games.Reader) bool { return profile(r).Played[rules.Attacker] > 0 },
		},
		{Name: "normal", Chapter: 5, Event: "defence.won", Measure: games.Highest, Goal: int(bots.Normal), Place: againstBot},
		{
			Name: "endless", Chapter: 6, Event: "defence.endless", Measure: games.Highest, Goal: 4,
			Place: route.SetupPlace.At(route.EndlessMode),
		},
		{Name: "map", Chapter: 8, Event: "defence.map", Goal: 1, Place: route.EditorPlace.At()},
	}
	for i := range all {
		m := &all[i]
		m.About, m.Label = games.T("defence.mission."+m.Name+".about"), games.T("defence.mission."+m.Name+".label")
		m.Name, m.Order, m.Place.Game = "defence."+m.Name, missionOrder, "defence"
	}
	return all
}
