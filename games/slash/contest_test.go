package slash

import (
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/share"
	"gatehouse/games/slash/internal/rules"
)

var friday = games.Attempt{
	Contest: 1<<48 - 1, Seed: 7, Title: games.Typed("Friday " + strings.Repeat("race ", 30)), Back: games.Home(),
}

func enter(p *bottest.Player, a games.Attempt) {
	p.World().T.Helper()
	var at games.Place
	p.As("slash", func(w games.World) (err error) {
		at, err = game{}.Attempt(w, a)
		return err
	})
	p.Visit(at.Game, at.Name, at.Args...)
}

// raced returns the run of the player's only attempt.
func raced(p *bottest.Player) (run *rules.Run) {
	p.As("slash", func(w games.World) error {
		run = races.All(w)[0].Run
		return nil
	})
	return run
}

func lastShared(p *bottest.Player) share.Result {
	p.World().T.Helper()
	results := bottest.Stored(p.World(), share.Of(p.ID()))
	require.NotEmpty(p.World().T, results)
	return results[0]
}

func TestAnAttemptIsFoughtToItsEndBesideTheTrainingRoom(t *testing.T) {
	setup := hosting()
	setup.Pictures = true
	bottest.Run(t, setup, func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Анна", "ru")
		ann.Tap("Тренировка")
		own := saved(ann)
		enter(ann, friday)
		ann.Sees("Зал 1 из 5", "Friday race")
		run := finishRun(ann, raced)
		assert.Equal(t, []int{run.Fight.Style.Score}, ann.Events(games.FinishEvent))
		assert.Greater(t, len(ann.Events(games.ProgressEvent)), 5*run.Room, "the score is reported within a room too")
		assert.Equal(t, own, saved(ann))
		ann.Tap("Поделиться")
		assert.Equal(t, friday.Contest, lastShared(ann).Contest)
	})
}

func TestAttemptsShareTheRoomsAndOfferNoOtherRun(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := fighting(w), arrive(w, bottest.Direct, "Boris", "en")
		enter(ann, friday)
		enter(boris, friday)
		assert.Equal(t, raced(ann).Seeds.Rooms, raced(boris).Seeds.Rooms)
		assert.NotEqual(t, raced(ann).Seeds.Dice, raced(boris).Seeds.Dice)
		play(ann, rules.Light)
		giveUp(ann)
		ended := raced(ann)
		assert.Equal(t, []int{ended.Fight.Style.Score}, ann.Events(games.FinishEvent))
		for _, verb := range []games.Verb{begin.Verb(), compete.Verb(), train.Verb()} {
			ann.Forge("slash", "_"+verb, int(friday.Contest))
			ann.Told("out of date")
		}
		assert.Equal(t, ended, raced(ann))
		ann.Tap("My own run")
		ann.Sees("Room 1 of 5")
	})
}

func TestASharedWeeklyRunIsSealedAndItsSceneHoldsNoSeed(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		ann.Taps("Table", "Run of the week")
		play(ann, rules.Light)
		giveUp(ann)
		run := saved(ann).Run
		assert.Equal(t, []int{run.Fight.Style.Score}, ann.Events("slash"+games.WeekScoreEvent))
		ann.Tap("Share")
		result := lastShared(ann)
		assert.EqualValues(t, run.Seeds.Rooms, result.Seed)
		assert.WithinDuration(t, (games.WeekOf(w.Now()) + 1).Start(time.UTC), result.Sealed, 0)
		var scene ending
		require.NoError(t, cbor.Unmarshal(result.Scene, &scene))
		assert.Zero(t, scene.Run.Seeds)
		assert.NotNil(t, game{}.SharedPicture(result.Scene).Paint(nil))
	})
}
