package guild

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/internal/args"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/quota"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

func quitGuild(a *state.Action, _ args.None) (games.Outcome, error) {
	if len(a.Guild.Members) > 1 {
		a.Guild.Announce(a, games.T("portal.guild.left").With("who", games.Who(a.Player())), a.Guild.Leader())
	}
	return route.Guild.Show(), remove(a.Guild, a, a.Player())
}

func disbandGuild(a *state.Action, _ args.None) (games.Outcome, error) {
	return games.Outcome{Place: route.Guild.At(), Toast: games.T("portal.guild.disbanded")}, dissolve(a.Guild, a)
}

// lowerRanked returns a member, who must rank below the player.
func lowerRanked(a *state.Action, p games.PlayerID) (*state.Member, error) {
	m := a.Guild.Find(p)
	if m == nil || m.Rank >= a.Guild.Find(a.Player()).Rank {
		return nil, games.RefuseAt(route.Members.At(route.PageArgs{}), games.T("portal.guild.senior"))
	}
	return m, nil
}

func expelMember(a *state.Action, in route.MemberArgs) (games.Outcome, error) {
	m, err := lowerRanked(a, in.Player)
	if err != nil {
		return games.Outcome{}, err
	}
	a.Guild.Announce(a, games.T("portal.guild.expelled").With("who", games.Who(m.Player)), m.Player)
	a.Guild.Expelled = append(a.Guild.Expelled[max(0, len(a.Guild.Expelled)+1-rules.MaxMembers):], m.Player)
	accounts := a.Guild.ExpelledAccounts
	a.Guild.ExpelledAccounts = slices.Concat(accounts[max(0, len(accounts)-rules.MaxMembers):], a.AccountHashes(m.Player))
	return route.Members.Show(route.PageArgs{}), remove(a.Guild, a, m.Player)
}

func appointMember(a *state.Action, in route.AppointArgs) (games.Outcome, error) {
	m, err := lowerRanked(a, in.Player)
	switch to := in.Rank; {
	case err != nil:
		return games.Outcome{}, err
	case to == rules.Leader:
		makeLeader(a.Guild, a, m.Player)
	case to == rules.Member || to == rules.Officer:
		m.Rank = to
		a.Guild.Store(a)
		a.Guild.Announce(a, games.T("portal.guild.appointed").With("who", games.Who(m.Player)).With("rank", state.RankText(to)), m.Player)
	default:
		return games.Outcome{}, games.ErrOutdated
	}
	return route.Members.Show(route.PageArgs{}), nil
}

// bindChat binds the chat that the player is in, in place of its platform's earlier one.
func bindChat(a *state.Action, in route.BindArgs) (games.Outcome, error) {
	g, here := a.Guild, a.Chat()
	if !here.Group() {
		return games.Outcome{}, games.Refuse(games.T("portal.guild.private"))
	}
	if i := slices.IndexFunc(g.Chats, func(c games.Chat) bool { return c.Platform == here.Platform && c != here }); i >= 0 {
		if !in.Replace {
			return route.Confirm.Show(route.ConfirmArgs{Step: route.Rebinding}), nil
		}
		a.Announce(g.Chats[i], state.GuildNotice(games.T("portal.menu.unbound").With("guild", g.ID.Text(a))))
	}
	g.Chats = append(slices.DeleteFunc(g.Chats, func(c games.Chat) bool { return c.Platform == here.Platform }), here)
	g.Store(a)
	a.Announce(here, state.GuildNotice(games.T("portal.guild.bound").With("guild", g.ID.Text(a))))
	return route.Manage.Show(), nil
}

func unbindChats(a *state.Action, _ args.None) (games.Outcome, error) {
	a.Guild.Chats = nil
	a.Guild.Store(a)
	return route.Manage.Show(), nil
}

// coverTrip is a deposit that leads back to the bill of a trip.
func coverTrip(a *state.Action, in route.CoverArgs) (games.Outcome, error) {
	outcome, err := deposit(a, route.AmountArgs{Good: in.Good, Amount: in.Amount})
	outcome.Place = route.Squad.At(route.SquadArgs{Slot: route.Slot{Side: route.Hall, Size: in.Size}, Forage: in.Forage})
	return outcome, err
}

func renewCode(a *state.Action, _ args.None) (games.Outcome, error) {
	newCode(a.Guild, a)
	a.Refresh(invitationTopic(a.Guild.ID))
	a.Guild.Store(a)
	return games.Outcome{Place: route.Share.At(), Toast: games.T("portal.guild.recoded")}, nil
}

func postInvitation(a *state.Action, _ args.None) (games.Outcome, error) {
	if !a.Chat().Group() {
		return games.Outcome{}, games.Refuse(games.T("portal.guild.private"))
	}
	a.Post(a.Chat(), route.Invitation.At(route.CodeArgs{Code: a.Guild.Code}))
	return route.Guild.Show(), nil
}

// freeClones counts the week's free clones by platform account, so that deleting an account brings no more.
func freeClones(r games.Reader) quota.Quota {
	return quota.Weekly(state.Game+"/clones", games.WeekOf(r.Now()))
}

// sponsorPrice returns what a player's next clone for a hall costs.
func sponsorPrice(hall *state.Base, p games.PlayerID, s state.Save) rules.Coins {
	if max(s.Free, hall.Sponsored(rules.Sponsor(p)), freeClones(hall.Reader).Used(hall.Reader, p)) < rules.FreeClones {
		return 0
	}
	return rules.ClonePrice
}

// payForClone takes the price of one more clone in a hall from a player's own base, or returns why they cannot sponsor one.
func payForClone(base *state.Base, hall *state.Base, s state.Save, price rules.Coins) error {
	switch {
	case !s.Cleared:
		return rules.Reason{Name: "untried"}
	case hall.Sponsored(rules.Sponsor(base.Owner)) >= rules.MaxSponsored:
		return rules.Reason{Name: "sponsored", N: rules.MaxSponsored}
	case len(hall.Clones) >= rules.MaxClones:
		return rules.Reason{Name: "barracks", N: rules.MaxClones}
	}
	return errors.Join(base.CountPassedOn(price), base.Pay(state.Coins(price)))
}

func sponsorClone(a *state.Action, in route.SponsorArgs) (outcome games.Outcome, err error) {
	hall, base := state.OpenBase(a, a.Guild.ID.Owner()), a.OwnBase()
	price := sponsorPrice(hall, a.Player(), a.Save())
	if price != in.Price {
		return outcome, games.RefuseAt(route.Barracks.At(), games.T("portal.refuse.changed"))
	}
	if err := confirmPrice(a, base, price, in.Seal, route.Barracks.At()); err != nil {
		return outcome, err
	}
	if err := payForClone(base, hall, a.Save(), price); err != nil {
		return outcome, err
	}
	if price == 0 {
		freeClones(a).Add(a, a.Player(), 1)
		a.UpdateSave(func(s *state.Save) {
			s.Free++
			s.FreeWeek = games.WeekOf(a.Now())
		})
	}
	clone := rules.Recruit()
	clone.Sponsor = rules.Sponsor(a.Player())
	hall.Admit(clone, hall.Largest())
	credit(a, state.Gifts{Clones: 1})
	return games.Outcome{Place: route.Barracks.At(), Toast: games.T("portal.guild.sponsored")},
		errors.Join(base.Store(a, games.T("portal.why.sponsor")), hall.Store(a, games.Text{}))
}

func deposit(a *state.Action, in route.AmountArgs) (outcome games.Outcome, err error) {
	good, n := in.Good, in.Amount
	if !in.Valid() {
		return outcome, games.ErrOutdated
	}
	base := a.OwnBase()
	if n > base.Stock[good] {
		return outcome, rules.Reason{Name: "held"}
	}
	if err := base.CountPassedOn(good.Face(n)); err != nil {
		return outcome, err
	}
	credit(a, state.Gifts{Goods: good.Face(n)})
	// Whoever leads a guild can empty its chest.
	ledger.NoteFlow(a, ledger.Flow{From: a.Player(), To: a.Guild.Leader(), Value: ledger.Amount(good.Face(n))})
	why := games.T("portal.why.deposit").With("who", games.Who(a.Player()))
	return games.Outcome{Place: route.Good.At(route.StoredGoodArgs{Side: route.Hall, Good: good}), Toast: games.T("portal.chest.given").With("goods", display.GoodAmount(good, n))},
		errors.Join(base.Store(a, why), state.Transfer(a, base.Owner.Account(), a.Guild.ID.Owner().Account(), rules.Of(good, n), why))
}

func chestStock(a *state.Action, good rules.Good) int {
	return state.Balance(a, a.Guild.ID.Owner().Account())[good]
}

func withdraw(a *state.Action, in route.AmountArgs) (outcome games.Outcome, err error) {
	good, n := in.Good, in.Amount
	chest := a.Guild.ID.Owner().Account()
	if held := state.Balance(a, chest)[good]; n > held {
		return outcome, games.RefuseAt(route.Good.At(route.StoredGoodArgs{Side: route.Hall, Good: good}), games.T("portal.chest.lacks").With("goods", display.GoodAmount(good, held)))
	}
	if err := a.UseAllowance(a.Guild, rules.Allowance{Withdrawals: good.Face(n)}); err != nil {
		return outcome, err
	}
	credit(a, state.Gifts{Goods: -good.Face(n)})
	why := games.T("portal.why.withdrawal").With("who", games.Who(a.Player()))
	return games.Outcome{Place: route.Good.At(route.StoredGoodArgs{Side: route.Hall, Good: good}), Toast: games.T("portal.chest.taken").With("goods", display.GoodAmount(good, n))},
		state.Transfer(a, chest, state.Owner(a.Player()).Account(), rules.Of(good, n), why)
}
