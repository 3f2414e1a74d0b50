package slash

import "gatehouse/games"

// Awards implements games.Awarder. Its message ids under "profile." are stored in inboxes and reports, so they stay.
func (game) Awards() games.Awards {
	return games.Awards{
		Order: 4, Missions: missions(),
		Achievements: []games.Achievement{
			{
				Name: "scrap", Event: "slash.room", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.scrap.name"), About: games.T("profile.feat.scrap.goal"),
			},
			{
				Name: "wrecker", Event: "slash.room", Measure: games.Times, Goal: 100, Title: true,
				Label: games.T("profile.feat.wrecker.name"), About: games.T("profile.feat.wrecker.goal"),
			},
			{
				Name: "bomber", Event: "slash.blast", Measure: games.Highest, Goal: 3, Title: true,
				Label: games.T("profile.feat.bomber.name"), About: games.T("profile.feat.bomber.goal"),
			},
			{
				Name: "slayer", Event: "slash.won", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.slayer.name"), About: games.T("profile.feat.slayer.goal"),
			},
			{
				Name: "stylish", Event: "slash.run", Measure: games.Highest, Goal: 8000, Title: true,
				Label: games.T("profile.feat.stylish.name"), About: games.T("profile.feat.stylish.goal"),
			},
			{
				Name: "sensei", Event: "slash.master", Measure: games.Times, Goal: 1, Title: true,
				Label: games.T("profile.feat.sensei.name"), About: games.T("profile.feat.sensei.goal"),
			},
		},
		Tasks: []games.Task{
			{Name: "rooms", Event: "slash.room", Times: 3, About: games.T("profile.task.rooms")},
			{Name: "run", Event: "slash.finished", Times: 1, About: games.T("profile.task.run")},
			{Name: "blast", Event: "slash.blast", Times: 1, About: games.T("profile.task.blast")},
		},
		Summary: games.T("profile.game.slash"),
		Stats: []games.Stat{
			{Placeholder: "rooms", Event: "slash.room", Measure: games.Times},
			{Placeholder: "best", Event: "slash.run", Measure: games.Highest},
		},
	}
}
