package telegram_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot"
	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/standin"
	"gatehouse/store"
)

// shelve stores an update as a bot that is killed now would leave it.
func shelve(w *bottest.World, shelf bot.Shelf, update object) {
	type stored struct {
		Update []byte
		Since  time.Time
	}
	require.NoError(w.T, w.As("duel", games.Nobody, func(world games.World) error {
		key := shelf.Prefix(bottest.Telegram) + games.Ordered(update["update_id"].(int64))
		games.Record[stored](key).Put(world, stored{standin.JSON(update), time.Now()})
		return nil
	}))
}

func count(w *bottest.World, prefix string) (n int) {
	w.View(func(r store.Reader) { n = len(r.Scan(store.Range{Prefix: prefix})) })
	return n
}

func reports(w *bottest.World) int { return bottest.Stored(w, games.Record[int]("admin/reports")) }

func TestAStoredCommandCountsOnceHoweverLongTheBotWasDown(t *testing.T) {
	for _, shelf := range []bot.Shelf{bot.CrowdShelf, bot.ParkedShelf} {
		for _, down := range []time.Duration{time.Minute, 49 * time.Hour, 30 * 24 * time.Hour} {
			play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
				answered, unanswered := w.Telegram.Update(ann.Line("/report one")), w.Telegram.Update(ann.Line("/report two"))
				push(w, answered)
				unanswered["update_id"] = int64(950_000)
				shelve(w, shelf, answered)
				shelve(w, shelf, unanswered)
				w.Stop()
				w.Pass(down)
				w.Start()
				assert.Equal(t, 2, reports(w), "%s, down for %v", shelf, down)
				w.Pass(73 * time.Hour)
				assert.Zero(t, count(w, shelf.Prefix(bottest.Telegram))+count(w, "seen/"))
			})
		}
	}
}

func TestNobodyIsAskedToRepeatACommandThatWillCountLater(t *testing.T) {
	for _, shelf := range []bot.Shelf{bot.CrowdShelf, bot.ParkedShelf} {
		play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
			update := w.Telegram.Update(ann.Line("/report one"))
			update["update_id"] = int64(950_000)
			shelve(w, shelf, update)
			w.Stop()
			w.Telegram.Delay(time.Second)
			w.Launch()
			w.FailCommits(true)
			w.Pass(time.Minute)
			w.Logged("no space left")
			assert.False(t, ann.Heard("try again"), shelf)
			w.FailCommits(false)
			w.Pass(2 * time.Minute)
			assert.Equal(t, 1, reports(w), shelf)
		})
	}
}

func TestAShiftOfTheGamesClockForgetsNoUpdate(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		ann.Say("/report one")
		w.Skip(96 * time.Hour)
		ann.Redeliver()
		assert.Equal(t, 1, reports(w))
	})
}
