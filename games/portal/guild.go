package portal

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/rules"
)

// A guildID is never reused.
type guildID int

const guildPrefix = "portal/guilds/"

func (id guildID) owner() owner { return owner(-id) }

func (id guildID) record() games.Record[guild] {
	return games.Record[guild](guildPrefix + games.Ordered(id))
}

// name is kept apart from the guild, so that a table reads little, and outlasts it for the tables of past weeks.
func (id guildID) name() games.Record[string] { return games.Record[string](id.owner().key("name")) }

func (id guildID) text(r games.Reader) games.Text { return games.Typed(id.name().Value(r)) }

func (id guildID) timer() string { return "heir/" + games.Ordered(id) }

func guildNamed(name string) games.Record[guildID] {
	return games.Record[guildID]("portal/named/" + strings.ToLower(name))
}

func invitedBy(code typed.Code) games.Record[guildID] {
	return games.Record[guildID]("portal/invite/" + games.Ordered(code))
}

func guildTable(week games.Week) ranking.Table[guildID] {
	return ranking.Table[guildID]("portal/guilds/" + strconv.Itoa(int(week)))
}

// score adds crystals to a guild's week, or takes them off.
func (id guildID) score(w games.World, week games.Week, crystals int) {
	table := guildTable(week)
	if row, _ := table.Result(w, id); row.Score+crystals > 0 {
		table.Set(w, ranking.Row[guildID]{Member: id, Score: row.Score + crystals, At: w.Now()})
	} else {
		table.Remove(w, id)
	}
}

// A rank is what a member may do.
type rank int

const (
	member rank = iota
	officer
	leader
)

var rankIDs = [...]string{"member", "officer", "leader"}

func (k rank) text() games.Text { return games.T("portal.guild.rank." + rankIDs[k]) }

func (k rank) needed() games.Text { return games.T("portal.guild.forbidden").With("rank", k.text()) }

type membership struct {
	Player games.PlayerID
	Rank   rank `cbor:",omitempty"`
}

// A guild lists its members in the order in which they joined.
type guild struct {
	ID      guildID
	Code    typed.Code
	Members []membership
	// Chats holds at most one for each platform.
	Chats []games.Chat `cbor:",omitempty"`
	// Expelled holds the last MaxMembers for whom the present code no longer works.
	Expelled []games.PlayerID `cbor:",omitempty"`
}

func (g *guild) find(p games.PlayerID) *membership {
	if i := slices.IndexFunc(g.Members, func(m membership) bool { return m.Player == p }); i >= 0 {
		return &g.Members[i]
	}
	return nil
}

func (g *guild) leader() games.PlayerID {
	if i := slices.IndexFunc(g.Members, func(m membership) bool { return m.Rank == leader }); i >= 0 {
		return g.Members[i].Player
	}
	return games.Nobody
}

func (g *guild) permits(p games.PlayerID, least rank) error {
	switch m := g.find(p); {
	case m == nil:
		return games.RefuseAt(games.At("guild"), games.T("portal.guild.outsider"))
	case m.Rank < least:
		return games.Refuse(least.needed())
	}
	return nil
}

func (g *guild) store(w games.World) { g.ID.record().Put(w, *g) }

func guildNotice(text games.Text) games.Notice {
	return games.Notice{Kind: games.GuildNotice, Text: text, Label: games.T("portal.button.guild"), Place: games.At("guild")}
}

// announce tells the guild's chats, and some players in private.
func (g *guild) announce(w games.World, text games.Text, players ...games.PlayerID) {
	notice := guildNotice(games.Join("\n", g.ID.owner().text(w), text))
	for _, chat := range g.Chats {
		w.Announce(chat, notice)
	}
	for _, p := range players {
		if p != w.Player() {
			w.Notify(p, notice)
		}
	}
}

func (g *guild) players() (players []games.PlayerID) {
	for _, m := range g.Members {
		players = append(players, m.Player)
	}
	return players
}

// inGuild serves a command of a member of at least a rank.
func inGuild(least rank, do deed) handler {
	return acting(func(a *action) (games.Outcome, error) {
		g := a.save.Guild.record().Value(a)
		if err := g.permits(a.Player(), least); err != nil {
			return games.Outcome{}, err
		}
		a.guild = &g
		return do(a)
	})
}

// rename gives a guild a name that no other has.
func (id guildID) rename(w games.World, raw string) error {
	chosen, err := typed.Name(raw)
	if err != nil {
		return err
	}
	if other, taken := guildNamed(chosen).Get(w); taken && other != id {
		return games.Refuse(games.T("portal.guild.taken"))
	}
	guildNamed(id.name().Value(w)).Delete(w)
	guildNamed(chosen).Put(w, id)
	id.name().Put(w, chosen)
	return nil
}

func (g *guild) newCode(w games.World) {
	invitedBy(g.Code).Delete(w)
	g.Expelled = nil
	for taken := true; taken; _, taken = invitedBy(g.Code).Get(w) {
		g.Code = typed.NewCode(w.Seed())
	}
	invitedBy(g.Code).Put(w, g.ID)
}

func (a *action) enrol(g *guild, as rank) {
	g.Members = append(g.Members, membership{a.Player(), as})
	g.store(a)
	// Going from guild to guild brings no more free clones within a week.
	if a.save.Guild = g.ID; a.save.FreeWeek != games.WeekOf(a.Now()) {
		a.save.Free = 0
	}
	emit(a, a.Player(), "guild", 1)
}

func foundGuild(a *action) (outcome games.Outcome, err error) {
	if a.save.Guild != 0 {
		return outcome, games.ErrOutdated
	} else if !a.save.Cleared {
		return outcome, rules.Reason{Name: "untried"}
	}
	g, h := &guild{ID: guildID(a.NewID())}, a.own()
	if err := g.ID.rename(a, a.Text); err != nil {
		return outcome, err
	}
	if err := h.Pay(coins(rules.FoundingPrice)); err != nil {
		return outcome, err
	}
	g.newCode(a)
	a.enrol(g, leader)
	g.ID.owner().base().Put(a, rules.NewHall())
	g.ID.watchLeader(a)
	return games.Outcome{Place: games.At("guild"), Toast: games.T("portal.guild.founded")}, h.store(a, games.T("portal.why.guild"))
}

func findGuild(a *action) (games.Outcome, error) {
	code, err := typed.ParseCode(a.Text)
	if _, found := invitedBy(code).Get(a); err == nil && !found {
		err = games.Refuse(games.T("portal.guild.unknown"))
	}
	return games.Show("invite", int(code)), err
}

// shutTo returns why a player with a save cannot join, if they cannot.
func (g *guild) shutTo(r games.Reader, s save) games.Text {
	switch {
	case s.Guild != 0:
		return games.T("portal.guild.already").With("guild", s.Guild.text(r))
	case slices.Contains(g.Expelled, r.Player()):
		return games.T("portal.guild.barred")
	case len(g.Members) >= rules.MaxMembers:
		return games.T("portal.guild.full").N("n", rules.MaxMembers)
	}
	return games.Text{}
}

func joinGuild(a *action) (outcome games.Outcome, err error) {
	g, found := invitedBy(typed.Code(a.Args.At(0))).Value(a).record().Get(a)
	if !found {
		return outcome, games.Refuse(games.T("portal.guild.unknown"))
	} else if why := g.shutTo(a, *a.save); !why.IsZero() {
		return outcome, games.Refuse(why)
	}
	a.enrol(&g, member)
	g.announce(a, games.T("portal.guild.joined").With("who", games.Who(a.Player())), g.leader())
	return games.Show("guild"), nil
}

// remove takes a member out. Their clones serve out the week, and their shares in it stay theirs.
func (g *guild) remove(w games.World, p games.PlayerID) error {
	if len(g.Members) == 1 {
		return g.dissolve(w)
	}
	if g.leader() == p {
		heir, _ := g.heir(w)
		g.crown(w, heir)
	}
	g.Members = slices.DeleteFunc(g.Members, func(m membership) bool { return m.Player == p })
	g.store(w)
	g.ID.dropHelm(w, p)
	amend(w, p, func(s *save) { s.Guild = 0 })
	return nil
}

func absent(r games.Reader, p games.PlayerID) bool {
	return r.Banned(p) || games.DayOf(r.Now())-saveOf(p).Value(r).Seen > rules.AbsentDays
}

// heir returns who would lead next: one who is present before one who is not, an officer before a member, and then the oldest.
func (g *guild) heir(r games.Reader) (heir games.PlayerID, present bool) {
	best := -1
	for _, m := range g.Members {
		claim, here := int(m.Rank), !absent(r, m.Player)
		if here {
			claim += int(leader)
		}
		if m.Rank != leader && claim > best {
			best, heir, present = claim, m.Player, here
		}
	}
	return heir, present
}

func (g *guild) crown(w games.World, heir games.PlayerID) {
	g.find(g.leader()).Rank = officer
	g.find(heir).Rank = leader
	g.store(w)
	g.announce(w, games.T("portal.guild.crowned").With("who", games.Who(heir)), heir)
}

func (id guildID) watchLeader(w games.World) {
	w.Set(games.Timer{Name: id.timer(), Verb: heirTimer, Args: games.Args{int(id)}, At: w.Now().Add(day)})
}

// checkLeader replaces a leader who is absent or banned, once a day.
func checkLeader(w games.World, id guildID) {
	g, found := id.record().Get(w)
	if !found {
		return
	}
	if id.watchLeader(w); absent(w, g.leader()) {
		if heir, present := g.heir(w); present {
			g.crown(w, heir)
		}
	}
}

// dissolve ends a guild: its raids come home and its chest is split evenly. Its entries stay, so that prizes are still paid.
func (g *guild) dissolve(w games.World) error {
	o, players := g.ID.owner(), g.players()
	if err := recallAll(w, o); err != nil {
		return err
	}
	parts := make([]rules.Goods, len(players))
	for good, n := range balance(w, o.account()).All() {
		for i, part := range rules.Split(n, slices.Repeat([]int{1}, len(players))) {
			parts[i][good] = part
		}
	}
	var faults []error
	for i, p := range players {
		faults = append(faults, transfer(w, o.account(), ledger.Of(p), parts[i], games.T("portal.why.disbanded")))
		amend(w, p, func(s *save) { s.Guild = 0 })
	}
	g.announce(w, games.T("portal.guild.disbanded"), players...)
	for size := range rules.SizeCount {
		o.report(size).Delete(w)
	}
	o.base().Delete(w)
	g.ID.record().Delete(w)
	invitedBy(g.Code).Delete(w)
	guildNamed(g.ID.name().Value(w)).Delete(w)
	guildTable(games.WeekOf(w.Now())).Remove(w, g.ID)
	w.Cancel(g.ID.timer())
	return errors.Join(append(faults, ledger.Close(w, o.account()))...)
}
