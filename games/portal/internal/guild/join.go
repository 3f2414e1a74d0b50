package guild

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/quota"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/war"
)

const (
	// maxApplicants would fill a guild.
	maxApplicants = economy.MaxMembers
	// dailyKnocks is how often a day one person can join or apply, each of which tells a guild.
	dailyKnocks = 10
	// shownApplicants leaves a row for the way back.
	shownApplicants = games.MaxRows - 1
)

var policyIDs = [state.PolicyCount]string{"open", "approval", "closed"}

func policyText(p state.Policy) games.Text { return games.T("portal.hall.policy." + policyIDs[p]) }

// invitationTopic is that of a guild's Join cards.
func invitationTopic(id state.GuildID) games.Topic { return games.Topic(id) }

// admissionRefusal returns why a guild cannot take a player, whatever its policy.
func admissionRefusal(g *state.Guild, r games.Reader, p games.PlayerID) games.Text {
	switch own := state.SaveOf(p).Value(r).Guild; {
	case own != 0:
		return games.T("portal.guild.already").With("guild", own.Text(r))
	case slices.Contains(g.Expelled, p),
		slices.ContainsFunc(quota.Accounts(r, p), func(a games.AccountHash) bool { return slices.Contains(g.ExpelledAccounts, a) }):
		return games.T("portal.guild.barred")
	case len(g.Members) >= economy.MaxMembers:
		return games.T("portal.guild.full").N("n", economy.MaxMembers)
	}
	return games.Text{}
}

// joinRefusal returns why the player can neither join nor apply.
func joinRefusal(g *state.Guild, r games.Reader) games.Text {
	switch why := admissionRefusal(g, r, r.Player()); {
	case !why.IsZero():
		return why
	case g.Policy == state.Closed:
		return games.T("portal.hall.closed")
	case g.Policy == state.Open:
		return games.Text{}
	case slices.Contains(g.Applicants, r.Player()):
		return games.T("portal.hall.waiting").With("guild", g.ID.Text(r))
	case len(g.Applicants) == maxApplicants:
		return games.T("portal.hall.queue").N("n", maxApplicants)
	}
	return games.Text{}
}

func joinGuild(a *state.Action, in route.CodeArgs) (games.Outcome, error) {
	g, found := invitedBy(in.Code).Value(a).Record().Get(a)
	if !found {
		return games.Outcome{}, games.Refuse(games.T("portal.guild.unknown"))
	}
	return knock(a, &g)
}

func joinListed(a *state.Action, in route.GuildArgs) (games.Outcome, error) {
	g := state.GuildID(in.Guild).Record().Value(a)
	if !g.Listed {
		return games.Outcome{}, games.RefuseAt(route.Guild.At(), games.T("portal.hall.unlisted"))
	}
	return knock(a, &g)
}

// knock joins a guild or applies to it, as its policy is now.
func knock(a *state.Action, g *state.Guild) (games.Outcome, error) {
	if why := joinRefusal(g, a); !why.IsZero() {
		return games.Outcome{}, games.Refuse(why)
	}
	if err := useDaily(a, state.Knocks, dailyKnocks, games.T("portal.hall.knocks")); err != nil {
		return games.Outcome{}, err
	}
	if g.Policy == state.Open {
		welcome(a, g, a.Player())
		return route.Guild.Show(), nil
	}
	withdrawApplication(a, a.Player())
	g.Applicants = append(g.Applicants, a.Player())
	g.Store(a)
	a.UpdateSave(func(s *state.Save) { s.Applied = g.ID })
	for _, m := range g.Members {
		if m.Rank >= economy.Officer {
			words := games.Join("\n", g.ID.Title(a), games.T("portal.hall.applies").With("who", games.Who(a.Player())))
			a.Notify(m.Player, games.Notice{
				Kind: games.GuildNotice, Text: words,
				Label: games.T("portal.hall.button.answer"), Place: route.Applicants.At(),
			})
		}
	}
	return games.Outcome{Place: route.Guild.At(), Toast: games.T("portal.hall.applied")}, nil
}

// useDaily counts one more of something that others are told of, or refuses it past its daily limit, which fills {n}.
func useDaily(a *state.Action, limit state.DailyLimit, most int, why games.Text) error {
	if limit.Today(a).Used(a, a.Player()) >= most {
		return games.Refuse(why.N("n", most))
	}
	limit.Today(a).Add(a, a.Player(), 1)
	return nil
}

// welcome enrols a player and tells of it, except in the chat where they joined, whose Join card counts them.
func welcome(w games.World, g *state.Guild, p games.PlayerID) {
	told := *g
	told.Chats = slices.DeleteFunc(slices.Clone(g.Chats), func(c games.Chat) bool { return c == w.Chat() && p == w.Player() })
	told.Announce(w, games.T("portal.guild.joined").With("who", games.Who(p)), g.Leader(), p)
	enrol(w, g, p, economy.Member)
}

// withdrawApplication takes a player out of the queue that they are in, if any.
func withdrawApplication(w games.World, p games.PlayerID) {
	g, found := state.SaveOf(p).Value(w).Applied.Record().Get(w)
	if !found {
		return
	}
	g.Applicants = slices.DeleteFunc(g.Applicants, func(other games.PlayerID) bool { return other == p })
	g.Store(w)
	state.UpdateSave(w, p, func(s *state.Save) { s.Applied = 0 })
}

func unapply(a *state.Action, _ args.None) (games.Outcome, error) {
	withdrawApplication(a, a.Player())
	return route.Guild.Show(), nil
}

func admit(a *state.Action, in route.AdmitArgs) (games.Outcome, error) {
	g := a.Guild
	if !slices.Contains(g.Applicants, in.Player) {
		return games.Outcome{}, games.RefuseAt(route.Applicants.At(), games.T("portal.hall.gone"))
	}
	if !in.Yes {
		withdrawApplication(a, in.Player)
		a.Notify(in.Player, state.GuildNotice(games.T("portal.hall.declined").With("guild", g.ID.Text(a))))
		return route.Applicants.Show(), nil
	}
	if why := admissionRefusal(g, a, in.Player); !why.IsZero() {
		return games.Outcome{}, games.Refuse(why)
	}
	welcome(a, g, in.Player)
	return games.Outcome{Place: route.Applicants.At(), Toast: games.T("portal.guild.joined").With("who", games.Who(in.Player))}, nil
}

func setJoining(a *state.Action, in route.JoiningArgs) (games.Outcome, error) {
	g, policy := a.Guild, state.Policy(in.Policy)
	if policy < 0 || policy >= state.PolicyCount {
		return games.Outcome{}, games.ErrOutdated
	}
	if in.Listed && !g.Listed {
		g.Language = languageOf(a.World)
	}
	g.Policy, g.Listed = policy, in.Listed
	g.Store(a)
	a.Refresh(invitationTopic(g.ID))
	return route.Joining.Show(), nil
}

func joiningScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	screen.Picture = display.Gate(base)
	g, listing := base.Guild, games.T("portal.hall.joining.hidden")
	if g.Listed {
		listing = games.T("portal.hall.joining.listed").With("language", languageText(g.Language))
	}
	screen.Title = games.T("portal.hall.joining.title")
	screen.Say(policyText(g.Policy), games.Gap(), listing, games.T("portal.hall.joining.probation").N("n", state.ProbationDays))
	var policies []games.Button
	for policy, id := range policyIDs {
		label := ui.Ticked(games.T("portal.hall.button."+id), state.Policy(policy) == g.Policy)
		policies = append(policies, route.SetJoining.Do(label, route.JoiningArgs{Policy: policy, Listed: g.Listed}).Repeatable())
	}
	screen.Row(policies...)
	joiningArgs := route.JoiningArgs{Policy: int(g.Policy), Listed: !g.Listed}
	screen.Row(route.SetJoining.Do(switchLabel(games.T("portal.hall.button.listed"), g.Listed), joiningArgs).Repeatable())
	screen.Row(ui.Back(route.Manage.At()), ui.Menu())
	return screen, nil
}

func switchLabel(label games.Text, on bool) games.Text { return ui.Switch(label, on, "").Label }

// applicantsLine tells an officer that somebody waits.
func applicantsLine(base *state.Base) games.Text {
	if n := len(base.Guild.Applicants); n > 0 && base.PlayerRank() >= economy.Officer {
		return games.T("portal.hall.asking.line").N("n", n)
	}
	return games.Text{}
}

func applicantsButton(base *state.Base) games.Button {
	if applicantsLine(base).IsZero() {
		return games.Button{}
	}
	return games.Go(games.T("portal.hall.button.answer"), route.Applicants.At()).Primary()
}

func applicantsScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	screen.Picture = display.Gate(base)
	waiting := base.Guild.Applicants
	if applicantsLine(base).IsZero() {
		return membersScreen(base, route.PageArgs{})
	}
	screen.Title = games.T("portal.hall.asking.title").N("n", len(waiting))
	for _, p := range waiting[:min(len(waiting), shownApplicants)] {
		theirs := state.Owner(p).Base().Value(base.Reader)
		since := games.Date(games.DayOf(base.Reader.Joined(p)))
		screen.Say(games.T("portal.hall.asking.who").With("who", games.Who(p)).With("day", since).N("clones", len(theirs.Clones)))
		words := games.Join(" ", games.Sym("✅"), games.Clip(games.Who(p), display.NameUnits))
		screen.Row(route.Admit.Do(words, route.AdmitArgs{Player: p, Yes: true}),
			route.Admit.Do(games.T("portal.hall.button.decline"), route.AdmitArgs{Player: p}))
	}
	screen.Row(ui.Back(route.Members.At(route.PageArgs{})), ui.Menu())
	return screen, nil
}

// invitationScreen is what a link or a code leads to, and what is posted in a group.
func invitationScreen(r games.Reader, in route.CodeArgs) (screen games.Screen, err error) {
	if g, found := invitedBy(in.Code).Value(r).Record().Get(r); found {
		present(r, &screen, &g, games.T("portal.guild.invited"), func(label games.Text) games.Button {
			return route.Join.Do(label, in)
		})
		if r.Player() == games.Nobody {
			screen.Topic = invitationTopic(g.ID)
		}
	} else {
		screen.Say(games.T("portal.guild.unknown"))
	}
	screen.Row(games.Go(games.T("portal.title"), games.Place{}), ui.Menu())
	return screen, nil
}

// present shows a guild to somebody outside it, with the button that joins or applies if they can.
func present(r games.Reader, screen *games.Screen, g *state.Guild, invitation games.Text, join func(games.Text) games.Button) {
	hall := state.ReadBase(r, g.ID.Owner())
	hall.Guild = g
	trophies, _ := g.Glory.TrophyCount()
	why := joinRefusal(g, r)
	if join == nil {
		why = games.T("portal.hall.unlisted")
	}
	words := games.Join(" · ", display.Tier(hall.Tier), games.T("portal.hall.trophies").N("n", trophies), activeText(r, g))
	screen.Say(summary(g, r), words, war.Tally(r, g.ID), games.Gap(), why)
	screen.Picture = hallPicture(hall)
	if !why.IsZero() {
		return
	}
	label := games.T("portal.button.join")
	if g.Policy == state.ByApproval {
		label = games.T("portal.hall.button.apply")
	}
	screen.Say(invitation, policyText(g.Policy))
	screen.Row(join(label).Primary())
}
