package state

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// A GuildID is never reused.
type GuildID int

// GuildPrefix starts the key of every Guild.
const GuildPrefix = "portal/guilds/"

// Owner returns the guild as the owner of its hall.
func (id GuildID) Owner() Owner { return Owner(-id) }

// Guild returns the id itself, as Owner.Guild does for a hall.
func (id GuildID) Guild() (GuildID, bool) { return id, true }

// Record returns where the guild is stored.
func (id GuildID) Record() games.Record[Guild] {
	return games.Record[Guild](GuildPrefix + games.Ordered(id))
}

// Name returns where the guild's name is stored. It is apart from the guild, so that tables read little and still name a
// disbanded one.
func (id GuildID) Name() games.Record[string] { return games.Record[string](id.Owner().Key("name")) }

// Text returns the guild's name.
func (id GuildID) Text(r games.Reader) games.Text { return games.Typed(id.Name().Value(r)) }

var rankIDs = [...]string{"member", "officer", "leader"}

// RankText returns a rank's name.
func RankText(k economy.GuildRank) games.Text { return games.T("portal.guild.rank." + rankIDs[k]) }

func rankNeeded(k economy.GuildRank) games.Text {
	return games.T("portal.guild.forbidden").With("rank", RankText(k))
}

// A Member is a player in a guild.
type Member struct {
	Player games.PlayerID
	Rank   economy.GuildRank `cbor:",omitempty"`
	// Since is when they joined.
	Since time.Time `cbor:",omitzero"`
	// Quiet is told of no raid that they have not signed up for.
	Quiet bool `cbor:",omitempty"`
	// Ever is all that they have given, and Lately that of Week.
	Ever   Gifts      `cbor:",omitzero"`
	Lately Gifts      `cbor:",omitzero"`
	Week   games.Week `cbor:",omitempty"`
}

// A Guild lists its members in the order in which they joined.
type Guild struct {
	ID      GuildID
	Code    typed.Code
	Members []Member
	// Chats holds at most one for each platform.
	Chats []games.Chat `cbor:",omitempty"`
	// Expelled holds the last MaxMembers for whom the present code no longer works.
	Expelled []games.PlayerID `cbor:",omitempty"`
	// ExpelledAccounts are theirs, so that a new player on the same account is kept out too.
	ExpelledAccounts []games.AccountHash `cbor:",omitempty"`

	// NameLocked is until when the name that staff gave it stays.
	NameLocked time.Time `cbor:",omitzero"`

	Notice Notice `cbor:",omitzero"`
	Policy Policy `cbor:",omitempty"`
	// Applicants wait for an officer's answer, the first to ask first.
	Applicants []games.PlayerID `cbor:",omitempty"`
	// Listed shows the guild in the directory, under its Language and the day on which it was last Active.
	Listed   bool      `cbor:",omitempty"`
	Language string    `cbor:",omitempty"`
	Active   games.Day `cbor:",omitempty"`
	Call     Call      `cbor:",omitzero"`
	Glory    Glory     `cbor:",omitzero"`
}

// Find returns a member, or nil.
func (g *Guild) Find(p games.PlayerID) *Member {
	if i := slices.IndexFunc(g.Members, func(m Member) bool { return m.Player == p }); i >= 0 {
		return &g.Members[i]
	}
	return nil
}

// Leader returns who leads the guild.
func (g *Guild) Leader() games.PlayerID {
	if i := slices.IndexFunc(g.Members, func(m Member) bool { return m.Rank == economy.Leader }); i >= 0 {
		return g.Members[i].Player
	}
	return games.Nobody
}

// Players returns the members' ids.
func (g *Guild) Players() (players []games.PlayerID) {
	for _, m := range g.Members {
		players = append(players, m.Player)
	}
	return players
}

func (g *Guild) permits(p games.PlayerID, least economy.GuildRank) error {
	switch m := g.Find(p); {
	case m == nil:
		return games.RefuseAt(route.Guild.At(), games.T("portal.guild.outsider"))
	case m.Rank < least:
		return games.Refuse(rankNeeded(least))
	}
	return nil
}

// Store writes the guild, and keeps its places in the directory.
func (g *Guild) Store(w games.World) {
	g.ID.relist(w, g.Listings())
	g.ID.Record().Put(w, *g)
}

// Delete removes the guild. Its name and emblem stay, for the tables of past weeks.
func (g *Guild) Delete(w games.World) {
	g.ID.relist(w, nil)
	g.ID.Record().Delete(w)
}

// GuildNotice returns a notice with a button to the guild.
func GuildNotice(text games.Text) games.Notice {
	return games.Notice{Kind: games.GuildNotice, Text: text, Label: games.T("portal.button.guild"), Place: route.Guild.At()}
}

// Announce tells the guild's chats, and some players in private.
func (g *Guild) Announce(w games.World, text games.Text, players ...games.PlayerID) {
	notice := GuildNotice(games.Join("\n", g.ID.Owner().Text(w), text))
	for _, chat := range g.Chats {
		w.Announce(chat, notice)
	}
	for _, p := range players {
		if p != w.Player() {
			w.Notify(p, notice)
		}
	}
}

// Allowance returns what a member may still draw today, unless they have no limit.
func (g *Guild) Allowance(r games.Reader) (left economy.Allowance, limited bool) {
	k := g.Find(r.Player()).Rank
	left = economy.MemberAllowance
	if k == economy.Officer {
		left = economy.OfficerAllowance
	}
	if g.OnProbation(r) {
		left.Withdrawals = 0
	}
	used := drawnToday(r)
	return economy.Allowance{
		Withdrawals: max(0, left.Withdrawals-used.Withdrawals), Spending: max(0, left.Spending-used.Spending),
	}, k != economy.Leader
}

// ProbationDays is how long a new member takes nothing from the chest, unless made an officer.
// It gives the guild time to notice a stranger.
const ProbationDays = 2

// OnProbation reports whether r.Player() is too new a member to take from the chest.
func (g *Guild) OnProbation(r games.Reader) bool {
	m := g.Find(r.Player())
	return m.Rank == economy.Member && r.Now().Before(m.Since.Add(ProbationDays*Day))
}

// allows refuses what is over a member's allowance.
func (g *Guild) allows(r games.Reader, more economy.Allowance) error {
	switch left, limited := g.Allowance(r); {
	case !limited:
		return nil
	case more.Withdrawals > 0 && g.OnProbation(r):
		return rules.Reason{Name: "probation", N: ProbationDays}
	case more.Withdrawals > left.Withdrawals:
		return rules.Reason{Name: "allowance", N: int(left.Withdrawals)}
	case more.Spending > left.Spending:
		return rules.Reason{Name: "allowance", N: int(left.Spending)}
	}
	return nil
}

// UseAllowance counts what the player takes from the chest against their daily limit, or refuses it.
func (a *Action) UseAllowance(g *Guild, more economy.Allowance) error {
	if err := g.allows(a, more); err != nil || g.Leader() == a.Player() {
		return err
	}
	used := drawnToday(a)
	Withdrawn.Today(a).Set(a, a.Player(), int(used.Withdrawals+more.Withdrawals))
	Spent.Today(a).Set(a, a.Player(), int(used.Spending+more.Spending))
	return nil
}

// drawnToday returns what the player has had from guilds' chests today.
func drawnToday(r games.Reader) economy.Allowance {
	return economy.Allowance{
		Withdrawals: rules.Coins(Withdrawn.Today(r).Used(r, r.Player())),
		Spending:    rules.Coins(Spent.Today(r).Used(r, r.Player())),
	}
}
