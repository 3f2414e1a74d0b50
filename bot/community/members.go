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

const rootPrefix = "community/root/"

func rootOf(id games.ChatID) games.Record[root] {
	return games.Record[root](rootPrefix + games.Ordered(id))
}

// changeRoot changes a root, if there is one.
func (s world) changeRoot(id games.ChatID, change func(*root)) {
	if r, found := rootOf(id).Get(s); found {
		change(&r)
		rootOf(id).Put(s, r)
	}
}

// nextRoot returns the root that follows one in the store, for a job that visits all.
func (s world) nextRoot(after games.ChatID) (games.ChatID, bool) {
	next := s.Scan(store.Range{Prefix: rootPrefix, After: string(rootOf(after)), Limit: 1})
	if len(next) == 0 {
		return 0, false
	}
	number, _ := strconv.ParseInt(strings.TrimPrefix(next[0].Key, rootPrefix), 16, 0) // games.Ordered wrote it
	return games.ChatID(number), true
}

// lively reports whether somebody has tapped in a community within so many days.
func (s world) lively(id games.ChatID, days games.Day) bool {
	return communityOf(id).Value(s).Played >= games.DayOf(s.Now())-days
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
	// Asked is when the platform was last asked whether they are still there, and Answered when it last said.
	Asked, Answered time.Time `cbor:",omitzero" json:",omitzero"`
}

func membersOf(id games.ChatID) string { return "community/member/" + games.Ordered(id) + "/" }

func memberOf(id games.ChatID, p games.PlayerID) games.Record[member] {
	return games.Record[member](membersOf(id) + games.Ordered(p))
}

// belonging is the roots that a player is a member of, and the open events that they host or have entered.
type belonging struct {
	Roots  []games.ChatID    `cbor:",omitempty"`
	Events []games.ContestID `cbor:",omitempty"`
	// Hid holds the roots that they have left while hiding, so that they are hidden if they return.
	Hid []games.ChatID `cbor:",omitempty"`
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
		if id := s.communityID(rootID); !slices.Contains(ids, id) && (!visible || !s.hidden(p, s.roots(id)...)) {
			ids = append(ids, id)
		}
	}
	return ids
}

// hidden reports whether a player hides in one of some roots.
func (s world) hidden(p games.PlayerID, roots ...games.ChatID) bool {
	hid := belongingOf(p).Value(s).Hid
	return slices.ContainsFunc(roots, func(id games.ChatID) bool {
		return slices.Contains(hid, id) || memberOf(id, p).Value(s).Hidden
	})
}

func (s world) membersOfRoot(id games.ChatID) (all []member) {
	store.Walk(s, membersOf(id), func(entry store.Entry) bool {
		m, _ := games.Record[member](entry.Key).Decode(s, entry.Value)
		all = append(all, m)
		return len(all) < maxMembers
	})
	return all
}

// members returns each member of a community once.
func (s world) members(id games.ChatID) (all []member) {
	for _, rootID := range s.roots(id) {
		all = append(all, s.membersOfRoot(rootID)...)
	}
	slices.SortFunc(all, func(a, b member) int { return cmp.Compare(a.Player, b.Player) })
	for i := 1; i < len(all); i++ {
		if a, b := &all[i-1], all[i]; a.Player == b.Player {
			a.Seen, a.Hidden = max(a.Seen, b.Seen), a.Hidden || b.Hidden
		}
	}
	return slices.CompactFunc(all, func(a, b member) bool { return a.Player == b.Player })
}

// join makes somebody a member of a root, or adds to what is known of them there. It returns all their roots.
func (s world) join(rootID games.ChatID, m member) (roots []games.ChatID) {
	own := memberOf(rootID, m.Player).Value(s)
	own.Player, own.Seen, own.Hidden = m.Player, max(own.Seen, m.Seen), m.Hidden || s.hidden(m.Player, rootID)
	memberOf(rootID, m.Player).Put(s, own)
	if roots = belongingOf(m.Player).Value(s).Roots; !slices.Contains(roots, rootID) {
		roots = append(roots, rootID)
		s.changeBelonging(m.Player, func(b *belonging) { b.Roots, b.Hid = roots, menu.Toggled(b.Hid, rootID, false) })
	}
	return roots
}

// Visit implements menu.Communities. It writes once a day for a player.
func (m events) Visit(w menu.World) error {
	s, today := m.in(w), games.DayOf(w.Now())
	rootID := s.meetRoot(m)
	if own, known := memberOf(rootID, s.Player()).Get(s); known && own.Seen >= today {
		return nil
	}
	s.countVisit(rootID)
	s.planRoll(rootID, firstRoll)
	id := s.communityID(rootID)
	if c := communityOf(id).Value(s); c.Played < today {
		c.Played = today
		communityOf(id).Put(s, c)
	}
	if roots := s.join(rootID, member{Player: s.Player(), Seen: today}); len(roots) > maxCommunities {
		return s.leave(roots[0], s.Player())
	}
	return nil
}

// meetRoot returns the root of the chat, once it is stored and has a home.
func (s world) meetRoot(m events) games.ChatID {
	group := people.GroupOf(s.Chat().ID).Value(s)
	rootID := cmp.Or(group.Server, s.Chat().ID)
	if group.Server != 0 {
		if old, was := rootOf(s.Chat().ID).Get(s); was {
			s.adopt(s.Chat().ID, old, rootID)
		}
	}
	switch r, found := rootOf(rootID).Get(s); {
	case !r.Welcomed && group.Server != 0 && group.Met == games.DayOf(s.Now()):
		m.Welcome(s.World) // a server does not always say that it has added the bot
	case !found:
		rootOf(rootID).Put(s, root{Home: s.Chat(), Welcomed: true})
	case r.Homeless:
		s.settleHere(rootID, r)
	}
	return rootID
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
		s.changeBelonging(s.Player(), func(b *belonging) { b.Hid = menu.Toggled(b.Hid, rootID, false) })
	}
	for _, e := range s.eventsIn(id) {
		if e.Siege != nil {
			s.redrawSoon(e)
		}
	}
	return nil
}
