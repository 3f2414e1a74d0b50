package bot_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/store"
)

// warShare is the part of a simulation's taps that its two warring guilds make.
const warShare = 0.15

const warPrefix = "portal/war/"

// A warfare is two guilds that go to war every week, and all that was ever stored of any guild's wars.
type warfare struct {
	armies          [2]guild
	steps, sittings int
	// enlisted is the last week in which all enlisted again, since whoever misses two wars is no longer.
	enlisted games.Week
	// results holds each war's result as it was first stored, and closes when it was due.
	results map[string]string
	closes  map[string]time.Time
	// paid holds each war with each player whom it has paid.
	paid map[[2]string]bool
}

// A storedWar is what the simulation reads of a war.
type storedWar struct {
	Opens, Closes time.Time
	Counted       bool
	Paid          int
	Winners       []struct{ Side, Seals int }
	Sides         [2]struct{ Guild, Gain int }
	Entries       []struct {
		Score int `cbor:"4,keyasint"`
	}
}

var purseEntry = regexp.MustCompile(`^player/([^/]+)/purse/\d+$`)

// watchWars checks a transaction that has committed: no war's result changes, and no war pays anybody twice.
func (s *simulation) watchWars(written []string) {
	i := slices.IndexFunc(written, func(key string) bool { return strings.HasPrefix(key, warPrefix) })
	if i < 0 {
		return
	}
	f, paying := &s.warfare, written[i]
	s.view(func(r store.Reader) {
		for _, key := range slices.Compact(slices.Sorted(slices.Values(written))) {
			if strings.HasPrefix(key, warPrefix) {
				s.watchResult(key, games.Record[storedWar](key).Value(r))
			}
			if player := purseEntry.FindStringSubmatch(key); player != nil && bytes.Contains(r.Get(key), []byte("portal.war.why.pay")) {
				if f.paid[[2]string{paying, player[1]}] {
					s.failf("%s paid %s a second time", paying, player[1])
				}
				f.paid[[2]string{paying, player[1]}] = true
				s.counts["war payments"]++
			}
		}
	})
}

func (s *simulation) watchResult(key string, w storedWar) {
	f, result := &s.warfare, fmt.Sprint(w.Counted, w.Sides, w.Entries, w.Winners)
	first, ended := f.results[key]
	switch {
	case w.Closes.IsZero(): // an old war is deleted
	case ended && first != result:
		s.failf("%s has a second result: %s after %s", key, result, first)
	case !ended && w.Counted:
		f.results[key] = result
		s.counts["wars ended"]++
	default:
		f.closes[key] = w.Closes
	}
}

// enlist brings somebody into an army's guild, and into its next war.
func (s *simulation) enlist(g *guild, p *person) {
	s.recruit(g, p)
	s.command(p, portalButton(wire.Once, "enlist"), "")
	s.command(p, portalButton(wire.Once, "wars"), "") // only an officer's counts
}

// warOf returns the id of a guild's latest war, and whether storms are due in it now.
func (s *simulation) warOf(g *guild) (id int, open bool) {
	s.view(func(r store.Reader) {
		id = games.Record[struct{ War int }]("portal/army/" + games.Ordered(g.id)).Value(r).War
		w := games.Record[storedWar](warPrefix + games.Ordered(id)).Value(r)
		open = !w.Counted && s.now.After(w.Opens) && s.now.Before(w.Closes)
	})
	return id, open
}

func (s *simulation) raiseArmies() {
	f := &s.warfare
	for side := range f.armies {
		g := &f.armies[side]
		for i := range 2 + side {
			soldier := bot.User{ID: strconv.Itoa(9100 + 10*side + i), Name: "Soldier"}
			g.members = append(g.members, &person{User: soldier, platform: []games.Platform{"telegram", "discord"}[i%2]})
			s.enlist(g, g.members[i])
		}
	}
}

// wageWar is one sitting of an army whose war is open. A member storms, and is gone before the storm's end.
// Somebody else takes over what they have left. Some sittings end with the guild disbanded, or with an outage over Sunday.
func (s *simulation) wageWar() {
	f, from := &s.warfare, s.step
	if f.armies[0].members == nil {
		s.raiseArmies()
	}
	if week := games.WeekOf(s.now); week != f.enlisted {
		f.enlisted = week
		for _, p := range slices.Concat(f.armies[0].members, f.armies[1].members) {
			s.command(p, portalButton(wire.Once, "enlist"), "")
		}
	}
	g := &f.armies[f.sittings%len(f.armies)]
	id, open := s.warOf(g)
	if !open {
		g = &f.armies[(f.sittings+1)%len(f.armies)]
		if id, open = s.warOf(g); !open {
			return
		}
	}
	s.followSuccession(g)
	leader, gone, mishap := g.members[0], pick(s, g.members[1:]), mishaps[f.sittings%len(mishaps)]
	s.storm(gone, id, 15)
	s.remove(g, gone, mishap)
	s.counts["soldiers "+mishap]++
	s.command(leader, portalButton(wire.Go, "war"), "")
	if s.press(leader, "relieve") {
		s.counts["seats taken over"]++
	}
	s.storm(leader, id, 80)
	s.bringBack(g, gone, mishap)
	s.command(gone, portalButton(wire.Once, "enlist"), "")
	switch f.sittings++; f.sittings {
	case 5:
		s.command(leader, portalButton(wire.Danger, "disband"), "")
		s.view(func(r store.Reader) {
			if r.Get("portal/guilds/"+games.Ordered(g.id)) == nil {
				s.counts["guilds disbanded in war"]++
			}
		})
		for _, p := range g.members {
			s.enlist(g, p)
		}
	case 7:
		s.must(s.store.Close())
		s.pass((games.WeekOf(s.now) + 1).Start(s.now.Location()).Add(30 * time.Hour).Sub(s.now))
		s.start()
		s.counts["wars met by an outage over Sunday"]++
	}
	f.steps += s.step - from
}

// storm has somebody use a storm on the first or the second fort, and make at most so many moves.
func (s *simulation) storm(p *person, war, moves int) {
	s.command(p, portalButton(wire.Once, "assault", war, 0, s.luck.IntN(2)), "")
	for range moves {
		tap, found := s.partyMove(p)
		if !found {
			return
		}
		advised := func(k bot.Key) bool { return k.Primary }
		if keys := keysOf(s.screenOf(p), helmVerbs...); slices.ContainsFunc(keys, advised) && s.chance(90) {
			tap.Button = keys[slices.IndexFunc(keys, advised)].Data
		}
		if !s.insist(tap).Refused {
			s.counts["moves in storms"]++
		}
	}
}

// checkWars proves at the end that every war which is due has its result and has paid, and that a long run tried them hard.
func (s *simulation) checkWars() {
	s.view(func(r store.Reader) {
		for key, closes := range s.warfare.closes {
			_, ended := s.warfare.results[key]
			if w := games.Record[storedWar](key).Value(r); closes.Before(s.now) && (!ended || w.Paid < len(w.Winners)) {
				s.failf("%s has no result, or has not paid", key)
			}
		}
	})
	s.checkTried("soldiers", "wars ended", "war payments", "moves in storms", "seats taken over", "guilds disbanded in war",
		"wars met by an outage over Sunday")
}
