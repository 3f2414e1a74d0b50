package chats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/store"
)

// visitsOn is the prefix of a day's counters of the members who played in each root.
func visitsOn(day games.Day) string { return menu.Counter(day, "+visits/") }

func (s world) countVisit(rootID games.ChatID) {
	s.Add(visitsOn(games.DayOf(s.Now()))+strconv.Itoa(int(rootID)), 1)
}

// Busiest implements menu.Communities.
func (m chats) Busiest(w menu.World, days int) (all []menu.Community) {
	s, today := m.in(w), games.DayOf(w.Now())
	byRoot := map[games.ChatID]int{}
	for day := today - games.Day(days) + 1; day <= today; day++ {
		store.WalkCounters(w, visitsOn(day), func(c store.Counter) bool {
			id, _ := strconv.Atoi(strings.TrimPrefix(c.Key, visitsOn(day))) // countVisit wrote it
			byRoot[games.ChatID(id)] += int(c.Total)
			return true
		})
	}
	visits := map[games.ChatID]int{}
	for rootID, n := range byRoot {
		visits[s.CommunityID(people.RootOf(s, rootID))] += n
	}
	for id, n := range visits {
		all = append(all, menu.Community{ID: id, Visits: n})
	}
	slices.SortFunc(all, func(a, b menu.Community) int { return cmp.Or(cmp.Compare(b.Visits, a.Visits), cmp.Compare(a.ID, b.ID)) })
	return all
}

// Describe implements menu.Communities.
func (m chats) Describe(w menu.World, id games.ChatID) (members int, chats []games.Chat) {
	s := m.in(w)
	id = s.CommunityID(id)
	for _, rootID := range s.Roots(id) {
		if r, found := community.RootOf(rootID).Get(s); found {
			chats = append(chats, games.Chat{Platform: r.Home.Platform, ID: rootID})
		}
	}
	return s.Size(id), chats
}

// Members implements menu.Communities.
func (m chats) Members(w menu.World, id games.ChatID, after games.PlayerID, limit int) (players []games.PlayerID) {
	s := m.in(w)
	for _, rootID := range s.Roots(s.CommunityID(id)) {
		page := store.Range{Prefix: community.MembersOf(rootID), After: string(community.MemberOf(rootID, after)), Limit: limit}
		for _, member := range games.Scan[community.Member](s, page) {
			players = append(players, member.Value.Player)
		}
	}
	slices.Sort(players)
	players = slices.Compact(players)
	return players[:min(len(players), limit)]
}

// Belongs implements menu.Communities.
func (m chats) Belongs(w menu.World, ids []games.ChatID) bool {
	s := m.in(w)
	return slices.ContainsFunc(ids, func(id games.ChatID) bool { return s.IsMember(s.Player(), s.Roots(people.RootOf(s, id))...) })
}
