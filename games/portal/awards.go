package portal

import (
	"gatehouse/games"
)

// Awards implements games.Awarder. Its message ids under "profile." are stored in inboxes and reports, so they stay.
func (game) Awards() games.Awards {
	return games.Awards{
		Order: 2, Missions: missions(),
		Achievements: []games.Achievement{
			{
				Name: "threshold", Event: "portal.started", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.threshold.name"), About: games.T("profile.feat.threshold.goal"),
			},
			{
				Name: "brawler", Event: "portal.band", Measure: games.Times, Goal: 100, Title: true,
				Label: games.T("profile.feat.brawler.name"), About: games.T("profile.feat.brawler.goal"),
			},
			{
				Name: "caver", Event: "portal.level", Measure: games.Highest, Goal: 5,
				Label: games.T("profile.feat.caver.name"), About: games.T("profile.feat.caver.goal"),
			},
			{
				Name: "abyss", Event: "portal.level", Measure: games.Highest, Goal: 20, Title: true,
				Label: games.T("profile.feat.abyss.name"), About: games.T("profile.feat.abyss.goal"),
			},
			{
				Name: "looter", Event: "portal.chest", Measure: games.Times, Goal: 25,
				Label: games.T("profile.feat.looter.name"), About: games.T("profile.feat.looter.goal"),
			},
			{
				Name: "smith", Event: "portal.crafted", Measure: games.Times, Goal: 10, Title: true,
				Label: games.T("profile.feat.smith.name"), About: games.T("profile.feat.smith.goal"),
			},
			{
				Name: "merchant", Event: "portal.sold", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.merchant.name"), About: games.T("profile.feat.merchant.goal"),
			},
			{
				Name: "landlord", Event: "portal.holding", Measure: games.Highest, Goal: 4, Title: true,
				Label: games.T("profile.feat.landlord.name"), About: games.T("profile.feat.landlord.goal"),
			},
			{
				Name: "fellow", Event: "portal.guild", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.fellow.name"), About: games.T("profile.feat.fellow.goal"),
			},
			{
				Name: "helper", Event: "portal.helped", Measure: games.Times, Goal: 10, Title: true,
				Label: games.T("profile.feat.helper.name"), About: games.T("profile.feat.helper.goal"),
			},
			{
				Name: "prize", Event: "portal.prize", Measure: games.Times, Goal: 1,
				Label: games.T("profile.feat.prize.name"), About: games.T("profile.feat.prize.goal"),
			},
			{
				Name: "champion", Event: "portal.prize", Measure: games.Lowest, Goal: 1, Title: true,
				Label: games.T("profile.feat.champion.name"), About: games.T("profile.feat.champion.goal"),
			},
		},
		Tasks: []games.Task{
			{Name: "bands", Event: "portal.band", Times: 3, About: games.T("profile.task.bands")},
			{Name: "chest", Event: "portal.chest", Times: 1, About: games.T("profile.task.chest")},
			{Name: "raid", Event: "portal.started", Times: 1, About: games.T("profile.task.raid")},
		},
		Summary: games.T("profile.game.portal"),
		Stats: []games.Stat{
			{Placeholder: "raids", Event: "portal.started", Measure: games.Times},
			{Placeholder: "level", Event: "portal.level", Measure: games.Highest},
			{Placeholder: "prizes", Event: "portal.prize", Measure: games.Times},
		},
	}
}
