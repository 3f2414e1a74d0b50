package weekly_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/weekly"
)

var table = weekly.Table{Name: "darts", Title: games.Sym("Darts"), Rules: games.Sym("Throw.")}

// darts is a game that is only its table. A throw scores what it says.
type darts struct{}

func (darts) Info() games.Info {
	return games.Info{Name: "darts", Entries: []games.Entry{{Command: "darts", About: table.Title}}, Schedule: []games.Cron{weekly.Closing}}
}

func (darts) Handle(w games.World, c games.Command) (games.Outcome, error) {
	table.Enter(w, w.Player(), c.Args.At(0))
	return games.Outcome{}, nil
}

func (darts) View(r games.Reader, at games.Place) (games.Screen, error) {
	return table.Screen(r, at, games.Do(games.Sym("Enter"), "throw", 1)), nil
}

func (darts) Wake(w games.World, _ games.Timer) error {
	table.Close(w)
	return nil
}

// inAWorld starts an hour before the week ends, in a zone where that is Saturday evening in UTC.
func inAWorld(t *testing.T, test func(*bottest.World)) {
	t.Helper()
	start := time.Date(2026, time.January, 10, 23, 0, 0, 0, time.FixedZone("", 3*60*60))
	bottest.Run(t, bottest.Setup{Games: []games.Game{darts{}, bottest.Ear{}}, Start: start}, test)
}

func scoring(w *bottest.World, name string, score int) *bottest.Player {
	p := w.Player(bottest.Direct, name, "en")
	p.Say("/darts")
	p.Forge("darts", "throw", score)
	return p
}

func TestTheBestTenAreShownAndToldOnce(t *testing.T) {
	inAWorld(t, func(w *bottest.World) {
		var players []*bottest.Player
		for i := range 11 {
			players = append(players, scoring(w, "P"+strconv.Itoa(i+1), 100-i/2))
			w.Pass(time.Millisecond) // a tie goes to the earlier
		}
		last := players[10]
		last.Sees("🥇 P1 · 100\n🥈 P2 · 100", "10. P10 · 96", "Your place: 11 of 11, with 95", "closes in 1 h")
		w.Pass(time.Hour - time.Second)
		assert.False(w.T, players[0].Heard("the week is over"), "the week closed early")
		w.Pass(time.Second)
		assert.True(w.T, players[0].Heard("you took place 1 with 100 points"), "the wrong players were told")
		assert.False(w.T, last.Heard("the week is over"), "the wrong players were told")
		w.Restart()
		w.Skip(8 * 24 * time.Hour)
		for i, p := range players[:10] {
			assert.Equal(w.T, []int{i + 1}, p.Events("darts.placed"), p.Name)
		}
		assert.Empty(w.T, last.Events("darts.placed"))
	})
}

func TestPastWeeksCanBeSeenButNotEntered(t *testing.T) {
	inAWorld(t, func(w *bottest.World) {
		ann := scoring(w, "Ann", 40)
		w.Pass(2 * time.Hour)
		ann.Visit("darts", "top", 1<<40)
		ann.Sees("11 Jan", "Nobody has a result", "Enter")
		ann.Tap("Week before")
		ann.Sees("4 Jan", "🥇 Ann · 40")
		ann.Lacks("Enter")
		ann.Tap("This week")
		ann.Tap("Enter")
		ann.Sees("🥇 Ann · 1")
	})
}

func TestResultsAreExportedAndForgottenInEveryWeek(t *testing.T) {
	inAWorld(t, func(w *bottest.World) {
		ann, boris, first := scoring(w, "Ann", 10), scoring(w, "Boris", 20), games.WeekOf(w.Now())
		ann.Forge("darts", "throw", 30)
		w.Pass(2 * time.Hour)
		ann.Forge("darts", "throw", 5)
		require.NoError(w.T, w.As("darts", ann.ID(), func(world games.World) error {
			score, _ := table.Score(world, world.Player())
			assert.Equal(w.T, 5, score)
			assert.Equal(w.T, []weekly.Result{{Week: first, Score: 30}, {Week: first + 1, Score: 5}}, table.Results(world))
			table.Forget(world)
			return nil
		}))
		boris.Say("/darts")
		boris.Sees("Nobody has a result")
		boris.Tap("Week before")
		boris.Sees("Your place: 1 of 1, with 20")
	})
}
