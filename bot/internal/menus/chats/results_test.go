package chats_test

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence"
	"gatehouse/games/portal"
	"gatehouse/games/slash"
)

func TestTheScoreOnTheScreenCountsWhenARaceRunsOut(t *testing.T) {
	style := regexp.MustCompile(`style (\d+)`)
	bottest.Run(t, bottest.Setup{Games: []games.Game{slash.New()}}, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo")
		c.start("Hack & Slash")
		shown := map[*bottest.Player]string{}
		for _, p := range c.people {
			p.TapOn(c.card(t, "Race"), "Play my attempt")
			for taps := 0; shown[p] == "" || shown[p] == "0"; taps++ {
				require.Less(t, taps, 20)
				p.Press(p.Screen(), p.Screen().Rows[0][0])
				p.Sees("Room 1 of 5")
				shown[p] = style.FindStringSubmatch(p.Screen().Text)[1]
			}
		}
		ann, boris, cleo := c.people[0], c.people[1], c.people[2]
		boris.TapOn(c.card(t, "Race"), "Standings")
		boris.Sees("Ann · "+shown[ann], "Boris · "+shown[boris], "Cleo · "+shown[cleo])
		ann.TapOn(c.card(t, "Race"), "Host")
		ann.Taps("Remove a player", "Cleo")
		cleo.Press(cleo.Screen(), cleo.Screen().Rows[0][0])
		cleo.Sees("The host has removed you")

		boris.TapOn(c.card(t, "Race"), "Play my attempt")
		w.Pass(time.Hour + redrawn)
		c.card(t, "Ann · "+shown[ann])
		boris.Press(boris.Screen(), boris.Screen().Rows[0][0])
		boris.Sees("Time is up. Your attempt counts with " + shown[boris])
		boris.Say("/slash")
		boris.Lacks("🏁")
	})
}

func TestARaceInWhichNobodyScoredHasNoWinner(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		c.start("Race: Darts")
		for _, p := range c.people {
			race(p, c.card(t, "Race"), 0)
		}
		w.Pass(time.Hour + redrawn)
		c.card(t, "Called off: nobody scored")
	})
}

func TestWhoeverScoresNothingTakesNoPlaceAndNoPrize(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo", "Dan")
		give(c.people[0], 1000)
		c.start("Race: Darts", "1000")
		for i, score := range []int{0, 20, 10, 0} {
			race(c.people[i], c.card(t, "Pot:"), score)
		}
		w.Pass(time.Hour + redrawn)
		assert.NotContains(t, c.card(t, "🥈 Cleo").Text, "🥉")
		for i, prize := range []int{0, 667, 333, 0} {
			assert.Equal(t, prize, coins(c.people[i]))
		}
	})
}

func TestARushEntrantWithoutACrystalIsShownNoHealth(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		c.start("Rush")
		c.people[0].Tap("Play my attempt")
		w.Pass(redrawn)
		c.card(t, "🥇 Ann · 0 crystals\n")
	})
}

func TestATimedBanKeepsAPlayerUnrankedWhileItLasts(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c, boss := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo"), w.Admin(bottest.Direct, "en")
		ann, boris, cleo := c.people[0], c.people[1], c.people[2]
		c.start("Race: Darts", "1 d")
		for i, p := range c.people {
			score(p, i+1)
			race(p, c.card(t, "Race"), i+1)
		}
		boss.Say("/admin ban Cleo 30d spam")
		boss.Say("/admin ban Boris 1h spam")
		w.Pass(redrawn)
		c.card(t, "\n\n🥇 Ann · 1\nPlayers")
		table(ann.In(nil))
		ann.In(nil).Lacks("Boris", "Cleo")
		w.Pass(week)
		c.card(t, "Boris wins")
		w.Skip(30 * day)
		cleo.Say("/season")
		cleo.Tap("Hall of fame")
		cleo.Sees("Boris\u00a0·\u00a05")
		cleo.Lacks("Cleo")
		table(boris)
		boris.Tap("All time")
		boris.Sees("🥇 Cleo · 3")
	})
}

func TestAResultThatIsTakenAwayLeavesEveryTable(t *testing.T) {
	inDirect(t, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris")
		ann, boris := c.people[0], c.people[1]
		score(ann, 5)
		w.Skip(week)
		boris.Say("/start")
		w.Skip(week)
		score(ann, 900)
		score(ann, 0)
		table(boris.In(nil))
		for _, period := range []string{"Week", "Season", "All time"} {
			boris.In(nil).Tap(period)
			boris.In(nil).Lacks("900")
		}
		boris.In(nil).Sees("Ann · 5")
		score(boris, 6)
		c.card(t, "Boris has 6, and beats Ann's 5")
	})
}

// drawnCup starts a cup of four with a pot, and returns its first pairs.
func drawnCup(t *testing.T, test func(w *bottest.World, c club, pairs [2][2]*bottest.Player)) {
	bottest.Run(t, bottest.Setup{Games: []games.Game{defence.New(""), portal.New()}}, func(w *bottest.World) {
		c := newClub(w, bottest.Direct, "Ann", "Boris", "Cleo", "Dan")
		give(c.people[0], 1000)
		c.start("Cup", "1000")
		for _, p := range c.people[1:] {
			p.TapOn(c.card(t, "Cup"), "I'm in")
		}
		c.people[0].Tap("Start now")
		w.Pass(redrawn)
		var pairs [2][2]*bottest.Player
		for i, names := range regexp.MustCompile(`⏳ (\w+) – (\w+)`).FindAllStringSubmatch(c.card(t, "Semi").Text, 2) {
			for seat, name := range names[1:] {
				pairs[i][seat] = c.people[slices.IndexFunc(c.people, func(p *bottest.Player) bool { return p.Name == name })]
			}
		}
		test(w, c, pairs)
	})
}

func TestSomebodyWhoNeverCameToAMatchHasNoPlace(t *testing.T) {
	drawnCup(t, func(w *bottest.World, c club, pairs [2][2]*bottest.Player) {
		absent, comes := pairs[0][0], pairs[1][1]
		comes.TapOn(c.card(t, "Semi"), "My match")
		w.Pass(10 * time.Minute)
		assert.NotContains(t, c.card(t, comes.Name+" wins").Text, "🥈")
		assert.Equal(t, []int{0, 1000}, []int{coins(absent), coins(comes)})
		assert.True(t, absent.In(nil).Heard("you did not come"))
		assert.False(t, absent.In(nil).Heard("you took place"))
		assert.False(t, comes.In(nil).Heard("you did not come"))
	})
}

func TestACupToWhichNobodyComesIsCalledOff(t *testing.T) {
	drawnCup(t, func(w *bottest.World, c club, _ [2][2]*bottest.Player) {
		w.Pass(10 * time.Minute)
		c.card(t, "Called off")
		assert.Equal(t, 1000, coins(c.people[0]))
	})
}

func TestARemovedPlayerIsNotSaidToHaveStayedAway(t *testing.T) {
	drawnCup(t, func(w *bottest.World, c club, pairs [2][2]*bottest.Player) {
		c.people[0].TapOn(c.card(t, "Semi"), "Host")
		c.people[0].Taps("Remove a player", pairs[0][0].Name)
		w.Pass(redrawn)
		c.card(t, pairs[0][1].Name+" goes on, as "+pairs[0][0].Name+" is out of the cup")
	})
}
