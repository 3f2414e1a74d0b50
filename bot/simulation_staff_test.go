package bot_test

import (
	"slices"
	"strconv"
	"strings"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

var (
	// staffOrders go to anybody, so most are refused. %s is a player, and %d an entry of the audit log.
	staffOrders = []string{
		"role %s moderator", "role %s moderator", "role %s host",
		"role %s none", "warn %s 1d why", "mute %s 2d why", "unrank %s 3d why",
		"notrade %s 1d why", "lift %s unrank", "strike %s slash",
		"strike %s outvaders last", "strike %s portal", "grant %s 70 coin", "take %s 9 coin",
		"stars %s 5", "rename %s Plain", "find %s", "gift all 300 coin",
		"preset sprint", "preset relaxed", "set rivals off", "set rivals on",
		"boost pearls 100 2d", "forbid ann", "say en home.again Hello", "name Simland", "audit", "undo", "undo", "undo %d", "undo %d",
	}
	// moderatorsMay is the test's own list of what a moderator may have in the audit log.
	moderatorsMay = strings.Fields("warn mute unrank notrade ban unban lift strike unstrike rename reply dq guild undo")
	// ownersKeys start the keys that only an owner's tap may write.
	ownersKeys = strings.Fields("setting/ world/switches world/spells world/words world/filter world/helpers world/admins " +
		"ledger/mint/admin/ admin/gift")
)

// staffSize is how many of the people give orders, and are given roles.
const staffSize = 5

// tryStaff has somebody give an order, and then tap what it shows, or a button that the owner was shown.
func (s *simulation) tryStaff() {
	p := s.people[max(0, s.luck.IntN(staffSize+2)-2)]
	order, about := pick(s, staffOrders), s.people[s.luck.IntN(len(s.people))]
	if strings.HasPrefix(order, "role") {
		about = s.people[1+s.luck.IntN(staffSize-1)]
	}
	var entries int
	s.view(func(r store.Reader) { entries = menu.AuditCount.Value(r) })
	order = strings.NewReplacer("%s", string(about.platform)+":"+about.ID, "%d", strconv.Itoa(entries-s.luck.IntN(6))).Replace(order)
	s.say(p, "", "admin", order)
	s.say(p, "", "admin", "confirm")
	for _, m := range s.rooms[room{"telegram", "0"}] {
		keys := slices.Concat(m.rows...)
		if len(keys) == 0 || !s.chance(20) {
			continue
		}
		// Without an owner and a stamp, the engine lets anybody's tap through.
		if b, _ := wire.Parse(pick(s, keys).Data); b.Game == menu.AdminMenu && p != s.people[0] {
			b.Owner, b.Stamp = games.Nobody, 0
			s.counts["borrowed staff buttons"]++
			s.deliver(s.pressOf(p, &message{}, b.String()), false)
		}
	}
}

// watchStaff returns the check of a tap against the role that its account has before it.
func (s *simulation) watchStaff(tap bot.Tap) func(bot.Reply) {
	var role people.Role
	var entries int
	s.view(func(r store.Reader) { role, entries = s.engine.Host.RoleOf(r, tap.Account()), menu.AuditCount.Value(r) })
	return func(reply bot.Reply) {
		owned := func(key string) bool {
			return slices.ContainsFunc(ownersKeys, func(start string) bool { return strings.HasPrefix(key, start) })
		}
		if i := slices.IndexFunc(s.store.written, owned); i >= 0 && role != people.Owner {
			s.failf("somebody beyond their role (%q) wrote %s", role, s.store.written[i])
		}
		if m := reply.Message; m != nil && m.File != nil && role != people.Owner && strings.HasPrefix(tap.Button, menu.AdminMenu) {
			s.failf("somebody beyond their role (%q) got an export", role)
		}
		s.view(func(r store.Reader) {
			for n := entries; n < menu.AuditCount.Value(r); n++ {
				s.checkEntry(r, menu.AuditEntryAt(n).Value(r), role)
			}
		})
	}
}

func (s *simulation) checkEntry(r store.Reader, e menu.AuditEntry, role people.Role) {
	s.counts["orders of a "+string(role)]++
	againstStaff := slices.ContainsFunc(people.Of(e.Target).Value(r).Contacts, func(c people.Contact) bool {
		return s.engine.Host.RoleOf(r, c.Account) != people.NoRole
	})
	moderates := role == people.Moderator && slices.Contains(moderatorsMay, string(e.Verb)) && !againstStaff
	if hosts := role == people.Host && e.Verb == ""; role != people.Owner && !moderates && !hosts {
		s.failf("somebody beyond their role (%q) did %q", role, e.Verb)
	}
	if e.Verb == "undo" {
		s.counts["undos"]++
		s.must(ledger.Check(r))
	}
}
