package defence

import (
	"gatehouse/games"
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
		Summary: games.T("profile.game.defence"),
		Stats: []games.Stat{
			{Placeholder: "won", Event: "defence.won", Measure: games.Times},
			{Placeholder: "played", Event: "defence.played", Measure: games.Times},
		},
	}
}
