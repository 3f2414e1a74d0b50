package chats_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence"
	"gatehouse/games/slash"
)

func linkChats(first, second club) {
	first.people[0].Say("/event")
	first.people[0].Taps("Community", "Get a code")
	second.people[0].Say("/event")
	second.people[0].Tap("Community")
	second.people[0].Answer("Enter a code", code.FindString(first.people[0].Screen().Text))
}

// linkAccounts joins two accounts in their private chats. The host's player stays, unless only the guest has progress.
func linkAccounts(host, guest *bottest.Player, choice string) {
	host, guest = host.In(nil), guest.In(nil)
	for _, p := range []*bottest.Player{host, guest} {
		p.Say("/start")
		p.Visit("account", "link")
	}
	host.Tap("Get a code")
	guest.Answer("Enter a code", code.FindString(host.Screen().Text))
	guest.Tap(choice)
	host.Tap("Link them")
}

func TestAnEventStaysWithItsChatWhenTheOtherUnlinks(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		a, b := newClub(w, bottest.Direct, "Ann", "Al", "Amy"), newClub(w, bottest.Direct, "Bea", "Bob")
		linkChats(a, b)
		give(b.people[0], 100)
		b.start("Race: Darts", "100", "Every week")
		a.people[1].TapOn(a.card(t, "Pot:"), "Play my attempt")
		a.people[0].Say("/event")
		a.people[0].Taps("Community", "Unlink")
		a.people[0].TapOn(a.card(t, "Pot:"), "Host")
		a.people[0].Told("Only the event's host")
		a.people[2].TapOn(a.card(t, "Pot:"), "Play my attempt")
		a.people[2].Told("members of another chat")
		a.people[1].Forge("darts", "finish", 5)
		b.people[1].Say("/event")
		b.people[1].Tap("Race: Darts")
		race(b.people[1], b.people[1].Screen(), 9)
		w.Pass(time.Hour + redrawn)
		b.card(t, "🥇 Bob · 9 · +100 🪙\n🥈 Al · 5")
		w.Pass(week - time.Hour)
		assert.Equal(t, []int{0, 1}, []int{count(a, "Be the first"), count(b, "Be the first")}, "the next week's cards")
	})
}

func TestAnEntryFollowsANewcomerWhoLinksAccounts(t *testing.T) {
	both := bottest.Setup{
		Games: []games.Game{defence.New(""), slash.New()}, Platforms: []games.Platform{bottest.Telegram, bottest.Discord},
	}
	bottest.Run(t, both, func(w *bottest.World) {
		c := newClub(w, bottest.Discord, "Ann", "Boris", "Newbie")
		ann, newbie, old := c.people[0], c.people[2], w.Player(bottest.Telegram, "Nina", "en")
		c.start("Hack & Slash")
		newbie.TapOn(c.card(t, "Race"), "Play my attempt")
		c.start("Cup")
		for _, p := range c.people[1:] {
			p.TapOn(c.card(t, "Cup"), "I'm in")
		}
		linkAccounts(old, newbie, "Link them")
		ann.Tap("Start now")
		ann.Sees("Semi-finals", "Nina")
		old.Say("/event")
		old.Taps("Race", "Go on")
		old.Sees("Room 1 of 5")
	})
}

func TestAWinnersRoleAndTitleFollowTheirAccounts(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram, bottest.Discord), func(w *bottest.World) {
		w.Discord.AddRole("3", "Champion", 1, 0)
		server, group := newClub(w, bottest.Discord, "Ann", "Boris"), newClub(w, bottest.Telegram, "Tom")
		ann, boris, tom := server.people[0], server.people[1], group.people[0]
		ann.Tap("Community")
		ann.Answer("A role for the winner", "Champion")
		linkChats(server, group)
		server.start("Race: Darts")
		race(ann, server.card(t, "Race"), 1)
		race(boris, server.card(t, "Race"), 2)
		w.Pass(time.Hour + redrawn)
		holds := func() bool { return w.Discord.Holds(boris.User, "3") }
		require.True(t, holds())

		score(tom, 1)
		linkAccounts(tom, boris, "Telegram")
		tom.Say("/profile")
		tom.Sees("Race winner")
		assert.True(t, holds(), "after a link in which the other player stays")
		boss := w.Admin(bottest.Telegram, "en")
		boss.Say("/admin ban Tom 1h rude")
		assert.False(t, holds(), "during a ban")
		w.Pass(time.Hour + time.Second)
		assert.True(t, holds(), "after it")

		tom = tom.In(nil)
		tom.Say("/start")
		tom.Forge("account", "unlink")
		assert.False(t, holds(), "the Discord account is a newcomer now")
		other := w.Player(bottest.Discord, "Tommy", "en")
		linkAccounts(tom, other, "Link them")
		assert.True(t, w.Discord.Holds(other.User, "3"), "the winner's new account")
		tom.Forge("account", "erase")
		assert.False(t, w.Discord.Holds(other.User, "3"), "after the deletion")
	})
}

func TestADeletedHostIsAFormerPlayer(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		give(c.people[0], 100)
		c.start("Race: Darts", "100")
		c.people[0].In(nil).Say("/profile")
		c.people[0].In(nil).Forge("account", "erase")
		w.Pass(redrawn)
		c.card(t, "from Former player")
		w.Pass(time.Hour)
		assert.NotContains(t, c.card(t, "Called off").Text, "went back")
	})
}

func TestCardsAndNewsLeaveADeletedChannel(t *testing.T) {
	bottest.Run(t, setup(bottest.Discord), func(w *bottest.World) {
		var channels [3]club
		ann, boris := w.Player(bottest.Discord, "Ann", "en"), w.Player(bottest.Discord, "Boris", "en")
		for i := range channels {
			g := w.Group(bottest.Discord)
			g.Server, g.Admins = "77", []string{ann.User}
			channels[i] = club{g, []*bottest.Player{ann.In(g), boris.In(g)}}
			ann.In(g).Say("/event")
		}
		home, side, last := channels[0], channels[1], channels[2]
		side.start("Race: Darts")
		w.Pass(20 * time.Minute) // until no tap's token can edit the card
		side.Deleted = true
		last.people[1].Say("/event")
		last.people[1].Taps("Race: Darts", "Play my attempt")
		w.Pass(2 * redrawn)
		home.card(t, "🥇 Boris")

		home.Deleted = true
		boris.Say("/darts")
		boris.Forge("darts", "finish", 5)
		w.Pass(2 * redrawn)
		assert.True(t, ann.Heard("I can no longer write to the chat that has the card"))
		last.people[1].Say("/event")
		last.card(t, "News and cards come here")
		last.card(t, "🥇 Boris · 5")
		score(ann, 1)
		score(boris, 2)
		last.card(t, "A new record here")
	})
}

func TestAnOutageOfDaysIsGivenBackWhole(t *testing.T) {
	for _, labels := range [][]string{{"Siege", "Every week"}, {"Race: Darts", "7 d", "Every week"}} {
		t.Run(labels[0], func(t *testing.T) {
			inDirect(t, func(w *bottest.World) {
				c := newClub(w, bottest.Direct, "Ann", "Boris")
				c.start(labels...)
				w.Pass(time.Hour)
				w.Skip(6*day + 12*time.Hour)
				w.Pass(time.Minute)
				assert.Regexp(t, `closes in 6 d 2[23] h`, c.card(t, "The bot was away").Text)
				c.people[0].Say("/event")
				w.Pass(week - time.Hour + 10*time.Minute)
				c.card(t, "The next one starts in 11 h") // at its old hour
			})
		})
	}
}

func TestTimeInWhichAGameIsSwitchedOffIsGivenBack(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c, boss := newClub(w, bottest.Direct, "Ann", "Boris"), w.Admin(bottest.Direct, "en")
		c.start("Race: Darts")
		w.Pass(10 * time.Minute)
		boss.Say("/admin game darts off")
		w.Pass(40 * time.Minute)
		boss.Say("/admin game darts on")
		w.Pass(49 * time.Minute)
		c.card(t, "It closes")
		w.Pass(2 * time.Minute)
		c.card(t, "Called off")
	})
}

func TestAWeeklyEventKeepsItsHourAllYear(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	require.NoError(t, err)
	for name, start := range map[string]time.Time{
		"spring":       time.Date(2026, time.March, 18, 19, 0, 0, 0, berlin),
		"skipped hour": time.Date(2026, time.March, 22, 2, 30, 0, 0, berlin),
		"autumn":       time.Date(2026, time.October, 14, 19, 0, 0, 0, berlin),
	} {
		for _, length := range []string{"1 d", "7 d"} {
			t.Run(name+" "+length, func(t *testing.T) {
				changing := setup()
				changing.Start, changing.Pictures = start, false
				bottest.Run(t, changing, func(w *bottest.World) {
					c := newClub(w, bottest.Direct, "Ann", "Boris")
					c.start("Race: Darts", length, "Every week")
					for weeks := 1; weeks <= 3; weeks++ {
						card := c.card(t, "Be the first")
						race(c.people[0], card, 1)
						race(c.people[1], card, 2)
						wall := time.Date(2026, start.Month(), start.Day()+7*weeks, start.Hour(), start.Minute(), 0, 0, time.UTC)
						due := games.WallTime(wall, berlin)
						w.Pass(due.Sub(w.Now()) - time.Minute)
						require.Zero(t, count(c, "Be the first"), "before %v", due)
						w.Pass(2 * time.Minute)
						require.Equal(t, 1, count(c, "Be the first"), "after %v", due)
					}
				})
			})
		}
	}
}

func TestAWeeklyEventWaitsWhileItsGameIsSwitchedOffInTheChat(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		ann := c.people[0]
		c.start("Race: Darts", "Every week")
		race(ann, c.card(t, "Race"), 1)
		race(c.people[1], c.card(t, "Race"), 2)
		for cards := range 2 {
			ann.Say("/group")
			ann.Tap("Darts")
			w.Pass(week + time.Minute)
			assert.Equal(t, cards, count(c, "Be the first"))
		}
		assert.True(t, ann.In(nil).Heard("does not start again this week. Its game is switched off."))
	})
}

func TestAWeeklySiegeStopsInADeadChat(t *testing.T) {
	for name, plays := range map[string]bool{"nobody plays": false, "a member plays elsewhere": true} {
		t.Run(name, func(t *testing.T) {
			inDirect(t, func(w *bottest.World) {
				c := newClub(w, bottest.Direct, "Ann", "Boris")
				c.start("Siege", "Every week")
				for range 4 {
					if boris := c.people[1].In(nil); plays {
						boris.Say("/darts")
						boris.Tap("Throw")
					}
					w.Pass(week)
				}
				assert.Zero(t, count(c, "It closes"))
				assert.True(t, c.people[0].In(nil).Heard("no longer repeats each week. Too few have played lately."))
			})
		})
	}
}

func TestAPostedResultFollowsItsEventAndSpendsNoTryUnasked(t *testing.T) {
	onBothPlatforms(t, func(w *bottest.World, platform games.Platform) {
		c := newClub(w, platform, "Ann", "Boris")
		ann, boris := c.people[0], c.people[1]
		c.start("Race: Darts")
		race(ann, c.card(t, "Race"), 50)
		shared(ann.In(nil), 50)
		ann.Say("/event")
		ann.Taps("My last result", "Show it here")
		old := c.card(t, "can be tried when its event is over")
		w.Pass(time.Hour + redrawn)
		c.card(t, "Ann 50\nYou get one try")
		boris.TapOn(old, "Play")
		boris.Sees("You get one try")
		boris.TapOn(boris.Screen(), "Beat this")
		boris.Sees("Beat Ann: 50")
	})
}

func TestARaceOfAUsersInstallPassesToTheServerThatAddsTheBot(t *testing.T) {
	bottest.Run(t, setup(bottest.Discord), func(w *bottest.World) {
		c, other := club{Group: w.Group(bottest.Discord)}, w.Group(bottest.Discord)
		c.Guest, c.Server, other.Server = true, "77", "77"
		ann, boris := w.Player(bottest.Discord, "Ann", "en").In(c.Group), w.Player(bottest.Discord, "Boris", "en").In(c.Group)
		c.people, c.Admins = []*bottest.Player{ann, boris}, []string{ann.User}
		score(ann, 3)
		give(ann, 100)
		c.start("Race: Darts", "100")
		race(ann, c.card(t, "Pot:"), 1)

		c.Guest = false
		boris.Say("/event")
		boris.Sees("Race: Darts")
		boris = boris.In(other)
		boris.Say("/event")
		boris.Tap("Race: Darts")
		race(boris, boris.Screen(), 2)
		table(boris)
		boris.Sees("Here", "🥇 Ann · 3")
		w.Pass(time.Hour + redrawn)
		c.card(t, "Boris wins")
		assert.Equal(t, 100, coins(boris))
	})
}
