package chats_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence"
	"gatehouse/internal/testing/standin"
)

// A transcript logs each change of what a group sees. Read it with -v.
type transcript struct {
	club
	t    *testing.T
	seen map[string]string
}

func (tr transcript) note(now time.Time) {
	for _, m := range slices.Backward(tr.Messages()) {
		if before, old := tr.seen[m.ID]; before != m.String() {
			tr.seen[m.ID] = m.String()
			tr.t.Logf("%s, edit %t:\n%s", now.Format(time.TimeOnly), old, m)
		}
	}
}

// takeTurn makes the obvious move of a player's match, if they have one.
func takeTurn(p *bottest.Player) bool {
	for _, label := range []string{"Place them", "Resend wave", "Launch", "End turn"} {
		if p.Offers(label) {
			p.Tap(label)
			return true
		}
	}
	return false
}

func TestACupOfEightSpansBothPlatformsANoShowAndARestart(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays seven matches through both adapters")
	}
	both := bottest.Setup{
		Games:     []games.Game{defence.New("")},
		Platforms: []games.Platform{bottest.Telegram, bottest.Discord}, Pacing: true, TapsPerSecond: 5,
	}
	bottest.Run(t, both, func(w *bottest.World) {
		group, server := newClub(w, bottest.Telegram, "Ann", "Boris", "Cleo",
			"Dan"), newClub(w, bottest.Discord, "Eve", "Fay", "Gus", "Hal")
		ann, dan, eve := group.people[0], group.people[3], server.people[0]
		w.Telegram.Spoil(func(c standin.Call) *standin.Fault {
			if c.Chat != dan.User {
				return nil
			}
			return &standin.Fault{
				Status: http.StatusForbidden,
				Body:   `{"ok":false,"error_code":403,"description":"Forbidden: bot can't initiate conversation with a user"}`,
			}
		})
		eve.Taps("Community", "Get a code")
		ann.Tap("Community")
		ann.Answer("Enter a code", code.FindString(eve.Screen().Text))
		ann.Sees("linked with another")
		log := transcript{group, t, map[string]string{}}
		everyone := func(do func(p *bottest.Player, card bottest.Message)) {
			for _, c := range []club{group, server} {
				for _, p := range c.people {
					do(p, c.card(t, "Bracket"))
					log.note(w.Now())
				}
			}
			w.Pass(redrawn)
			log.note(w.Now())
		}

		ann.Taps("Back", "Start an event", "Cup", "▶️ Start")
		everyone(func(p *bottest.Player, card bottest.Message) { p.TapOn(card, "I'm in") })
		server.card(t, "Players: 8.")
		w.Pass(2 * time.Minute) // so that they have to check in
		ann.Tap("Start now")
		w.Pass(30 * time.Second)
		assert.Equal(t, []string{dan.User}, group.card(t, "check in for").Mentions, "only he cannot be sent a notice")
		everyone(func(p *bottest.Player, card bottest.Message) { p.TapOn(card, "I'm here") })

		restarted := false
		for began := w.Now(); !group.Heard("wins!"); {
			require.Less(t, w.Now().Sub(began), 2*time.Hour)
			everyone(func(p *bottest.Player, card bottest.Message) {
				if p != dan && regexp.MustCompile(`⏳ .*`+p.Name).MatchString(card.Text) {
					p.TapOn(card, "My match")
					if p.Screen().Has("Pick your side") {
						p.Press(p.Screen(), p.Screen().Rows[0][0])
					}
				}
				for takeTurn(p) || takeTurn(p.In(nil)) {
					continue
				}
			})
			if card := group.card(t, "Bracket"); card.Has("Final") && card.Has("playing") && !restarted {
				w.Skip(2 * time.Minute)
				restarted = true
			}
		}
		assert.True(t, restarted)
		w.Pass(redrawn)
		assert.Equal(t, group.card(t, "wins!").Text, server.card(t, "wins!").Text)
		ann.TapOn(group.card(t, "wins!"), "Bracket")
		ann.Sees("as Dan did not come")
		assert.Equal(t, 6, strings.Count(ann.Screen().Text, " beat "), "all three rounds are on one page")
		assert.Len(t, group.Messages(), 4, "the card, two calls for Dan, and the news of a first win")
	})
}

func TestFriendsWhoHaveJustSignedUpNeedNoCheckIn(t *testing.T) {
	bottest.Run(t, bottest.Setup{Games: []games.Game{defence.New("")}}, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo", "Dan", "Eve")
		ann := c.people[0]
		ann.Taps("Start an event", "Cup", "▶️ Start")
		ann.Sees("Players: 1.", "Ann")
		w.Pass(5 * time.Minute)
		for _, p := range c.people[1:] {
			p.TapOn(c.card(t, "Cup"), "I'm in")
		}
		w.Pass(redrawn)
		ann.Sees("Players: 5.")
		now, _ := ann.Screen().Find("Start now")
		assert.True(t, now.Primary)
		ann.Tap("Start now")
		ann.Sees("Quarter-finals")
		assert.Regexp(t, `Through without a match: \w+, \w+, \w+`, ann.Screen().Text)
		assert.False(t, c.people[1].In(nil).Heard("Check in"))
	})
}

func TestAfterReadyInAGroupTheMatchOpensThereForBoth(t *testing.T) {
	for _, platform := range []games.Platform{bottest.Telegram, bottest.Discord} {
		setup := bottest.Setup{Games: []games.Game{defence.New("")}, Platforms: []games.Platform{platform}}
		bottest.Run(t, setup, func(w *bottest.World) {
			c := newClub(w, platform, "Ann", "Boris", "Cleo", "Dan")
			c.people[0].Taps("Start an event", "Cup", "▶️ Start")
			for _, p := range c.people[1:] {
				p.TapOn(c.card(t, "Cup"), "I'm in")
			}
			w.Pass(redrawn)
			c.people[0].Tap("Start now")
			w.Pass(redrawn)
			for _, p := range c.people {
				p.TapOn(c.card(t, "Bracket"), "My match")
				if p.Screen().Has("Pick your side") {
					p.Press(p.Screen(), p.Screen().Rows[0][0])
				}
			}
			w.Pass(redrawn)
			for _, p := range c.people {
				p.Sees("Wave 1 of 6")
				assert.False(t, p.In(nil).Heard("Wave 1 of 6"), "%s's match is in the private chat on %s", p.Name, platform)
			}
			assert.False(t, c.EverSaw("Place your towers"), "a hand shows on %s", platform)
			for slices.ContainsFunc(c.people, func(p *bottest.Player) bool { return !p.Screen().Has("Wave 2") && takeTurn(p) }) {
				continue
			}
			for _, p := range c.people {
				p.Sees("Wave 2 of 6")
			}
		})
	}
}
