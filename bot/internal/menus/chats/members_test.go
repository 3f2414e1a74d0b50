package chats_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/standin"
)

func onBothPlatforms(t *testing.T, test func(*bottest.World, games.Platform)) {
	for _, platform := range []games.Platform{bottest.Telegram, bottest.Discord} {
		t.Run(string(platform), func(t *testing.T) {
			bottest.Run(t, setup(platform), func(w *bottest.World) { test(w, platform) })
		})
	}
}

// start has a club's admin start an event by the buttons of its setup.
func (c club) start(labels ...string) {
	c.people[0].Say("/event")
	c.people[0].Taps(slices.Concat([]string{"Start an event"}, labels, []string{"▶️ Start"})...)
}

// leave takes somebody out of the club without a word to the bot.
func (c club) leave(p *bottest.Player) { c.Left = append(c.Left, p.User) }

func table(p *bottest.Player) {
	p.Say("/top")
	p.Tap("Darts")
}

func TestSomebodyWhoHasLeftCannotEnterFromThePrivateChat(t *testing.T) {
	onBothPlatforms(t, func(w *bottest.World, platform games.Platform) {
		c := newClub(w, platform, "Ann", "Boris", "Cleo")
		boris, cleo := c.people[1].In(nil), c.people[2].In(nil)
		c.start("Race: Darts")
		c.leave(boris)
		for _, p := range []*bottest.Player{boris, cleo} {
			p.Say("/event")
			p.Taps("Race: Darts", "Play my attempt")
		}
		cleo.Sees("# ")
		boris.Told("members of another chat")
		boris.Say("/event")
		boris.Sees("Nothing is on")
	})
}

func TestSomebodyWhoHasLeftIsNotPaid(t *testing.T) {
	onBothPlatforms(t, func(w *bottest.World, platform games.Platform) {
		c := newClub(w, platform, "Ann", "Boris", "Cleo")
		ann, boris, cleo := c.people[0], c.people[1], c.people[2]
		give(ann, 100)
		c.start("Race: Darts", "100")
		for i, p := range []*bottest.Player{ann, cleo, boris} {
			race(p, c.card(t, "Pot:"), 10*(i+1))
		}
		c.leave(boris)
		w.Pass(time.Hour + redrawn)
		assert.NotContains(t, c.card(t, "Cleo wins").Text, "Boris")
		assert.Equal(t, []int{0, 100}, []int{coins(boris), coins(cleo)})
		assert.True(t, boris.In(nil).Heard("You are no longer in the chat"))
	})
}

func TestAPotIsPaidEvenIfThePlatformDoesNotAnswer(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
		c := newClub(w, bottest.Telegram, "Ann", "Boris")
		w.Telegram.Spoil(func(call standin.Call) *standin.Fault {
			if call.Method != "getChatMember" || !c.Heard("Pot:") {
				return nil
			}
			return &standin.Fault{Status: http.StatusBadGateway}
		})
		give(c.people[0], 100)
		c.start("Race: Darts", "100")
		race(c.people[0], c.card(t, "Pot:"), 1)
		race(c.people[1], c.card(t, "Pot:"), 2)
		w.Pass(time.Hour + redrawn)
		c.card(t, "The result comes in a moment")
		w.Pass(2 * time.Minute)
		c.card(t, "Boris wins")
		assert.Equal(t, 100, coins(c.people[1]))
	})
}

func TestTelegramsWordOfADepartureCountsAtOnce(t *testing.T) {
	type object = standin.Object
	change := func(member object) func(chat, user object) object {
		return func(chat, user object) object {
			member["user"] = user
			before := object{"status": "member", "user": user}
			return object{"chat_member": object{"chat": chat, "old_chat_member": before, "new_chat_member": member}}
		}
	}
	for name, update := range map[string]func(chat, user object) object{
		"message": func(chat, user object) object {
			return object{"message": object{"chat": chat, "date": 1, "left_chat_member": user}}
		},
		"left":       change(object{"status": "left"}),
		"banned":     change(object{"status": "kicked"}),
		"restricted": change(object{"status": "restricted", "is_member": false}),
	} {
		t.Run(name, func(t *testing.T) {
			bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
				c := newClub(w, bottest.Telegram, "Ann", "Boris")
				ann, boris := c.people[0], c.people[1]
				score(ann, 5)
				score(boris, 9)
				c.start("Race: Darts")
				race(boris, c.card(t, "Race"), 7)
				line := w.Telegram.Update(boris.Line("bye"))["message"].(object)
				w.Telegram.Push(update(line["chat"].(object), line["from"].(object)))
				w.Pass(redrawn)
				c.card(t, "No result yet")
				table(ann)
				ann.Sees("🥇 Ann")
				ann.Lacks("Boris")
			})
		})
	}
}

func TestAnOnlookerOfAPublicGroupCannotEnterOrHost(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
		c := newClub(w, bottest.Telegram, "Ann", "Boris")
		ann, boris := c.people[0], c.people[1]
		ann.Taps("Community", "Anybody can host")
		boris.Taps("Start an event", "Race: Darts", "▶️ Start")
		c.leave(boris)
		boris.Taps("Call it off", "Yes, call it off")
		boris.Told("Only the event's host")
		boris.TapOn(c.card(t, "Race"), "Play my attempt")
		boris.Told("Join it first")
		boris.Say("/event")
		boris.Taps("Start an event", "Race: Darts", "▶️ Start")
		boris.Told("Join it first")
	})
}

func TestATableDropsThoseWhoHaveLeftInSilence(t *testing.T) {
	onBothPlatforms(t, func(w *bottest.World, platform games.Platform) {
		c := newClub(w, platform, "Ann", "Boris", "Cleo", "Dan")
		ann, boris, cleo := c.people[0], c.people[1], c.people[2]
		for i, p := range c.people {
			score(p, i+1)
		}
		c.leave(boris)
		c.leave(cleo)
		score(boris.In(nil), 50)
		table(ann)
		ann.Lacks("Boris")
		w.Pass(3 * day)
		table(ann)
		ann.Sees("🥇 Dan", "🥈 Ann")
		ann.Lacks("Cleo")
	})
}

func TestAMembershipThatThePlatformWillNotConfirmLapses(t *testing.T) {
	onBothPlatforms(t, func(w *bottest.World, platform games.Platform) {
		c := newClub(w, platform, "Ann", "Boris")
		c.NoMembers = true
		ann := c.people[0]
		score(c.people[1], 9)
		for _, member := range []bool{true, false} {
			w.Skip(29 * day)
			ann.Say("/event")
			w.Pass(2 * time.Minute)
			table(ann)
			ann.Tap("All time")
			assert.Equal(t, member, ann.Screen().Has("Boris"))
		}
	})
}

func TestAMemberWhoHidesIsNamedNowhere(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo")
		ann, boris, cleo := c.people[0], c.people[1], c.people[2]
		score(ann, 10)
		score(boris.In(nil), 5)
		score(cleo, 3)
		ann.Say("/event")
		ann.Taps("Community", "Hide me")
		score(cleo, 20)
		c.card(t, "Cleo has 20, and beats Boris's 5")
		c.Admins = []string{boris.User}
		boris.Say("/event")
		boris.Taps("Start an event", "Siege", "▶️ Start")
		for range 5 {
			ann.Say("/darts")
			for range 4 {
				ann.Tap("Throw")
			}
			w.Pass(day)
		}
		boris.TapOn(c.card(t, "has fallen! Somebody dealt"), "Damage")
		boris.Sees("🥇 Somebody")
		boris.Lacks("Ann", "👤")
		assert.False(t, c.Heard("Ann"))

		c.leave(ann)
		score(ann.In(nil), 7)
		c.Left = nil
		ann.Say("/event")
		table(boris)
		boris.Lacks("Ann")
	})
}

func TestOpenPlayShowsNobodysPrivateEvent(t *testing.T) {
	onBothPlatforms(t, func(w *bottest.World, platform games.Platform) {
		c := newClub(w, platform, "Ann", "Boris")
		ann := c.people[0]
		ann.Say("/group")
		ann.Tap("Open play")
		ann.In(nil).Say("/event")
		ann.In(nil).Taps("Start for friends", "Race: Darts", "▶️ Start")
		secret := code.FindString(ann.In(nil).Screen().Text)
		ann.Say("/event")
		c.card(t, "Nothing is on")
		ann.Say("/event " + secret)
		ann.Sees(secret)
		assert.False(t, c.Heard(secret) || c.Heard("Darts\n"))
	})
}
