package portal

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/rules"
)

// reread picks up what was written to the player's own save on the way, such as a badge.
func (a *action) reread() { *a.save = saveOf(a.Player()).Value(a) }

func quitGuild(a *action) (games.Outcome, error) {
	defer a.reread()
	if len(a.guild.Members) > 1 {
		a.guild.announce(a, games.T("portal.guild.left").With("who", games.Who(a.Player())), a.guild.leader())
	}
	return games.Show("guild"), a.guild.remove(a, a.Player())
}

func disbandGuild(a *action) (games.Outcome, error) {
	defer a.reread()
	return games.Outcome{Place: games.At("guild"), Toast: games.T("portal.guild.disbanded")}, a.guild.dissolve(a)
}

// junior returns the member of the first argument, who must rank below the player.
func (a *action) junior() (*membership, error) {
	m := a.guild.find(games.PlayerID(a.Args.At(0)))
	if m == nil || m.Rank >= a.guild.find(a.Player()).Rank {
		return nil, games.RefuseAt(games.At("members"), games.T("portal.guild.senior"))
	}
	return m, nil
}

func expelMember(a *action) (games.Outcome, error) {
	m, err := a.junior()
	if err != nil {
		return games.Outcome{}, err
	}
	a.guild.announce(a, games.T("portal.guild.expelled").With("who", games.Who(m.Player)), m.Player)
	a.guild.Expelled = append(a.guild.Expelled[max(0, len(a.guild.Expelled)+1-rules.MaxMembers):], m.Player)
	return games.Show("members"), a.guild.remove(a, m.Player)
}

func appointMember(a *action) (games.Outcome, error) {
	m, err := a.junior()
	switch to := rank(a.Args.At(1)); {
	case err != nil:
		return games.Outcome{}, err
	case to == leader:
		a.guild.crown(a, m.Player)
	case to == member || to == officer:
		m.Rank = to
		a.guild.store(a)
		a.guild.announce(a, games.T("portal.guild.appointed").With("who", games.Who(m.Player)).With("rank", to.text()), m.Player)
	default:
		return games.Outcome{}, games.ErrOutdated
	}
	return games.Show("members"), nil
}

// bindChat binds the chat that the player is in, in place of its platform's earlier one, or unbinds all.
func bindChat(a *action) (games.Outcome, error) {
	g, here := a.guild, a.Chat()
	switch {
	case a.Verb == unbind:
		g.Chats = nil
	case !here.Group():
		return games.Outcome{}, games.Refuse(games.T("portal.guild.private"))
	default:
		g.Chats = append(slices.DeleteFunc(g.Chats, func(c games.Chat) bool { return c.Platform == here.Platform }), here)
		a.Announce(here, guildNotice(games.T("portal.guild.bound").With("guild", g.ID.text(a))))
	}
	g.store(a)
	return games.Show("manage"), nil
}

func renewCode(a *action) (games.Outcome, error) {
	a.guild.newCode(a)
	a.guild.store(a)
	return games.Outcome{Place: games.At("share"), Toast: games.T("portal.guild.recoded")}, nil
}

func postInvitation(a *action) (games.Outcome, error) {
	if !a.Chat().Group() {
		return games.Outcome{}, games.Refuse(games.T("portal.guild.private"))
	}
	a.Post(a.Chat(), games.At("invite", int(a.guild.Code)))
	return games.Show("guild"), nil
}

// sponsorPrice returns what a player's next clone for a hall costs.
func sponsorPrice(hall *holder, p games.PlayerID, s save) rules.Coins {
	if s.Free < rules.FreeClones && hall.Sponsored(rules.Sponsor(p)) < rules.FreeClones {
		return 0
	}
	return rules.ClonePrice
}

// payForClone takes the price of one more clone in a hall from a player's own base, or returns why they cannot sponsor one.
func (h *holder) payForClone(hall *holder, s save, price rules.Coins) error {
	switch {
	case !s.Cleared:
		return rules.Reason{Name: "untried"}
	case hall.Sponsored(rules.Sponsor(h.owner)) >= rules.MaxSponsored:
		return rules.Reason{Name: "sponsored", N: rules.MaxSponsored}
	case len(hall.Clones) >= rules.MaxClones:
		return rules.Reason{Name: "barracks", N: rules.MaxClones}
	}
	return errors.Join(h.passOn(price), h.Pay(coins(price)))
}

func sponsorClone(a *action) (outcome games.Outcome, err error) {
	hall, h := open(a, a.guild.ID.owner()), a.own()
	price := sponsorPrice(hall, a.Player(), *a.save)
	if int(price) != a.Args.At(0) {
		return outcome, games.RefuseAt(games.At("barracks"), games.T("portal.refuse.changed"))
	}
	if err := h.payForClone(hall, *a.save, price); err != nil {
		return outcome, err
	}
	if price == 0 {
		a.save.Free, a.save.FreeWeek = a.save.Free+1, games.WeekOf(a.Now())
	}
	clone := rules.Recruit()
	clone.Sponsor = rules.Sponsor(a.Player())
	hall.Admit(clone, hall.Largest())
	return games.Outcome{Place: games.At("barracks"), Toast: games.T("portal.guild.sponsored")},
		errors.Join(h.store(a, games.T("portal.why.sponsor")), hall.store(a, games.Text{}))
}

// drawn is what a member has had from guilds' chests on one day. It is in their
// own save, so that leaving and joining again does not renew the allowance.
type drawn struct {
	Day  games.Day
	Used rules.Allowance
}

// allowance returns what a member may still draw today, unless they have no limit.
func (g *guild) allowance(r games.Reader, s save) (left rules.Allowance, limited bool) {
	k := g.find(r.Player()).Rank
	if left = rules.MemberAllowance; k == officer {
		left = rules.OfficerAllowance
	}
	if used := s.Drawn.Used; s.Drawn.Day == games.DayOf(r.Now()) {
		left = rules.Allowance{Withdrawals: max(0, left.Withdrawals-used.Withdrawals), Spending: max(0, left.Spending-used.Spending)}
	}
	return left, k != leader
}

// allows refuses what is over a member's allowance.
func (g *guild) allows(r games.Reader, s save, more rules.Allowance) error {
	switch left, limited := g.allowance(r, s); {
	case !limited:
		return nil
	case more.Withdrawals > left.Withdrawals:
		return rules.Reason{Name: "allowance", N: int(left.Withdrawals)}
	case more.Spending > left.Spending:
		return rules.Reason{Name: "allowance", N: int(left.Spending)}
	}
	return nil
}

func (a *action) draw(g *guild, more rules.Allowance) error {
	if err := g.allows(a, *a.save, more); err != nil || g.leader() == a.Player() {
		return err
	}
	d := &a.save.Drawn
	if today := games.DayOf(a.Now()); d.Day != today {
		*d = drawn{Day: today}
	}
	d.Used.Withdrawals += more.Withdrawals
	d.Used.Spending += more.Spending
	return nil
}

func deposit(a *action) (outcome games.Outcome, err error) {
	good, n, err := a.amount(a.Verb == giveSome)
	if err != nil {
		return outcome, err
	}
	h := a.own()
	if n > h.Stock[good] {
		return outcome, rules.Reason{Name: "held"}
	}
	if err := h.passOn(good.Face(n)); err != nil {
		return outcome, err
	}
	why := games.T("portal.why.deposit").With("who", games.Who(a.Player()))
	after := hallSide.at("good", int(good))
	if a.Verb == cover {
		after = hallSide.at("squad", a.Args.At(2), a.Args.At(3))
	}
	return games.Outcome{Place: after, Toast: games.T("portal.chest.given").With("goods", lineOf(good, n))},
		errors.Join(h.store(a, why), transfer(a, h.owner.account(), a.guild.ID.owner().account(), rules.Of(good, n), why))
}

func withdraw(a *action) (outcome games.Outcome, err error) {
	good, n, err := a.amount(true)
	if err != nil {
		return outcome, err
	}
	chest := a.guild.ID.owner().account()
	if held := balance(a, chest)[good]; n > held {
		return outcome, games.RefuseAt(hallSide.at("good", int(good)), games.T("portal.chest.lacks").With("goods", lineOf(good, held)))
	}
	if err := a.draw(a.guild, rules.Allowance{Withdrawals: good.Face(n)}); err != nil {
		return outcome, err
	}
	why := games.T("portal.why.withdrawal").With("who", games.Who(a.Player()))
	return games.Outcome{Place: hallSide.at("good", int(good)), Toast: games.T("portal.chest.taken").With("goods", lineOf(good, n))},
		transfer(a, chest, owner(a.Player()).account(), rules.Of(good, n), why)
}
