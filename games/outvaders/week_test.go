package outvaders

import (
	"encoding/json"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/outvaders/internal/rules"
)

const week = 7 * 24 * time.Hour

func competing(w *bottest.World, name string) *bottest.Player {
	p := arrive(w, bottest.Direct, name, "en")
	p.Tap("Table")
	p.Tap("Weekly sector · ranked")
	return p
}

// quitAfter gives up once so many beacons are passed.
func quitAfter(p *bottest.Player, beacons int) {
	p.World().T.Helper()
	for run := saved(p).Run; len(run.Route) <= beacons; run = saved(p).Run {
		follow(p, run)
	}
	giveUp(p)
}

func TestTheWeeklySectorRanksTheFirstAttempt(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		hers, his := saved(ann).Run, saved(boris).Run
		assert.Equal(w.T, his.Seed, hers.Seed)
		assert.NotEqual(w.T, his.Dice, hers.Dice)
		boris.Sees("Weekly sector, ranked")
		quitAfter(boris, 1)
		quitAfter(ann, 2)
		ann.Sees("Your place: 1 of 2, with 100")

		boris.Tap("Weekly sector · practice")
		boris.Sees("Weekly sector, practice")
		quitAfter(boris, 3)
		boris.Tap("Table")
		boris.Sees("🥇 Ann · 100\n🥈 Boris · 50")

		w.Stop()
		w.Pass(week)
		w.Start()
		w.Restart()
		assert.Equal(w.T, []int{1}, ann.Events("outvaders.placed"))
		assert.Equal(w.T, []int{2}, boris.Events("outvaders.placed"))
		assert.True(w.T, boris.Heard("you took place 2 with 50 points"), "Boris was not told")
		ann.Visit("outvaders", "top")
		ann.Sees("Nobody has a result")
		ann.Tap("Weekly sector · ranked")
		assert.NotEqual(w.T, hers.Seed, saved(ann).Run.Seed, "the new week has the old chart")
	})
}

func TestALateOrEmptyAttemptTakesNoPlace(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		giveUp(boris)
		boris.Sees("Weekly sector · practice")
		w.Pass(week)
		assert.Empty(w.T, boris.Events("outvaders.placed"))
		ann.Say("/outvaders")
		ann.Sees("Weekly sector, practice")
		quitAfter(ann, 1)
		ann.Sees("not in the table", "Weekly sector · ranked")
		ann.Tap("Table")
		ann.Sees("Nobody has a result")
		ann.Lacks("Week before")
	})
}

func TestAccountHooks(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		quitAfter(ann, 2)
		quitAfter(boris, 1)
		ann.Tap("Fly again")

		run := saved(ann).Run
		ann.As("outvaders", func(world games.World) error {
			data, err := json.Marshal(game{}.Export(world))
			for _, secret := range []uint64{uint64(run.Seed), uint64(run.Dice)} {
				text := string(data)
				assert.NotContains(w.T, text, strconv.FormatUint(secret, 10), "the export is %s", data)
				assert.Contains(w.T, text, `"Score":100`, "the export is %s", data)
			}
			return err
		})

		ann.As("outvaders", game{}.Abort)
		ann.Tap("A · ")
		ann.Sees("Launch", "Your best: 100")

		ann.As("outvaders", New().(game).Forget)
		boris.Tap("Table")
		boris.Sees("🥇 Boris", "Your place: 1 of 1")

		boris.As("outvaders", func(world games.World) error {
			saveOf(world.Player()).Put(world, save{Run: &rules.Run{Sector: 9}})
			require.Error(w.T, (game{}).Check(world), "Check passes a run in sector 9")
			saveOf(world.Player()).Delete(world)
			assert.Nil(w.T, (game{}).Export(world), "a player without a save has an export")
			return nil
		})
	})
}

func TestAMoveWestAfterTheCloseNeitherClosesAgainNorReopensTheWeek(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := competing(w, "Ann")
		quitAfter(ann, 1)
		w.Skip((games.WeekOf(w.Now()) + 1).Start(w.Now().Location()).Sub(w.Now()) + time.Hour)
		w.Stop()
		w.StartAt(w.Now().In(time.FixedZone("west", -8*60*60)))
		boris := competing(w, "Boris")
		quitAfter(boris, 2)
		boris.Sees("Your place: 1 of 1")
		w.Skip(24 * time.Hour)
		assert.Equal(w.T, []int{1}, ann.Events("outvaders.placed"))
		assert.Empty(w.T, boris.Events("outvaders.placed"))
	})
}

func TestANewAccountGetsNoSecondRankedAttempt(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := competing(w, "Ann")
		quitAfter(ann, 1)
		ann.Say("/lang")
		ann.Taps("Account", "Delete", "Yes, delete everything")
		ann.Say("/outvaders")
		ann.Tap("Table")
		ann.Sees("Weekly sector · practice")
	})
}

func TestABanForGoodLeavesTheTableUntilItIsLifted(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, admin := competing(w, "Ann"), w.Admin(bottest.Direct, "en")
		quitAfter(ann, 1)
		admin.Say("/admin ban Ann forever a test")
		admin.Visit("outvaders", "top")
		admin.Lacks("Ann")
		admin.Say("/admin unban Ann")
		admin.Visit("outvaders", "top")
		admin.Sees("🥇 Ann")
	})
}
