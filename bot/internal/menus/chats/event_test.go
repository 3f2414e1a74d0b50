package chats_test

import (
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
)

var code = regexp.MustCompile(`[0-9A-Z]{4}-[0-9A-Z]{4}`)

func TestARaceRunsThreeTapsAfterTheBotIsAdded(t *testing.T) {
	for _, platform := range []games.Platform{bottest.Telegram, bottest.Discord} {
		t.Run(string(platform), func(t *testing.T) {
			bottest.Run(t, setup(platform), func(w *bottest.World) {
				c := club{Group: w.Group(platform)}
				ann, boris := w.Player(platform, "Ann", "en").In(c.Group), w.Player(platform, "<b>Boris", "en").In(c.Group)
				c.Admins = []string{ann.User}
				for range 2 {
					if platform == bottest.Telegram {
						w.Telegram.AddBot(ann.Line(""))
					} else {
						w.Discord.AddBot(&c.Group.Group, "en-GB", time.Now())
					}
					w.Pass(time.Second)
				}
				require.Len(t, c.Messages(), 1, "one welcome")
				welcome := c.card(t, "Gatehouse is open")
				assert.NotNil(t, welcome.Picture)
				boris.TapOn(welcome, "Start an event")
				boris.Told("Only this chat's admins")

				ann.TapOn(welcome, "Start an event")
				ann.Taps("Race: Darts", "Start")
				boris.TapOn(c.card(t, "Be the first"), "Play my attempt")
				boris.Sees("Race: Darts", "Throw")
				course := regexp.MustCompile(`# \d+`).FindString(boris.Screen().Text)
				boris.Forge("darts", "finish", 40)
				boris.Sees("You have had your one attempt")
				ann.TapOn(c.card(t, "Race: Darts"), "Play my attempt")
				ann.Sees(course)
				ann.Forge("darts", "finish", 30)
				w.Pass(redrawn)
				c.card(t, "🥇 <b>Boris · 40\n🥈 Ann · 30")
				w.Pass(time.Hour)
				c.card(t, "<b>Boris wins!")
				assert.Len(t, c.Messages(), 2, "the card was edited in place")
				boris.Say("/profile")
				boris.Sees("👑 Race winner", "Events won: 1")
			})
		})
	}
}

func TestAPotIsPaidOnceToTheCoin(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo", "Dan", "Eve")
		ann := c.people[0]
		ann.Taps("Start an event", "Race: Darts")
		ann.Lacks("🪙")
		ann.Forge("event", "start", 0, 0, 0, 2)
		ann.Told("1000")
		give(ann, 100)
		ann.Taps("Back", "Race: Darts")
		ann.Sees("You have 100 🪙", "(1000 🪙)")
		give(ann, 19_900)
		ann.Tap("100")
		ann.Taps("10,000", "▶️ Start")
		ann.Told("3000") // a young account's limit
		ann.Taps("1000", "▶️ Start")
		assert.Equal(t, 19_000, coins(ann))
		for i, p := range c.people[1:] {
			race(p, c.card(t, "Pot:"), 10*(i+1))
		}
		w.Pass(30 * time.Minute)
		w.Restart()
		w.Pass(day)
		w.Restart()
		var held []int
		for _, p := range c.people {
			held = append(held, coins(p))
		}
		assert.Equal(t, []int{19_000, 0, 100, 300, 600}, held)

		boss := w.Admin(bottest.Direct, "en")
		boss.Say("/admin flows")
		boss.Sees("600 from 1 account, most from Ann\nDan")
	})
}

func TestTooFewPlayersCallItOffAndThePotGoesBack(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		ann := c.people[0]
		give(ann, 100)
		ann.Taps("Start an event", "Race: Darts", "100", "▶️ Start")
		race(c.people[1], c.card(t, "Pot:"), 5)
		w.Pass(time.Hour + redrawn)
		c.card(t, "Called off: it takes 2 players")
		assert.Equal(t, 100, coins(ann))
		assert.True(t, c.people[1].In(nil).Heard("Called off"))
	})
}

func TestOnlyThoseWhoMayRunAnEventChangeItAndTheCardShowsIt(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo")
		ann, boris, cleo := c.people[0], c.people[1], c.people[2]
		ann.Taps("Start an event", "Race: Darts", "▶️ Start")
		race(boris, c.card(t, "Race"), 99)
		boris.TapOn(c.card(t, "Race"), "Host")
		boris.Told("Only the event's host")
		ann.Taps("Extend", "Remove a player", "Boris")
		w.Pass(redrawn)
		c.card(t, "Ann extended it by 1 h.\n🎙 Ann removed Boris.")
		c.card(t, "No result yet")
		boris.TapOn(c.card(t, "Race"), "Play my attempt")
		boris.Told("has removed you")

		stranger := w.Player(bottest.Direct, "Zed", "en")
		stranger.TapOn(c.card(t, "Race"), "Play my attempt")
		stranger.Told("members of another chat")

		c.Admins = []string{cleo.User}
		ann.Taps("Call it off", "Yes, call it off")
		ann.Told("Only the event's host")
		cleo.TapOn(c.card(t, "Race"), "Host")
		cleo.Taps("Call it off", "Yes, call it off")
		w.Pass(redrawn)
		c.card(t, "Called off by Cleo")
	})
}

func TestTheLimitsOfEventsAreNamed(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		ann, boris := c.people[0], c.people[1]
		ann.Taps("Community", "Anybody can host")
		start := func(p *bottest.Player) {
			p.Say("/event")
			p.Taps("Start an event", "Race: Darts", "▶️ Start")
		}
		for range 4 {
			start(ann)
		}
		ann.Told("You host 3 events")
		for range 3 {
			start(boris)
		}
		boris.Told("This chat has 5 events")
	})
}

func TestFriendsJoinByCodeOrLinkFromEitherPlatformEveryWeek(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram, bottest.Discord), func(w *bottest.World) {
		ann, boris, cleo := w.Player(bottest.Telegram, "Ann", "en"), w.Player(bottest.Discord,
			"Boris", "en"), w.Player(bottest.Telegram, "Cleo", "en")
		ann.Say("/event")
		ann.Taps("Start for friends", "Race: Darts", "Every week", "▶️ Start")
		ann.Sees("again each week")
		card := ann.Screen()
		boris.Say("/event")
		boris.Answer("Enter a code", "0000-0000")
		boris.Told("No event has that code")
		boris.Answer("Enter a code", " "+code.FindString(card.Text))
		race(boris, boris.Screen(), 12)
		cleo.Follow(regexp.MustCompile(`https://\S+`).FindString(card.Text))
		race(cleo, cleo.Screen(), 11)
		w.Pass(time.Hour)
		assert.True(t, boris.Heard("you took place 1"))
		assert.True(t, ann.Heard("is over"))
		w.Skip(week - time.Hour)
		w.Pass(time.Minute)
		assert.True(t, cleo.Heard("Ann has started 🏁 Race: Darts"))
		for range 3 { // it stops after two that nobody came to
			w.Skip(week)
			w.Pass(2 * time.Hour)
			ann.Say("/start")
		}
		ann.Say("/event")
		ann.Sees("Nothing is on")
	})
}

func TestAnOutagePutsADeadlineBack(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		c.people[0].Taps("Start an event", "Race: Darts", "▶️ Start")
		race(c.people[0], c.card(t, "Race"), 5)
		w.Skip(3 * time.Hour)
		w.Pass(redrawn)
		race(c.people[1], c.card(t, "The bot was away"), 6)
		w.Pass(59 * time.Minute)
		c.card(t, "It closes")
		w.Pass(time.Minute)
		c.card(t, "Boris wins")
	})
}

func TestASiegeTakesPlayUpToADailyCapThatADeletedAccountKeeps(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo")
		ann, boris := c.people[0], c.people[1]
		ann.Taps("Start an event", "Siege", "▶️ Start")
		hit := func(p *bottest.Player) {
			p.Say("/darts")
			for range 5 {
				p.Tap("Throw")
			}
		}
		hit(boris)
		w.Pass(redrawn)
		c.card(t, "🥇 Boris · 100")
		boris.In(nil).Say("/profile")
		boris.In(nil).Forge("account", "erase")
		hit(boris)
		w.Pass(redrawn)
		c.card(t, "No result yet")
		for range 3 {
			w.Pass(day)
			for _, p := range c.people {
				hit(p)
				w.Pass(time.Second)
			}
		}
		w.Pass(redrawn)
		c.card(t, "The Colossus has fallen! Cleo dealt the most damage.\n🥇 Cleo · 80")
	})
}

func TestALostSiegeShowsHowNearItCame(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo")
		ann := c.people[0]
		ann.Taps("Start an event", "Siege", "▶️ Start")
		ann.Say("/darts")
		ann.Tap("Throw")
		w.Pass(redrawn)
		health := regexp.MustCompile(`[▰▱]+ \d+/\d+`).FindString(c.card(t, "🥇 Ann").Text)
		require.NotEmpty(t, health)
		w.Pass(7 * day)
		c.card(t, "The Colossus still stands, and the siege is over.\nIts health at the end: "+health)
	})
}

func TestAnAdminHoldsAnEventForEveryoneAndItIsAudited(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		admin, ann := w.Admin(bottest.Direct, "en"), w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/event")
		ann.Lacks("For everyone")
		ann.Forge("event", "start", 3)
		ann.Sees("Nothing is on")
		admin.Say("/event")
		admin.Taps("For everyone", "Race: Darts", "▶️ Start")
		ann.Say("/event")
		ann.Taps("Race: Darts", "Play my attempt")
		ann.Sees("Throw")
		admin.Say("/admin audit")
		admin.Sees("Started 🏁 Race: Darts for everyone")
	})
}

func TestJoiningASiegeCountsEvenIfItsGameIsSwitchedOff(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		ann, boss := w.Player(bottest.Direct, "Ann", "en"), w.Admin(bottest.Direct, "en")
		ann.Say("/event")
		ann.Taps("Start for friends", "Siege", "▶️ Start")
		boss.Say("/admin game darts off")
		boss.Say("/admin game portal off")
		ann.Tap("Join the fight")
		ann.Told("switched off")
		ann.Sees("Siege of the Colossus", "Your sparks today")
	})
}

func TestAnAttemptThatHasNotScoredYetCounts(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		c.people[0].Taps("Start an event", "Race: Darts", "▶️ Start", "Play my attempt")
		race(c.people[1], c.card(t, "Race"), 5)
		w.Pass(time.Hour + redrawn)
		c.card(t, "Boris wins!\n🥇 Boris · 5")
	})
}

func TestTheHostClosesARaceOnceAllWhoBeganHaveFinished(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo")
		ann, boris, cleo := c.people[0], c.people[1], c.people[2]
		ann.Taps("Start an event", "Race: Darts", "▶️ Start")
		race(boris, c.card(t, "Race"), 5)
		ann.Taps("Finish now", "Finish now")
		ann.Told("once 2 have played")
		cleo.TapOn(c.card(t, "Race"), "Play my attempt")
		ann.Taps("Finish now", "Finish now")
		ann.Told("Cleo is still playing")
		cleo.Forge("darts", "finish", 9)
		ann.Taps("Finish now", "Finish now")
		w.Pass(redrawn)
		assert.Contains(t, c.card(t, "Cleo wins!").Text, "Ann closed it early")
	})
}
