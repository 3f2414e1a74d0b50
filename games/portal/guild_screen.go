package portal

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/rules"
)

const membersPerPage = 6

func guildScreen(r games.Reader, args games.Args) (screen games.Screen, err error) {
	if saveOf(r.Player()).Value(r).Guild != 0 {
		return showOn(r, hallSide, memberHome, args)
	}
	screen.Say(games.T("portal.guild.pitch").N("free", rules.FreeClones))
	screen.Row(games.Ask(games.T("portal.button.code"), lookUp).Primary())
	if saveOf(r.Player()).Value(r).Cleared {
		screen.Row(games.Ask(priced(games.T("portal.button.found"), rules.FoundingPrice), found))
	} else {
		screen.Say(games.T("portal.refuse.untried"))
		screen.Row(tryButton())
	}
	screen.Row(ui.Back(ownSide.at("home")), games.Go(games.T("portal.button.guilds"), games.At("guilds")), ui.Menu())
	return screen, nil
}

func (g *guild) summary(r games.Reader) games.Text {
	return games.T("portal.guild.summary").With("guild", g.ID.text(r)).With("leader", games.Who(g.leader())).N("n", len(g.Members)).N("most", rules.MaxMembers)
}

func (h *holder) rank() rank { return h.guild.find(h.r.Player()).Rank }

func tryButton() games.Button { return games.Go(games.T("portal.button.try"), games.Place{}) }

// advice names the most useful thing that a member can do next.
func (h *holder) advice() games.Text {
	switch {
	case !h.save.Cleared:
		return games.T("portal.guild.advice.try")
	case h.owesClones():
		return games.T("portal.guild.advice.sponsor")
	case len(h.guild.Members) < rules.Holdings[rules.Village].Members:
		return games.T("portal.guild.advice.invite")
	case h.Stock.Worth() < rules.Fare.Worth()*rules.Coins(len(h.Clones)):
		return games.T("portal.guild.advice.give")
	}
	return h.goal()
}

// owesClones reports whether the member has free clones to sponsor.
func (h *holder) owesClones() bool {
	return h.save.Cleared && len(h.Clones) < rules.MaxClones && sponsorPrice(h, h.r.Player(), h.save) == 0
}

func memberHome(h *holder, _ games.Args) (screen games.Screen, err error) {
	screen.Say(h.guild.summary(h.r), games.T("portal.guild.you").With("rank", h.rank().text()), games.Join(" · ", tierText(h.Tier), h.wallet()), games.Gap())
	for size := range rules.SizeCount {
		if h.Portals[size] {
			screen.Say(h.squadLine(size))
		}
	}
	screen.Say(h.advice())
	screen.Picture = h.picture()
	back, barracks := ui.Back(ownSide.at("home")), games.Go(games.T("portal.button.barracks"), games.At("barracks"))
	if barracks.Stressed = h.owesClones(); !h.save.Cleared {
		back = tryButton().Primary()
	}
	screen.Row(h.squadButtons()...)
	screen.Row(games.Go(homeLabel(hallSide), hallSide.at("home")), barracks, games.Go(games.T("portal.button.chest"), hallSide.at("stores")))
	screen.Row(games.Go(games.T("portal.button.members"), games.At("members")), games.Go(games.T("portal.button.invite"), games.At("share")))
	screen.Row(games.Go(games.T("portal.button.guilds"), games.At("guilds")), games.Go(games.T("portal.button.manage"), games.At("manage")))
	screen.Row(back, games.Go(ui.Help().Label, games.At("help", slices.Index(helpPages, "guild"))), ui.Menu())
	return screen, nil
}

// invitationScreen is what a link or a code leads to, and what is posted in a group.
func invitationScreen(r games.Reader, args games.Args) (screen games.Screen, err error) {
	if g, found := invitedBy(typed.Code(args.At(0))).Value(r).record().Get(r); found {
		why := g.shutTo(r, saveOf(r.Player()).Value(r))
		if screen.Say(g.summary(r), games.Gap(), why); why.IsZero() {
			screen.Say(games.T("portal.guild.invited"))
			screen.Row(games.Do(games.T("portal.button.join"), join, int(g.Code)).Primary())
		}
	} else {
		screen.Say(games.T("portal.guild.unknown"))
	}
	screen.Row(games.Go(games.T("portal.title"), games.Place{}), ui.Menu())
	return screen, nil
}

func shareScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	screen.Say(games.T("portal.guild.share").With("code", h.guild.Code.Text()))
	if link := h.r.Link(games.At("invite", int(h.guild.Code))); link != "" {
		screen.Say(games.T("portal.guild.link").With("link", games.URL(link)))
	}
	if h.r.Chat().Group() {
		screen.Row(games.Do(games.T("portal.button.post"), post).Primary())
	} else {
		screen.Say(games.T("portal.guild.button"))
	}
	if h.rank() >= officer {
		screen.Row(games.Do(games.T("portal.button.recode"), recode))
	}
	screen.Row(ui.Back(games.At("guild")), ui.Menu())
	return screen, nil
}

func (h *holder) memberLine(m membership) games.Text {
	return games.T("portal.guild.member").With("who", games.Who(m.Player)).With("rank", m.Rank.text()).N("clones", h.Sponsored(rules.Sponsor(m.Player)))
}

func membersScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	members := slices.SortedStableFunc(slices.Values(h.guild.Members), func(a, b membership) int { return int(b.Rank - a.Rank) })
	page := ui.Paged(len(members), membersPerPage, args.At(0))
	screen.Say(h.guild.summary(h.r), games.Gap())
	var buttons []games.Button
	for _, m := range members[page.From:page.To] {
		if screen.Say(h.memberLine(m)); m.Rank < h.rank() {
			buttons = append(buttons, games.Go(games.Who(m.Player), games.At("member", int(m.Player))))
		}
	}
	screen.Grid(2, buttons...)
	screen.Row(page.Turners(games.At("members"))...)
	screen.Row(ui.Back(games.At("guild")), ui.Menu())
	return screen, nil
}

func memberScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	m := h.guild.find(games.PlayerID(args.At(0)))
	if m == nil || m.Rank >= h.rank() {
		return membersScreen(h, nil)
	}
	screen.Say(h.memberLine(*m), games.T("portal.guild.seen").With("day", games.Date(saveOf(m.Player).Value(h.r).Seen)), games.Gap(), games.T("portal.guild.ranks"))
	if h.rank() == leader {
		other := officer - m.Rank
		screen.Row(games.Do(games.T("portal.button.appoint").With("rank", other.text()), appoint, int(m.Player), int(other)))
		screen.Row(games.Go(games.T("portal.button.crown"), games.At("sure", int(crowning), int(m.Player))))
	}
	screen.Row(games.Go(games.T("portal.button.expel"), games.At("sure", int(expelling), int(m.Player))))
	screen.Row(ui.Back(games.At("members")), ui.Menu())
	return screen, nil
}

func manageScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	screen.Say(games.T("portal.guild.manage").N("chats", len(h.guild.Chats)).N("days", rules.AbsentDays))
	if here := h.r.Chat(); h.rank() >= officer && here.Group() && !slices.Contains(h.guild.Chats, here) {
		screen.Row(games.Do(games.T("portal.button.bind"), bind).Primary())
	}
	if h.rank() >= officer && len(h.guild.Chats) > 0 {
		screen.Row(games.Do(games.T("portal.button.unbind"), unbind))
	}
	screen.Row(games.Go(games.T("portal.button.quit"), games.At("sure", int(quitting))))
	if h.rank() == leader {
		screen.Row(games.Go(games.T("portal.button.disband"), games.At("sure", int(disbanding))))
	}
	screen.Row(ui.Back(games.At("guild")), ui.Menu())
	return screen, nil
}

// A graveStep cannot be undone, and so asks first.
type graveStep int

const (
	quitting graveStep = iota
	disbanding
	expelling
	crowning
)

// confirmScreen takes a graveStep, and the member whom it is about.
func confirmScreen(h *holder, args games.Args) (screen games.Screen, err error) {
	p := games.PlayerID(args.At(1))
	switch s := graveStep(args.At(0)); {
	case s == disbanding, s == quitting && len(h.guild.Members) == 1:
		screen.Say(games.T("portal.guild.sure.disband"))
		screen.Row(games.Do(games.T("portal.button.disband"), disband))
	case s == quitting:
		screen.Say(games.T("portal.guild.sure.quit"))
		screen.Row(games.Do(games.T("portal.button.quit"), quit))
	case h.guild.find(p) == nil:
		return screen, games.ErrOutdated
	case s == expelling:
		screen.Say(games.T("portal.guild.sure.expel").With("who", games.Who(p)))
		screen.Row(games.Do(games.T("portal.button.expel"), expel, int(p)))
	default:
		screen.Say(games.T("portal.guild.sure.crown").With("who", games.Who(p)))
		screen.Row(games.Do(games.T("portal.button.crown"), appoint, int(p), int(leader)))
	}
	screen.Row(ui.Back(games.At("guild")), ui.Menu())
	return screen, nil
}

func barracksScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	me := h.r.Player()
	screen.Say(games.T("portal.guild.barracks").N("clones", len(h.Clones)).N("most", rules.MaxClones).
		N("own", h.Sponsored(rules.Sponsor(me))).N("limit", rules.MaxSponsored).N("free", rules.FreeClones))
	label, price := games.T("portal.button.sponsor"), sponsorPrice(h, me, h.save)
	if price == 0 {
		label = games.T("portal.button.free")
	}
	if err := open(h.r, owner(me)).payForClone(h, h.save, price); err != nil {
		screen.Say(games.Gap(), reasonOf(err))
	} else {
		button := games.Do(priced(label, price), sponsor, int(price))
		button.Stressed = price == 0
		screen.Row(button)
	}
	var rosters []games.Button
	for size := range rules.SizeCount {
		if h.Portals[size] {
			rosters = append(rosters, games.Go(games.Join(" ", games.Sym("👥"), sizeText(size)), hallSide.at("roster", int(size))))
		}
	}
	screen.Grid(2, rosters...)
	screen.Row(ui.Back(games.At("guild")), ui.Menu())
	return screen, nil
}

func (h *holder) allowanceText() games.Text {
	left, limited := h.guild.allowance(h.r, h.save)
	if !limited {
		return games.Text{}
	}
	return games.T("portal.chest.allowance").N("take", int(left.Withdrawals)).N("spend", int(left.Spending))
}

func chestGoodScreen(h *holder, good rules.Good) (screen games.Screen) {
	held := balance(h.r, owner(h.r.Player()).account())[good]
	screen.Say(games.T("portal.chest.good").With("good", goodText(good)).With("chest", amountText(good, h.Stock[good])).With("own", amountText(good, held)), h.allowanceText())
	var gifts, typing []games.Button
	for _, n := range slices.Compact([]int{min(held, 10*good.Unit()), min(held, 100*good.Unit()), min(held, 1000*good.Unit())}) {
		if n > 0 {
			gifts = append(gifts, games.Do(games.Join(" ", games.Sym("📥"), amountText(good, n)), give, int(good), n))
		}
	}
	if held > 0 {
		typing = append(typing, games.Ask(games.T("portal.button.give"), giveSome, int(good)))
	}
	if h.Stock[good] > 0 {
		typing = append(typing, games.Ask(games.T("portal.button.take"), takeSome, int(good)))
	}
	screen.Row(gifts...)
	screen.Row(typing...)
	screen.Row(ui.Back(hallSide.at("stores")), ui.Menu())
	return screen
}

// guildTableScreen ranks the guilds by all the crystals that their squads handed in. Its argument is 1 for the week before.
func guildTableScreen(r games.Reader, args games.Args) (screen games.Screen, err error) {
	week, other := games.WeekOf(r.Now()), games.Go(games.T("kit.button.earlier"), games.At("guilds", 1))
	if args.At(0) == 1 {
		week, other = week-1, games.Go(games.T("kit.button.current"), games.At("guilds"))
	}
	table := guildTable(week)
	rows := table.Top(r, rules.FewestPlaces)
	screen.Say(games.T("portal.guild.table").With("from", games.Date(week.Sunday())), games.Gap())
	for i, row := range rows {
		screen.Say(games.Join(" ", ui.Rank(i+1), row.Member.text(r), games.Sym("· 💎"), games.Bold(games.Num(row.Score))))
	}
	if len(rows) == 0 {
		screen.Say(games.T("kit.week.empty"))
	}
	if row, place := table.Place(r, saveOf(r.Player()).Value(r).Guild); place > 0 {
		screen.Say(games.T("portal.table.hall").N("place", place).N("of", table.Size(r)).N("crystals", row.Score))
	}
	screen.Picture = podium(rows)
	screen.Row(other, ui.Top())
	screen.Row(ui.Back(games.At("guild")), ui.Menu())
	return screen, nil
}
