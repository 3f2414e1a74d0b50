package outvaders

import "gatehouse/games"

// Awards implements games.Awarder. Its message ids under "profile." are stored in inboxes and reports, so they stay.
func (game) Awards() games.Awards {
	return games.Awards{
		Order: 1, Missions: missions(),
		Achievements: []games.Achievement{
			{
				Name: "blood", Event: "outvaders.battle", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.blood.name"), About: games.T("profile.feat.blood.goal"),
			},
			{
				Name: "ace", Event: "outvaders.battle", Measure: games.Times, Goal: 100, Title: true,
				Label: games.T("profile.feat.ace.name"), About: games.T("profile.feat.ace.goal"),
			},
			{
				Name: "gate", Event: "outvaders.won", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.gate.name"), About: games.T("profile.feat.gate.goal"),
			},
			{
				Name: "deep", Event: "outvaders.won", Measure: games.Highest, Goal: 3, Title: true,
				Label: games.T("profile.feat.deep.name"), About: games.T("profile.feat.deep.goal"),
			},
			{
				Name: "admiral", Event: "outvaders.won", Measure: games.Times, Goal: 10, Title: true,
				Label: games.T("profile.feat.admiral.name"), About: games.T("profile.feat.admiral.goal"),
			},
			{
				Name: "podium", Event: "outvaders.placed", Measure: games.Lowest, Goal: 3,
				Label: games.T("profile.feat.podium.name"), About: games.T("profile.feat.podium.goal"),
			},
		},
		Tasks: []games.Task{
			{Name: "skirmish", Event: "outvaders.battle", Times: 2, About: games.T("profile.task.skirmish")},
			{Name: "patrol", Event: "outvaders.battle", Times: 4, About: games.T("profile.task.patrol")},
		},
		Summary: games.T("profile.game.outvaders"),
		Stats: []games.Stat{
			{Placeholder: "battles", Event: "outvaders.battle", Measure: games.Times},
			{Placeholder: "runs", Event: "outvaders.won", Measure: games.Times},
		},
	}
}
