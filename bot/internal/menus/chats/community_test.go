package chats_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
)

func score(p *bottest.Player, n int) {
	p.Say("/darts")
	p.Forge("darts", "week", n)
}

func count(c club, text string) int {
	return len(slices.DeleteFunc(c.Messages(), func(m bottest.Message) bool { return !m.Has(text) }))
}

func TestATableHasScopesAndPeriodsAndOpensProfiles(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo", "Dan", "Eve", "Fay", "Gus")
		ann, boris := c.people[0], c.people[1]
		score(w.Player(bottest.Direct, "Zed", "en"), 900)
		for i, p := range c.people {
			score(p, 10*(i+1))
		}
		ann.Say("/top")
		ann.Tap("Darts")
		ann.Sees("Darts · Here", "🥇 Gus · 70", "⋯\n7. Ann · 10 👈")
		ann.Lacks("Zed", "Guild")
		ann.FitsPhone()
		ann.Tap("Everyone")
		ann.Sees("🥇 Zed · 900", "8. Ann")
		ann.Tap("👤 1")
		ann.Sees("👤 Zed")
		ann.Lacks("Name")

		boris.Say("/event")
		boris.Taps("Community", "Hide me")
		ann.Say("/top")
		ann.Taps("Darts", "Season")
		ann.Sees("6. Ann · 10")
		w.Pass(week) // a new season begins
		score(ann, 5)
		w.Pass(week)
		score(ann, 4)
		ann.Say("/top")
		ann.Tap("Darts")
		ann.Sees("🥇 Ann · 4")
		ann.Tap("Season")
		ann.Sees("🥇 Ann · 9")
		ann.Tap("All time")
		ann.Sees("6. Ann · 10")
	})
}

func TestABannedPlayerLeavesTheTablesAndReturns(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		admin, ann, boris := w.Admin(bottest.Direct, "en"), w.Player(bottest.Direct,
			"Ann", "en"), w.Player(bottest.Direct, "Boris", "en")
		score(ann, 5)
		score(boris, 9)
		admin.Say("/admin ban Boris forever cheating")
		ann.Visit("event", "top")
		ann.Lacks("Boris")
		admin.Say("/admin unban Boris")
		ann.Visit("event", "top")
		ann.Sees("🥇 Boris · 9")
	})
}

func TestNewsIsCappedAndStopsInAnIdleChat(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		ann, boris := c.people[0].In(nil), c.people[1].In(nil)
		score(ann, 10)
		score(ann, 11)
		assert.Empty(t, c.Messages(), "beating oneself is no news")
		boris.Say("/darts")
		boris.Forge("darts", "hit", 20)
		ann.Forge("darts", "hit", 20)
		assert.Equal(t, 1, count(c, "is the first to hit 20"))
		for n := range 4 {
			score([]*bottest.Player{boris, ann}[n%2], 20+n)
		}
		assert.Len(t, c.Messages(), 3)
		c.card(t, "A new record here in Darts! Boris has 20, and beats Ann's 11")
		w.Pass(6 * day)
		digest := c.card(t, "Our week")
		assert.Contains(t, digest.Text, "🥇 Ann · 5 points\n🥈 Boris · 3 points")
		assert.NotNil(t, digest.Picture)
		w.Pass(3 * day)
		score(boris, 500)
		w.Pass(week)
		assert.Len(t, c.Messages(), 4)
	})
}

func TestAServersSettingsHoldInEachChannelWithoutItsOwn(t *testing.T) {
	bottest.Run(t, setup(bottest.Discord), func(w *bottest.World) {
		ann := w.Player(bottest.Discord, "Ann", "en")
		var channels []*bottest.Player
		for range 3 {
			g := w.Group(bottest.Discord)
			g.Server, g.Admins = "77", []string{ann.User}
			channels = append(channels, ann.In(g))
		}
		channels[2].Say("/group")
		channels[2].Tap("Only here")
		channels[0].Say("/group")
		channels[0].Tap("Darts")
		channels[1].Say("/darts")
		channels[1].Told("switched Darts off")
		channels[2].Say("/darts")
		channels[2].Sees("Throw")
	})
}

func TestAWinnerGetsAHarmlessRoleUntilTheNextEvent(t *testing.T) {
	bottest.Run(t, setup(bottest.Discord), func(w *bottest.World) {
		const banMembers = 4
		w.Discord.AddRole("1", "Mods", 1, banMembers)
		w.Discord.AddRole("2", "High", 9, 0)
		w.Discord.AddRole("3", "Champion", 1, 0)
		c := newClub(w, bottest.Discord, "Ann", "Boris")
		ann, boris := c.people[0], c.people[1]
		ann.Tap("Community")
		refusals := map[string]string{"Mods": "moderator's permissions", "High": "must stand above", "Nobody": "no single role"}
		for name, refusal := range refusals {
			ann.Answer("A role for the winner", name)
			ann.Told(refusal)
		}
		ann.Answer("A role for the winner", "champion")
		ann.Sees("gets the role Champion")
		for _, pair := range [][2]*bottest.Player{{ann, boris}, {boris, ann}} {
			ann.Say("/event")
			ann.Taps("Start an event", "Race: Darts", "▶️ Start")
			card := c.card(t, "Play my attempt")
			race(pair[0], card, 2)
			race(pair[1], card, 1)
			w.Pass(time.Hour + redrawn)
			assert.True(t, w.Discord.Holds(pair[0].User, "3"))
			assert.False(t, w.Discord.Holds(pair[1].User, "3"))
		}
		ann.Say("/profile")
		ann.Lacks("Race winner")
	})
}
