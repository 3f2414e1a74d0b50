package guild

import (
	"cmp"
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const boardRows = 6

// hallPicture shows a hall as it has grown, with its emblem, trophies, members and monument.
func hallPicture(base *state.Base) games.Picture {
	g := base.Guild
	scene := art.HallScene{
		Tier: base.Tier, Emblem: g.ID.Emblem().Value(base.Reader), Trophies: g.Glory.Trophies,
		Monument: economy.MonumentHeight(g.Glory.Monument), Members: len(g.Members), Wars: g.Glory.Wars,
	}
	trophies, _ := g.Glory.TrophyCount()
	return games.Picture{Alt: games.T("portal.hall.alt").N("n", trophies), Paint: func([]string) *image.Paletted {
		return art.Hall(scene)
	}}
}

func gloryScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	glory := base.Guild.Glory
	all, kinds := glory.TrophyCount()
	screen.Title = games.T("portal.hall.glory.title").N("n", all).N("kinds", kinds).N("of", int(rules.TrophyKinds))
	var won []games.Text
	for trophy, n := range glory.Trophies {
		if n > 0 {
			won = append(won, games.Join(" ×", display.Trophy(rules.VaultTrophy(trophy)), games.Num(n)))
		}
	}
	if glory.Wars > 0 {
		won = append(won, games.Join(" ×", games.T("portal.war.trophy"), games.Num(glory.Wars)))
	} else if all == 0 {
		won = append(won, games.T("portal.hall.glory.none"))
	}
	screen.Say(games.Join(", ", won...), monumentLine(glory))
	for _, m := range slices.Backward(glory.Milestones) {
		screen.Say(games.Join(" · ", m.Text, games.Date(m.Day)))
	}
	screen.Picture = hallPicture(base)
	boardButton := games.Go(games.T("portal.hall.button.board"), route.Board.At(route.BoardArgs{}))
	screen.Row(boardButton, games.Go(games.T("portal.hall.button.monument"), route.Monument.At()))
	screen.Row(games.Go(games.T("portal.button.guilds"), route.GuildTable.At(route.GuildTableArgs{})))
	screen.Row(ui.Back(route.Holding.At(route.Hall)), ui.Menu())
	return screen, nil
}

func monumentLine(glory state.Glory) games.Text {
	return games.T("portal.hall.monument.line").N("n", economy.MonumentHeight(glory.Monument)).N("pearls", glory.Monument)
}

func monumentScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	glory, held := base.Guild.Glory, state.Balance(base.Reader, state.Owner(base.Reader.Player()).Account())[rules.Pearl]
	next := min(rules.MaxTrade, economy.MonumentPearls(economy.MonumentHeight(glory.Monument)+1)-glory.Monument)
	screen.Say(games.Bold(monumentLine(glory)), games.T("portal.hall.monument.about").N("next", next).N("held", held))
	screen.Picture = hallPicture(base)
	screen.Row(route.Dedicate.Do(games.T("portal.hall.button.stone").N("n", next), next).OffIf(next > held, games.Text{}),
		route.DedicateTyped.Ask(games.T("portal.hall.button.stones")).OffIf(held == 0, games.Text{}))
	screen.Row(ui.Back(route.Glory.At()), ui.Menu())
	return screen, nil
}

// dedicate spends a member's own pearls on the monument.
func dedicate(a *state.Action, pearls int) (games.Outcome, error) {
	base := a.OwnBase()
	switch {
	case pearls <= 0 || pearls > rules.MaxTrade:
		return games.Outcome{}, games.ErrOutdated
	case pearls > base.Stock[rules.Pearl]:
		return games.Outcome{}, rules.Reason{Name: "pearls", N: pearls - base.Stock[rules.Pearl]}
	}
	base.Agree(rules.Of(rules.Pearl, pearls))
	base.Spend(rules.Of(rules.Pearl, pearls))
	a.Guild.Achieve(a, func(glory *state.Glory) { glory.Monument += pearls })
	credit(a, state.Gifts{Goods: rules.Pearl.Face(pearls)})
	done := games.Outcome{Place: route.Monument.At(), Toast: games.T("portal.hall.monument.given").N("n", pearls)}
	return done, base.Store(a, games.T("portal.hall.monument.why"))
}

func dedicateTyped(a *state.Action, _ args.None) (games.Outcome, error) {
	typed := state.WithTypedAmount(func(a *state.Action, in route.AmountArgs) (games.Outcome, error) {
		return dedicate(a, in.Amount)
	}, (*state.Action).OwnStock)
	return typed(a, route.GoodArgs{Good: rules.Pearl})
}

// credit adds to the player's line on the board, and stores the guild.
func credit(a *state.Action, gifts state.Gifts) {
	a.Guild.Credit(a, a.Player(), gifts)
	a.Guild.Store(a)
}

// merit orders the board. A clone counts for its price, a step for a pearl and a support for ten.
func merit(g state.Gifts) rules.Coins {
	return rules.Coins(g.Clones)*economy.ClonePrice + max(0, g.Goods) + rules.Pearl.Face(g.Steps+10*g.Supports)
}

func boardScreen(base *state.Base, in route.BoardArgs) (screen games.Screen, err error) {
	r, title, other := base.Reader, games.T("portal.hall.board.week"), games.T("portal.hall.button.ever")
	gifts := func(m state.Member) state.Gifts { return m.ThisWeek(r) }
	if in.Ever {
		title, other = games.T("portal.hall.board.ever"), games.T("portal.hall.button.week")
		gifts = func(m state.Member) state.Gifts { return m.Ever }
	}
	members := slices.SortedStableFunc(slices.Values(base.Guild.Members), func(a, b state.Member) int {
		return cmp.Compare(merit(gifts(b)), merit(gifts(a)))
	})
	page := ui.Paged(len(members), boardRows, in.Page)
	screen.Title = title
	table := display.NewTable("place", "clones", "goods", "steps", "deeds")
	for i, m := range members[page.From:page.To] {
		g, place := gifts(m), page.From+i+1
		goods := int(max(0, g.Goods))
		table.Add(games.Join(" ", games.Num(place), games.Who(m.Player)),
			games.Num(g.Clones), games.Num(goods), games.Num(g.Steps), games.Num(g.Supports))
		figures := games.T("portal.hall.board.line").N("clones", g.Clones).N("goods", goods).
			N("steps", g.Steps).N("supports", g.Supports)
		name := games.Clip(games.Who(m.Player), display.NameUnits)
		screen.Say(games.Join(" · ", games.Join(". ", games.Num(place), name), games.Unpictured(figures)))
	}
	screen.Say(games.T("portal.hall.board.legend"))
	screen.Picture = table.Under(display.Gate(base))
	screen.Row(page.Turners(route.Board.Pages(in))...)
	screen.Row(games.Go(other, route.Board.At(route.BoardArgs{Ever: !in.Ever})))
	screen.Row(ui.Back(route.Glory.At()), ui.Menu())
	return screen, nil
}
