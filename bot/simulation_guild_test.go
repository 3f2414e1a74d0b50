package bot_test

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

// A guild is some people of the simulation who raid or go to war together. The first leads it.
type guild struct {
	members []*person
	id      int
	// steps counts their taps, and out is the week in which they last left a raid under way.
	steps    int
	sittings int
	out      games.Week
}

// guildShare is the part of a simulation's taps that its guild makes.
const guildShare = 0.15

// hall is the first argument of a guild's squad and raid.
const hall = 1

var (
	scoutVerbs = []string{"sneak", "deed", "support"}
	// helmVerbs are in the order in which they bring a raid on.
	helmVerbs = []string{"relic", "swap", "answer", "snare", "sweep", "lure", "settle", "order", "goto", "step"}
	mishaps   = []string{"left", "expelled", "banned", "deleted"}
)

func (s *simulation) idOf(p *person) (id games.PlayerID) {
	s.view(func(r store.Reader) { id = people.Account{Platform: p.platform, User: p.ID}.Owner().Value(r) })
	return id
}

// insist delivers a tap until its commit succeeds.
func (s *simulation) insist(tap bot.Tap) (reply bot.Reply) {
	for reply.Failed = true; reply.Failed && !s.Failed(); {
		reply = s.deliver(tap, false)
	}
	return reply
}

func (s *simulation) enter(p *person, command, text string) {
	tap := s.tapOf(p, "")
	tap.Command, tap.Text = command, text
	s.insist(tap)
}

// screenOf returns the last message of a person's private chat with a button of their own.
func (s *simulation) screenOf(p *person) *message {
	for _, m := range slices.Backward(s.rooms[room{p.platform, p.ID}]) {
		owned := func(k bot.Key) bool { b, _ := wire.Parse(k.Data); return b.Owner != games.Nobody }
		if slices.ContainsFunc(slices.Concat(m.rows...), owned) {
			return m
		}
	}
	return &message{}
}

// command presses a button that a screen further on would offer, and answers its question with a text.
func (s *simulation) command(p *person, b wire.Button, text string) {
	b.Owner = s.idOf(p)
	s.view(func(r store.Reader) { b.Stamp = turnOf(r, b.Owner, b.Game) })
	tap := s.pressOf(p, s.screenOf(p), b.String())
	tap.Answered, tap.Text = text != "", text
	s.insist(tap)
}

func portalButton(kind wire.Kind, name string, args ...int) wire.Button {
	return wire.Button{Game: "portal", Kind: kind, Name: name, Args: args}
}

// keysOf returns the buttons of a message that give one of some commands.
func keysOf(m *message, verbs ...string) []bot.Key {
	return slices.DeleteFunc(slices.Concat(m.rows...), func(k bot.Key) bool {
		b, _ := wire.Parse(k.Data)
		return k.Disabled || b.Kind == wire.Go || !slices.Contains(verbs, b.Name)
	})
}

// press presses a person's first button for a command, and reports whether they had one.
func (s *simulation) press(p *person, verb string) bool {
	m := s.screenOf(p)
	keys := keysOf(m, verb)
	return len(keys) > 0 && !s.insist(s.pressOf(p, m, keys[0].Data)).Refused
}

// provide gives coins to an account, and counts a player as having cleared a level.
func (s *simulation) provide(to ledger.Account, p games.PlayerID) {
	s.must(s.store.Update(s.Context(), func(tx store.Tx) error {
		record := games.Record[map[string]any](p.Key("portal/save"))
		if save, found := record.Get(tx); found {
			save["Cleared"] = true
			record.Put(tx, save)
		}
		return ledger.Transfer(tx, s.now, ledger.Mint("portal"), to, ledger.Goods{"coin": 20_000}, games.Text{})
	}))
}

// recruit brings a person into the guild, which the first one founds.
func (s *simulation) recruit(g *guild, p *person) {
	s.enter(p, "portal", "")
	s.command(p, portalButton(wire.Once, "unapply"), "") // any command makes a save
	id := s.idOf(p)
	s.provide(ledger.Of(id), id)
	if p == g.members[0] {
		s.say(p, "", "guild", "")
		for _, key := range keysOf(s.screenOf(p), "found") {
			found, _ := wire.Parse(key.Data)
			s.command(p, found, fmt.Sprint("Raiders ", s.step))
		}
		s.view(func(r store.Reader) { g.id = games.Record[struct{ Guild int }](id.Key("portal/save")).Value(r).Guild })
	} else {
		s.command(p, portalButton(wire.Once, "apply", g.id), "")
	}
	s.command(p, portalButton(wire.Go, "barracks"), "")
	s.press(p, "sponsor")
}

// muster has the leader lead the squad out or take its helm, and the others scout.
func (s *simulation) muster() {
	g := &s.guild
	if g.members == nil {
		for i := range 6 {
			raider := bot.User{ID: strconv.Itoa(9000 + i), Name: "Raider"}
			g.members = append(g.members, &person{User: raider, platform: []games.Platform{"telegram", "discord"}[i%2]})
			s.recruit(g, g.members[i])
		}
	}
	s.followSuccession(g)
	leader := g.members[0]
	s.provide(ledger.Vault("portal/chest/"+games.Ordered(g.id)), games.Nobody)
	s.enter(leader, "guild", "")
	s.command(leader, portalButton(wire.Go, "squad", hall), "")
	if s.press(leader, "depart") {
		s.counts["guild raids"]++
	}
	s.press(leader, "helm")
	for _, p := range g.members[1:] {
		s.enter(p, "guild", "")
		s.press(p, "scout")
	}
}

// followSuccession puts the leader first, since a long outage can bring the guild another.
func (s *simulation) followSuccession(g *guild) {
	type member struct {
		Player games.PlayerID
		Rank   int
	}
	var stored []member
	s.view(func(r store.Reader) {
		stored = games.Record[struct{ Members []member }]("portal/guilds/" + games.Ordered(g.id)).Value(r).Members
	})
	leader, members := slices.MaxFunc(stored, func(a, b member) int { return a.Rank - b.Rank }).Player, g.members
	i := slices.IndexFunc(members, func(p *person) bool { return s.idOf(p) == leader })
	if i < 0 { // one of the crowd has joined and taken over, so they found another guild
		for _, p := range members {
			s.command(p, portalButton(wire.Danger, "quit"), "")
		}
		for _, p := range members {
			s.recruit(g, p)
		}
		return
	}
	members[0], members[i] = members[i], members[0]
}

// partyMove returns a move from a member's screen as it stands, if it has one.
func (s *simulation) partyMove(p *person) (bot.Tap, bool) {
	m := s.screenOf(p)
	keys := keysOf(m, scoutVerbs...)
	for _, verb := range helmVerbs {
		if len(keys) == 0 && (verb != "goto" || s.chance(70)) {
			keys = keysOf(m, verb)
		}
	}
	if len(keys) == 0 {
		return bot.Tap{}, false
	}
	return s.pressOf(p, m, pick(s, keys).Data), true
}

func isOutdated(r bot.Reply) bool {
	return strings.Contains(r.Toast, "out of date") || strings.Contains(r.Toast, "устарела")
}

// raidTogether is one sitting of the guild. In each round all tap before any sees what the others did.
// Halfway, one of them is gone.
func (s *simulation) raidTogether() {
	const rounds = 16
	g, from := &s.guild, s.step
	if g.out != 0 && g.out != games.WeekOf(s.now) {
		s.counts["guild raids met by Sunday"]++
	}
	s.muster()
	gone, mishap := pick(s, g.members[1:]), mishaps[g.sittings%len(mishaps)]
	for round := 0; round < rounds && !s.Failed(); round++ {
		var taps []bot.Tap
		for _, p := range g.members {
			if tap, found := s.partyMove(p); found {
				taps = append(taps, tap)
			}
		}
		if round == rounds/2 {
			s.remove(g, gone, mishap)
			s.counts["raiders "+mishap] += min(1, len(taps))
		}
		s.luck.Shuffle(len(taps), func(i, j int) { taps[i], taps[j] = taps[j], taps[i] })
		for _, tap := range taps {
			b, _ := wire.Parse(tap.Button)
			reply := s.insist(tap)
			if slices.Contains(scoutVerbs, b.Name) && tap.From.ID != gone.ID && isOutdated(reply) {
				s.failf("a scout's tap was outdated by somebody else's: %s", tap.Button)
			} else if slices.Contains(scoutVerbs, b.Name) && !reply.Refused {
				s.counts["scouts' moves"]++
			}
		}
		if s.chance(40) {
			s.pass(time.Second)
			s.work(true)
		}
	}
	g.out = 0
	if _, steers := s.partyMove(g.members[0]); steers {
		g.out = games.WeekOf(s.now)
	}
	s.bringBack(g, gone, mishap)
	g.sittings++
	g.steps += s.step - from
}

func (s *simulation) remove(g *guild, p *person, mishap string) {
	switch mishap {
	case "left":
		s.command(p, portalButton(wire.Danger, "quit"), "")
	case "expelled":
		s.command(g.members[0], portalButton(wire.Danger, "expel", int(s.idOf(p))), "")
		s.enter(g.members[0], "portal", "")
	case "banned":
		s.enter(s.people[0], "admin", fmt.Sprintf("role %s:%s none", p.platform, p.ID)) // Staff cannot be banned.
		s.enter(s.people[0], "admin", fmt.Sprintf("ban %s:%s forever a test", p.platform, p.ID))
	case "deleted":
		s.command(p, wire.Button{Game: "account", Kind: wire.Danger, Name: "erase"}, "")
	}
	id := s.idOf(p)
	s.view(func(r store.Reader) {
		save := games.Record[struct {
			Guild    int
			Excluded bool
		}](id.Key("portal/save")).Value(r)
		if save.Guild != 0 && !save.Excluded {
			s.failf("a member should have been %s", mishap)
		}
	})
}

func (s *simulation) bringBack(g *guild, p *person, mishap string) {
	switch mishap {
	case "banned":
		s.enter(s.people[0], "admin", fmt.Sprintf("unban %s:%s", p.platform, p.ID))
		return
	case "expelled":
		s.command(g.members[0], portalButton(wire.Once, "recode"), "")
	}
	s.recruit(g, p)
}

// checkTried fails a long run in which some members did not meet each mishap, or in which something else never happened.
func (s *simulation) checkTried(members string, wanted ...string) {
	const longRun = 10_000
	for _, mishap := range mishaps {
		wanted = append(wanted, members+" "+mishap)
	}
	for _, name := range wanted {
		if s.step >= longRun && s.counts[name] == 0 {
			s.failf("the run had no %s", name)
		}
	}
}

// The simulation orders simultaneous taps itself. Here the store does, while five goroutines write to one raid.
func TestFiveRaidersAtOnceLoseNoStep(t *testing.T) {
	t.Parallel()
	t.Run("file", func(t *testing.T) { raceInOneRaid(t, onFile(t, "")) })
	t.Run("postgres", func(t *testing.T) { raceInOneRaid(t, onPostgres(t)) })
}

func raceInOneRaid(t *testing.T, open func() store.Store) {
	s := newSimulation(t, open, *simSeed)
	s.start()
	defer func() { s.must(s.store.Close()) }()
	s.muster()
	s.work(true)
	racing, err := engine.New(t.Context(), hosting.Options{
		Store: s.store.Store, Menus: menus.With(s.hosted...), Catalog: s.catalog,
		Adapters: []bot.Adapter{platform{s, "telegram"}, platform{s, "discord"}},
		Log:      slog.New(slog.NewTextHandler(s, nil)), Zone: s.began.Location(),
		Clock: func() time.Time { return s.now }, Seed: rand.Uint64,
	})
	require.NoError(t, err)
	raiders, stepped := s.guild.members[:5], map[games.PlayerID]int{}
	for range 15 {
		taps, replies := make([]bot.Tap, len(raiders)), make([]bot.Reply, len(raiders))
		for i, p := range raiders {
			taps[i], _ = s.partyMove(p)
		}
		var all sync.WaitGroup
		for i, tap := range taps {
			if tap.Button != "" {
				all.Go(func() { replies[i] = racing.Reply(tap) })
			}
		}
		all.Wait()
		for i, reply := range replies {
			b, _ := wire.Parse(taps[i].Button)
			require.False(t, reply.Failed, "%s failed", taps[i].Button)
			require.False(t, isOutdated(reply), "%s was outdated", taps[i].Button)
			if b.Name == "sneak" && !reply.Refused {
				stepped[b.Owner]++
			}
			if reply.Message != nil {
				s.show(taps[i].Platform, reply.Message)
			}
		}
	}
	type work struct {
		Who   games.PlayerID `cbor:"1,keyasint"`
		Steps int            `cbor:"3,keyasint"`
	}
	stored := map[games.PlayerID]int{}
	s.view(func(r store.Reader) {
		raid := games.Record[struct{ Party struct{ Crew []work } }]("portal/guild/" + games.Ordered(s.guild.id) + "/raid/0")
		for _, w := range raid.Value(r).Party.Crew {
			if w.Steps > 0 {
				stored[w.Who] = w.Steps
			}
		}
	})
	assert.Len(t, stepped, len(raiders)-1, "the scouts who stepped")
	assert.Equal(t, stepped, stored, "the steps that were answered, and those that the raid holds")
	s.checkStore()
}
