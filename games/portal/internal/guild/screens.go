package guild

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/holding"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/till"
	"gatehouse/games/portal/internal/war"
)

const membersPerPage = 5

func guildScreen(r games.Reader, in args.None) (screen games.Screen, err error) {
	if state.SaveOf(r.Player()).Value(r).Guild != 0 {
		return state.OnHall(memberHome)(r, in)
	}
	screen.Say(games.T("portal.guild.pitch").N("free", economy.FreeClones))
	suggest(r, &screen)
	directory := games.Go(games.T("portal.hall.button.directory"), route.Directory.At(route.DirectoryArgs{}))
	screen.Row(directory, route.EnterCode.Ask(games.T("portal.button.code")))
	if state.SaveOf(r.Player()).Value(r).Cleared {
		base := state.OpenBase(r, state.Owner(r.Player()))
		bill := base.Quote(state.Coins(economy.FoundingPrice))
		screen.Say(games.Gap())
		seal := till.Show(&screen, base, bill)
		display.ShowWallet(&screen, base)
		found := route.Found.Ask(display.Priced(games.T("portal.button.found"), economy.FoundingPrice), route.FoundArgs{Seal: seal})
		screen.Row(found.OffIf(bill.Short > 0, games.Text{}))
	} else {
		screen.Say(games.T("portal.refuse.untried"))
		screen.Row(tryButton())
	}
	guildsButton := games.Go(games.T("portal.button.guilds"), route.GuildTable.At(route.GuildTableArgs{}))
	screen.Row(ui.Back(route.Home.At(route.Own)), guildsButton, ui.Menu())
	return screen, nil
}

func summary(g *state.Guild, r games.Reader) games.Text {
	return games.Join(" ", state.EmblemText(g.ID.Emblem().Value(r)),
		games.T("portal.guild.summary").With("guild", g.ID.Text(r)).With("leader", games.Who(g.Leader())).
			N("n", len(g.Members)).N("most", economy.MaxMembers))
}

func tryButton() games.Button { return games.Go(games.T("portal.button.try"), games.Place{}) }

// advice names the most useful thing that a member can do next.
func advice(base *state.Base) games.Text {
	switch {
	case !base.Save.Cleared:
		return games.T("portal.guild.advice.try")
	case hasFreeClones(base):
		return games.T("portal.guild.advice.sponsor")
	case len(base.Guild.Members) < economy.Holdings[rules.Village].Members:
		return games.T("portal.guild.advice.invite")
	case base.Stock.Worth() < rules.Fare.Worth()*rules.Coins(len(base.Clones)):
		return games.T("portal.guild.advice.give")
	}
	return holding.NextGoal(base)
}

func memberHome(base *state.Base, _ args.None) (screen games.Screen, err error) {
	screen.Say(summary(base.Guild, base.Reader), games.T("portal.guild.chest").With("wallet", display.Wallet(base)))
	screen.Say(holding.SquadsLine(base))
	screen.Say(noticeLine(base.Guild), callLine(base.Guild), applicantsLine(base), advice(base))
	screen.Picture = hallPicture(base)
	back, barracks := ui.Back(route.Home.At(route.Own)), games.Go(games.T("portal.button.barracks"), route.Barracks.At())
	scout, muster := raid.ScoutButton(base.Reader, base.Guild.ID), games.Go(games.T("portal.hall.button.muster"), route.Muster.At())
	squads := holding.SquadButtons(base)
	// Only the most pressing step is highlighted.
	pressing := true
	switch {
	case !base.Save.Cleared:
		back, scout.Stressed = tryButton().Primary(), false
	case !scout.Label.IsZero():
	case base.Guild.Call.ID != 0 && !slices.Contains(base.Guild.Call.In, base.Reader.Player()):
		muster = muster.Primary()
	case hasFreeClones(base):
		barracks = barracks.Primary()
	default:
		pressing = false
	}
	for i := range squads {
		squads[i].Stressed = squads[i].Stressed && !pressing
	}
	screen.Row(squads...)
	screen.Row(scout, muster, war.Button(base.Reader, base.Guild.ID))
	hall := games.Go(games.T("portal.button.hall"), route.Holding.At(route.Hall))
	screen.Row(hall, barracks, games.Go(games.T("portal.button.chest"), route.Stores.At(route.Hall)))
	members := games.Go(games.T("portal.button.members"), route.Members.At(route.PageArgs{}))
	manage := games.Go(games.T("portal.button.manage"), route.Manage.At())
	screen.Row(members, games.Go(games.T("portal.button.invite"), route.Share.At()), manage)
	screen.Row(back, games.Go(ui.Help().Label, route.HelpOn("guild")), ui.Menu())
	return screen, nil
}

func shareScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	screen.Picture = display.Gate(base)
	screen.Say(games.T("portal.guild.share").With("code", base.Guild.Code.Text()))
	if link := base.Reader.Link(route.Invitation.At(route.CodeArgs{Code: base.Guild.Code})); link != "" {
		screen.Say(games.T("portal.guild.link").With("link", games.URL(link)))
	}
	screen.Say(policyText(base.Guild.Policy))
	screen.Row(ui.CopyCode(base.Guild.Code.String()))
	if base.Reader.Chat().Group() {
		if invitationBinds(base.Guild, base.Reader) {
			screen.Say(games.T("portal.guild.binds"))
		}
		screen.Row(route.PostInvitation.Do(games.T("portal.button.post")).Primary())
	} else {
		screen.Say(games.T("portal.guild.button"))
	}
	if base.PlayerRank() >= economy.Officer {
		screen.Row(route.RenewCode.Do(games.T("portal.button.recode")).Danger())
	}
	screen.Row(ui.Back(route.Guild.At()), ui.Menu())
	return screen, nil
}

func memberLine(base *state.Base, m state.Member) games.Text {
	return games.T("portal.guild.member").With("who", games.Who(m.Player)).With("rank", state.RankText(m.Rank)).
		N("clones", base.Sponsored(rules.Sponsor(m.Player)))
}

func membersScreen(base *state.Base, in route.PageArgs) (screen games.Screen, err error) {
	screen.Picture = display.Gate(base)
	members := slices.SortedStableFunc(slices.Values(base.Guild.Members), func(a, b state.Member) int {
		return int(b.Rank - a.Rank)
	})
	page := ui.Paged(len(members), membersPerPage, in.Page)
	screen.Say(summary(base.Guild, base.Reader), games.T("portal.guild.you").With("rank", state.RankText(base.PlayerRank())))
	var buttons []games.Button
	for _, m := range members[page.From:page.To] {
		screen.Say(memberLine(base, m))
		if m.Rank < base.PlayerRank() {
			buttons = append(buttons, games.Go(games.Who(m.Player), route.Member.At(route.MemberArgs{Player: m.Player})))
		}
	}
	ui.Pick(&screen, games.T("portal.guild.pick"), 2, buttons...)
	screen.Row(page.Turners(route.Members.Pages(route.PageArgs{}))...)
	screen.Row(ui.Back(route.Guild.At()), applicantsButton(base), ui.Menu())
	return screen, nil
}

func memberScreen(base *state.Base, in route.MemberArgs) (screen games.Screen, err error) {
	screen.Picture = display.Gate(base)
	m := base.Guild.Find(in.Player)
	if m == nil || m.Rank >= base.PlayerRank() {
		return membersScreen(base, route.PageArgs{})
	}
	seen := games.T("portal.guild.seen").With("day", games.Date(state.SaveOf(m.Player).Value(base.Reader).Seen))
	screen.Say(memberLine(base, *m), seen, games.Gap(), games.T("portal.guild.ranks"))
	if base.PlayerRank() == economy.Leader {
		other := economy.Officer - m.Rank
		appointLabel := games.T("portal.button.appoint").With("rank", state.RankText(other))
		screen.Row(route.Appoint.Do(appointLabel, route.AppointArgs{Player: m.Player, Rank: other}))
		crown := games.Go(games.T("portal.button.crown"), route.Confirm.At(route.ConfirmArgs{Step: route.Crowning, Player: m.Player}))
		screen.Row(crown)
	}
	expel := games.Go(games.T("portal.button.expel"), route.Confirm.At(route.ConfirmArgs{Step: route.Expelling, Player: m.Player}))
	screen.Row(expel)
	screen.Row(ui.Back(route.Members.At(route.PageArgs{})), ui.Menu())
	return screen, nil
}

func confirmScreen(base *state.Base, in route.ConfirmArgs) (screen games.Screen, err error) {
	screen.Picture = display.Gate(base)
	p := in.Player
	switch s := in.Step; {
	case s == route.Disbanding, s == route.Quitting && len(base.Guild.Members) == 1:
		screen.Say(games.T("portal.guild.sure.disband"))
		screen.Row(route.Disband.Do(games.T("portal.button.disband")).Danger())
	case s == route.Quitting:
		screen.Say(games.T("portal.guild.sure.quit"))
		screen.Row(route.Quit.Do(games.T("portal.button.quit")).Danger())
	case s == route.Rebinding:
		screen.Title = games.T("portal.menu.rebind")
		screen.Row(route.BindChat.Do(games.T("portal.button.bind"), route.BindArgs{Replace: true}).Danger())
	case base.Guild.Find(p) == nil:
		return screen, games.ErrOutdated
	case s == route.Expelling:
		screen.Say(games.T("portal.guild.sure.expel").With("who", games.Who(p)))
		screen.Row(route.Expel.Do(games.T("portal.button.expel"), route.MemberArgs{Player: p}).Danger())
	default:
		screen.Say(games.T("portal.guild.sure.crown").With("who", games.Who(p)))
		screen.Row(route.Appoint.Do(games.T("portal.button.crown"), route.AppointArgs{Player: p, Rank: economy.Leader}).Danger())
	}
	screen.Row(ui.Back(route.Guild.At()), ui.Menu())
	return screen, nil
}
