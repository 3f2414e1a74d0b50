package portal

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
)

func helpScreen(_ games.Reader, in route.PageArgs) (screen games.Screen, err error) {
	page := in.Page
	if page < 0 || page >= len(route.HelpPages) {
		return screen, games.ErrOutdated
	}
	screen.Say(games.T("portal.help.page."+route.HelpPages[page]).
		N("bands", int(dungeon.BandCount)).N("levels", rules.Levels).N("gold", rules.FirstGoldLevel).N("rounds", combat.MaxRounds).
		N("hit", rules.HitTraining).N("miss", rules.MissTraining).N("trained", rules.TrainedRounds).N("ranks", rules.MaxRank).
		With("goods", display.Goods(rules.Fare, display.LineKinds)).
		N("fare", int(rules.Fare.Worth())).N("member", rules.MemberAuthority).
		N("hours", economy.AccrualHours).N("batches", economy.BatchesPerMending).N("coins", int(rules.Gold)).
		N("bid", rules.TraderPercent).N("lowest", rules.LowestPercent).
		N("highest", rules.HighestPercent).N("fee", rules.MarketFeePercent).
		N("young", state.YoungDays).N("limit", int(rules.YoungLimit)).
		N("members", economy.MaxMembers).N("free", economy.FreeClones).N("hall", economy.HallPercent).
		N("first", economy.YoungHallPercent).With("idle", games.Span(economy.HelmIdle)).
		N("slots", combat.SkillSlots).N("relics", rules.MostRelics).N("helper", combat.HelperRound).
		With("scoring", storm.Scoring()).N("budget", fort.Budget).N("alike", fort.MostAlike).
		N("fewest", economy.FewestPlaces).N("most", economy.MostPlaces).
		N("small", rules.Portals[rules.Small].FundPercent).N("great", rules.Portals[rules.Great].FundPercent))
	if route.HelpPages[page] == "skills" {
		for role := combat.Vanguard; role < combat.RoleCount; role++ {
			var skills []games.Text
			for _, o := range combat.Taught(role) {
				skills = append(skills, display.Order(o))
			}
			screen.Say(games.Join(": ", games.Bold(display.Role(role)), games.Join(", ", skills...)))
		}
	}
	screen.Grid(4, ui.Tabs(route.HelpPages, page, func(page string) games.Text { return games.T("portal.help.tab." + page) })...)
	screen.Row(ui.HelpExits()...)
	return screen, nil
}
