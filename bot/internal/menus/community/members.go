package community

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/store"
)

// Reachable reports whether the bot can write in a chat, as far as it knows.
func (s World) Reachable(chat games.Chat) bool { return !people.GroupOf(chat.ID).Value(s).Unreachable }

// Ranks reports whether a player's results count at all. Every table, podium and prize here asks it.
func (s World) Ranks(p games.PlayerID) bool {
	player, found := people.Of(p).Get(s)
	_, unranked := people.Denial(s, p, games.Ranking, s.Now())
	return found && !unranked && !player.Banned(s.Now())
}

// IsMember reports whether a player is in one of some roots.
func (s World) IsMember(p games.PlayerID, roots ...games.ChatID) bool {
	return slices.ContainsFunc(roots, func(id games.ChatID) bool { return s.Get(string(MemberOf(id, p))) != nil })
}

const (
	// MaxCommunities is how many one player is a member of; they leave the one that they joined first.
	MaxCommunities = 25
	// MaxMembers is how many members of a group or server its tables look at.
	MaxMembers = 10_000
)

// A Root is a group, or a server with all its channels.
type Root struct {
	// Home is the chat for its news, and for the cards of events that begin on the other side of a link.
	Home     games.Chat
	Welcomed bool `cbor:",omitempty"`
	// Homeless tells that the bot cannot write there. Keeper, the admin who last acted here, was told so on the day Warned.
	Homeless bool           `cbor:",omitempty"`
	Keeper   games.PlayerID `cbor:",omitempty"`
	Warned   games.Day      `cbor:",omitempty"`
	// Partner is the root that it is linked with. Of the two, the one that is Second uses the other's community.
	Partner games.ChatID `cbor:",omitempty"`
	Second  bool         `cbor:",omitempty"`
	// Role is given to the winner of each event, and Holder has it.
	Role   menu.Role      `cbor:",omitzero"`
	Holder games.PlayerID `cbor:",omitempty"`
}

// RootPrefix starts the keys of the roots.
const RootPrefix = "community/root/"

// RootOf returns the record of a root.
func RootOf(id games.ChatID) games.Record[Root] {
	return games.Record[Root](RootPrefix + games.Ordered(id))
}

// ChangeRoot changes a root, if there is one.
func (s World) ChangeRoot(id games.ChatID, change func(*Root)) {
	if r, found := RootOf(id).Get(s); found {
		change(&r)
		RootOf(id).Put(s, r)
	}
}

// NextRoot returns the root that follows one in the store, for a job that visits all.
func (s World) NextRoot(after games.ChatID) (games.ChatID, bool) {
	next := s.Scan(store.Range{Prefix: RootPrefix, After: string(RootOf(after)), Limit: 1})
	if len(next) == 0 {
		return 0, false
	}
	number, _ := strconv.ParseInt(strings.TrimPrefix(next[0].Key, RootPrefix), 16, 0) // games.Ordered wrote it
	return games.ChatID(number), true
}

// Lively reports whether somebody has tapped in a community within so many days.
func (s World) Lively(id games.ChatID, days games.Day) bool {
	return SharedOf(id).Value(s).Played >= games.DayOf(s.Now())-days
}

// A Shared is one root, or two that are linked.
type Shared struct {
	// OpenHosting lets anybody start an event.
	OpenHosting bool              `cbor:",omitempty"`
	Events      []games.ContestID `cbor:",omitempty"`
	// Records holds each game's best week, and Firsts what has been news.
	Records map[string]Best `cbor:",omitempty"`
	Firsts  []string        `cbor:",omitempty"`
	// Played is the last day on which somebody played there. News counts the unasked messages of NewsDay.
	Played, NewsDay games.Day
	News            int
}

// A Best is the highest score that a member has had in one week of a game.
type Best struct {
	Player games.PlayerID
	Score  int
}

// SharedOf returns the record of a community.
func SharedOf(id games.ChatID) games.Record[Shared] {
	return games.Record[Shared]("community/shared/" + games.Ordered(id))
}

// CommunityID returns the id under which a root's community is stored.
func (s World) CommunityID(id games.ChatID) games.ChatID {
	if r := RootOf(id).Value(s); r.Second {
		return r.Partner
	}
	return id
}

// Here returns the root of the chat, and its community. Both are 0 in private.
func (s World) Here() (rootID, communityID games.ChatID) {
	if !s.Chat().Group() {
		return 0, 0
	}
	rootID = people.RootOf(s, s.Chat().ID)
	return rootID, s.CommunityID(rootID)
}

// Roots returns the one or two roots of a community.
func (s World) Roots(id games.ChatID) []games.ChatID {
	if partner := RootOf(id).Value(s).Partner; partner != 0 {
		return []games.ChatID{id, partner}
	}
	return []games.ChatID{id}
}

// A Member is a player in one root.
type Member struct {
	Player games.PlayerID
	Seen   games.Day
	Hidden bool `cbor:",omitempty"`
	// Asked is when the platform was last asked whether they are still there, and Answered when it last said.
	Asked, Answered time.Time `cbor:",omitzero" json:",omitzero"`
}

// MembersOf returns the prefix of the keys of a root's members.
func MembersOf(id games.ChatID) string { return "community/member/" + games.Ordered(id) + "/" }

// MemberOf returns the record of a player's membership of a root.
func MemberOf(id games.ChatID, p games.PlayerID) games.Record[Member] {
	return games.Record[Member](MembersOf(id) + games.Ordered(p))
}

// Belonging is the roots that a player is a member of, and the open events that they host or have entered.
type Belonging struct {
	Roots  []games.ChatID    `cbor:",omitempty"`
	Events []games.ContestID `cbor:",omitempty"`
	// Past holds those that they were in and that had ended when they came to another, the oldest first.
	Past []games.ContestID `cbor:",omitempty"`
	// Hid holds the roots that they have left while hiding, so that they are hidden if they return.
	Hid []games.ChatID `cbor:",omitempty"`
	// Challenges holds their last tries at shared results.
	Challenges []Challenge `cbor:",omitempty"`
}

// BelongingOf returns the record of what a player belongs to.
func BelongingOf(p games.PlayerID) games.Record[Belonging] {
	return games.Record[Belonging](p.Key("belonging"))
}

// ChangeBelonging changes what a player belongs to, if they still have an account.
func (s World) ChangeBelonging(p games.PlayerID, change func(*Belonging)) {
	if s.Joined(p).IsZero() { // they have deleted their account
		return
	}
	b := BelongingOf(p).Value(s)
	change(&b)
	BelongingOf(p).Put(s, b)
}

// CommunitiesOf returns a player's communities. visible leaves out those whose tables they hide from.
func (s World) CommunitiesOf(p games.PlayerID, visible bool) (ids []games.ChatID) {
	for _, rootID := range BelongingOf(p).Value(s).Roots {
		if id := s.CommunityID(rootID); !slices.Contains(ids, id) && (!visible || !s.Hidden(p, s.Roots(id)...)) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Hidden reports whether a player hides in one of some roots.
func (s World) Hidden(p games.PlayerID, roots ...games.ChatID) bool {
	hid := BelongingOf(p).Value(s).Hid
	return slices.ContainsFunc(roots, func(id games.ChatID) bool {
		return slices.Contains(hid, id) || MemberOf(id, p).Value(s).Hidden
	})
}

// MembersOfRoot returns up to MaxMembers members of one root.
func (s World) MembersOfRoot(id games.ChatID) (all []Member) {
	store.Walk(s, MembersOf(id), func(entry store.Entry) bool {
		m, _ := games.Record[Member](entry.Key).Decode(s, entry.Value)
		all = append(all, m)
		return len(all) < MaxMembers
	})
	return all
}

// Members returns each member of a community once.
func (s World) Members(id games.ChatID) (all []Member) {
	for _, rootID := range s.Roots(id) {
		all = append(all, s.MembersOfRoot(rootID)...)
	}
	slices.SortFunc(all, func(a, b Member) int { return cmp.Compare(a.Player, b.Player) })
	for i := 1; i < len(all); i++ {
		if a, b := &all[i-1], all[i]; a.Player == b.Player {
			a.Seen, a.Hidden = max(a.Seen, b.Seen), a.Hidden || b.Hidden
		}
	}
	return slices.CompactFunc(all, func(a, b Member) bool { return a.Player == b.Player })
}

// Size returns how many Members a community has, without decoding them.
func (s World) Size(id games.ChatID) int {
	players := map[string]bool{}
	for _, rootID := range s.Roots(id) {
		prefix, count := MembersOf(rootID), 0
		store.Walk(s, prefix, func(entry store.Entry) bool {
			players[entry.Key[len(prefix):]] = true
			count++
			return count < MaxMembers
		})
	}
	return len(players)
}

// Join makes somebody a member of a root, or adds to what is known of them there. It returns all their roots.
func (s World) Join(rootID games.ChatID, m Member) (roots []games.ChatID) {
	own := MemberOf(rootID, m.Player).Value(s)
	own.Player, own.Seen, own.Hidden = m.Player, max(own.Seen, m.Seen), m.Hidden || s.Hidden(m.Player, rootID)
	MemberOf(rootID, m.Player).Put(s, own)
	if roots = BelongingOf(m.Player).Value(s).Roots; !slices.Contains(roots, rootID) {
		roots = append(roots, rootID)
		s.ChangeBelonging(m.Player, func(b *Belonging) { b.Roots, b.Hid = roots, menu.Toggled(b.Hid, rootID, false) })
	}
	return roots
}

// Shown returns the members of a community who do not hide from its tables.
func (s World) Shown(id games.ChatID) (players []games.PlayerID) {
	for _, m := range s.Members(id) {
		if !m.Hidden {
			players = append(players, m.Player)
		}
	}
	return players
}

// A Challenge is a player's try at beating a shared result.
type Challenge struct {
	Contest games.ContestID
	Sender  games.PlayerID
	Over    bool `cbor:",omitempty"`
	Score   int  `cbor:",omitempty"`
}

// Challenge returns the player's try at a shared result, or nil.
func (b Belonging) Challenge(id games.ContestID) *Challenge {
	if i := slices.IndexFunc(b.Challenges, func(c Challenge) bool { return c.Contest == id }); i >= 0 {
		return &b.Challenges[i]
	}
	return nil
}

// NearestCommunity returns the chat's community, in private the one that the player joined last, or 0.
func (s World) NearestCommunity() games.ChatID {
	_, id := s.Here()
	if own := s.CommunitiesOf(s.Player(), false); id == 0 && len(own) > 0 {
		return own[len(own)-1]
	}
	return id
}
