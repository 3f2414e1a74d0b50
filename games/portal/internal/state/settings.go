package state

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

// The owner's settings. None gives anything that can be sold for less work than a raid, at any bound.
var (
	// Pace is a percent. It divides the cost of holdings and portals, and multiplies gains of authority.
	Pace = games.Setting{
		Name: "pace", Label: games.T("portal.setting.pace.name"), About: games.T("portal.setting.pace.about"),
		Default: 100, Min: 50, Max: 1_000, Presets: map[games.Preset]int{games.Relaxed: 60, games.Sprint: 500},
		Effect: func(pace int) games.Text {
			cost := economy.AtPace(rules.Portals[rules.Large].Cost, pace).Worth()
			return games.T("portal.setting.pace.effect").N("n", int(cost)).N("pace", pace)
		},
	}
	// Gift is the fare passes that a newcomer gets.
	Gift = games.Setting{
		Name: "passes", Label: games.T("portal.setting.gift.name"), About: games.T("portal.setting.gift.about"),
		Default: economy.StarterPasses, Min: 3, Max: 60, Presets: map[games.Preset]int{games.Relaxed: 18, games.Sprint: 30},
		Effect: func(passes int) games.Text {
			return games.T("portal.setting.gift.effect").N("n", passes/rules.Portals[rules.Small].Most)
		},
	}
	// TowerPrize is a percent of the usual prize that the Tower adds for the first three.
	TowerPrize = games.Setting{
		Name: "prize", Label: games.T("portal.setting.prize.name"), About: games.T("portal.setting.prize.about"),
		Default: 100, Max: 200, Ranked: true, Presets: map[games.Preset]int{games.Relaxed: 50, games.Sprint: 200},
		Effect: func(percent int) games.Text {
			const squads = 7
			first := economy.TowerPrizes(rules.Small, squads, percent)[0]
			return games.T("portal.setting.prize.effect").N("n", int(first)).N("squads", squads)
		},
	}
	// Market switches the players' market.
	Market = games.Setting{
		Name: "market", Label: games.T("portal.setting.market.name"), About: games.T("portal.setting.market.about"),
		Default: 1, Max: 1,
	}
)

// The boosts. Pearls are added when a squad comes home, so that they buy nothing in a ranked raid.
var (
	PearlBoost   = games.Boost{Name: "pearls", Label: games.T("portal.setting.boost.pearls"), Theme: games.Plunder}
	HarvestBoost = games.Boost{Name: "farms", Label: games.T("portal.setting.boost.farms"), Theme: games.Harvest}
	JobBoost     = games.Boost{Name: "jobs", Label: games.T("portal.setting.boost.jobs"), Theme: games.Fortune}
)

// MayTrade reports whether the market is open to the player.
func MayTrade(r games.Reader) bool { return Market.On(r) && r.Denied(r.Player(), games.Trade).IsZero() }
