package outvaders

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/outvaders/internal/rules"
)

// longestID is the contest whose buttons have the most data.
const longestID games.ContestID = 1<<48 - 1

func attemptAt(id games.ContestID, seed uint64) games.Attempt {
	return games.Attempt{Contest: id, Seed: seed, Title: games.Typed("Friday " + strings.Repeat("race ", 30)), Back: games.Home()}
}

func enter(p *bottest.Player, a games.Attempt) {
	p.World().T.Helper()
	var at games.Place
	p.As("outvaders", func(w games.World) (err error) {
		at, err = game{}.Attempt(w, a)
		return err
	})
	p.Visit(at.Game, at.Name, at.Args...)
}

func raced(p *bottest.Player, id games.ContestID) (run *rules.Run) {
	p.As("outvaders", func(w games.World) error {
		for _, e := range races.All(w) {
			if e.Attempt.Contest == id {
				run = e.Run
			}
		}
		return nil
	})
	return run
}

// stepIn taps the advised move of an attempt.
func stepIn(p *bottest.Player, id games.ContestID) {
	p.World().T.Helper()
	run := raced(p, id)
	c := advice(run)
	if c.Verb == buy.Verb() && len(c.Args) > 1 {
		p.Choose("_"+pick.Verb(), int(id), c.Args[0])
	} else if c.Verb == fit.Verb() && len(run.Gifts[0]) > 1 {
		p.Choose("_equip", int(id), c.Args[0])
	}
	p.Choose("_"+c.Verb, append([]int{int(id)}, c.Args...)...)
}

func lastShared(p *bottest.Player) share.Result {
	p.World().T.Helper()
	results := bottest.Stored(p.World(), share.Of(p.ID()))
	require.NotEmpty(p.World().T, results)
	return results[0]
}

func TestAnAttemptIsFlownToItsEndBesideTheOwnRun(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := flying(w, in(rules.Fighting))
		own := saved(ann)
		enter(ann, attemptAt(longestID, 7))
		for !raced(ann, longestID).Over() {
			ann.Sees("Friday race")
			ann.FitsPhone()
			stepIn(ann, longestID)
		}
		run := raced(ann, longestID)
		assert.Equal(t, []int{run.Score()}, ann.Events(games.FinishEvent))
		assert.Len(t, ann.Events(games.ProgressEvent), len(run.Route)-1, "one report a beacon passed")
		assert.IsIncreasing(t, ann.Events(games.ProgressEvent))
		assert.Equal(t, own, saved(ann))
		ann.Lacks("Fly again")
		ann.Tap("Share")
		assert.Equal(t, longestID, lastShared(ann).Contest)
		enter(ann, attemptAt(longestID, 7))
		assert.Equal(t, run, raced(ann, longestID), "there is no second try")
		ann.Tap("My own flight")
		ann.Sees("Turn 1")
	})
}

func TestAttemptsShareTheChartAndTheWingButNotTheDice(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		veteran, newcomer := flying(w, nearlyWon(1)), arrive(w, bottest.Direct, "Boris", "ru")
		finish(veteran)
		enter(veteran, attemptAt(1, 7))
		enter(newcomer, attemptAt(1, 7))
		one, other := raced(veteran, 1), raced(newcomer, 1)
		assert.NotEqual(t, one.Dice, other.Dice)
		other.Dice = one.Dice
		assert.Equal(t, one, other)
		newcomer.Sees("прыжок 1")
		newcomer.Say("/outvaders")
		newcomer.Tap("Моя попытка")
		newcomer.Sees("прыжок 1")
	})
}

func TestAButtonOfOneRunNeverMovesAnother(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		enter(ann, attemptAt(1, 7))
		ann.Taps("Help", "Battle", "Back to the game")
		first := ann.Screen()
		ann.Say("/outvaders")
		enter(ann, attemptAt(2, 7))
		ann.Press(first, first.Rows[0][0])
		assert.Len(t, raced(ann, 1).Route, 1)
		assert.Empty(t, raced(ann, 2).Route)
		ann.Forge("outvaders", "_"+launch.Verb(), 2, 1)
		ann.Forge("outvaders", "_"+compete.Verb(), 2, int(games.WeekOf(w.Now())))
		ann.Forge("outvaders", "_")
		assert.Zero(t, saved(ann))
		assert.EqualValues(t, 7, raced(ann, 2).Seed)
	})
}

func TestOneAttemptTooManyEndsTheOldestForGood(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		for id := range games.ContestID(race.Kept + 1) {
			enter(ann, attemptAt(id+1, 7))
			w.Pass(time.Second)
		}
		assert.Equal(t, []int{0}, ann.Events(games.FinishEvent))
		ann.Visit("outvaders", "race", 1)
		ann.Sees("no longer kept")
		err := w.As("outvaders", ann.ID(), func(w games.World) error {
			_, err := game{}.Attempt(w, attemptAt(1, 7))
			return err
		})
		assert.ErrorContains(t, err, "kit.race.spent")
	})
}

func TestAnAdminEndsAnAttemptAndTheExportHidesItsSeed(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		enter(ann, attemptAt(1, 987654321))
		ann.As("outvaders", func(w games.World) error {
			exported, err := json.Marshal(game{}.Export(w))
			assert.Contains(t, string(exported), "Attempts")
			assert.NotContains(t, string(exported), "987654321")
			return err
		})
		ann.As("outvaders", game{}.Abort)
		assert.Equal(t, []int{0}, ann.Events(games.FinishEvent))
		assert.ErrorIs(t, w.As("outvaders", ann.ID(), game{}.Abort), games.ErrNothingToEnd)
	})
}

func TestASharedRunGivesItsSectorAndAWeeklyOneIsSealed(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := flying(w, nearlyWon(3))
		run := finish(ann)
		ann.Tap("Share")
		won := lastShared(ann)
		assert.Equal(t, run.Score(), won.Score)
		assert.Zero(t, won.Sealed)
		assert.NotNil(t, game{}.SharedPicture(won.Scene).Paint(nil))
		boris := arrive(w, bottest.Direct, "Boris", "en")
		enter(boris, games.Attempt{Contest: won.ID, Seed: won.Seed, Terms: won.Terms, Title: games.Who(ann.ID()), Back: games.Home()})
		boris.Sees("Sector 3")
		assert.Equal(t, run.Seed, raced(boris, won.ID).Seed)

		ann.Say("/outvaders")
		ann.Tap("Weekly sector")
		score := finish(ann).Score()
		assert.Equal(t, []int{score}, ann.Events("outvaders"+games.WeekScoreEvent))
		ann.Tap("Share")
		assert.WithinDuration(t, (games.WeekOf(w.Now()) + 1).Start(time.UTC), lastShared(ann).Sealed, 0)
	})
}
