package guild

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/till"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/store"
)

func leaderTimerName(id state.GuildID) string { return "heir/" + games.Ordered(id) }

// lookalikesOf starts the index's keys of all names that look like one.
func lookalikesOf(name string) string {
	return fmt.Sprintf("portal/named/%.8x/", sha256.Sum224([]byte(typed.Skeleton(strings.ToLower(name)))))
}

// Named returns a name's entry in the index.
func Named(name string) games.Record[state.GuildID] {
	return games.Record[state.GuildID](lookalikesOf(name) + strings.ToLower(name))
}

// nameIn undoes Named, but for the letter case.
func nameIn(key games.Record[state.GuildID]) string {
	_, name, _ := strings.Cut(strings.TrimPrefix(string(key), "portal/named/"), "/")
	return name
}

func invitedBy(code typed.Code) games.Record[state.GuildID] {
	return games.Record[state.GuildID]("portal/invite/" + games.Ordered(code))
}

// nameTaken reports whether a name looks like that of another guild.
func nameTaken(r store.Reader, name string, own state.GuildID) bool {
	alike := games.Scan[state.GuildID](r, store.Range{Prefix: lookalikesOf(name), Limit: 2})
	return slices.ContainsFunc(alike, func(other games.Stored[state.GuildID]) bool { return other.Value != own })
}

// rename gives a guild a name that no other has.
func rename(id state.GuildID, w games.World, raw string) error {
	chosen, err := typed.Name(raw)
	if err != nil {
		return err
	}
	if nameTaken(w, chosen, id) {
		return games.Refuse(games.T("portal.guild.taken"))
	}
	Named(id.Name().Value(w)).Delete(w)
	Named(chosen).Put(w, id)
	id.Name().Put(w, chosen)
	return nil
}

func newCode(g *state.Guild, w games.World) {
	invitedBy(g.Code).Delete(w)
	g.Expelled, g.ExpelledAccounts = nil, nil
	g.Code = typed.NewCode(w.Seed())
	for invitedBy(g.Code).Value(w) != 0 {
		g.Code = typed.NewCode(w.Seed())
	}
	invitedBy(g.Code).Put(w, g.ID)
}

// enrol makes a player a member, and withdraws their application.
func enrol(w games.World, g *state.Guild, p games.PlayerID, as economy.GuildRank) {
	withdrawApplication(w, p)
	g.Applicants = slices.DeleteFunc(g.Applicants, func(other games.PlayerID) bool { return other == p })
	g.Members = append(g.Members, state.Member{Player: p, Rank: as, Since: w.Now()})
	state.UpdateSave(w, p, func(s *state.Save) { s.Guild = g.ID })
	g.Achieve(w, func(glory *state.Glory) { glory.Members = max(glory.Members, len(g.Members)) })
	g.Store(w)
	w.Refresh(invitationTopic(g.ID))
	state.Emit(w, p, "guild", 1)
}

func foundGuild(a *state.Action, in route.FoundArgs) (outcome games.Outcome, err error) {
	if a.Save().Guild != 0 {
		return outcome, games.ErrOutdated
	} else if !a.Save().Cleared {
		return outcome, rules.Reason{Name: "untried"}
	}
	g, base := &state.Guild{
		ID: state.GuildID(a.NewID()), Listed: true, Language: languageOf(a.World), Active: games.DayOf(a.Now()),
	}, a.OwnBase()
	if err := cmp.Or(a.CheckText(a.Text), rename(g.ID, a, a.Text)); err != nil {
		return outcome, err
	}
	// The button names the price in coins. Only a sale of pearls needs the bill that was shown.
	price := state.Coins(economy.FoundingPrice)
	if base.Quote(price).PearlsSold == 0 {
		base.Agree(price)
	} else if err := till.Confirm(a, base, price, in.Seal, route.Guild.At()); err != nil {
		return outcome, err
	}
	if err := base.Pay(price); err != nil {
		return outcome, err
	}
	newCode(g, a)
	enrol(a, g, a.Player(), economy.Leader)
	g.ID.Owner().Base().Put(a, economy.NewHall())
	watchLeader(g.ID, a)
	return games.Outcome{Place: route.Guild.At(), Toast: games.T("portal.guild.founded")}, base.Store(a, games.T("portal.why.guild"))
}

func findGuild(a *state.Action, _ args.None) (games.Outcome, error) {
	code, err := typed.ParseCode(a.Text)
	if _, found := invitedBy(code).Get(a); err == nil && !found {
		err = games.Refuse(games.T("portal.guild.unknown"))
	}
	return route.Invitation.Show(route.CodeArgs{Code: code}), err
}

// remove takes a member out. Their clones stay on locked rosters until the week ends, and they keep their share of a prize.
func remove(g *state.Guild, w games.World, p games.PlayerID) error {
	if len(g.Members) == 1 {
		return dissolve(g, w)
	}
	if g.Leader() == p {
		heir, _ := successor(g, w)
		makeLeader(g, w, heir)
	}
	g.Members = slices.DeleteFunc(g.Members, func(m state.Member) bool { return m.Player == p })
	signOut(w, g, p)
	g.Store(w)
	w.Refresh(invitationTopic(g.ID))
	raid.LeaveGuildRaids(g.ID, w, p)
	state.UpdateSave(w, p, func(s *state.Save) { s.Guild = 0 })
	return nil
}

// successor returns who would lead next: one who is present before one who is not, an officer before a member, and then
// the oldest.
func successor(g *state.Guild, r games.Reader) (heir games.PlayerID, present bool) {
	best := -1
	for _, m := range g.Members {
		claim, here := int(m.Rank), !state.Absent(r, m.Player)
		if here {
			claim += int(economy.Leader)
		}
		if m.Rank != economy.Leader && claim > best {
			best, heir, present = claim, m.Player, here
		}
	}
	return heir, present
}

func makeLeader(g *state.Guild, w games.World, heir games.PlayerID) {
	g.Find(g.Leader()).Rank = economy.Officer
	g.Find(heir).Rank = economy.Leader
	g.Store(w)
	g.Announce(w, games.T("portal.guild.crowned").With("who", games.Who(heir)), heir)
}

func watchLeader(id state.GuildID, w games.World) {
	w.Set(heirTimer.Timer(leaderTimerName(id), id, w.Now().Add(state.Day)))
}

// checkLeader replaces a leader who is absent or banned, once a day.
func checkLeader(w games.World, id state.GuildID) error {
	g, found := id.Record().Get(w)
	if !found {
		return nil
	}
	watchLeader(id, w)
	if state.Absent(w, g.Leader()) {
		if heir, present := successor(&g, w); present {
			makeLeader(&g, w, heir)
		}
	}
	return nil
}

// dissolve ends a guild: its raids come home and its chest is split evenly. Its entries stay, so that prizes are still paid.
func dissolve(g *state.Guild, w games.World) error {
	o, players := g.ID.Owner(), g.Players()
	if err := raid.RecallAll(w, o); err != nil {
		return err
	}
	parts := make([]rules.Goods, len(players))
	for good, n := range state.Balance(w, o.Account()).All() {
		for i, part := range economy.Split(n, slices.Repeat([]int{1}, len(players))) {
			parts[i][good] = part
		}
	}
	var faults []error
	for i, p := range players {
		noteTaken(w, g, p, parts[i].Worth())
		faults = append(faults, state.Transfer(w, o.Account(), ledger.Of(p), parts[i], games.T("portal.why.disbanded")))
		state.UpdateSave(w, p, func(s *state.Save) { s.Guild = 0 })
	}
	g.Announce(w, games.T("portal.guild.disbanded"), players...)
	for size := range rules.SizeCount {
		raid.ReportOf(o, size).Delete(w)
	}
	o.Base().Delete(w)
	for _, p := range g.Applicants {
		state.UpdateSave(w, p, func(s *state.Save) { s.Applied = 0 })
	}
	g.EndCall(w)
	g.Delete(w)
	w.Refresh(invitationTopic(g.ID))
	invitedBy(g.Code).Delete(w)
	Named(g.ID.Name().Value(w)).Delete(w)
	tournament.GuildTable(games.WeekOf(w.Now())).Remove(w, g.ID)
	w.Cancel(leaderTimerName(g.ID))
	return errors.Join(append(faults, ledger.Close(w, o.Account()))...)
}

// Forget takes a player out of their guild or its queue, if they are in one.
func Forget(w games.World, p games.PlayerID) error {
	withdrawApplication(w, p)
	g, found := state.SaveOf(p).Value(w).Guild.Record().Get(w)
	if !found {
		return nil
	}
	if g.Notice.By == p {
		g.Notice = state.Notice{}
	}
	raid.ForgetInGuildRaids(g.ID, w, p)
	return remove(&g, w, p)
}

// TeamOf returns a player's guild as events and tables see it.
func TeamOf(r games.Reader, p games.PlayerID) (games.Team, bool) {
	g, found := state.SaveOf(p).Value(r).Guild.Record().Get(r)
	if !found {
		return games.Team{}, false
	}
	return games.Team{
		ID: int(g.ID), Name: g.ID.Title(r), Members: g.Players(), Officer: g.Find(p).Rank >= economy.Officer, Chats: g.Chats,
	}, true
}
