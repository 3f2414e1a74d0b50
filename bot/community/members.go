package community

import (
	"cmp"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// maxCommunities is how many one player is a member of; they leave the one that they joined first.
	maxCommunities = 25
	// maxMembers is how many members of a group or server its tables look at.
	maxMembers = 10_000
)

// A root is a group, or a server with all its channels.
type root struct {
	// Home is the chat for its news, and for the cards of events that begin on the other side of a link.
	Home     games.Chat
	Welcomed bool `cbor:",omitempty"`
	// Partner is the root that it is linked with. Of the two, the one that is Second uses the other's community.
	Partner games.ChatID `cbor:",omitempty"`
	Second  bool         `cbor:",omitempty"`
	// Role is given to the winner of each event, and Holder has it.
	Role   menu.Role      `cbor:",omitzero"`
	Holder games.PlayerID `cbor:",omitempty"`
}

const rootPrefix = "community/root/"

func rootOf(id games.ChatID) games.Record[root] {
	return games.Record[root](rootPrefix + games.Ordered(id))
}

// A community is one root, or two that are linked.
type community struct {
	// OpenHosting lets anybody start an event.
	OpenHosting bool              `cbor:",omitempty"`
	Events      []games.ContestID `cbor:",omitempty"`
	// Records holds each game's best week, and Firsts what has been news.
	Records map[string]best `cbor:",omitempty"`
	Firsts  []string        `cbor:",omitempty"`
	// Played is the last day on which somebody played there. News counts the unasked messages of NewsDay.
	Played, NewsDay games.Day
	News            int
}

type best struct {
	Player games.PlayerID
	Score  int
}

func communityOf(id games.ChatID) games.Record[community] {
	return games.Record[community]("community/shared/" + games.Ordered(id))
}

// communityID returns the id under which a root's community is stored.
func (s world) communityID(id games.ChatID) games.ChatID {
	if r := rootOf(id).Value(s); r.Second {
		return r.Partner
	}
	return id
}

// here returns the root of the chat, and its community. Both are 0 in private.
func (s world) here() (rootID, communityID games.ChatID) {
	if !s.Chat().Group() {
		return 0, 0
	}
	rootID = people.RootOf(s, s.Chat().ID)
	return rootID, s.communityID(rootID)
}

// roots returns the one or two roots of a community.
func (s world) roots(id games.ChatID) []games.ChatID {
	if partner := rootOf(id).Value(s).Partner; partner != 0 {
		return []games.ChatID{id, partner}
	}
	return []games.ChatID{id}
}

type member struct {
	Player games.PlayerID
	Seen   games.Day
	Hidden bool `cbor:",omitempty"`
}

func membersOf(id games.ChatID) string { return "community/member/" + games.Ordered(id) + "/" }

func memberOf(id games.ChatID, p games.PlayerID) games.Record[member] {
	return games.Record[member](membersOf(id) + games.Ordered(p))
}

// belonging is the roots that a player is a member of, and the open events that they host or have entered.
type belonging struct {
	Roots  []games.ChatID    `cbor:",omitempty"`
	Events []games.ContestID `cbor:",omitempty"`
	// Challenges holds their last tries at shared results.
	Challenges []challenge `cbor:",omitempty"`
}

func belongingOf(p games.PlayerID) games.Record[belonging] {
	return games.Record[belonging](p.Key("belonging"))
}

func (s world) changeBelonging(p games.PlayerID, change func(*belonging)) {
	if s.Joined(p).IsZero() { // they have deleted their account
		return
	}
	b := belongingOf(p).Value(s)
	change(&b)
	belongingOf(p).Put(s, b)
}

// communitiesOf returns a player's communities. visible leaves out those whose tables they hide from.
func (s world) communitiesOf(p games.PlayerID, visible bool) (ids []games.ChatID) {
	for _, rootID := range belongingOf(p).Value(s).Roots {
		if id := s.communityID(rootID); !slices.Contains(ids, id) && (!visible || !s.hidden(id, p)) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (s world) hidden(id games.ChatID, p games.PlayerID) bool {
	return slices.ContainsFunc(s.roots(id), func(rootID games.ChatID) bool { return memberOf(rootID, p).Value(s).Hidden })
}

// members returns each member of a community once.
func (s world) members(id games.ChatID) (all []member) {
	for _, rootID := range s.roots(id) {
		taken := 0
		store.Walk(s, membersOf(rootID), func(entry store.Entry) bool {
			m, _ := games.Record[member](entry.Key).Decode(s, entry.Value)
			all = append(all, m)
			taken++
			return taken < maxMembers
		})
	}
	slices.SortFunc(all, func(a, b member) int { return cmp.Compare(a.Player, b.Player) })
	for i := 1; i < len(all); i++ {
		if a, b := &all[i-1], all[i]; a.Player == b.Player {
			a.Seen, a.Hidden = max(a.Seen, b.Seen), a.Hidden || b.Hidden
		}
	}
	return slices.CompactFunc(all, func(a, b member) bool { return a.Player == b.Player })
}

// Visit implements menu.Communities. It writes once a day for a player.
func (m events) Visit(w menu.World) {
	s, today := m.in(w), games.DayOf(w.Now())
	rootID, id := s.here()
	own, known := memberOf(rootID, s.Player()).Get(s)
	if known && own.Seen >= today {
		return
	}
	own.Player, own.Seen = s.Player(), today
	memberOf(rootID, s.Player()).Put(s, own)
	s.countVisit(rootID)
	if !known {
		s.changeBelonging(s.Player(), func(b *belonging) {
			b.Roots = append(b.Roots, rootID)
			if len(b.Roots) > maxCommunities {
				memberOf(b.Roots[0], s.Player()).Delete(s)
				b.Roots = b.Roots[1:]
			}
		})
	}
	if c := communityOf(id).Value(s); c.Played < today {
		c.Played = today
		communityOf(id).Put(s, c)
	}
	r, found := rootOf(rootID).Get(s)
	switch {
	case !r.Welcomed && rootID != s.Chat().ID && people.GroupOf(s.Chat().ID).Value(s).Met == today:
		m.Welcome(w) // a server does not always say that it has added the bot
	case !found:
		rootOf(rootID).Put(s, root{Home: s.Chat(), Welcomed: true})
	}
}

// Welcome implements menu.Communities.
func (m events) Welcome(w menu.World) {
	rootID, _ := m.in(w).here()
	if r := rootOf(rootID).Value(w); !r.Welcomed {
		r.Home, r.Welcomed = w.Chat(), true
		rootOf(rootID).Put(w, r)
		w.Post(w.Chat(), games.At("welcome"))
	}
}

func (s world) welcomeScreen() (screen games.Screen) {
	screen.Title = games.T("event.welcome.title")
	screen.Say(games.T("event.welcome.text"))
	screen.Row(games.Go(games.T("bot.play"), games.Home()).Primary(), games.Do(games.T("event.button.new"), beginSetup, int(forCommunity)))
	return screen
}

func (s world) setHidden(hidden bool) error {
	_, id := s.here()
	if id == 0 {
		return games.ErrOutdated
	}
	for _, rootID := range s.roots(id) {
		if own, found := memberOf(rootID, s.Player()).Get(s); found {
			own.Hidden = hidden
			memberOf(rootID, s.Player()).Put(s, own)
		}
	}
	return nil
}
