package state

import (
	"math"
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

// Emblem returns where the guild's emblem is stored. Like the name, it is apart from the guild.
func (id GuildID) Emblem() games.Record[economy.Emblem] {
	return games.Record[economy.Emblem](id.Owner().Key("emblem"))
}

// emblemColours and emblemSigns are an emblem's text form.
var (
	emblemColours = []string{"🔵", "🔴", "🟢", "🟡", "🟣", "🟠", "⚪"}
	emblemSigns   = []string{"", "🌙", "⚓", "🦉", "🐙", "🦀", "🦇", "🐟", "🍀", "🦋"}
)

// EmblemText returns an emblem's colour and sign. A guild that has chosen none has the sign of all guilds.
func EmblemText(e economy.Emblem) games.Text {
	if e == (economy.Emblem{}) {
		return games.Sym(guildSign)
	}
	return games.Sym(emblemColours[e[economy.EmblemColour]] + emblemSigns[e[economy.EmblemSign]])
}

const guildSign = "⚜️"

// Title returns the guild's emblem and name.
func (id GuildID) Title(r games.Reader) games.Text {
	return games.Join(" ", EmblemText(id.Emblem().Value(r)), id.Text(r))
}

// A Notice is what an officer has pinned to the guild's screen.
type Notice struct {
	Text string
	By   games.PlayerID
	Day  games.Day
}

// A Policy says who can join.
type Policy int

// The policies. They are stored, so their order stays.
const (
	Open Policy = iota
	ByApproval
	Closed
	PolicyCount
)

// DirectoryPrefix starts the keys of the directory.
const DirectoryPrefix = "portal/directory/"

// AnyLanguage is the shelf of the directory that has every listed guild.
const AnyLanguage = "-"

// Shelf returns the prefix of a language's guilds, which follow it from the latest active to the earliest.
func Shelf(language string) string { return DirectoryPrefix + language + "/" }

// Listings returns the guild's keys in the directory: none unless it is listed and takes members.
func (g *Guild) Listings() (keys []games.Record[GuildID]) {
	if !g.Listed || g.Policy == Closed || len(g.Members) >= economy.MaxMembers {
		return nil
	}
	for _, language := range []string{g.Language, AnyLanguage} {
		keys = append(keys, games.Record[GuildID](Shelf(language)+games.Ordered(math.MaxInt32-int(g.Active))+"/"+games.Ordered(g.ID)))
	}
	return keys
}

// relist replaces the stored guild's keys in the directory.
func (id GuildID) relist(w games.World, keys []games.Record[GuildID]) {
	stored := id.Record().Value(w)
	if slices.Equal(stored.Listings(), keys) {
		return
	}
	for _, key := range stored.Listings() {
		key.Delete(w)
	}
	for _, key := range keys {
		key.Put(w, id)
	}
}

// Gifts are what a member has done for the guild. Goods is their face value, less what was taken out again.
type Gifts struct {
	Clones   int         `cbor:"1,keyasint,omitempty"`
	Goods    rules.Coins `cbor:"2,keyasint,omitempty"`
	Steps    int         `cbor:"3,keyasint,omitempty"`
	Supports int         `cbor:"4,keyasint,omitempty"`
}

func (g Gifts) plus(more Gifts) Gifts {
	return Gifts{g.Clones + more.Clones, g.Goods + more.Goods, g.Steps + more.Steps, g.Supports + more.Supports}
}

// ThisWeek returns what the member has given since Sunday.
func (m *Member) ThisWeek(r games.Reader) Gifts {
	if m.Week != games.WeekOf(r.Now()) {
		return Gifts{}
	}
	return m.Lately
}

// Credit adds to a player's gifts, if they are a member.
func (g *Guild) Credit(r games.Reader, p games.PlayerID, more Gifts) {
	if m := g.Find(p); m != nil {
		m.Ever, m.Lately, m.Week = m.Ever.plus(more), m.ThisWeek(r).plus(more), games.WeekOf(r.Now())
	}
}

// Listens reports whether the member wants to be told of raids, and still plays.
func (m *Member) Listens(r games.Reader) bool { return !m.Quiet && !Absent(r, m.Player) }

// Absent reports whether a player is banned, or has made no move for economy.AbsentDays.
func Absent(r games.Reader, p games.PlayerID) bool {
	return r.Banned(p) || games.DayOf(r.Now())-SaveOf(p).Value(r).Seen > economy.AbsentDays
}

// CallSlack is how long before or after its time a raid answers a call. Then the call lapses.
const CallSlack = 30 * time.Minute

// A Call is a raid that is called for a time. It books nothing, and the raid waits for nobody.
type Call struct {
	ID int
	At time.Time
	By games.PlayerID
	// In holds those who have signed up.
	In []games.PlayerID `cbor:",omitempty"`
}

// CallTimer names the timer of a guild's call.
func (id GuildID) CallTimer() string { return "call/" + games.Ordered(id) }

// EndCall drops the guild's call, if it has one.
func (g *Guild) EndCall(w games.World) {
	if g.Call.ID != 0 {
		w.Refresh(games.Topic(g.Call.ID))
		w.Cancel(g.ID.CallTimer())
		g.Call = Call{}
	}
}

// AnswerCall ends a call whose time has about come, and returns who had signed up.
func (g *Guild) AnswerCall(w games.World) (in []games.PlayerID) {
	if g.Call.At.Sub(w.Now()) <= CallSlack {
		in = g.Call.In
		g.EndCall(w)
	}
	return in
}

// Glory is what a guild has to show.
type Glory struct {
	Trophies [rules.TrophyKinds]int `cbor:",omitzero"`
	// Monument is the pearls that it has taken.
	Monument int `cbor:",omitempty"`
	Raids    int `cbor:",omitempty"`
	// Wars counts those won.
	Wars int `cbor:",omitempty"`
	// Deepest is the deepest level cleared, and Members the most that the guild has had.
	Deepest int `cbor:",omitempty"`
	Members int `cbor:",omitempty"`
	// Milestones holds the latest, the newest last.
	Milestones []Milestone `cbor:",omitempty"`
}

// A Milestone is news that the hall keeps.
type Milestone struct {
	Day  games.Day
	Text games.Text
}

const keptMilestones = 4

// TrophyCount returns how many trophies there are, and of how many kinds.
func (g Glory) TrophyCount() (all, kinds int) {
	for _, n := range g.Trophies {
		all += n
		kinds += min(1, n)
	}
	return all, kinds
}

// milestones holds what is counted, by its message, and the numbers that are news.
var milestones = []struct {
	id    string
	count func(Glory) int
	at    []int
}{
	{"members", func(g Glory) int { return g.Members }, []int{5, 10, 20, economy.MaxMembers}},
	{"raids", func(g Glory) int { return g.Raids }, []int{10, 50, 100, 250, 500, 1_000}},
	{"level", func(g Glory) int { return g.Deepest }, []int{5, 10, 15, rules.Levels}},
	{"trophies", func(g Glory) int { all, _ := g.TrophyCount(); return all }, []int{1, 10, 25, 50, 100, 250, 500, 1_000}},
	{"kinds", func(g Glory) int { _, kinds := g.TrophyCount(); return kinds }, []int{int(rules.TrophyKinds)}},
	{"monument", func(g Glory) int { return economy.MonumentHeight(g.Monument) }, []int{3, 10, 25, 50, 100, 250, 500, 1_000}},
}

// Achieve changes the guild's glory, and celebrates each count that passes a milestone.
func (g *Guild) Achieve(w games.World, change func(*Glory)) {
	before := g.Glory
	change(&g.Glory)
	var news []games.Text
	for _, kind := range milestones {
		was, is := kind.count(before), kind.count(g.Glory)
		if slices.ContainsFunc(kind.at, func(n int) bool { return was < n && n <= is }) {
			news = append(news, games.T("portal.hall.milestone."+kind.id).N("n", is))
		}
	}
	g.Celebrate(w, news...)
}

// Celebrate keeps milestones, and tells them in one notice to the guild's chats and to the members who listen.
func (g *Guild) Celebrate(w games.World, news ...games.Text) {
	if len(news) == 0 {
		return
	}
	kept := g.Glory.Milestones
	for _, text := range news {
		kept = append(kept, Milestone{games.DayOf(w.Now()), text})
	}
	g.Glory.Milestones = kept[max(0, len(kept)-keptMilestones):]
	g.Announce(w, games.Join("\n", news...), g.Listeners(w)...)
}

// Listeners returns the members who listen.
func (g *Guild) Listeners(r games.Reader) (players []games.PlayerID) {
	for _, m := range g.Members {
		if m.Listens(r) {
			players = append(players, m.Player)
		}
	}
	return players
}
