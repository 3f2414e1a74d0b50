package portal

import (
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/rules"
)

var helpPages = []string{"raid", "fight", "skills", "squad", "home", "trade", "guild", "week"}

func helpScreen(_ games.Reader, args games.Args) (screen games.Screen, err error) {
	page := args.At(0)
	if page < 0 || page >= len(helpPages) {
		return screen, games.ErrOutdated
	}
	screen.Say(games.T("portal.help.page."+helpPages[page]).
		N("bands", int(rules.BandCount)).N("levels", rules.Levels).N("gold", rules.FirstGoldLevel).N("rounds", rules.MaxRounds).
		N("hit", rules.HitTraining).N("miss", rules.MissTraining).N("trained", rules.TrainedRounds).N("ranks", rules.MaxRank).
		With("goods", goodsText(rules.Fare, billKinds)).N("fare", int(rules.Fare.Worth())).N("member", rules.MemberAuthority).
		N("hours", rules.AccrualHours).N("batches", rules.BatchesPerMending).N("coins", int(rules.Gold)).
		N("bid", rules.TraderPercent).N("lowest", rules.LowestPercent).N("highest", rules.HighestPercent).N("fee", rules.MarketFeePercent).
		N("young", rules.YoungDays).N("limit", int(rules.YoungLimit)).
		N("members", rules.MaxMembers).N("free", rules.FreeClones).N("hall", rules.HallPercent).With("idle", games.Span(rules.HelmIdle)).
		N("fewest", rules.FewestPlaces).N("most", rules.MostPlaces).
		N("small", rules.Portals[rules.Small].FundPercent).N("great", rules.Portals[rules.Great].FundPercent))
	switch helpPages[page] {
	case "fight":
		for band := range rules.BandCount {
			screen.Say(games.Join(" → ", bandText(band), orderText(rules.Answers[band])))
		}
	case "skills":
		for o := range rules.OrderCount {
			drill := rules.Drills[o]
			line := games.T("portal.help.drill").With("order", orderText(o)).N("deals", drill.Deals).N("takes", drill.Takes).N("rank", drill.Rank)
			if o == rules.Rally {
				line = games.Join(", ", line, games.T("portal.help.rally").N("percent", rules.RallyPercent))
			}
			if drill.Once {
				line = games.Join(", ", line, games.T("portal.help.once"))
			}
			screen.Say(line)
		}
	}
	screen.Grid(3, ui.HelpTabs(helpPages, page, func(page string) games.Text { return games.T("portal.help.tab." + page) })...)
	screen.Row(ui.HelpExits()...)
	return screen, nil
}
